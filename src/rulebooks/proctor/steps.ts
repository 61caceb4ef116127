import * as z from "zod";
import type { ActionOf, Step } from "../../referee/rulebook.ts";
import { nameSchema } from "../../referee/schema.ts";
import { HIGHEST_FACE } from "../common/hit-chart.ts";
import { handSchema, MOST_DICE } from "./hand.ts";
import { outOfTurnSchema } from "./terms.ts";

/** Items by their number on the sheet, their name or their kind. */
const items = () => z.array(z.union([z.int().min(1), z.string()])).max(20);

const part = () =>
  z.strictObject({
    target: nameSchema().describe("Who this part is aimed at."),
    dice: z.int().min(1).max(MOST_DICE).describe("How many dice it takes."),
    mods: items().optional().describe("The offense mods whose damage this target takes."),
  });

const standing = () =>
  z.strictObject({
    name: nameSchema(),
    score: z.int().min(0).optional().describe("Points so far; in a fight to health, damage dealt."),
    damage: z.int().min(0).optional().describe("Damage taken so far."),
  });

export const steps = {
  initiative: { summary: "Rolls 1d6 one-on-one, or 1d100 in a mass or team match. Those who tie roll again." },
  attack: {
    summary:
      "Rolls the fighter's dice at a target. It is also the honor strike, a double's extra roll and a first strike.",
    fields: () => ({
      target: nameSchema().optional().describe("Who is attacked. It may be left out when there is one opponent."),
      split: z.array(part()).min(1).max(MOST_DICE).optional().describe("The parts of a split attack, in order."),
      random: z.boolean().optional().describe("One die, rolled first, picks among the opponents in the list's order."),
      mods: items().optional().describe("The mods stated this round, by number, name or kind. All, when left out."),
      outOfTurn: outOfTurnSchema().optional().describe("In a log, what the proctor did if this roll was out of turn."),
    }),
  },
  absent: { summary: "The fighter is not in the room on their turn, and the punt rule applies." },
  leave: { summary: "Leaves the match for good." },
  shift: {
    summary: "Spends a turn changing from 2d to 4d, once in a match.",
    fields: () => ({ dice: handSchema().optional().describe("The new dice, if their sides differ.") }),
  },
  pass: { summary: "Gives up a turn, an honor strike, an extra roll or a perception roll." },
  heal: {
    summary: "Spends a turn on a healing roll, where the terms allow it.",
    fields: () => ({ target: nameSchema().optional().describe("Who is healed; the fighter, when left out.") }),
  },
  "state-mods": {
    summary: "Says which mods are in use this round. The others do nothing until the next.",
    fields: () => ({ mods: items().describe("The mods in use, by number, name or kind.") }),
  },
  "state-dice": {
    summary: "Gives the dice of a fighter whose sheet has `unknown`.",
    fields: () => ({
      count: z.int().min(1).max(MOST_DICE).describe("How many dice."),
      sides: z.int().min(2).max(HIGHEST_FACE).describe("Their sides."),
    }),
  },
  "time-out": { summary: "The action time limit has passed, and the fighter loses the turn." },
  perceive: {
    summary: "The target or a bodyguard rolls to spot an assassin.",
    fields: () => ({ assassin: nameSchema().optional().describe("Which one; the next, when left out.") }),
  },
  escape: {
    summary: "An assassin who was spotted, or whose strike fell short, rolls to get away.",
    fields: () => ({ stealth: z.boolean().default(true).describe("Stealth mods are added, and may fail.") }),
  },
  fight: { summary: "An exposed assassin stays, or the target's side chooses to fight." },
  flee: { summary: "The target runs from an exposed assassin, which ends the attempt." },
  truce: { summary: "Asks for, or agrees to, a truce in an aggress. It holds once everyone standing has agreed." },
  join: {
    summary: "Someone in the room joins a home defence against the offender, at the end of the list.",
    by: "anyone",
    fields: () => ({
      dice: handSchema().describe("Their personal or guild dice."),
      damage: z.int().min(0).optional().describe("Unhealed damage that they bring."),
    }),
  },
  skip: {
    summary: "The proctor skips a fighter who is not in the room, under the punt rule.",
    by: "staff",
    fields: () => ({ fighter: nameSchema().describe("Whose turn it is.") }),
  },
  warn: {
    summary: "The proctor warns a fighter for disruption. One who has had all their warnings is disqualified.",
    by: "staff",
    fields: () => ({
      fighter: nameSchema().describe("Who is warned."),
      reason: z.string().trim().min(1).max(1000).describe("What for."),
    }),
  },
  position: {
    summary: "Takes up a match that is under way, with no initiative.",
    by: "staff",
    fields: () => ({
      round: z.int().min(1).max(10_000).default(1).describe("The round that is being fought."),
      order: z
        .array(nameSchema())
        .max(100)
        .default([])
        .describe("The list, as far as known. Others join it as they act."),
      turn: nameSchema().optional().describe("Whose turn it is. Those before them on the list have had theirs."),
      fighters: z.array(standing()).max(100).default([]).describe("The score so far."),
    }),
  },
} satisfies Record<string, Step>;

export type ProctorAction = ActionOf<typeof steps>;
export type ActionNamed<Name extends ProctorAction["do"]> = Extract<ProctorAction, { do: Name }>;
