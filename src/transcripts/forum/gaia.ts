import type { Line } from "../html.ts";
import { bodyOf, isButtons, isPageFoot } from "./body.ts";
import { type Draft, textAt, wordsOf } from "./draft.ts";
import type { Header } from "./headers.ts";

/**
 * Gaia prints a post's dice above its date, where no player can type. Its guilds put every other author's
 * panel to the right, so in a paste that name comes after the post, right above the next post's.
 */

/** A whole roll, with its roller. It may be spread over a few lines. */
const ROLL =
  /^(.{1,40}?) (?:rolled \d+ \d+- ?sided dice:[\d ,]+Total: ?\d+(?: ?\(\d+ ?- ?\d+\))?|generated a random number between \d+ and \d+ ?(?:\.\.\.|…) ?\d+!?)$/;
const ROLL_STARTS = / (?:rolled \d|generated a)/;
const TALLEST_ROLL = 6;
/** A guild rank, a status or a points total. Up to three badges ("Friendly 100") come under the points. */
const PROFILE = /^(?:Crew|(?:Vice )?Captain|Offline|Online|[\d,]+ Points|(?:Posts|Joined): .*)$/;
const BADGE = /^[^:]{2,50} \d+0$/;
/** "Shameless Dreamer", "Ash's Waifu". */
const TITLE = /^(?:\p{Lu}[\p{L}'’-]*|.{1,30}['’]s)(?: \p{Lu}[\p{L}-]*){1,2}$/u;
/** Account names may have brackets and dots, but no colon, and do not end as a sentence does. */
const ACCOUNT = /^(?!Submit$|\(\(|["“])(?=.*\p{L})[^:,!?]{2,30}$/u;

interface Piece {
  start: number;
  name: string;
  /** A known name, or one with a profile under it. */
  sure: boolean;
}

/** What stands between one post's body and the next post's date. */
interface Above {
  dice: Line[];
  roller?: string | undefined;
  /** The nearest to the date first. */
  panels: Piece[];
  diceStart?: number | undefined;
}

export function gaiaDrafts(lines: readonly Line[], headers: readonly Header[], pageStarts: readonly number[]): Draft[] {
  const known = new Set(lines.flatMap((_, index) => rollEndingAt(lines, index + 1, 0)?.name ?? []));
  const titled = lines.some(({ text }, index) => known.has(text) && isTitle(lines, index + 1, known));
  const names = { known, titled };
  return pageStarts.flatMap((first, page) => {
    const own = headers.slice(first, pageStarts[page + 1]);
    const rest = lines.slice(own.at(-1)?.body, headers[first + own.length]?.start);
    const foot = rest.findIndex(({ text }) => isPageFoot(text) || /^Reply\b/.test(text));
    const end = (own.at(-1)?.body ?? 0) + (foot === -1 ? rest.length : foot);
    return readPage(lines, own, { from: headers[first - 1]?.body ?? 0, end }, names);
  });
}

interface Names {
  known: ReadonlySet<string>;
  /** Whether this copy shows members' titles, which look like two-word names. */
  titled: boolean;
}

function readPage(
  lines: readonly Line[],
  headers: Header[],
  page: { from: number; end: number },
  names: Names,
): Draft[] {
  const above = headers.map(({ start }, index) =>
    readAbove(lines, start, headers[index - 1]?.body ?? page.from, names),
  );
  const last = panelEndingAt(lines, page.end, headers.at(-1)?.body ?? 0, names);
  const onRight = rightHanded(above, last);
  for (const [index, top] of above.entries()) {
    const own = index + 1 < above.length ? above[index + 1]?.panels[1] : last;
    // With no panel above it, a post would take the dice that the one before it ends in.
    if (onRight(index) && own?.sure && own.name !== top.roller) above[index] = { dice: [], panels: [] };
  }
  const hasOwnPanel = (index: number) => {
    const { panels: [panel] = [], roller } = above[index] ?? {};
    return panel && !onRight(index) && (roller === undefined || panel.name === roller) ? panel : undefined;
  };
  const topOf = (index: number) =>
    Math.min(
      headers[index]?.start ?? page.end,
      above[index]?.diceStart ?? Infinity,
      hasOwnPanel(index)?.start ?? Infinity,
    );

  return headers.map((header, index) => {
    const { dice = [], roller } = above[index] ?? {};
    const below = index + 1 < headers.length ? above[index + 1]?.panels[hasOwnPanel(index + 1) ? 1 : 0] : last;
    const right =
      below && (roller === undefined ? onRight(index) : below.name === roller && !hasOwnPanel(index))
        ? below
        : undefined;
    const author = roller ?? (hasOwnPanel(index) ?? right)?.name ?? "";
    const body = bodyOf(lines.slice(header.body, Math.min(right?.start ?? Infinity, topOf(index + 1))), author);
    const line = lines[topOf(index)]?.line ?? 1;
    return { ...body, line, author, date: header.date, lines: [...dice, ...body.lines], printed: new Set(dice) };
  });
}

/** Which posts have their panel after them: every other one, if those have none above and the rest have two. */
function rightHanded(above: readonly Above[], last: Piece | undefined): (index: number) => boolean {
  const ofParity = (parity: number) => above.filter((_, index) => index % 2 === parity);
  const parity = [1, 0].find((side) => {
    const [right, left] = [ofParity(side), ofParity(1 - side)];
    const withPanel = right.filter(({ panels }) => panels[0]?.sure).length;
    const rolledAlone = right.some(({ roller }) => roller !== undefined) && left.some(({ panels }) => panels[0]?.sure);
    const endsInPanel = last?.sure && (above.length - 1) % 2 === side;
    return withPanel * 4 < right.length && (rolledAlone || endsInPanel || left.some(({ panels }) => panels[1]?.sure));
  });
  return (index) => index % 2 === parity;
}

/** Reads upwards from a date: a panel and the dice in either order, then perhaps the last post's panel. */
function readAbove(lines: readonly Line[], date: number, floor: number, names: Names): Above {
  const first = rollEndingAt(lines, date, floor) ? undefined : panelEndingAt(lines, date, floor, names);
  let top = first?.start ?? date;
  const diceEnd = top;
  let roll = rollEndingAt(lines, top, floor);
  // Dice in another's name are the end of the post before: a quote, or a forgery.
  if (roll && first && first.name !== roll.name) roll = undefined;
  const roller = roll?.name;
  for (; roll && roll.name === roller; roll = rollEndingAt(lines, top, floor)) top = roll.start;
  const second = panelEndingAt(lines, top, floor, names);
  return {
    dice: lines.slice(top, diceEnd),
    roller,
    panels: [first, second].filter((panel) => panel !== undefined),
    diceStart: roller === undefined ? undefined : top,
  };
}

function rollEndingAt(lines: readonly Line[], end: number, floor: number): Piece | undefined {
  if (!/\d[)!]?$/.test(textAt(lines, end - 1))) return undefined;
  for (let start = end - 1; start >= Math.max(floor, end - TALLEST_ROLL); start--) {
    if (!ROLL_STARTS.test(textAt(lines, start))) continue;
    const name = ROLL.exec(wordsOf(lines.slice(start, end)))?.[1];
    return name === undefined ? undefined : { start, name, sure: true };
  }
  return undefined;
}

function panelEndingAt(lines: readonly Line[], end: number, floor: number, names: Names): Piece | undefined {
  const text = (index: number) => (index >= floor ? textAt(lines, index) : "");
  const points = [2, 3, 4].find((up) => text(end - up).endsWith(" Points") && BADGE.test(text(end - 1)));
  let at = end - (points ?? 1);
  while (PROFILE.test(text(at))) at--;
  const hasProfile = at < end - 1;
  const couldBeTitled = names.known.has(text(at - 1)) || PROFILE.test(text(at - 1));
  if (isTitle(lines, at, names.known) && (couldBeTitled || ((names.titled || hasProfile) && isAccount(text(at - 1)))))
    at--;
  while (PROFILE.test(text(at))) at--;
  const name = text(at);
  if (names.known.has(name)) return { start: at, name, sure: true };
  return isAccount(name) ? { start: at, name, sure: at < end - 1 } : undefined;
}

function isTitle(lines: readonly Line[], index: number, known: ReadonlySet<string>): boolean {
  const text = textAt(lines, index);
  return text.length <= 50 && TITLE.test(text) && !known.has(text);
}

function isAccount(text: string): boolean {
  return ACCOUNT.test(text) && !isButtons(text) && !/ \p{L}+\.$/u.test(text);
}
