import * as z from "zod";
import { gap, type Parsed } from "../../referee/schema.ts";
import { hitChartSchema } from "../common/hit-chart.ts";
import { setSchema } from "./abilities.ts";
import { rankSchema } from "./ranks.ts";

export const MAX_TARGET = 1000;

export const terms = () => ({
  target: z.int().min(1).max(MAX_TARGET).optional().describe("The points that win a duel."),
  rounds: z.int().min(1).max(1000).optional().describe("The rounds after which the higher score wins a duel."),
  level: z.string().trim().min(1).max(100).optional().describe("The agreed level of a death match, for the record."),
});

export type Terms = Parsed<typeof terms>;

/** YAML reads 3/4 as text. */
function readFraction(typed: unknown): unknown {
  const [, top, bottom] = /^(\d{1,3}) ?\/ ?(\d{1,3})$/.exec(String(typed)) ?? [];
  return top === undefined ? typed : Number(top) / Number(bottom);
}

const diceOptions = () => ({
  successAt: gap(z.literal([15, 16]).default(16), "The lowest face that is a success. A 15 does 1 damage either way."),
  highSuccess: gap(
    z.preprocess(readFraction, z.number().gt(0).max(1)).default(0.75),
    "The share of its sides, rounded up, that each die of a high dual success must show.",
  ),
  oneDieBotch: gap(z.boolean().default(false), "Whether a roll of one die that fails is a botch."),
  hitChart: hitChartSchema().default("standard").describe("What each face scores: the standard chart, or your rows."),
  standardDice: gap(setSchema("combat").default("2d30"), "The Combat dice of anyone whose sheet gives none."),
  stealthPenalty: gap(z.enum(["sides", "dice"]).default("sides"), "What a Stealth botch takes one off."),
  rogueryHalving: gap(
    z.enum(["dice", "sides"]).default("dice"),
    "What a Roguery botch halves, rounded down to at least 1.",
  ),
  roguerySplit: gap(
    z.enum(["first", "second", "none"]).default("first"),
    "Which Roguery die does damage when the rogue does not say. With none, both hamper.",
  ),
  disarmedDice: gap(
    z.enum(["one", "one-less"]).default("one"),
    "What a disarmed fighter with three or more Combat dice rolls.",
  ),
  dodgeValue: gap(z.enum(["chart", "face"]).default("chart"), "What a dodging die avoids: its points or its face."),
  lateDodge: gap(z.boolean().default(true), "Whether a fighter may still dodge after fighting on unarmed."),
  dodgeSpells: gap(z.boolean().default(true), "Whether a dodge avoids a spell's damage. It never stops its effect."),
});

const magicOptions = () => ({
  backlash: gap(z.int().min(0).max(100).default(1), "The points a die that a botched spell does to its mage."),
  singleSuccessSpell: gap(
    z.enum(["damage", "nothing"]).default("damage"),
    "What a spell on an opponent does without a dual success: its chart damage, or nothing.",
  ),
  recast: gap(
    z.enum(["replaces", "stacks"]).default("replaces"),
    "What casting the same boost or cut again does to the one that is held.",
  ),
  holdsCounted: gap(
    z.enum(["succeeded", "attempted", "depriving"]).default("succeeded"),
    "Which holds count toward a mage's two: those that succeed, all that are cast, or those that cost an attack.",
  ),
  healingInDuels: gap(
    z.enum(["lowers-score", "refused"]).default("lowers-score"),
    "What healing does in a duel, where there is no health: it comes off the opponent's score, or is refused.",
  ),
});

const matchOptions = () => ({
  health: gap(
    z.union([z.enum(["ten-per-die", "sides"]), z.int().min(1).max(10_000)]).default("ten-per-die"),
    "Health where a sheet gives none: ten for each Combat die, the Combat dice's sides, or a number.",
  ),
  target: gap(z.int().min(1).max(MAX_TARGET).default(50), "The points that win a duel whose terms name none."),
  tiedSingle: gap(
    z.enum(["extra-round", "stands"]).default("extra-round"),
    "What follows when a duel's last round ends level.",
  ),
  unranked: gap(rankSchema().default("private"), "The rank at which a target with none spots an assassin."),
  unseenAssassin: gap(
    z.enum(["flees", "chooses"]).default("flees"),
    "Whether an assassin whom the bodyguards miss is gone at once, or may stay and strike them first.",
  ),
});

export const options = () => ({ ...diceOptions(), ...magicOptions(), ...matchOptions() });

export type Options = Parsed<typeof options>;
