import { foldName, whoCouldBe } from "../../basics/names.ts";
import type { Line } from "../html.ts";
import { type Draft, type Quote, textAt, wordsOf } from "./draft.ts";
import { diceEnd, type Footer, findFooters, isDiceLine } from "./footer.ts";
import { endsQuote, type QuoteHeader, quoteHeader } from "./quote-headers.ts";

/** How many of an author's latest posts a quote is compared with. Older ones are found by their first line. */
const RECENT = 12;
/** A shorter line could be anywhere by chance, so it must follow on from the line before. */
const TELLING = 20;
/** No post is searched for more quotes than this. */
const MOST_QUOTES = 200;

/** The words of the posts so far. */
interface Earlier {
  /** "" holds everyone's. */
  byAuthor: Map<string, string[]>;
  byFirstLine: Map<string, string>;
}

/**
 * Pasted text shows where a quote starts but not where it ends, so the end is found by comparing it with the post
 * that it quotes. Returns the posts where there was none to compare, and the layout had to do.
 */
export function separateQuotes<Post extends Draft>(drafts: readonly Post[]): Post[] {
  const earlier: Earlier = { byAuthor: new Map([["", []]]), byFirstLine: new Map() };
  return drafts.filter((draft) => {
    const words = wordsOf(draft.lines);
    const guessed = draft.quotes === undefined && takeQuotes(draft, earlier);
    for (const key of new Set(["", foldName(draft.author)])) {
      earlier.byAuthor.set(key, [words, ...(earlier.byAuthor.get(key) ?? []).slice(0, RECENT - 1)]);
    }
    earlier.byFirstLine.set(draft.lines.find((line) => !draft.printed?.has(line))?.text ?? "", words);
    return guessed;
  });
}

interface Body {
  author: string;
  lines: Line[];
  headings: Map<number, QuoteHeader>;
  footers: Footer[];
  footerStarts: Set<number>;
  marked: Map<number, number>;
}

function takeQuotes(draft: Draft, earlier: Earlier): boolean {
  const body = withHeadings(draft, earlier);
  const own: Line[] = [];
  const quotes: Quote[] = [];
  let guessed = false;
  for (let index = 0; index < body.lines.length; ) {
    const found = body.headings.has(index) ? quoteAt(body, index, earlier) : undefined;
    const lines = body.lines.slice(index, found?.end ?? index + 1);
    if (found) quotes.push({ author: body.headings.get(index)?.author, lines });
    else own.push(...lines);
    guessed ||= found?.guessed ?? false;
    index += lines.length;
  }
  draft.lines = own;
  draft.quotes = quotes;
  return guessed;
}

/** Gives each heading a line of its own. Gaia heads a quote with no more than the name. */
function withHeadings({ author, lines: given }: Draft, earlier: Earlier): Body {
  const lines: Line[] = [];
  const headings = new Map<number, QuoteHeader>();
  let tries = 0;
  for (let line of given) {
    const name = line.text.length <= 40 ? foldName(line.text) : "";
    if (name !== "" && name !== foldName(author) && earlier.byAuthor.has(name) && headings.size < MOST_QUOTES) {
      headings.set(lines.length, { author: line.text, rest: "", sure: false });
    }
    for (let heading = quoteHeader(line.text); heading && tries++ < MOST_QUOTES; heading = quoteHeader(line.text)) {
      const { rest, sure } = heading;
      if (rest !== "" && !sure && !sourcesFor(heading, rest, earlier).some((source) => isIn(source, rest))) break;
      headings.set(lines.length, heading);
      if (rest === "") break;
      lines.push({ ...line, text: line.text.slice(0, -rest.length).trim() });
      line = { ...line, text: rest };
    }
    lines.push(line);
  }
  const footers = headings.size > 0 ? findFooters(lines) : [];
  const footerStarts = new Set(footers.map(({ start }) => start));
  return { author, lines, headings, footers, footerStarts, marked: markedEnds(lines, headings) };
}

function isIn(source: string, text: string): boolean {
  return text.length >= TELLING && source.includes(text);
}

function sourcesFor({ author = "" }: QuoteHeader, firstLine: string, earlier: Earlier): string[] {
  const recent = earlier.byAuthor.get(foldName(author)) ?? earlier.byAuthor.get("") ?? [];
  const old = earlier.byFirstLine.get(firstLine);
  return old === undefined ? recent : [...recent, old];
}

function quoteAt(body: Body, index: number, earlier: Earlier): { end: number; guessed: boolean } | undefined {
  const heading = body.headings.get(index);
  if (!heading) return undefined;
  const marked = body.marked.get(index);
  if (marked !== undefined) return { end: marked, guessed: false };
  // A quote that opens with a quote goes on from where the inner one ends.
  const inner = quoteAt(body, index + 1, earlier);
  const from = inner?.end ?? index + 1;
  const sources = sourcesFor(heading, textAt(body.lines, from), earlier);
  const whole = inner ? sources.map((source) => matchedEnd(body, index + 1, source)) : [];
  if (whole.some((end) => end >= from)) return { end: Math.max(...whole), guessed: false };
  const end = Math.max(from, ...sources.map((source) => matchedEnd(body, from, source)));
  const enough = heading.sure || inner || wordsOf(body.lines.slice(from, end)).length >= TELLING;
  if (end > from && enough) return { end, guessed: inner?.guessed ?? false };
  return heading.sure ? { end: guessedEnd(body, from), guessed: true } : undefined;
}

/** Where the quotes end that say so, by their headings. */
function markedEnds(lines: readonly Line[], headings: ReadonlyMap<number, QuoteHeader>): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  for (const [index, { text }] of lines.entries()) {
    if (headings.has(index)) open.push(index);
    const heading = endsQuote(text) ? open.pop() : undefined;
    if (heading !== undefined) ends.set(heading, index + 1);
  }
  return ends;
}

/** How far the lines follow the source. A quote may leave parts out, but keeps their order. */
function matchedEnd({ lines, footers, footerStarts }: Body, from: number, source: string): number {
  let position = 0;
  let end = from;
  for (; end < lines.length; end++) {
    const text = textAt(lines, end).replace(/^(?:\.\.\.|…) ?| ?(?:\[?\.\.\.\]?|…)$/g, "");
    const mayJump = end === from || text.length >= TELLING || footerStarts.has(end);
    const at = source.indexOf(text, position);
    if (at === -1 || (!mayJump && /[\p{L}\p{N}]/u.test(source.slice(position, at)))) break;
    // "Rolling 1d20: 1" is not the start of "Rolling 1d20: 15".
    if (/\d$/.test(text) && /\d/.test(source.charAt(at + text.length))) break;
    position = at + text.length;
  }
  // Footers open alike. One that parts from the source is the quoter's own, unless another follows.
  const within = footers.find((footer) => footer.start < end && end < footer.end);
  if (within) return within === footers.at(-1) ? Math.max(from, within.start) : within.end;
  return end > from && /:$/.test(textAt(lines, end - 1)) && isDiceLine(textAt(lines, end)) ? end - 1 : end;
}

/** A footer or dice with more of the post after them were the quoted post's. Otherwise a quote is one paragraph. */
function guessedEnd({ author, lines, footers }: Body, from: number): number {
  const footer = footers.find(({ start }) => start >= from);
  if (footer) {
    const isOthers = footer.names.length > 0 && footer.names.every((name) => whoCouldBe(name, [author]).length === 0);
    if (footer !== footers.at(-1) || (isOthers && footer.end < lines.length)) return footer.end;
  } else {
    const dice = lines.findIndex(({ text }, index) => index >= from && isDiceLine(text));
    if (dice !== -1 && diceEnd(lines, dice) < lines.length) return diceEnd(lines, dice);
  }
  const isOwn = from === footer?.start || isDiceLine(textAt(lines, from));
  return Math.min(lines.length, isOwn ? from : from + 1);
}
