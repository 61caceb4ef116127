import * as z from "zod";
import { refuse } from "../../basics/refusal.ts";
import { findStep } from "../../referee/action.ts";
import type { Books, Effect } from "../../referee/books.ts";
import { type Action, type Kinds, type Procedure, procedureOf, type Rulebook } from "../../referee/rulebook.ts";
import { nameSchema } from "../../referee/schema.ts";
import { plays } from "../keeping/characters.ts";
import type { CharacterRow } from "../rows.ts";
import type { Visit } from "../visit.ts";

const markFor = (procedure: string): string => `allows-${procedure}`;

/** A rulebook's procedures, and the one by which a player lets another's character do something to theirs. */
export function proceduresOf({ procedures }: Rulebook): Record<string, Procedure> {
  const allow = procedureOf<Kinds>()({
    summary: "Lets another character include yours in one procedure in this scene, such as a healing roll.",
    fields: () => ({
      who: nameSchema().describe("The other character."),
      to: z.string().describe("The procedure."),
      allowed: z.boolean().default(true).describe("False takes it back."),
    }),
    decide({ by, who, to, allowed }, books) {
      findStep(procedures, to);
      const on = { character: by, other: books.character(who).name, scene: books.scene };
      return {
        working: `${by} ${allowed ? "allows" : "no longer allows"} ${on.other} one "${to}" here.`,
        result: { allowed },
        effects: [allowed ? { on, mark: markFor(to) } : { on, clear: markFor(to) }],
      };
    },
  });
  return { ...procedures, allow };
}

/** Refuses a step that another player has not allowed, and uses up the leave of those who have. */
export function useLeave(visit: Visit, books: Books, step: Action, others: readonly CharacterRow[]): Effect[] {
  return others
    .filter((other) => !plays(visit, other))
    .map(({ name }) => {
      const on = { character: name, other: step.by, scene: books.scene };
      if (books.mark(on, markFor(step.do)) !== undefined) return { on, clear: markFor(step.do) };
      const how = `the procedure "allow", naming ${step.by} and "${step.do}"`;
      return refuse("no-consent", `${name}'s player must first allow this in this scene, with ${how}.`);
    });
}
