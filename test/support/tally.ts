import { parseRules } from "../../src/rulebooks/files.ts";
import { tally } from "../../src/tally/tally.ts";
import { readTranscript } from "../../src/transcripts/read.ts";

/**
 * Tallies a transcript's text, or its pages. `answers` is a plain object, `sheets` a list of characters,
 * and `rules` the text of house rules or a rulebook file; the rest is as in a request.
 */
export function tallyText(text, shelf, { answers = {}, sheets, rules, timezone, ...request } = {}) {
  const house = rules === undefined ? undefined : parseRules(rules, shelf);
  const files = [text].flat().map((content, index) => ({ name: `page${index + 1}`, content }));
  return tally(readTranscript(files, { ...house?.transcripts, timezone }), shelf, {
    ...request,
    house,
    answers: new Map(Object.entries(answers)),
    sheets: sheets && { cells: false, rows: sheets.map((fields, index) => ({ fields, place: { line: index + 1 } })) },
  });
}

/** The part of a verdict that a tally and a script must agree on. */
export function resultOf({ rulebook, type, status, outcome, winners, fighters }) {
  return {
    rulebook,
    type,
    status,
    outcome,
    winners: winners.toSorted(),
    fighters: Object.fromEntries(
      fighters.map(({ name, score, health, mana, xp }) => [name, { score, health, mana, xp }]),
    ),
  };
}

export const codesOf = ({ findings }) => [...new Set(findings.map(({ code }) => code))].sort();
