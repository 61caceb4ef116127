/** What `import "dicewarden"` gives. Every name here is a promise: add one only on purpose. */
import { checkZone } from "../basics/calendar.ts";
import { Refusal, refuse } from "../basics/refusal.ts";
import { parseRoll } from "../dice/notation.ts";
import { systemDice } from "../dice/random.ts";
import { type RollResult, roll as rollParsed } from "../dice/roll.ts";
import { scriptedDice } from "../dice/scripted.ts";
import { sum } from "../dice/source.ts";
import { oddsOf } from "../odds/odds.ts";
import type { Odds } from "../odds/result.ts";
import { scriptFight } from "../odds/script.ts";
import { parseRecord } from "../record/parse.ts";
import { type Verification, verify as verifyParsed } from "../record/verify.ts";
import { parseDocument } from "../referee/document.ts";
import type { HouseRules } from "../referee/house-rules.ts";
import { play as playParsed } from "../referee/scripts/play.ts";
import type { Ruling, Verdict } from "../referee/verdict.ts";
import { pagesOf } from "../reports/pages.ts";
import { makeBBCode, makeMarkdown } from "../reports/posts.ts";
import { parseRules } from "../rulebooks/files.ts";
import { shelf } from "../rulebooks/shelf.ts";
import { parseSheets } from "../tally/sheets/sheets.ts";
import { tally as tallyPosts } from "../tally/tally.ts";
import { decode, decodeExactly } from "../transcripts/decode.ts";
import { readTranscript } from "../transcripts/read.ts";

/** @public */
export type { Odds, Ruling, Verdict, Verification };
export { Refusal };

/** A file's text, or its bytes in any common encoding. */
type File = string | Uint8Array;
/** A YAML or JSON file, or the plain data that it would hold. */
type Data = File | object;

function textOf(data: Data, read = decode): string {
  if (typeof data === "string") return data;
  return data instanceof Uint8Array ? read(data) : JSON.stringify(data);
}

function houseOf(rules: Data | undefined): HouseRules | undefined {
  return rules === undefined ? undefined : parseRules(textOf(rules), shelf);
}

/** Rules on every fight in a transcript, or in the pages of one thread. */
export function tally(
  transcript: File | readonly File[],
  options: {
    rulebook?: string;
    type?: string;
    terms?: Record<string, unknown>;
    /** Characters' sheets, which may also be CSV. */
    sheets?: Data;
    /** House rules, or a rulebook file. */
    rules?: Data;
    timezone?: string;
    /** Choices by question id. */
    answers?: Record<string, string>;
    /** A post that had not come by this time is a default. */
    asOf?: Date;
  } = {},
): Ruling {
  const { rulebook, type, terms, sheets, rules, timezone, answers = {} } = options;
  const asOf = options.asOf?.getTime();
  if (Number.isNaN(asOf)) refuse("not-a-time", "asOf is not a valid date.");
  const house = houseOf(rules);
  const pages = [transcript].flat().map((content) => ({ content }));
  const posts = readTranscript(pages, { ...house?.transcripts, timezone: timezone && checkZone(timezone) });
  return tallyPosts(posts, shelf, {
    rulebook,
    type,
    terms,
    house,
    asOf,
    sheets: sheets === undefined ? undefined : parseSheets(textOf(sheets)),
    answers: new Map(Object.entries(answers)),
  });
}

/** Runs a fight script. */
export function play(script: Data, options: { rules?: Data } = {}): Ruling {
  const played = playParsed(parseDocument(textOf(script)), shelf, houseOf(options.rules));
  if (!("refused" in played)) return played;
  const { code, message, line } = played.refused;
  return refuse(code, message, { line });
}

/** The chances from where a script stops. A simulation runs on the calling thread. */
export function odds(
  script: Data,
  options: { rules?: Data; runs?: number; seed?: number; policy?: string } = {},
): Odds {
  const { rules, runs, seed, policy } = options;
  return oddsOf(scriptFight(parseDocument(textOf(script)), shelf, houseOf(rules)), { runs, seed, policy });
}

/** Rolls dice, or scores the faces given. Repeats, as in `3#2d6`, are added up. */
export function roll(
  expression: string,
  options: { faces?: readonly number[] } = {},
): { total: number; faces: number[]; success?: boolean; working: string } {
  const given = options.faces && scriptedDice(options.faces);
  const results = rollParsed(parseRoll(expression), given ?? systemDice());
  given?.finish();
  if (results.length === 1) return results[0] as RollResult;
  return {
    total: sum(results.map(({ total }) => total)),
    faces: results.flatMap(({ faces }) => faces),
    working: results.map(({ working }) => working).join("\n"),
  };
}

/** Checks a live fight's record: its dice, its chain and its rulings. */
export function verify(record: Data, options: { receipts?: readonly string[] } = {}): Verification {
  return verifyParsed(parseRecord(textOf(record, decodeExactly)), shelf, options.receipts);
}

/** A ruling, ready to post. */
export function report(ruling: Ruling, format: "bbcode" | "markdown"): string {
  return (format === "bbcode" ? makeBBCode : makeMarkdown)(pagesOf(ruling));
}
