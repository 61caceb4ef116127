import { attempt, Refusal, refuse } from "../../../../src/basics/refusal.ts";
import type { HouseRules } from "../../../../src/referee/house-rules.ts";
import { findRulebook, parseOptions } from "../../../../src/referee/setup.ts";
import { shelf } from "../../../../src/rulebooks/shelf.ts";
import type { TallyRequest } from "../../../../src/tally/request.ts";
import { parseSheets, type Sheets } from "../../../../src/tally/sheets/sheets.ts";
import type { Ask, Corrections, Paper } from "../ask.ts";

export async function houseOf(rules: Paper | undefined): Promise<HouseRules | undefined> {
  if (rules === undefined) return undefined;
  const { parseRules } = await import("../../../../src/rulebooks/files.ts");
  return inPaper(rules, (text) => parseRules(text, shelf));
}

export function requestOf({ corrections, sheets, answers }: Ask, house: HouseRules | undefined): TallyRequest {
  const { rulebook, type, terms, asOf, options, fighters } = corrections;
  return {
    rulebook: house ? undefined : rulebook,
    type,
    terms,
    asOf,
    house: options ? withOptions(house, options) : house,
    sheets: sheetsOf(sheets, fighters),
    answers: new Map(answers.map(({ id, choice }) => [id, choice])),
  };
}

function withOptions(house: HouseRules | undefined, changed: NonNullable<Corrections["options"]>): HouseRules {
  const rulebook = house?.rulebook ?? findRulebook(shelf, changed.rulebook);
  const options = { ...house?.options, ...changed.values };
  parseOptions(rulebook, options);
  return { rulebook, options, transcripts: house?.transcripts ?? {} };
}

function sheetsOf(paper: Paper | undefined, typed: Corrections["fighters"] = []): Sheets | undefined {
  if (paper !== undefined) return inPaper(paper, (text) => parseSheets(text, paper.name));
  const rows = typed.map((fields, index) => ({
    fields,
    place: { file: "the sheets that you typed", line: index + 1 },
  }));
  return rows.length > 0 ? { rows, cells: false, partial: true } : undefined;
}

/** Names the file in a refusal, which would otherwise seem to be about the transcript. */
function inPaper<T>({ name, text }: Paper, parse: (text: string) => T): T {
  const result = attempt(() => parse(text));
  if (!(result instanceof Refusal)) return result;
  const { code, message, place } = result;
  return place ? refuse(code, message, { ...place, file: name }) : refuse(code, `${name}: ${message}`);
}
