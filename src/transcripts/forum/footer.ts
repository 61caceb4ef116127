import type { Line } from "../html.ts";
import { textAt } from "./draft.ts";

/** The block that closes a fight post: "@A vs. @B", its type, "Round 1 / 3" and the labelled dice. */
export interface Footer {
  start: number;
  /** One past its last line. */
  end: number;
  names: string[];
}

/** "Round 1 / 3", "Round: 2 of 3" or "Round I/III", alone or after the fight's type. */
const ROUND = /(?:^|[-–—|,•] )round:? ?#?(?:\d+|[ivx]+|one|two|three) ?(?:\/|of) ?(?:\d|[ivx]+\b|three|\?)/i;
const VERSUS = / (?:vs?\.?|versus) /i;
const LABEL = /^(?:hits?|dodges?|luck|escape(?: attempt| roll)?) ?(?::|$)/i;
/** A line that is a roll or a dice code, with or without a label before it. */
const DICE = /^(?:[^:]{1,30}: ?)?(?:\[(?:roll|dice)|roll(?:ing|ed) \(?\d*d\d|\d*d\d+\b.*\d)/i;
/** The rest of a roll that was wrapped: numbers and the signs between them. */
const MORE_DICE = /^(?:total|\d*d\d)?[-\d +=,:()[\]]*(?:total \d+)?$/i;
const LONGEST_LINE = 200;
/** The type, and perhaps the stakes, stand between the names and the round. */
const NAMES_ABOVE = 4;

export function isRoundLine(text: string): boolean {
  return text.length <= LONGEST_LINE && ROUND.test(text);
}

export function isDiceLine(text: string): boolean {
  return DICE.test(text.slice(0, LONGEST_LINE));
}

function continuesDice(text: string): boolean {
  return /\d/.test(text) && MORE_DICE.test(text);
}

export function findFooters(lines: readonly Line[]): Footer[] {
  const footers: Footer[] = [];
  for (let index = 0; index < lines.length; index++) {
    if (!isRoundLine(textAt(lines, index))) continue;
    const from = Math.max(footers.at(-1)?.end ?? 0, index - NAMES_ABOVE);
    const versus = lines
      .slice(from, index + 1)
      .findLastIndex(({ text }) => text.length <= LONGEST_LINE && VERSUS.test(text));
    const end = footerEnd(lines, index + 1);
    if (versus === -1 && end === index + 1) continue;
    const start = versus === -1 ? index : from + versus;
    footers.push({ start, end, names: versus === -1 ? [] : namesIn(textAt(lines, start)) });
    index = end - 1;
  }
  return footers;
}

function footerEnd(lines: readonly Line[], from: number): number {
  // The type may come after the round.
  const firstLabel = lines.slice(from, from + 3).findIndex(({ text }) => LABEL.test(text) || text.length > 40);
  let end = LABEL.test(textAt(lines, from + firstLabel)) ? from + Math.max(0, firstLabel) : from;
  let labelled = false;
  for (; end < lines.length; end++) {
    const text = textAt(lines, end);
    const awaited = /(?::|rolling)$/i.test(textAt(lines, end - 1)) || /^[a-z]+$/i.test(textAt(lines, end - 1));
    if (LABEL.test(text)) labelled = true;
    // After the labelled pools only an escape's d10 still belongs: other dice may be a signature's.
    else if (isDiceLine(text) ? labelled && !awaited && !/d10\b/.test(text) : !continuesDice(text)) break;
  }
  return end;
}

/** One past the run of labels and dice that the line at `from` is part of. */
export function diceEnd(lines: readonly Line[], from: number): number {
  let end = from;
  const labelsDice = (index: number) => /^.{1,30}:$/.test(textAt(lines, index)) && isDiceLine(textAt(lines, index + 1));
  while (
    end < lines.length &&
    (isDiceLine(textAt(lines, end)) || continuesDice(textAt(lines, end)) || labelsDice(end))
  ) {
    end++;
  }
  return end;
}

function namesIn(versusLine: string): string[] {
  return versusLine
    .split(/ (?:vs?\.?|versus|and|&|\+) |, | (?=@)/i)
    .map((name) => name.replace(/^@|["“”]/g, "").trim())
    .filter((name) => name !== "");
}
