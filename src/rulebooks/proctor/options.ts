import * as z from "zod";
import { gap, type Parsed } from "../../referee/schema.ts";
import { HIGHEST_FACE, hitChartSchema } from "../common/hit-chart.ts";
import { handSchema } from "./hand.ts";
import { matchTypeNames } from "./match-types.ts";

/** One of some words, of which the first is the default. */
const oneOf = <const Words extends readonly [string, ...string[]]>(...words: Words) =>
  z.enum(words).default(words[0] as never);

const check = () =>
  z.strictObject({ dice: handSchema().default("2d20"), needs: z.int().min(1).max(1000).default(2) }).prefault({});

const thresholds = () =>
  z.array(z.strictObject({ xp: z.int().min(0), sides: z.int().min(2).max(HIGHEST_FACE) })).min(1);

export const options = () => ({
  hitChart: gap(
    hitChartSchema().default("standard"),
    "What each face scores. The standard chart gives 1 at 15, a point more every five faces to 90, then a point more every face.",
  ),
  health: gap(
    z.union([z.enum(["ten-per-die", "sides"]), z.int().min(1).max(10_000)]).default("ten-per-die"),
    "A fighter's health when nothing states it: ten for each die, the sides of the dice, or a number.",
  ),
  tiedSingle: gap(
    oneOf("extra-round", "stands"),
    "A tied one-on-one match goes on until a full round ends untied, or the tie stands.",
  ),
  target: gap(z.int().min(1).max(10_000).default(50), "The score that wins when the terms name none."),
  honorStrikeOutsideSpars: gap(
    z.boolean().default(true),
    "Honor, slave and release matches have the honor strike, as spars do.",
  ),
  selfieInSingles: gap(
    oneOf("opponent", "own-score"),
    "One-on-one, a selfie's point goes to the opponent's score, or comes off the roller's own.",
  ),
  instantScore: gap(
    oneOf("target", "as-rolled"),
    "An instant, which takes all one's dice, raises the winner's score to the target, or leaves it as rolled.",
  ),
  instantInMass: gap(
    oneOf("wins", "fells-target"),
    "With more than two fighters, an instant wins the whole match, or puts out its target alone.",
  ),
  doublesChain: gap(z.boolean().default(true), "A double's extra roll, of the same dice, may earn another."),
  doubleInSplit: gap(
    oneOf("all-dice", "part"),
    "A double in one part of a split attack earns a roll of all the fighter's dice, or of that part's.",
  ),
  doubleOnWinningRoll: gap(
    oneOf("lapses", "rolled"),
    "A double on the roll that wins a match to points earns nothing, or its extra roll is still made.",
  ),
  modsInSplit: gap(
    oneOf("first-target", "unused"),
    "When a split attack does not say who takes the offense mods, its first target does, or nobody.",
  ),
  healthAfterShift: gap(
    oneOf("kept", "grows"),
    "A fighter who changes from 2d to 4d keeps the health that they began with, or gets that of the new dice.",
  ),
  healingDice: gap(
    handSchema("own").default("own"),
    "Where the terms allow healing, a turn's roll of these dice heals what it scores on the chart.",
  ),
  timeOut: gap(
    oneOf("missed-turn", "lost-turn"),
    "Running out of time costs the turn and counts as a missed turn under the punt rule, or only costs the turn.",
  ),
  deathMatchDifference: gap(
    oneOf("as-rolled", "capped"),
    "The difference in a one-on-one fight to health is damage dealt less damage taken: as rolled, or capped at health.",
  ),
  leavingSingleDeathMatch: gap(
    oneOf("forfeit", "death"),
    "Leaving a one-on-one death match forfeits it, or is also death, as it is in a mass.",
  ),
  idleDeadCount: gap(
    z.boolean().default(false),
    "Someone who dies by leaving a mass death match before ever attacking still adds to the prize.",
  ),
  perception: gap(check(), "The dice of a perception roll, and the points on the chart that it needs."),
  escape: gap(check(), "The dice of an assassin's escape roll, and the points on the chart that it needs."),
  afterTheStrike: gap(
    oneOf("target-first", "initiative"),
    "When a target fights back after the first strike, the target's side goes first, or everyone rolls initiative.",
  ),
  sidesByXp: gap(
    z.union([z.literal("none"), thresholds()]).default("none"),
    "Dice are as the sheet sets them, or their sides grow with the XP ledger by a table of `{ xp, sides }`.",
  ),
  warXpMultiplier: gap(z.int().min(0).max(1000).default(10), "The XP for each point of difference in a war match."),
  consentHours: gap(z.int().min(1).max(10_000).default(24), "How many hours a yes or a no to a match holds."),
  labels: z
    .partialRecord(z.enum(matchTypeNames()), z.string().trim().min(1).max(60))
    .default({})
    .describe("The community's own name for any type of match."),
  disabledTypes: z.array(z.enum(matchTypeNames())).default([]).describe("The types of match that are switched off."),
});

export type Options = Parsed<typeof options>;
