/** Certified proctors, registered assassins, and the logs that they keep. */
import * as z from "zod";
import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import type { Effect } from "../../../referee/books.ts";
import { nameSchema } from "../../../referee/schema.ts";
import { type ProctorBooks, procedure, who } from "./books.ts";

export const CERTIFIED = "certified-proctor";
export const ASSASSIN = "registered-assassin";
export const WATCHED = "watched";
const PARTS_OF_A_LOG = ["dice", "initiative", "terms", "body", "winner"] as const;

export function isCertified(books: ProctorBooks, character: string): boolean {
  return books.mark({ character }, CERTIFIED) !== undefined;
}

/** `unlisted` is an assassin who is registered, but does not show the number in their profile. */
export function registrationOf(books: ProctorBooks, character: string): "listed" | "unlisted" | "none" {
  const mark = books.mark({ character }, ASSASSIN);
  if (mark === undefined) return "none";
  return mark.detail?.listed === false ? "unlisted" : "listed";
}

const revoke = () => z.boolean().default(false).describe("Takes it away instead.");

export const certify = procedure({
  summary: "Makes someone a certified proctor.",
  by: "staff",
  fields: () => ({ character: who("The proctor."), revoke: revoke() }),
  decide(step, books) {
    const { name } = books.character(step.character);
    const on = { character: name };
    return {
      working: `${name} is ${step.revoke ? "no longer" : "now"} a certified proctor.`,
      result: { certified: !step.revoke },
      effects: [step.revoke ? { on, clear: CERTIFIED } : { on, mark: CERTIFIED }],
    };
  },
});

export const registerAssassin = procedure({
  summary: "Registers an assassin, who may then attempt assassinations and kidnaps.",
  by: "staff",
  fields: () => ({
    character: who("The assassin."),
    number: nameSchema().optional().describe("The registration number."),
    listed: z.boolean().default(true).describe("The number is shown in their profile."),
    revoke: revoke(),
  }),
  decide({ character, number, listed, revoke: revoked }, books) {
    const { name } = books.character(character);
    const on = { character: name };
    const effect: Effect = revoked ? { on, clear: ASSASSIN } : { on, mark: ASSASSIN, detail: { number, listed } };
    return {
      working: `${name} is ${revoked ? "no longer" : "now"} a registered assassin.`,
      result: { registered: !revoked },
      effects: [effect],
    };
  },
});

export const watch = procedure({
  summary: "Records that a kidnapper has watched a target, which must come before the attempt.",
  fields: () => ({ target: who("Who was watched.") }),
  decide({ by, target }, books) {
    const { name } = books.character(target);
    if (name === by) refuse("invalid-target", `${by} cannot be their own target.`);
    return {
      working: `${by} has watched ${name}.`,
      result: { watched: name },
      effects: [{ on: { character: by, other: name }, mark: WATCHED }],
    };
  },
});

export const checkLog = procedure({
  summary: "Says what a log that was handed in still lacks.",
  by: "anyone",
  fields: () => ({
    has: z
      .array(z.enum(PARTS_OF_A_LOG))
      .describe("What it shows, of everyone's dice, initiative, terms, body and winner."),
  }),
  decide({ has }) {
    const missing = PARTS_OF_A_LOG.filter((part) => !has.includes(part));
    return {
      working: missing.length === 0 ? "The log is complete." : `The log lacks the ${listOf(missing)}.`,
      result: { complete: missing.length === 0, missing },
      effects: [],
    };
  },
});
