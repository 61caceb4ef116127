import * as z from "zod";
import { attempt, Refusal } from "../basics/refusal.ts";
import type { Context } from "../referee/reading.ts";
import type { Rulebook } from "../referee/rulebook.ts";
import { type Fields, fit, schemaOf } from "../referee/schema.ts";
import { findType, parseOptions } from "../referee/setup.ts";
import type { Transcript } from "../transcripts/post.ts";
import { fromTexts } from "./loose.ts";
import { type TallyRequest, WrongRequest } from "./request.ts";
import { type Roster, rosterOf } from "./sheets/roster.ts";

/** The request as one rulebook understands it. */
export interface Bench {
  rulebook: Rulebook;
  context: Context;
  /** Refuses a type, terms or sheets that do not fit. That matters only once the rulebook has a fight to rule on. */
  insist(): void;
  roster: Roster | undefined;
}

export function benchOf(rulebook: Rulebook, transcript: Transcript, request: TallyRequest): Bench {
  const { sheets, house, type } = request;
  const given = attempt(() => ({
    type: type === undefined ? undefined : findType(rulebook, type),
    terms: givenTerms(rulebook, request.terms ?? {}),
  }));
  const roster = sheets === undefined ? undefined : attempt(() => rosterOf(sheets, rulebook, transcript.posts));
  let options: Fields | undefined;
  return {
    rulebook,
    context: {
      transcript,
      // Most rulebooks see nothing of theirs, and should not pay for building their schemas.
      get options() {
        options ??= parseOptions(rulebook, house?.options);
        return options;
      },
      given: given instanceof Refusal ? { terms: {} } : given,
      sheet: (name) => (roster instanceof Refusal ? undefined : roster?.sheet(name)),
    },
    roster: roster instanceof Refusal ? undefined : roster,
    insist() {
      if (given instanceof Refusal) throw new WrongRequest(given.code, given.message);
      if (roster instanceof Refusal) throw roster;
    },
  };
}

function givenTerms(rulebook: Rulebook, typed: Fields): Fields {
  if (Object.keys(typed).length === 0) return {};
  const { shape } = schemaOf(rulebook.terms);
  const terms = fromTexts(shape, typed);
  const parsed: Fields = fit(z.strictObject(shape).partial(), terms, ["terms"]);
  return Object.fromEntries(Object.keys(terms).map((key) => [key, parsed[key]]));
}
