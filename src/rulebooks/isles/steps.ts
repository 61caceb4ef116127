import * as z from "zod";
import type { ActionOf, Step } from "../../referee/rulebook.ts";
import { nameSchema } from "../../referee/schema.ts";
import { abilities, setSchema } from "./abilities.ts";

export const SPELLS = ["damage", "boost", "weaken", "hold", "heal"] as const;
export type Spell = (typeof SPELLS)[number];

const target = () => nameSchema().optional().describe("Whom it is aimed at. It is needed only among several.");
const rearm = () => z.boolean().optional().describe("Rearms in the same turn, at the cost of one die.");
const attack = () => ({ target: target(), rearm: rearm() });

const numbered = (die: unknown): unknown => (die === "first" ? 1 : die === "second" ? 2 : die);
const whichDie = (): z.ZodType<1 | 2, unknown> => z.preprocess(numbered, z.literal([1, 2]));
const whichSplit = (): z.ZodType<1 | 2 | "none", unknown> => z.preprocess(numbered, z.literal([1, 2, "none"]));

export const steps = {
  initiative: { summary: "Rolls 1d6 for the order. Outside an assassination, those who tie roll again." },
  combat: { summary: "Attacks with Combat dice. After `observe`, the Detection faces come first.", fields: attack },
  stealth: {
    summary: "Attacks with Stealth dice. Before anyone's initiative it is sneaking up, and does no damage.",
    fields: attack,
  },
  observe: {
    summary: "Spends the turn watching, to add Detection dice to the next turn's Combat dice.",
    fields: () => ({ target: target() }),
  },
  destroy: { summary: "Rolls Destruction dice against a weapon, armour or bone.", fields: attack },
  rearm: { summary: "Takes up a weapon again. An attack or a dodge straight after it is the same turn, a die short." },
  dodge: {
    summary: "Rearms, and rolls the one Combat die to dodge a die of the next attack.",
    fields: () => ({ die: whichDie().describe("The die to dodge: 1 or 2.") }),
  },
  cast: {
    summary: "Casts a spell with Magic dice. It ends the boost or cut that the mage was holding.",
    fields: () => ({
      effect: z.enum(SPELLS).default("damage").describe("What the spell is for."),
      dice: z.enum(abilities()).default("combat").describe("The kind of dice that a boost or a cut changes."),
      ...attack(),
    }),
  },
  hamper: {
    summary: "With first strike, splits Roguery dice between damage and a cut in the next damage taken.",
    fields: () => ({
      split: whichSplit().optional().describe("The die that does damage: 1, 2, or none if both hamper."),
      ...attack(),
    }),
  },
  "death-strike": {
    summary: "Rolls the three Death Strike dice: an assassination's strike, or a death match's opening blow.",
    fields: () => ({ target: target() }),
  },
  perceive: { summary: "After a tied initiative, the target of an assassination rolls 1d20 to spot the assassin." },
  flee: { summary: "The target runs, or an assassin whom the bodyguards missed does.", afterTheEnd: true },
  fight: { summary: "The target stays for the death match, and strikes first unless both roll initiative anew." },
  guards: { summary: "The target sets the bodyguards on the assassin. Its face is the assassin's 1d20." },
  pass: { summary: "Lets the turn go by." },
  forfeit: { summary: "Gives up the fight." },
  "call-disarm": {
    summary: "The proctor says whether the dual success just rolled with Destruction dice disarms.",
    by: "staff",
    fields: () => ({ disarms: z.boolean().describe("True for a disarm, false for two more sides instead.") }),
  },
  "record-dice": {
    summary: "Records a kind of dice that a fighter's sheet left out.",
    by: "staff",
    fields: () => ({
      fighter: nameSchema().describe("Whose dice they are."),
      kind: z.enum(abilities()).describe("Their kind."),
      dice: setSchema("combat").describe("The dice, before any bonus or penalty."),
    }),
  },
  resume: {
    summary: "Takes up a fight whose initiative, and perhaps whose first rounds, are not on record.",
    by: "staff",
    fields: () => ({
      order: z.array(nameSchema()).max(100).describe("Every fighter, from the first to strike to the last."),
      taken: z.array(z.int().min(0)).max(100).default([]).describe("The damage that each has taken, in that order."),
    }),
  },
} satisfies Record<string, Step>;

export type IslesAction = ActionOf<typeof steps>;
export type Doing<Name extends IslesAction["do"]> = Extract<IslesAction, { do: Name }>;
