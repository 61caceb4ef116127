import * as z from "zod";
import { refuse } from "../basics/refusal.ts";
import { listOf } from "../basics/wording.ts";
import type { Action, ActionOf, Step } from "./rulebook.ts";
import { nameSchema } from "./schema.ts";
import { findFighter } from "./setup.ts";
import { type Ending, OUTCOMES } from "./verdict.ts";

const reason = (): z.ZodString => z.string().trim().min(1).max(1000).describe("Why, for the record.");

/** The referee's own steps, the same for every rulebook. */
export const STAFF_STEPS = {
  rule: {
    summary: "Records a person's ruling: a fighter is disqualified, or the fight is void.",
    by: "staff",
    fields: () => ({
      ruling: z.enum(["disqualify", "void"]),
      fighter: nameSchema().optional().describe("Who is disqualified."),
      reason: reason(),
    }),
  },
  retract: {
    summary: "Takes back the last step that still stands. It stays in the record.",
    by: "staff",
    fields: () => ({ reason: reason() }),
    afterTheEnd: true,
  },
  overrule: {
    summary: "Puts another result in place of a finished fight's. XP follows the new result.",
    by: "staff",
    fields: () => ({ outcome: z.enum(OUTCOMES), winners: z.array(nameSchema()).default([]), reason: reason() }),
    afterTheEnd: true,
  },
} satisfies Record<string, Step>;

export type StaffAction = ActionOf<typeof STAFF_STEPS>;

export function isStaffAction(action: Action): action is StaffAction {
  return Object.hasOwn(STAFF_STEPS, action.do);
}

/** The ending that staff put in place of the rules' own. */
export function imposedEnding(action: StaffAction, fighters: readonly string[], ended: boolean): Ending | undefined {
  if (action.do === "rule" && action.ruling === "void") {
    return { outcome: "void", winners: [], reason: describeStaff(action), rule: "Staff may void a fight." };
  }
  if (action.do !== "overrule") return undefined;
  if (!ended) refuse("not-finished", "Only a finished fight can be overruled; use rule or retract while it goes on.");
  const winners = [...new Set(action.winners.map((name) => findFighter(fighters, name)))];
  const needsWinner = ["win", "default", "forfeit"].includes(action.outcome);
  if (needsWinner !== winners.length > 0) {
    refuse("invalid-ruling", `The outcome "${action.outcome}" ${needsWinner ? "needs" : "cannot have"} winners.`);
  }
  if (winners.length === fighters.length) refuse("invalid-ruling", "Not everyone can win: the outcome is then a tie.");
  return { outcome: action.outcome, winners, reason: describeStaff(action), rule: "Staff may overrule a result." };
}

export function describeStaff(action: StaffAction): string {
  const why = /[.!?]$/.test(action.reason) ? action.reason : `${action.reason}.`;
  switch (action.do) {
    case "rule":
      return `${action.by} ${action.ruling === "void" ? "voids the fight" : `disqualifies ${action.fighter}`}: ${why}`;
    case "retract":
      return `${action.by} takes back the last step: ${why}`;
    case "overrule": {
      const winners = action.winners.length > 0 ? ` for ${listOf(action.winners)}` : "";
      return `${action.by} overrules the result (${action.outcome}${winners}): ${why}`;
    }
  }
}
