import { commonest } from "../../basics/commonest.ts";
import { type Head, headAt, isSpeech, type Style } from "./heads.ts";
import { isAboutTheLog } from "./notices.ts";

const SURVEYED_LINES = 2000;
const TAB_STOP = 8;
/** Tools differ on what a tab, an accent or a colour code adds to a line's length. */
const SLACK = 4;
export const HOST = /^online ?host$/i;
/** A word wrap hardly ever fills so many different lines to the very last column. */
const FULL_BY_NO_CHANCE = 5;
/** The roller of an AOL roll line. */
const ROLLER = /^([^:]{1,40}?)\s(?:has\s+)?rolled\s+\d/i;

/** How a log is laid out, as far as its opening lines show. */
export interface Layout {
  style: Style;
  /** What usually follows a name's colon. */
  gap: Head["gap"];
  /** The longest line, which is the wrapping width if there is one. */
  width: number;
  /** Some line is plainly the rest of the one before. */
  wrapped: boolean;
  /** Lines are cut at the width, even inside a word. */
  cutAnywhere: boolean;
  /** Lines that open with a speaker, and all lines with any words. */
  speeches: number;
  lines: number;
  /** Names that open a line which cannot be the rest of another, or that roll. */
  speakers: Set<string>;
  /** How many lines each name opens. */
  openings: Map<string, number>;
}

export function survey(text: string): Layout {
  const heads = firstHeads(text);
  const speeches = heads.filter(isSpeech);
  const stamped = speeches.filter(({ stamp }) => stamp !== undefined);
  const layout: Layout = {
    style: commonest((stamped.length > 1 ? stamped : speeches).map(({ style }) => style)) ?? "none",
    gap: commonest(speeches.map(({ gap }) => gap)) ?? 1,
    width: widthOf(text, heads),
    wrapped: false,
    cutAnywhere: false,
    speeches: speeches.length,
    lines: heads.length,
    speakers: new Set(),
    openings: new Map(),
  };
  const breaks: [Head, Head][] = [];
  for (const [index, head] of heads.entries()) {
    const before = heads[index - 1];
    const mayWrap = before !== undefined && couldWrap(text, before, head, layout);
    if (mayWrap && head.style === "none" && head.stamp === undefined) breaks.push([before, head]);
    if (!isSpeech(head)) continue;
    layout.openings.set(head.name, (layout.openings.get(head.name) ?? 0) + 1);
    if (!mayWrap || (head.stamp && before?.stamp) || head.gap === 2 || HOST.test(head.name))
      layout.speakers.add(head.name);
    const roller = ROLLER.exec(text.slice(head.words, head.words + 80))?.[1]
      ?.trim()
      .replace(/\s+/g, " ");
    if (roller) layout.speakers.add(roller);
  }
  layout.wrapped = breaks.length > 0;
  layout.cutAnywhere = isCutAnywhere(text, breaks);
  return layout;
}

/** Whether a line's first word would not have fitted on the line before. */
export function couldWrap(text: string, before: Head, { start, end }: Head, { width }: Layout): boolean {
  if (start - before.end > 2) return false;
  let room = width - SLACK - (before.end - before.start);
  if (before.gap === 2 || before.style !== "named") room -= tabPadding(text, before);
  let from = start;
  while (text[from] === " ") from++;
  let to = from;
  while (to < end && to - from < room && text.charCodeAt(to) > 32) to++;
  return to - from >= room;
}

/** What the tabs of a line's head add to its length, on a screen. */
function tabPadding(text: string, { start, words }: Head): number {
  let padding = 0;
  for (let at = start; at < words; at++) {
    if (text.charCodeAt(at) === 9) padding += TAB_STOP - 1 - ((at - start + padding) % TAB_STOP);
  }
  return padding;
}

function firstHeads(text: string): Head[] {
  const heads: Head[] = [];
  for (let at = 0; at < text.length && heads.length < SURVEYED_LINES; ) {
    const head = headAt(text, at);
    const line = text.slice(at, head.end);
    if (/\S/.test(line) && !isAboutTheLog(line)) heads.push(head);
    at = head.end + 1;
  }
  return heads;
}

/** A line of one long word may stick out past the width. */
function widthOf(text: string, heads: readonly Head[]): number {
  const lengths = heads.map(({ start, end }) => (/\S\s+\S/.test(text.slice(start, end)) ? end - start : 0));
  // Where many lines go on, the longest of them is a surer measure than a title that was never wrapped.
  const broken = lengths.filter((_, index) => heads[index + 1]?.style === "none" && !heads[index + 1]?.stamp);
  return Math.max(0, ...(broken.length >= 5 ? broken : lengths));
}

/** Every broken line is full to the last column, and a word wrap would not have left them so. */
function isCutAnywhere(text: string, breaks: readonly [Head, Head][]): boolean {
  const lengths = new Set(breaks.map(([{ start, end }]) => end - start));
  const columns = new Set(breaks.map(([head]) => head.end - head.start + tabPadding(text, head)));
  if (lengths.size !== 1 && columns.size !== 1) return false;
  // A word wrap leaves the space at the same side of every break, or drops it.
  const trailing = breaks.filter(([before]) => text[before.end - 1] === " ").length;
  const leading = breaks.filter(([, after]) => text[after.start] === " ").length;
  if (trailing + leading > 0) return trailing < breaks.length && leading < breaks.length;
  const tails = new Set(breaks.map(([{ end }]) => text.slice(end - 12, end).replace(/\d/g, "0")));
  return (
    tails.size >= FULL_BY_NO_CHANCE || breaks.slice(0, 20).some(([before, after]) => splitsWord(text, before, after))
  );
}

/** The letters on either side of a break make a word that the log has whole elsewhere. */
function splitsWord(text: string, before: Head, after: Head): boolean {
  const left = /[a-z]{1,30}$/i.exec(text.slice(before.start, before.end).slice(-30))?.[0];
  const right = /^[a-z]{1,30}/i.exec(text.slice(after.start, after.end))?.[0];
  return left !== undefined && right !== undefined && new RegExp(`\\b${left}${right}\\b`).test(text);
}
