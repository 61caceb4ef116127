import { foldName } from "../../basics/names.ts";
import type { Line } from "../html.ts";
import { isButtons, isPageFoot, isSureButtons } from "./body.ts";
import { textAt, wordsOf } from "./draft.ts";
import { findFooters, isDiceLine, isRoundLine } from "./footer.ts";
import type { Header } from "./headers.ts";

/** The name and profile that stand above a pasted post. */
export interface Panel {
  start: number;
  author: string;
}

const STATUS = / ?\b(?:is )?(?:offline|online(?: now)?|away)$/i;
/** A profile field ("Posts: 41"), an avatar's text, stars, a subject line or a link: never the name. */
const NOT_A_NAME =
  /:(?: |$)|^(?:posts|messages|joined|threads|reaction score|points) .*\d|^[\d,]+ posts|avatar$|^[^\p{L}\p{N}]*$|^.$|^(?:offline|online|away|view profile.*)$/iu;
const STOCK_TITLE =
  /^(?:(?:junior|senior|jr\.|sr\.|full|hero|new|active|well-known|staff|super|global|site) )?(?:members?|moderators?|admin(?:istrator)?|newbie|posting freak|guest|unregistered|registered)$/i;
const TALLEST = 40;
const LONGEST_LINE = 80;

export function isNameLike(text: string): boolean {
  if (text.length > 40 || NOT_A_NAME.test(text) || STOCK_TITLE.test(text) || isButtons(text)) return false;
  return /\p{L}/u.test(text) && text.split(" ").length <= 5 && !/^["“(]|[!?,"”]$/.test(text);
}

/** The lines above a header that could be its author's name, from the top. */
interface Candidates {
  header: Header;
  names: Panel[];
  /** They start right after the buttons of the post before, so the first is the name. */
  afterButtons: boolean;
}

/**
 * A name and a custom title look alike. Panels that leave no doubt are read first, and teach the names
 * and the panel's height for the rest.
 */
export function findPanels(lines: readonly Line[], headers: readonly Header[]): Panel[] {
  const fighters = new Set(findFooters(lines).flatMap(({ names }) => names.map(foldName)));
  const found = headers.map((header, index) => candidates(lines, header, headers[index - 1]?.body ?? 0));
  const all = withoutPageHead(found, lines, fighters);
  const sure = all.map((each) => surePanel(each, lines, fighters));
  const known = new Set(sure.flatMap((panel) => (panel ? [foldName(panel.author)] : [])));
  const heights = all.flatMap(({ names }, index) => {
    const at = names.findIndex(({ start }) => start === sure[index]?.start);
    return at === -1 ? [] : [names.length - at];
  });
  const height = heights.sort((a, b) => a - b)[heights.length >> 1];
  return all.map(({ header, names }, index) => {
    const panel =
      sure[index] ??
      names.find(({ author }) => known.has(foldName(author))) ??
      (height === undefined ? topOfBlock(names, lines) : (names.at(-height) ?? names[0]));
    return panel ? withAvatar(panel, lines, headers[index - 1]?.body ?? 0) : { start: header.start, author: "" };
  });
}

/** What stands above the first post, such as the thread's title, stands above each page that is pasted after it. */
function withoutPageHead(all: Candidates[], lines: readonly Line[], fighters: Set<string>): Candidates[] {
  const opener = all[0] && (surePanel(all[0], lines, fighters) ?? topOfBlock(all[0].names, lines));
  const head = lines.slice(0, opener?.start ?? 0).map(({ text }) => text);
  const above = (start: number) => wordsOf(lines.slice(Math.max(0, start - head.length), start));
  if (head.length === 0 || head.length > TALLEST) return all;
  const words = head.join(" ");
  return all.map((each) => {
    const under = each.names.findIndex(({ start }) => above(start) === words);
    return under > 0 ? { ...each, names: each.names.slice(under) } : each;
  });
}

/** An avatar leaves its description above the name, or on XenForo the name's first letter. */
function withAvatar({ start, author }: Panel, lines: readonly Line[], floor: number): Panel {
  const above = start > floor ? textAt(lines, start - 1) : "";
  const avatars = [author.charAt(0), "avatar", "user avatar", `${author} avatar`, `${author}'s avatar`];
  return {
    start: above && avatars.some((text) => text.toLowerCase() === above.toLowerCase()) ? start - 1 : start,
    author,
  };
}

function candidates(lines: readonly Line[], header: Header, floor: number): Candidates {
  const from = Math.max(floor, header.start - TALLEST);
  const above = lines.slice(from, header.start).map(({ text }) => text);
  // A profile may have buttons of its own, under its post count.
  const count = above.findLastIndex((text) => /^Posts:/.test(text));
  const buttons = above.findLastIndex((text, index) => isSureButtons(text) && (count === -1 || index < count));
  const body = above.findLastIndex((text) => isDiceLine(text) || isRoundLine(text) || /^[\d +=]+= \d+$/.test(text));
  // SMF's signatures come after its buttons.
  const afterButtons = floor > 0 && buttons > body && above[buttons] !== "Logged" && !above.some(isPageFoot);
  const prose = afterButtons ? -1 : above.findLastIndex((text) => text.length > LONGEST_LINE);
  const top = Math.max(buttons, body, prose, above.findLastIndex(isPageFoot)) + 1;
  const names = above.slice(top).flatMap((text, index) => {
    const author = text.replace(STATUS, "");
    // A lone letter is an avatar, unless the profile follows it at once.
    const isInitial = /^\p{L}$/u.test(author) && top + index + 1 === count;
    return isNameLike(author) || isInitial || author === header.author ? [{ start: from + top + index, author }] : [];
  });
  return { header, names, afterButtons };
}

function surePanel(
  { header, names, afterButtons }: Candidates,
  lines: readonly Line[],
  fighters: Set<string>,
): Panel | undefined {
  if (header.author !== undefined) {
    return {
      start: names.find(({ author }) => author === header.author)?.start ?? header.start,
      author: header.author,
    };
  }
  const withStatus = names.findLast(({ start, author }) => textAt(lines, start) !== author);
  const withTitle = names.findLast(({ start }) => STOCK_TITLE.test(textAt(lines, start + 1)));
  const fighter = names.find(({ author }) => fighters.has(foldName(author)));
  return withStatus ?? (afterButtons ? names[0] : (fighter ?? withTitle));
}

/** With nothing else to go by: the first name in the run of lines that the last candidate is part of. */
function topOfBlock(names: readonly Panel[], lines: readonly Line[]): Panel | undefined {
  const [title, name] = [names.at(-1), names.at(-2)];
  if (!title || !name) return title;
  const lineAt = (index: number) => lines[index]?.line ?? -1;
  const together = lineAt(title.start) - lineAt(name.start) === title.start - name.start;
  const opensBlock = lineAt(name.start) - lineAt(name.start - 1) > 1;
  const hasStars = /^[*★]+$/.test(textAt(lines, title.start + 1));
  return together && (hasStars || (opensBlock && !name.author.endsWith("."))) ? name : title;
}
