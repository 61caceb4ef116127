import * as z from "zod";
import { Refusal } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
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

/** It says whose leave is missing, so that a door can ask them. */
export class NoLeave extends Refusal {
  readonly step: Action;
  readonly from: readonly CharacterRow[];

  constructor(step: Action, from: readonly CharacterRow[]) {
    const whose = listOf(from.map(({ name }) => `${name}'s player`));
    const how = `the procedure "allow", naming ${step.by} and "${step.do}"`;
    super("no-consent", `${whose} must first allow this in this scene, with ${how}.`);
    this.step = step;
    this.from = from;
  }
}

/** Refuses a step that another player has not allowed, and uses up the leave of those who have. */
export function useLeave(visit: Visit, books: Books, step: Action, others: readonly CharacterRow[]): Effect[] {
  const on = ({ name }: CharacterRow) => ({ character: name, other: step.by, scene: books.scene });
  const needed = others.filter((other) => !plays(visit, other));
  const missing = needed.filter((other) => books.mark(on(other), markFor(step.do)) === undefined);
  if (missing.length > 0) throw new NoLeave(step, missing);
  return needed.map((other) => ({ on: on(other), clear: markFor(step.do) }));
}
