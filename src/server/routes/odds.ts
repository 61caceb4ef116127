import * as z from "zod";
import { challengeOdds, fightOdds, fightSwings } from "../../community/odds/chances.ts";
import { diceReport } from "../../community/odds/dice-report.ts";
import { forFight, forMember } from "../route.ts";

const method = z.enum(["exact", "simulated"]);
const chances = { win: z.record(z.string(), z.number()), tie: z.number() };
const margin = z.number().optional().describe("The half-width of the widest 95% interval.");
const notes = z.array(z.string());

const odds = z.object({
  method,
  ...chances,
  other: z.record(z.string(), z.number()).optional(),
  length: z.number(),
  lengthIn: z.enum(["rounds", "moves"]),
  edge: z.number().optional().describe("What going first adds to the first fighter's chance."),
  runs: z.int().optional(),
  policy: z.string().optional(),
  margin,
  seed: z.int().optional(),
  notes,
});

const swings = z.object({
  method,
  margin,
  points: z.array(z.object({ move: z.int(), by: z.string().optional(), text: z.string(), ...chances })),
  luck: z.array(
    z.object({
      name: z.string(),
      dice: z.int(),
      percentile: z.number(),
      swing: z.number().optional(),
      words: z.string(),
    }),
  ),
  notes,
});

const tested = {
  rolled: z.int(),
  p: z.number().optional().describe("How often fair dice stray at least this far."),
  odd: z.boolean().describe("It strays too far, even allowing for the number of checks."),
  words: z.string(),
};

const fairness = z.object({
  rolled: z.int(),
  verdict: z.string(),
  complete: z.boolean().describe("False when only the latest fights and scenes were read."),
  dice: z.array(z.object({ sides: z.int(), expected: z.number(), faces: z.array(z.int()), ...tested })),
  rollers: z.array(z.object({ name: z.string(), percentile: z.number(), ...tested })),
});

export const oddsRoutes = [
  forFight(
    "GET",
    "/odds",
    {
      summary: "The chances now, and after each move with each fighter's luck. A secret move counts as not yet made.",
      query: z.strictObject({
        chart: z.enum(["true", "false"]).default("true").describe("False leaves out `swings`."),
      }),
      answer: z.object({ now: odds, swings: swings.optional() }),
    },
    async (side, { query }) => ({
      now: await fightOdds(side),
      swings: query.chart === "true" ? await fightSwings(side) : undefined,
    }),
  ),
  forMember(
    "GET",
    "/challenges/:challenge/odds",
    { summary: "The chances if an open challenge were accepted now.", answer: odds },
    (visit, { params }) => challengeOdds(visit, params.challenge),
  ),
  forMember(
    "GET",
    "/dice",
    {
      summary: "The faces that were rolled here against their expected counts, and whether they look fair.",
      query: z.strictObject({ character: z.string().max(100).optional().describe("One character's id.") }),
      answer: fairness,
    },
    (visit, { query }) => diceReport(visit, query.character),
  ),
];
