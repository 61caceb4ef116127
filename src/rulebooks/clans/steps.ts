import * as z from "zod";
import type { ActionOf, Step } from "../../referee/rulebook.ts";
import { nameSchema } from "../../referee/schema.ts";

const disadvantage = () => z.boolean().optional().describe("Rolls two d20 and keeps the lower, by the cat's choice.");

export const fateFields = () => ({ choice: z.enum(["death", "scar"]).describe("Death, or a lasting injury or scar.") });

export const steps = {
  attack: {
    summary: "Takes any hanging damage, then attacks. Faces: the d20, then the damage dice if it meets the armour.",
    fields: () => ({
      target: nameSchema().optional().describe("Needed when more than one opponent stands."),
      disadvantage: disadvantage(),
    }),
  },
  dodge: { summary: "Rolls Dexterity against the hanging blow. Faces: the d20." },
  counter: {
    summary: "Rolls Strength against the hanging blow, to return it. Faces: the d20.",
    fields: () => ({ disadvantage: disadvantage() }),
  },
  take: { summary: "Takes any hanging damage, and passes." },
  heal: {
    summary: "Takes any hanging damage, then heals. Faces: the Botany roll, then the healing die if it succeeds.",
    fields: () => ({ target: nameSchema().optional().describe("Who is healed, if not the healer.") }),
  },
  "death-save": { summary: "A cat at death's door rolls a d20, and needs 10.", afterTheEnd: true },
  fate: { summary: "The player's choice after three failed death saves.", fields: fateFields, afterTheEnd: true },
  consent: {
    summary: "An opponent agrees to a re-roll of the last post, or to a grapple in place of the re-roll.",
    fields: () => ({ to: z.enum(["reroll", "grapple"]).default("reroll").describe("What is agreed to.") }),
    afterTheEnd: true,
  },
  reroll: { summary: "Rolls the last post again, once, with consent. Faces: as for that post.", afterTheEnd: true },
  grapple: {
    summary: "With consent, swaps the re-roll for a grapple: no damage, and advantage in the cat's next post.",
    afterTheEnd: true,
  },
  stop: { summary: "Agrees to end the fight. Once every side has, the side with more HP wins." },
  forfeit: { summary: "Yields or flees, and is out of the fight." },
} satisfies Record<string, Step>;

export type StepAction = ActionOf<typeof steps>;
