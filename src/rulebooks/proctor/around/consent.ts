/** Which matches need a yes, and which cannot be refused. */
import * as z from "zod";
import { HOUR } from "../../../basics/calendar.ts";
import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import type { Effect } from "../../../referee/books.ts";
import { nameSchema } from "../../../referee/schema.ts";
import { isAttempt, type MatchType, matchTypeNames } from "../match-types.ts";
import { namesIn, type ProctorBooks, procedure, untilWhen, who } from "./books.ts";
import { groundsFor } from "./home-defence.ts";
import { registrationOf } from "./registers.ts";

const typeField = () => z.enum(matchTypeNames()).describe("The type of match.");

export const consent = procedure({
  summary:
    "Agrees to one match that needs it: a slave or death match, a team release match, or an unlisted assassin's attempt.",
  fields: () => ({
    type: typeField(),
    against: z.array(nameSchema("character")).min(1).max(100).describe("The opponents."),
  }),
  decide({ by, type, against: named }, books, desk) {
    const against = named.map((name) => books.character(name).name);
    const until = books.now + desk.assume("consentHours") * HOUR;
    const withdrawn = against.map((other): Effect => ({ on: { character: by, other }, clear: `declines-${type}` }));
    return {
      working: `${by} agrees to one ${type} against ${listOf(against)}${untilWhen({ until }, books)}.`,
      result: { agreed: true },
      effects: [...withdrawn, { on: { character: by }, mark: `consents-to-${type}`, until, detail: { against } }],
    };
  },
});

export const decline = procedure({
  summary: "Refuses a match, unless it is one that cannot be refused.",
  fields: () => ({ type: typeField(), against: who("The challenger.") }),
  decide({ by, type, against }, books, desk) {
    const { name: other } = books.character(against);
    if (isAttempt(type) && registrationOf(books, other) === "listed") {
      refuse("cannot-refuse", `${other} is a registered assassin, whose attempt cannot be refused.`);
    }
    if (type === "aggress") {
      const mustStay = groundsFor(books, by, "attack") ?? groundsFor(books, by, "disruption")?.detail?.secondOffence;
      if (mustStay)
        refuse("cannot-refuse", `${by} attacked first or offended twice, and must see the aggress through.`);
      return {
        working: `${by} avoids the aggress only by leaving the room.`,
        result: { mustLeave: true },
        effects: [],
      };
    }
    const until = books.now + desk.assume("consentHours") * HOUR;
    return {
      working: `${by} refuses ${other}'s ${type}.`,
      result: { agreed: false },
      effects: [
        { on: { character: by }, clear: `consents-to-${type}` },
        { on: { character: by, other }, mark: `declines-${type}`, until },
      ],
    };
  },
});

export function checkNotDeclined(books: ProctorBooks, type: MatchType, name: string, opponents: string[]): void {
  for (const other of opponents) {
    const mark = books.mark({ character: name, other }, `declines-${type}`);
    if (mark !== undefined)
      refuse("declined", `${name} has refused this match with ${other}${untilWhen(mark, books)}.`);
  }
}

/** One yes is good for one match. */
export function useConsent(books: ProctorBooks, type: MatchType, name: string, opponents: string[]): Effect {
  const on = { character: name };
  const agreed = namesIn(books.mark(on, `consents-to-${type}`), "against") ?? [];
  const others = opponents.filter((other) => !agreed.includes(other));
  if (others.length > 0) refuse("no-consent", `${name} has not agreed to this ${type} against ${listOf(others)}.`);
  return { on, clear: `consents-to-${type}` };
}
