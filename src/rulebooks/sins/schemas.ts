import * as z from "zod";
import type { Step } from "../../referee/rulebook.ts";
import { gap, nameSchema, type Shape } from "../../referee/schema.ts";
import { ITEMS, type Item, type Items, NAMES } from "./moves.ts";

export const FEWEST_DEFENCES = 5;
export const DOUBLE = 2;
export const TRIPLE = 3;
const STOPPABLE = ["attacks", "attack-spells", "attack", "drain-hp", "sin-rage"] as const;
export type Stoppable = (typeof STOPPABLE)[number];

const USES: Record<Item, string> = {
  hp: "Restores your HP.",
  attack: "Deals damage.",
  mp: "Restores your MP.",
  "buffer-pass": "Deals damage past a Defence.",
  "mp-attack": "Takes their MP.",
  "drain-hp": "Moves their HP to you.",
  "drain-mp": "Moves their MP to you.",
  "sin-rage": "Deals great damage.",
};

export function itemsSchema(): z.ZodType<Items> {
  const counts = ITEMS.map((item) => [
    item,
    z
      .int()
      .min(0)
      .optional()
      .describe(USES[item])
      .meta({ title: NAMES[`item:${item}`] }),
  ]);
  return z.strictObject(Object.fromEntries(counts) as Record<Item, z.ZodOptional<z.ZodInt>>);
}

export const reasonSchema = (): z.ZodString => z.string().trim().min(1).max(1000).describe("Why, for the record.");

export const sheet = (() => ({
  items: itemsSchema().optional().describe("How many of each item are carried."),
  sin: z.boolean().default(false).describe("One of the Sins, who referee and fight exhibitions."),
})) satisfies Shape;

export const terms = (() => ({
  defenceLimit: z
    .int()
    .min(FEWEST_DEFENCES)
    .optional()
    .describe("The most Defence actions that each fighter may take in the match: 5 or more."),
})) satisfies Shape;

export type Multiplier = number | { [Name in "attack" | "defence" | "spell" | "heal" | "item"]?: number | undefined };

function multiplier(usual: number, what: string): z.ZodType<Multiplier> {
  const times = z.number().min(1).max(100);
  const each = times.optional();
  const byKind = z.strictObject({ attack: each, defence: each, spell: each, heal: each, item: each });
  return gap(
    z.union([times, byKind]).default(usual),
    `What a ${what} multiplies its action's power by, rounded down: a number, or one each for attack, defence, spell, heal and item.`,
  );
}

export const options = (() => ({
  doubleMultiplier: multiplier(DOUBLE, "double"),
  tripleMultiplier: multiplier(TRIPLE, "triple"),
  pairOfThree: gap(
    z.enum(["of-the-pair", "first-or-second"]).default("of-the-pair"),
    "Where a double among three dice goes: to the earlier (1-5) or later (6-10) of the two actions that rolled it, or to the turn's first or second action.",
  ),
  tripleGoesTo: gap(
    z.enum(["by-face", "all"]).default("by-face"),
    "Where a triple goes: to the first action on 1-3, the second on 4-7 and the third on 8-10, or to all three.",
  ),
  surpriseAttack: gap(
    z.enum(["one-attack", "full-turn"]).default("one-attack"),
    "What an exact guess earns: one attack or attack spell on one d10, or a full turn.",
  ),
  defenceStrength: gap(
    z.literal(["table", 5]).default("table"),
    "What a Defence die is multiplied by: the number in the round's table, or 5 in every round.",
  ),
  overheal: gap(z.boolean().default(false), "Whether HP and MP may rise above their starting values."),
  bufferStops: gap(
    z.array(z.enum(STOPPABLE)).default([...STOPPABLE]),
    "What a defence buffer stops: attacks, attack-spells, and the items attack, drain-hp and sin-rage.",
  ),
  sinRageStrength: gap(z.int().min(1).max(10_000).default(50), "What the die of a Sin Rage is multiplied by."),
  exactOnReroll: gap(
    z.boolean().default(true),
    "Whether an exact guess of a re-rolled d100 earns the surprise attack.",
  ),
  shortTurns: gap(z.boolean().default(false), "Whether a turn may have fewer actions than the round gives."),
  sameTurnMp: gap(
    z.boolean().default(true),
    "Whether MP regained earlier in a turn may pay for a spell in it. If too little comes back, the spell is cast with what there is.",
  ),
  forbiddenAction: gap(
    z.enum(["wasted", "turn-lost"]).default("wasted"),
    "In a transcript, what an action that the rules forbid costs: that action, or the whole turn.",
  ),
  miscountedDice: gap(
    z.enum(["in-order", "turn-lost"]).default("in-order"),
    "In a transcript, what too many or too few d10 come to: they go to the actions in order, or the turn is lost.",
  ),
  exhibitionForSins: gap(z.boolean().default(true), "Whether only Sins may fight an exhibition."),
})) satisfies Shape;

const moveSchema = () =>
  z.union([
    z.enum(["attack", "defence", "defense"]),
    z.strictObject({ spell: z.int().min(1) }),
    z.strictObject({ heal: z.int().min(1) }),
    z.strictObject({ item: z.enum(ITEMS) }),
  ]);

const gaugesSchema = () => {
  const figure = z.int().min(0).optional();
  return z.strictObject({ name: nameSchema(), health: figure, mana: figure, buffer: figure });
};

export const STEPS = {
  guess: {
    summary: "Guesses the referee's d100. The second guess rolls it, and again after each tie.",
    fields: () => ({ number: z.int().min(1).max(100).describe("From 1 to 100, and not the other fighter's.") }),
  },
  turn: {
    summary: "Takes a turn or a surprise attack, with one d10 for each action.",
    fields: () => ({
      actions: z
        .array(moveSchema())
        .min(1)
        .max(20)
        .describe("In order: attack, defence, { spell: MP }, { heal: MP } or { item: NAME }."),
    }),
  },
  pass: { summary: "Lets a turn or a surprise attack go by." },
  "time-out": { summary: "A fighter or the referee puts the match on hold.", by: "anyone" },
  resume: { summary: "A fighter or the referee takes the match off hold.", by: "anyone" },
  dispute: {
    summary: "Disputes a judgement. The match goes on.",
    fields: () => ({ reason: reasonSchema() }),
    afterTheEnd: true,
  },
  recheck: {
    summary:
      "The referee double-checks a disputed judgement. A dispute that is not settled is reviewed after the match.",
    by: "staff",
    fields: () => ({ settled: z.boolean().describe("Whether that settled the dispute.") }),
    afterTheEnd: true,
  },
  "limit-defence": {
    summary: "The referee limits both fighters' Defence actions for the match, counting those already taken.",
    by: "staff",
    fields: () => ({ limit: z.int().min(FEWEST_DEFENCES).describe("5 or more.") }),
  },
  "take-up": {
    summary: "Starts from a known position in place of the guesses, for a match that began elsewhere.",
    by: "staff",
    fields: () => ({
      next: nameSchema().describe("Whose turn it is."),
      surprise: z.boolean().default(false).describe("Whether that turn is a surprise attack."),
      standings: z.array(gaugesSchema()).max(2).default([]).describe("Each fighter's name, health, mana and buffer."),
    }),
  },
  forfeit: { summary: "Gives the match up." },
} satisfies Record<string, Step>;
