import { refuse } from "../basics/refusal.ts";
import { excerpt } from "../basics/wording.ts";
import { MOST_PARTS } from "./limits.ts";

/** A stretch of the typed text. */
export interface Span {
  from: number;
  to: number;
}

const FULL_WIDTH = /[！-～]/g;
const FULL_WIDTH_OFFSET = 0xfee0;
/** Hyphens, dashes and minus signs of every length. */
const DASHES = /[\u2010-\u2015\u2212\u2796\ufe58\ufe63]/g;
/** Spaces of every width, control characters, and the invisible marks that come along with pasted text. */
const BLANKS = /[\s\p{Cc}\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069]/gu;

const [SPACE, ZERO, NINE, CAPITAL_A, CAPITAL_Z, SMALL_A, SMALL_Z, TILDE] = [32, 48, 57, 65, 90, 97, 122, 126];

function isFolded(typed: string): boolean {
  for (let at = 0; at < typed.length; at++) {
    const code = typed.charCodeAt(at);
    if (code < SPACE || code > TILDE || (code >= CAPITAL_A && code <= CAPITAL_Z)) return false;
  }
  return true;
}

/** Lower-case keyboard characters for their look-alikes, one for one, so that columns stay true. */
function fold(typed: string): string {
  if (isFolded(typed)) return typed;
  return typed
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(DASHES, "-")
    .replace(BLANKS, " ")
    .replace(/[×✕✖∗⋅]/g, "*")
    .replace(/[÷∕⁄➗]/g, "/")
    .replace(/[➕﹢]/g, "+")
    .replace(/[≧⩾]/g, "≥")
    .replace(/[≦⩽]/g, "≤")
    .replace(/[A-Z]/g, (capital) => capital.toLowerCase());
}

/**
 * Reads a typed roll from left to right. Its patterns must be sticky, and see the folded text.
 * A pattern costs ten times a look at one character, so readers look at what `comes` before they try theirs.
 */
export class Scanner {
  private readonly typed: string;
  readonly folded: string;
  /** The folded text, up to where the roll ends. */
  text: string;
  at = 0;
  private parts = 0;

  constructor(typed: string) {
    this.typed = typed;
    this.folded = fold(typed);
    this.text = this.folded;
  }

  peek(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text) ?? undefined;
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | undefined {
    const match = this.peek(pattern);
    if (match) this.at += match[0].length;
    return match;
  }

  /** The code of the next character that is no space, or 0 at the end. */
  private next(): number {
    const { text } = this;
    for (let at = this.at; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code !== SPACE) return code;
    }
    return 0;
  }

  comes(character: string): boolean {
    return this.next() === character.charCodeAt(0);
  }

  atEnd(): boolean {
    return this.next() === 0;
  }

  beforeLetter(): boolean {
    const code = this.next();
    return code >= SMALL_A && code <= SMALL_Z;
  }

  beforeDigit(): boolean {
    const code = this.next();
    return code >= ZERO && code <= NINE;
  }

  /** Takes this character, if it is the very next. */
  takes(character: string): boolean {
    const found = this.at < this.text.length && this.text.charCodeAt(this.at) === character.charCodeAt(0);
    if (found) this.at++;
    return found;
  }

  /** Takes the digits that are next, if any, and gives their number. */
  digits(): number | undefined {
    let value: number | undefined;
    for (; this.at < this.text.length; this.at++) {
      const code = this.text.charCodeAt(this.at);
      if (code < ZERO || code > NINE) break;
      value = (value ?? 0) * 10 + (code - ZERO);
    }
    return value;
  }

  /** Gives the place of whatever comes next. */
  skipSpaces(): number {
    while (this.at < this.text.length && this.text.charCodeAt(this.at) === SPACE) this.at++;
    return this.at;
  }

  /** Reads this span from now on. */
  narrow({ from, to }: Span): void {
    this.at = from;
    this.text = this.text.slice(0, to);
  }

  /** Counts one more part of the roll against the work budget. */
  spend(): void {
    if (++this.parts > MOST_PARTS) {
      this.refuse("roll-too-long", this.at, `a roll can have at most ${MOST_PARTS} numbers, dice and operators.`);
    }
  }

  /** A span as it was typed, on one line. */
  original({ from, to }: Span): string {
    return this.typed
      .slice(from, to)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim();
  }

  refuse(code: string, at: number, cause: string): never {
    const column = Array.from(this.typed.slice(0, at)).length + 1;
    const roll = excerpt(this.original({ from: 0, to: this.typed.length }));
    return refuse(code, `In "${roll}" at column ${column}, ${cause}`);
  }
}
