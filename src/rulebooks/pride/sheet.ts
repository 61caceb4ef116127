import * as z from "zod";
import { foldName } from "../../basics/names.ts";
import { nameSchema, type Parsed } from "../../referee/schema.ts";
import { SIZES } from "./pools.ts";

/** Three counts, with hyphens, dashes or slashes between them. */
const THREE_POOLS = /^\d{1,2}(?: ?[-–/] ?\d{1,2}){2}$/;

const poolsSchema = () => z.string().trim().regex(THREE_POOLS, "must be hits, dodges and luck, such as 5-3-5");

export const OLDEST = 1200;
export const STANDARD_TERMS = { minWords: 100, deadlineHours: 72 };

export const sheet = () => ({
  ageMonths: z
    .int()
    .min(1)
    .max(OLDEST)
    .optional()
    .describe("Age in whole months. Without it, a lion in its prime.")
    .meta({
      headings: ["months", "age in months", "age (mo)", "months old", "age", "years", "age (years)", "age in years"],
      measure: { units: { month: 1, year: 12 }, unclearUpTo: 20 },
    }),
  size: z
    .enum(Object.keys(SIZES) as (keyof typeof SIZES)[])
    .optional()
    .describe("Without it, medium. A dwarf rolls as extra small."),
  dice: poolsSchema()
    .optional()
    .describe("Hits, dodges and luck before wounds and fatigue, in place of age, size and perks.")
    .meta({ headings: ["fight dice", "hits/dodges/luck"], joins: ["hits", "dodges", "luck"] }),
  reducedTo: poolsSchema().optional().describe("Fewer dice that the player chooses to fight with, for a hindrance."),
  wounded: z.boolean().default(false).describe("A wounded lion has one hit die and one dodge die fewer."),
  fightsFought: z.int().min(0).max(1000).default(0).describe("Earlier fights in this thread that reached round 2."),
  escapesTried: z.int().min(0).max(1000).default(0).describe("Earlier tries at escaping in this thread."),
  permitted: z.boolean().default(false).describe("The lion has leave to fight although it is too tired."),
  side: nameSchema().optional().describe("Its side, when more than two lions fight."),
  perks: z
    .array(nameSchema())
    .max(50)
    .default([])
    .describe("Trades and levels, such as sleuth-3, medic-2 or paladin.")
    .meta({ headings: ["perk", "trade", "trades"] }),
  pride: nameSchema("group").optional().describe("Its pride; a rogue has none."),
  rank: nameSchema().optional().describe("Its rank in the pride."),
  sex: nameSchema()
    .optional()
    .describe("Female High Sovereigns cannot be stolen.")
    .meta({ headings: ["gender"] }),
  player: nameSchema().optional().describe("Who plays it."),
  parents: z
    .array(nameSchema())
    .max(10)
    .optional()
    .describe("Its birth parents, and those who have officially adopted it."),
  marked: z.boolean().default(true).describe("Only marked members of a pride take part in a raid."),
});

export const terms = () => ({
  minWords: z.int().min(0).max(100_000).default(STANDARD_TERMS.minWords).describe("The fewest words in a fight post."),
  deadlineHours: z
    .number()
    .min(0)
    .max(100_000)
    .default(STANDARD_TERMS.deadlineHours)
    .describe("The most hours between posts; 0 waives the timer."),
  rounds: z
    .int()
    .min(1)
    .max(50)
    .optional()
    .describe("Rounds, if the players agreed on another number than the type's."),
  over: nameSchema("character")
    .optional()
    .describe("Who is to be stolen, claimed, imprisoned or freed, if not the lion challenged."),
  summons: z.boolean().default(false).describe("The lion challenged was called to a thread that it was not in."),
});

export type Sheet = Parsed<typeof sheet>;
export type Terms = Parsed<typeof terms>;

export const TRADES = ["sleuth", "assassin", "pathfinder", "medic", "paladin", "barbarian"] as const;

/** "Sleuth 3", "sleuth-3" and "level 3 sleuth" are one perk. A trade with no number is at level 1. */
export function parsePerk(perk: string): { trade: string; level: number } {
  return { trade: foldName(perk).replace(/level|lvl|\d/g, ""), level: Number(/\d+/.exec(perk)?.[0] ?? 1) };
}

export function levelIn({ perks }: Pick<Sheet, "perks">, trade: (typeof TRADES)[number]): number {
  return Math.max(0, ...perks.map(parsePerk).map((perk) => (perk.trade === trade ? perk.level : 0)));
}

/** A Paladin or a Barbarian may lose once in a thread and fight on. */
export function lossesAllowed(lion: Pick<Sheet, "perks">): number {
  return levelIn(lion, "paladin") + levelIn(lion, "barbarian") > 0 ? 1 : 0;
}
