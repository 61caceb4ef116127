import * as z from "zod";
import { gap, nameSchema, type Parsed } from "../../referee/schema.ts";
import { FIGHT_TYPES } from "./challenges.ts";

const either = <const Values extends readonly [string, ...string[]]>(values: Values, meaning: string) =>
  gap(z.enum(values).default(values[0] as never), meaning);

function perkSchema() {
  const change = z.int().min(-20).max(20).default(0);
  return z.strictObject({ name: nameSchema(), hits: change, dodges: change, luck: change });
}

export const options = () => ({
  tie: either(
    ["stands", "extra-round", "defender"],
    "Level scores: the tie stands, another round is fought, or the side that posted second wins.",
  ),
  tooManyDice: either(
    ["trim", "default"],
    "Too many dice: only the first ones count, or the lion defaults. Dice not reduced for fatigue always default.",
  ),
  floorScoreAtZero: gap(z.boolean().default(false), "Whether a score below 0 counts as 0."),
  multiLionScore: either(
    ["sum", "average"],
    "With several lions a side: add up a side's hits, luck and dodges, or take their average per lion.",
  ),
  removedLionRolls: either(
    ["stand", "dropped"],
    "Whether the earlier rolls of a lion that has left a multi-lion fight still count.",
  ),
  defaultingPostRolls: either(
    ["dropped", "stand"],
    "Whether the dice in the very post that defaults a lion count for its side.",
  ),
  luckWhileEscaping: gap(z.boolean().default(true), "Whether a lion that fails to escape still rolls luck."),
  sleuthEscape: either(
    ["highest", "sum"],
    "Whether a Sleuth needs an 8 on one of its two escape dice, or on both added up.",
  ),
  earlyForfeit: either(
    ["void", "barred"],
    "A forfeit before round 2 voids the fight: the lion may then fight again in the thread, or is barred.",
  ),
  forfeitInRoundTwo: either(["loss", "void"], "Whether a forfeit during round 2 is a loss or voids the fight."),
  freedomMultiLion: gap(z.boolean().default(true), "Whether others may join a freedom challenge."),
  postingOrder: either(["alternate", "any"], "Whether two lions post turn about, or either may open a round."),
  parentStepsIn: either(["beside", "instead"], "Whether a parent that steps in fights beside its cub or in its place."),
  otherSummons: either(
    ["ignorable", "binding"],
    "Whether a summons to a spar, an imprisonment or a freedom challenge must be answered.",
  ),
  weakFirstFight: either(
    ["allowed", "refused"],
    "Whether a lion that starts a thread with under 4 hit and dodge dice, such as a young cub, may have one fight.",
  ),
  woundClears: either(
    ["automatically", "on-request"],
    "Whether a wound ends when its time is up, or only once the player reports it.",
  ),
  healingHalves: either(
    ["total", "remaining"],
    "Whether good care halves a wound's whole time, counted from the injury, or what is left of it.",
  ),
  skirmishProtection: either(
    ["all", "death-match"],
    "Which wins protect a lion in a skirmish: the same as in any thread, or only a death match.",
  ),
  warThreshold: gap(
    z.union([z.int().min(1), z.tuple([z.int().min(1), z.int().min(1)])]).default([8, 9]),
    "The fights between two clear sides that make a war, and how many once the thread was declared a skirmish. One number means one more after a skirmish.",
  ),
  undecidedRaidFights: either(
    ["left-out", "held"],
    "Whether ties, escapes and void fights are left out of a raid's result, or count for the raided pride.",
  ),
  leaderRanks: gap(
    z.array(nameSchema()).default(["high-sovereign", "sovereign", "leader"]),
    "The ranks that lead a pride.",
  ),
  challengeRanks: gap(
    z.partialRecord(z.enum(FIGHT_TYPES), z.array(nameSchema())).default({}),
    "The ranks that may make each type of challenge, such as { theft: [sovereign, warrior] }. Any rank may make one that is not listed.",
  ),
  perks: gap(
    z.array(perkSchema()).default([]),
    "The trade perks that change dice, such as { name: brawler-2, hits: 1 }. The rules name none.",
  ),
});

export type Options = Parsed<typeof options>;

export const SKIRMISH_FIGHTS = 5;

export function fightsForWar(threshold: Options["warThreshold"], afterSkirmish: boolean): number {
  const [outright, later] = typeof threshold === "number" ? [threshold, threshold + 1] : threshold;
  return afterSkirmish ? later : outright;
}
