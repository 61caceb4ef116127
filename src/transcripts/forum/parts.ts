import { findDate } from "../dates/stamp.ts";
import {
  ancestors,
  type Element,
  elementBefore,
  findAll,
  findFirst,
  type Line,
  lineOf,
  linesOf,
  matching,
  type Test,
  textOf,
} from "../html.ts";
import type { Draft, Edit, Quote } from "./draft.ts";
import { isDiceLine, isRoundLine } from "./footer.ts";
import { parseEdit, takeEdit } from "./notices.ts";
import { quoteHeader } from "./quote-headers.ts";
import { FURNITURE, QUOTES, type Skin } from "./skins.ts";

/** Marks the start of a line that the dice plugin printed. Decoded text never holds this character. */
const PRINTED = "\0";
/** "#7" alone, or SMF's "Reply #7 on:". */
const NUMBER = /^(?:post:? ?)?# ?(\d[\d,]{0,8})$|^(?:« )?Reply #(\d{1,9})\b/i;

const DEEPEST_INDENT = 3;

export type Parts = Omit<Skin, "post" | "body">;

/** One post of a saved page. `isApart` accepts what stands inside it but is no part of it, such as the next post. */
export function readPost(post: Element, body: Element, skin: Parts, isApart: Test): Draft {
  const isEdit = skin.edit === undefined ? () => false : matching(skin.edit);
  const isFurniture = matching([FURNITURE, skin.skip].filter(Boolean).join(", "));
  const isQuote = quoteTest(body, skin);
  const isSkipped: Test = (element) => isApart(element) || isFurniture(element);
  const isNotHeader: Test = (element) => element === body || isSkipped(element) || isEdit(element) || isQuote(element);

  const inside = readBody(body, (element) => isSkipped(element) || isEdit(element), isQuote);
  const { before, edit, after } = takeEdit(inside.lines);
  const notice = skin.edit && findAll(post, skin.edit, (element) => isSkipped(element) || isQuote(element));
  const header = linesOf(post, (element) => (isNotHeader(element) ? "\n" : undefined));
  const draft: Draft = {
    line: lineOf(post),
    number: skin.numberInId
      ? Number(/\d{1,9}$/.exec(post.attribs.id ?? "")?.[0]) || undefined
      : numberOf(post, header, isNotHeader),
    author: authorOf(post, skin.author, isNotHeader),
    date: dateOf(post, skin.date, isNotHeader),
    edited: editIn(notice || []) ?? edit ?? takeEdit(header).edit,
    ...inside,
    lines: [...before, ...after],
  };
  if (skin.diceOutside) return withDiceOutside(draft, header);
  if (draft.lines.some(({ text }) => isDiceLine(text))) return draft;
  return withSpill(draft, post, body, (element) => isSkipped(element) || isEdit(element), isQuote);
}

type Body = Required<Pick<Draft, "lines" | "quotes" | "printed">>;

function readBody(body: Element, isSkipped: Test, isQuote: Test): Body {
  const quotes: Quote[] = [];
  const lines = linesOf(body, (element) => {
    if (isSkipped(element)) return "";
    if (isQuote(element)) {
      quotes.push(readQuote(element));
      return "\n";
    }
    return isPluginBlock(element) ? PRINTED + textOf(element) : undefined;
  });
  const printed = new Set(lines.filter(({ text }) => text.startsWith(PRINTED)));
  for (const line of printed) line.text = line.text.slice(PRINTED.length);
  return { lines, quotes, printed };
}

/** A block that names nobody is the player's own styling, unless it holds dice and the post goes on outside it. */
function quoteTest(body: Element, skin: Parts): Test {
  const isBoards = skin.quote ? matching(skin.quote) : () => false;
  const looksQuoted = matching(QUOTES);
  let goesOn: boolean | undefined;
  return (element) => {
    if (isBoards(element)) return true;
    if (!looksQuoted(element)) return false;
    if (!skin.ownMarkup || findAll(element, "*").some(({ name }) => name === "cite")) return true;
    if (ancestors(element).filter(looksQuoted).length > DEEPEST_INDENT) return false;
    const lines = linesOf(element);
    if (quoteHeader(lines[0]?.text ?? "")) return true;
    goesOn ??= linesOf(body, (inner) => (looksQuoted(inner) ? "" : undefined)).length > 0;
    return goesOn && lines.some(({ text }) => isDiceLine(text));
  };
}

/** MyBB's dice plugin centres each roll with an attribute that no BBCode gives a player. */
function isPluginBlock(element: Element): boolean {
  if (element.name !== "div" || element.attribs.align !== "center" || findFirst(element, "div, p")) return false;
  const lines = linesOf(element);
  return lines.length === 1 && /^Rolling\b/.test(lines[0]?.text ?? "");
}

function readQuote(element: Element): Quote {
  const lines = linesOf(element);
  const above = elementBefore(element);
  const heading = above && matching(".quoteheader")(above) ? textOf(above) : (lines[0]?.text ?? "");
  const { "data-quote": quoted, "data-author": credited, "data-username": user, author } = element.attribs;
  return { author: quoted || credited || user || quoteHeader(heading)?.author || author?.replace(/^@/, ""), lines };
}

function authorOf(post: Element, selectors: readonly string[], isNotHeader: Test): string {
  for (const selector of selectors) {
    const element = matching(selector)(post) ? post : findFirst(post, selector, isNotHeader);
    const name = element && (element.attribs["data-author"] ?? linesOf(element)[0]?.text);
    if (name) return name;
  }
  return "";
}

function dateOf(post: Element, selectors: readonly string[], isNotHeader: Test): string | undefined {
  for (const selector of selectors) {
    for (const element of findAll(post, selector, isNotHeader)) {
      const text = realDate(element) ?? textOf(element, (inner) => (isNotHeader(inner) ? " " : realDate(inner)));
      // A profile's "Joined" may share the date's class.
      const found = findDate(text.slice(Math.max(0, text.indexOf("Posted:"))));
      if (found && !/joined|registered|last (?:edit|modified)/i.test(found.before)) return found.date;
    }
  }
  return undefined;
}

/** The date that markup keeps behind "Yesterday" or "3 hours ago". */
function realDate({ attribs }: Element): string | undefined {
  const count = Number(attribs["data-timestamp"] ?? attribs["data-time"]);
  // XenForo counts seconds and ProBoards milliseconds.
  if (count > 0 && count < 1e14) return new Date(count < 1e11 ? count * 1000 : count).toISOString();
  const held = findDate(attribs.datetime ?? attribs.title ?? "");
  return held?.before === "" ? held.date : undefined;
}

function editIn(notices: readonly Element[]): Edit | undefined {
  const texts = notices.map((notice) => textOf(notice, realDate));
  const notice = texts.find((text) => text !== "" && !/^last bumped/i.test(text));
  return notice === undefined ? undefined : parseEdit(notice);
}

function numberOf(post: Element, header: readonly Line[], isNotHeader: Test): number | undefined {
  const labels = findAll(post, "a, .post-num, .conr, .page_number", isNotHeader).map((element) => textOf(element));
  for (const text of [...labels, ...header.map((line) => line.text)]) {
    const [, alone, reply] = NUMBER.exec(text) ?? [];
    if (alone ?? reply) return Number((alone ?? reply)?.replaceAll(",", ""));
    if (text.startsWith("« on:")) return 0;
  }
  return undefined;
}

function withDiceOutside(draft: Draft, header: readonly Line[]): Draft {
  const start = header.findIndex(({ text }) => /\b(?:rolled \d+ \d+-sided|generated a random number)/.test(text));
  const length = header.slice(start, start + 4).findIndex(({ text }) => /Total: ?\d|\d!$/.test(text)) + 1;
  if (start === -1 || length === 0) return draft;
  const dice = header.slice(start, start + length);
  return { ...draft, lines: [...dice, ...draft.lines], printed: new Set(dice) };
}

/** One `</div>` too many in a player's own markup ends the body early, and leaves the dice standing after it. */
function withSpill(draft: Draft, post: Element, body: Element, isSkipped: Test, isQuote: Test): Draft {
  if (body === post) return draft;
  const whole = readBody(post, isSkipped, isQuote);
  const last = draft.lines.at(-1);
  const from = whole.lines.findLastIndex(({ text, line }) => text === last?.text && line === last.line) + 1;
  const spill = from === 0 ? [] : whole.lines.slice(from);
  if (!spill.some((line) => whole.printed.has(line) || isRoundLine(line.text))) return draft;
  const end = spill.findLastIndex(({ text }) => isDiceLine(text) || isRoundLine(text)) + 1;
  return { ...draft, lines: [...draft.lines, ...spill.slice(0, end)], printed: whole.printed };
}
