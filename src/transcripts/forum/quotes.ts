import { foldName, whoCouldBe } from "../../basics/names.ts";
import type { Line } from "../html.ts";
import { type Draft, type Quote, textAt, wordsOf } from "./draft.ts";
import { diceEnd, type Footer, findFooters, isDiceLine } from "./footer.ts";
import { endsQuote, type QuoteHeader, quoteHeader } from "./quote-headers.ts";

/** How many of an author's latest posts a quote is compared with. Older ones are found by their first line. */
const RECENT = 12;
/** A shorter line could be anywhere by chance, so it must follow on from the line before. */
const TELLING = 20;
/** After a part that it leaves out, a quote goes on for this long. Less may be the quoter echoing a sentence. */
const RESUMED = 80;
/** No post is searched for more quotes than this. */
const MOST_QUOTES = 200;

/** What a wrap leaves of the date in a quote's heading. */
const END_OF_DATE = /^[\d:, ]*[ap]m$/i;

/** A post's words, with and without those that it quotes in its turn. */
interface Source {
  whole: string;
  own: string;
}

/** The posts so far. */
interface Earlier {
  /** "" holds everyone's. */
  byAuthor: Map<string, Source[]>;
  byFirstLine: Map<string, Source>;
}

/**
 * Pasted text shows where a quote starts but not where it ends, so the end is found by comparing it with the post
 * that it quotes. Returns the posts where there was none to compare, and the layout had to do.
 */
export function separateQuotes<Post extends Draft>(drafts: readonly Post[]): Post[] {
  const earlier: Earlier = { byAuthor: new Map([["", []]]), byFirstLine: new Map() };
  return drafts.filter((draft) => {
    // Gaia's dice stand above a pasted post, and a quote leaves them behind.
    const quotable = draft.quotes ? draft.lines : draft.lines.filter((line) => !draft.printed?.has(line));
    const guessed = draft.quotes === undefined && takeQuotes(draft, earlier);
    const kept = new Set(draft.lines);
    const words = { whole: wordsOf(quotable), own: wordsOf(quotable.filter((line) => kept.has(line))) };
    for (const key of new Set(["", foldName(draft.author)])) {
      earlier.byAuthor.set(key, [words, ...(earlier.byAuthor.get(key) ?? []).slice(0, RECENT - 1)]);
    }
    earlier.byFirstLine.set(textAt(quotable, 0), words);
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
    const name = line.text.length <= 40 && !line.text.endsWith(":") ? foldName(line.text) : "";
    if (name !== "" && name !== foldName(author) && earlier.byAuthor.has(name) && headings.size < MOST_QUOTES) {
      headings.set(lines.length, { author: line.text, rest: "", sure: false });
    }
    for (let heading = quoteHeader(line.text); heading && tries++ < MOST_QUOTES; heading = quoteHeader(line.text)) {
      const { rest, sure } = heading;
      if (rest !== "" && !sure && !sourcesFor(heading, rest, earlier).some(({ whole }) => isIn(whole, rest))) break;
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

function sourcesFor({ author = "", sure }: QuoteHeader, firstLine: string, earlier: Earlier): Source[] {
  // "His mother said:" quotes nobody in the thread.
  if (!sure && !earlier.byAuthor.has(foldName(author))) return [];
  const recent = earlier.byAuthor.get(foldName(author)) ?? earlier.byAuthor.get("") ?? [];
  const old = earlier.byFirstLine.get(firstLine);
  return old === undefined ? recent : [...recent, old];
}

function quoteAt(body: Body, index: number, earlier: Earlier): { end: number; guessed: boolean } | undefined {
  const heading = body.headings.get(index);
  if (!heading) return undefined;
  const marked = body.marked.get(index);
  if (marked !== undefined) return { end: marked, guessed: false };
  const exact = sourcesFor(heading, textAt(body.lines, index + 1), earlier).flatMap(({ whole, own }) =>
    [whole, own].map((source) => exactEnd(body, index + 1, source)),
  );
  const exactly = Math.max(0, ...exact);
  if (exactly > 0 && heading.sure) return { end: exactly, guessed: false };
  // A quote that opens with a quote goes on from where the inner one ends.
  const inner = quoteAt(body, index + 1, earlier);
  const from = inner?.end ?? index + (END_OF_DATE.test(textAt(body.lines, index + 1)) ? 2 : 1);
  const sources = sourcesFor(heading, textAt(body.lines, from), earlier);
  const withInner = inner ? sources.map(({ whole }) => match(body, index + 1, whole)) : [];
  const best = bestOf(withInner.filter(({ end }) => end >= from));
  if (best?.whole) return { end: best.end, guessed: false };
  const end = bestOf(sources.map(({ own }) => match(body, from, own)).filter(({ end }) => end > from))?.end ?? from;
  if (best && end === from) return { end: best.end, guessed: false };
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

/** Where the lines end if they repeat the source from its first word to its last, or else 0. */
function exactEnd({ lines }: Body, from: number, source: string): number {
  let position = 0;
  for (let end = from; end < lines.length && source.startsWith(textAt(lines, end), position); end++) {
    position += textAt(lines, end).length;
    if (position === source.length) return end + 1;
    if (source[position] === " ") position++;
  }
  return 0;
}

interface Match {
  end: number;
  /** It runs to the end of the source, or of a footer in it. */
  whole: boolean;
}

/** Where a match leaves part of the source out: the line that it goes on with, and that line's place in the source. */
interface Jump {
  line: number;
  at: number;
}

/** A post that is quoted whole beats a longer match, which may be running on into the quoter's like words. */
function bestOf(matches: Match[]): Match | undefined {
  return matches.sort((a, b) => Number(b.whole) - Number(a.whole) || b.end - a.end)[0];
}

/** How far the lines follow the source. A quote may leave parts out, but keeps their order. */
function match({ lines, footers, footerStarts }: Body, from: number, source: string): Match {
  let position = 0;
  let end = from;
  const jumps: Jump[] = [];
  for (; end < lines.length; end++) {
    const text = textAt(lines, end).replace(/^(?:\.\.\.|…) ?| ?(?:\[?\.\.\.\]?|…)$/g, "");
    const mayJump = end === from || text.length >= TELLING || footerStarts.has(end);
    const at = source.indexOf(text, position);
    if (at === -1 || (!mayJump && /[\p{L}\p{N}]/u.test(source.slice(position, at)))) break;
    // "Rolling 1d20: 1" is not the start of "Rolling 1d20: 15".
    if (/\d$/.test(text) && /\d/.test(source.charAt(at + text.length))) break;
    if (end > from && at > position + 1 && couldBeEcho(lines, end)) jumps.push({ line: end, at });
    position = at + text.length;
  }
  const whole = position === source.length || footers.some((footer) => footer.end === end);
  if (whole) return { end, whole };
  // A quote ends with its paragraph, so a match that stops in mid-sentence has run on into the quoter's like words.
  const ranOn = /^\p{Ll}/u.test(textAt(lines, end)) && /\p{L}$/u.test(textAt(lines, end - 1));
  const echo = jumps.find(({ at }) => ranOn || position - at < RESUMED);
  return { end: partialEnd(lines, footers, from, echo?.line ?? end), whole };
}

/** Dice are never an echo, nor is what follows a mark of omission. */
function couldBeEcho(lines: readonly Line[], index: number): boolean {
  const [before, text] = [textAt(lines, index - 1), textAt(lines, index)];
  return !isDiceLine(text) && !/(?:\.\.\.|…)\]?$/.test(before) && !/^(?:\.\.\.|…)/.test(text);
}

function partialEnd(lines: readonly Line[], footers: readonly Footer[], from: number, end: number): number {
  // Footers open alike. One that parts from the source is the quoter's own, unless another follows.
  const within = footers.find((footer) => footer.start < end && end < footer.end);
  if (within) return within === footers.at(-1) ? Math.max(from, within.start) : within.end;
  // Dice above the quoter's own footer are quoted, even if they are not the source's.
  if (end > from && end < (footers.at(-1)?.start ?? 0)) return diceEnd(lines, end);
  return end > from && /:$/.test(textAt(lines, end - 1)) && isDiceLine(textAt(lines, end)) ? end - 1 : end;
}

/** A footer or dice with more of the post after them were the quoted post's. Otherwise a quote is one paragraph. */
function guessedEnd({ author, lines, footers }: Body, from: number): number {
  const footer = footers.find(({ start }) => start >= from);
  const isOthers = footer?.names.length && footer.names.every((name) => whoCouldBe(name, [author]).length === 0);
  if (footer && (footer !== footers.at(-1) || (isOthers && footer.end < lines.length))) return footer.end;
  const dice = lines.slice(from, footer?.start).findIndex(({ text }) => isDiceLine(text));
  if (dice !== -1 && diceEnd(lines, from + dice) < lines.length) return diceEnd(lines, from + dice);
  const isOwn = from === footer?.start || isDiceLine(textAt(lines, from));
  return Math.min(lines.length, isOwn ? from : from + 1);
}
