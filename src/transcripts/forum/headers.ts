import { findDate } from "../dates/stamp.ts";
import type { Line } from "../html.ts";
import { type Edit, textAt } from "./draft.ts";
import { editAt } from "./notices.ts";

/** The lines that date a pasted post. The author's panel stands above them, and the body below. */
export interface Header {
  start: number;
  /** The body's first line. */
  body: number;
  date: string;
  /** When the header itself names one. */
  author?: string | undefined;
  number?: number | undefined;
  edited?: Edit | undefined;
}

/** A line with a date in it, and what stands on either side. */
export interface Dated {
  index: number;
  before: string;
  date: string;
  after: string;
}

export interface Layout {
  board: string;
  header(dated: Dated, lines: readonly Line[]): Header | undefined;
}

const NUMBER = /^(?:post:? ?)?# ?(\d[\d,]{0,8})(?: |$)/i;
/** What XenForo puts between a post's date and its number. */
const BESIDE_NUMBER = /^(?:new|add bookmark|thread starter|share|threadmarks?)$/i;
const POST_COUNT = /^(?:posts|messages|threads):? [\d,]+|^[\d,]+ posts\b/i;
const JCINK_FIELD = /^(?:group|posts|member no\.|joined):/i;
const PANEL_HEIGHT = 12;

function numberIn(text: string): number | undefined {
  const found = NUMBER.exec(text);
  return found?.[0].length === text.length ? Number(found[1]?.replaceAll(",", "")) : undefined;
}

/** A line that is a date and no more, but for a post number and an edit notice. */
function dateAlone({ index, before, date, after }: Dated, lines: readonly Line[]): Header | undefined {
  const numberFirst = NUMBER.exec(after)?.[0] ?? "";
  const numberLast = / #\d+$/.exec(after)?.[0] ?? "";
  const notice = after.slice(numberFirst.length, after.length - numberLast.length);
  const edited = notice ? editAt(notice, lines, index + 1) : editAt(textAt(lines, index + 1), lines, index + 2);
  const leading = numberIn(before.replace(/ [-·•|]$/, ""));
  if ((before !== "" && leading === undefined) || (notice !== "" && !edited)) return undefined;
  const number = leading ?? numberIn((numberFirst || numberLast).trim());
  return { start: index, body: edited?.next ?? index + 1, date, number, edited: edited?.edit };
}

/** "#3" above the date or on its line. A skin without numbers is known by the post count above. */
function mybb(dated: Dated, lines: readonly Line[]): Header | undefined {
  const header = dateAlone(dated, lines);
  if (!header || header.number !== undefined) return header;
  const above = numberIn(textAt(lines, dated.index - 1));
  if (above !== undefined) return { ...header, start: dated.index - 1, number: above };
  const below = numberIn(textAt(lines, header.body));
  if (!/:|ago/.test(dated.date)) return undefined;
  if (below !== undefined) return { ...header, body: header.body + 1, number: below };
  const panel = lines.slice(Math.max(0, dated.index - PANEL_HEIGHT), dated.index);
  const count = panel.findLastIndex(({ text }) => POST_COUNT.test(text));
  // Another date since the count was that post's, and this one is in its story.
  return count !== -1 && panel.slice(count).every(({ text }) => !/^(?:#\d+)?$/.test(findDate(text)?.before ?? text))
    ? header
    : undefined;
}

/** The date, often with no time, and then "#3". */
function xenforo(dated: Dated, lines: readonly Line[]): Header | undefined {
  const header = dateAlone(dated, lines);
  if (!header || /^\d+[-/.]/.test(dated.date)) return undefined;
  if (header.number !== undefined) return header;
  let at = header.body;
  while (BESIDE_NUMBER.test(textAt(lines, at))) at++;
  const number = numberIn(textAt(lines, at));
  // A profile may end in the day that its member joined, with the post's own date still to come.
  const isJoined = /^joined/i.test(textAt(lines, dated.index - 1));
  return number === undefined || isJoined ? undefined : { ...header, body: at + 1, number };
}

/** "Post by Ash » Mon Jan 01, 2007 1:37 pm" */
function phpbb({ index, before, date, after }: Dated): Header | undefined {
  const [, number, author] = /^(?:#(\d+) ?)?(?:(?:unread )?post ?)?by (.+) »$/i.exec(before) ?? [];
  if (author === undefined || after !== "") return undefined;
  return { start: index, body: index + 1, date, author, number: number ? Number(number) : undefined };
}

/** "Post by Ash on Mar 22, 2024 at 4:12pm" */
function proboards({ index, before, date, after }: Dated): Header | undefined {
  const author = /^Post by (.+?)(?: on)?$/.exec(before)?.[1];
  return author && after === "" && !author.endsWith("»") ? { start: index, body: index + 1, date, author } : undefined;
}

/** "« Reply #1 on: March 22, 2024, 04:12:00 PM »". The opening post has no number, and is 0 here. */
function smf({ index, before, date }: Dated, lines: readonly Line[]): Header | undefined {
  const found = /^(?:« ?(?:Reply #(\d+) )?|Reply #(\d+) )on:$/.exec(before);
  if (!found) return undefined;
  const buttons = /^(?:quote ?)?(?:modify|remove)/i.test(textAt(lines, index + 1)) ? 1 : 0;
  return { start: index, body: index + 1 + buttons, date, number: Number(found[1] ?? found[2] ?? 0) };
}

/** "Posted: Mar 22 2024, 04:12 PM", after the name and before the rest of the profile. */
function jcink({ index, before, date }: Dated, lines: readonly Line[]): Header | undefined {
  const found = /^(?:([^:<>]{1,40}) )?Posted(?::| on:?)$/.exec(before);
  if (!found) return undefined;
  const below = lines.slice(index + 1, index + 1 + PANEL_HEIGHT);
  const nextPost = below.findIndex(({ text }) => text.length > 80 || text.includes("Posted:"));
  const panel = below.slice(0, nextPost === -1 ? undefined : nextPost);
  const hasPanel = panel.some(({ text }) => /^(?:group|member no\.):/i.test(text));
  const fields = hasPanel ? panel.findLastIndex(({ text }) => JCINK_FIELD.test(text)) + 1 : 0;
  const buttons = /^(?:(?:report|edit|delete|quote) post ?)+$/i.test(textAt(lines, index + 1)) ? 1 : 0;
  return { start: index, body: index + 1 + Math.max(fields, buttons), date, author: found[1] };
}

/** "Posted: Fri Oct 13, 2017 7:44 am", where the first "Post" is an icon's text. */
export function gaia({ index, before, date }: Dated): Header | undefined {
  const isGaia = /^(?:(?:New )?post ?)?Posted:$/i.test(before) && /^[a-z]{3} [a-z]{3} \d/i.test(date);
  return isGaia ? { start: index, body: index + 1, date } : undefined;
}

/** The layout that finds the most posts is the page's. In a tie it is the earlier one. */
export const LAYOUTS: readonly Layout[] = [
  { board: "Gaia Online", header: gaia },
  { board: "phpBB", header: phpbb },
  { board: "ProBoards", header: proboards },
  { board: "SMF", header: smf },
  { board: "XenForo", header: xenforo },
  { board: "MyBB", header: mybb },
  { board: "Jcink", header: jcink },
];

/** For a skin that gives no more than a name and a date, and for MyBB's print view ("Title - Ash - 03-16-2025"). */
export function plainHeader(dated: Dated, lines: readonly Line[]): Header | undefined {
  const { index, before, date, after } = dated;
  const author = / - (.{1,40}) -$/.exec(before)?.[1]?.split(" - ").at(-1);
  if (author !== undefined && after === "") return { start: index, body: index + 1, date, author };
  return /:|ago/.test(date) ? dateAlone(dated, lines) : undefined;
}
