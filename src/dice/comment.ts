import { excerpt } from "../basics/wording.ts";
import type { Scanner, Span } from "./scanner.ts";

/** Text that would change the roll if it meant what it looks like. The first that fits gives the advice. */
interface Lookalike {
  pattern: RegExp;
  advice: string;
}

/** Made on first use, to keep start-up fast. */
let lookalikes: Lookalike[] | undefined;

/** A pattern that cannot start or end inside a word. */
function word(pattern: string): RegExp {
  return new RegExp(String.raw`(?<![\p{L}\d]|\p{L}['’])(?:${pattern})(?![\p{L}'’]|-\p{L}{2})`, "u");
}

/** Operators' letters and their number, as in `kh3` or `ro<2`. As the first word they may be spaced or bare. */
function operator(letters: string): RegExp {
  const anywhere = String.raw`(?<![\p{L}\d])(?:${letters})[<>=≤≥(]*\d+`;
  const first = String.raw`^(?:${letters})(?: *[<>=≤≥]* *\d+(?!\d|st|nd|rd|th)| |$)`;
  return new RegExp(`${anywhere}|${first}`, "u");
}

function makeLookalikes(): Lookalike[] {
  const keep = "put kh, kl, dh or dl straight after the dice, as in 4d6kh3";
  const reroll = "write ro1 to re-roll 1s once, or rr1 until they are gone, straight after the dice";
  const explode = "write ! straight after the dice, or ie5 to explode on 5 or more";
  const arithmetic = "put + - * or / and a number straight after the dice, as in 1d20+5";
  return [
    // More dice: 1d8, d4, d% or 4dF.
    { pattern: /(?<![\p{L}\d])(?:\d*d(?:\d+|%)|\d+df)/u, advice: "join dice with + or -, or write dl1 to drop a die" },
    { pattern: operator("k|kh|kl|km|d|dh|dl|p|ph|pl|h|l"), advice: keep },
    {
      pattern: word(String.raw`kh|kl|dh|dl|(?:keep|drop) (?:the )?(?:\d+|(?:high|low)(?:est)?|best|worst)`),
      advice: keep,
    },
    { pattern: operator("r|ro|rr|ra|ir"), advice: reroll },
    { pattern: word(String.raw`re-?roll(?:ing)? (?:\d+s?|ones)`), advice: reroll },
    { pattern: operator("e|ie|xo"), advice: explode },
    { pattern: word("^explod(?:e|es|ing)(?: dice| on .*)?$"), advice: explode },
    { pattern: operator("x"), advice: "write 2d6*2 to multiply, 2#2d6 to repeat or 2d6! to explode" },
    {
      pattern: word(String.raw`\d+x|^(?:twice|doubled?|halved?|half)$`),
      advice: "write 2d6*2 to multiply or 2#2d6 to repeat",
    },
    { pattern: operator("t|f|b|cs|cf|df"), advice: "only successes are counted, as in 5d10>=8" },
    { pattern: /^(?:min|max|mi|ma)\d+|(?<!\p{L})(?:min|max) ?\d+/u, advice: "a floor or cap on a die is not offered" },
    { pattern: word(String.raw`(?:dice|sides?)\d+|^(?:dice|sides?) \d+`), advice: "write //roll-dice4-sides90" },
    { pattern: word("(?:dis)?adv(?:antage)?|dis"), advice: "put adv or dis straight after the roll" },
    { pattern: word(String.raw`(?:plus|minus|times|divided by) \d+`), advice: arithmetic },
    // A sign before a number that is no ordinal, or a plus sign before anything.
    { pattern: /[-*/^] *\(?\d+(?!\d|st|nd|rd|th)|\+ *[\p{L}\d(]+|\d+\+/u, advice: arithmetic },
    { pattern: /[<>=≤≥≠]+ *-?\d+/, advice: "put one comparison straight after the roll, as in 1d20+5>=15" },
    // First of all: a number that is no ordinal, or a sign. An action (*swings*) or an arrow (-> Bex) is neither.
    { pattern: /^[^\p{L}\p{N}]*\p{N}+(?!\d|st|nd|rd|th)/u, advice: arithmetic },
    { pattern: /^(?!\*+\p{L}[^*]*\*|-+>)[-+*/^%)\]<>=≤≥≠±].*/u, advice: arithmetic },
  ];
}

/** Punctuation that may end a roll, as in "1d20, to dodge". */
const PUNCTUATION = /[,.:;?]+(?!\d)/y;

/** A keep or a drop named with no number. If the roll already has it, the comment only explains the roll. */
const MENTION = /\b[kd][hl]\b(?! *\d)/g;

/** Reads what is left after the roll. Only after "#" may it say anything at all. */
export function readComment(scanner: Scanner): string {
  const to = scanner.text.length;
  const rollEnd = scanner.at;
  scanner.take(PUNCTUATION);
  const from = scanner.skipSpaces();
  if (scanner.take(/#/y)) return scanner.original({ from: scanner.at, to });
  if (from === to) return "";
  if (from === rollEnd && !scanner.text.endsWith("]", from)) refuseJoinedText(scanner);
  if (!scanner.take(/!/y)) return plainText(scanner, { from, to });

  // Dice Maiden's "! comment", unless it could be an explosion that strayed from its dice.
  const text = scanner.text.slice(scanner.skipSpaces()).trimEnd();
  if (text === "" || findLookalike(text.split(" ", 1).join(""))) {
    scanner.refuse("bad-notation", from, 'write "!" with no space before it to explode, or start a comment with "#".');
  }
  return scanner.original({ from: scanner.at, to });
}

/** Text beside a roll, which is a comment only if nothing in it looks like an operator. */
export function plainText(scanner: Scanner, span: Span): string {
  const padded = scanner.folded.slice(span.from, span.to);
  const text = padded.trim();
  const from = span.from + padded.indexOf(text);
  if (text.startsWith("#")) return scanner.original({ from: from + 1, to: span.to });
  const roll = scanner.folded.slice(0, span.from);
  const unmarked = text.split(" #", 1).join("").trimEnd();
  const found = findLookalike(unmarked.replace(MENTION, (name) => (roll.includes(name) ? "__" : name)));
  if (!found) return scanner.original(span);
  const start = from + found.index;
  const quoted = excerpt(scanner.original({ from: start, to: start + found.length }), 20);
  const cause = `"${quoted}" looks like part of the roll; ${found.advice} (a comment can follow "#").`;
  return scanner.refuse("bad-notation", start, cause);
}

function refuseJoinedText(scanner: Scanner): never {
  const from = scanner.at;
  const joined = scanner.peek(/[^ ]+/y)?.[0] ?? "";
  const advice = findLookalike(joined)?.advice ?? "use an operator such as kh3, dl1, ro1 or !";
  const quoted = excerpt(scanner.original({ from, to: from + joined.length }), 20);
  return scanner.refuse("bad-notation", from, `"${quoted}" cannot be read; ${advice} (a comment can follow "#").`);
}

function findLookalike(text: string): { index: number; length: number; advice: string } | undefined {
  if (text === "") return undefined;
  lookalikes ??= makeLookalikes();
  for (const { pattern, advice } of lookalikes) {
    const match = pattern.exec(text);
    if (match) return { index: match.index, length: match[0].length, advice };
  }
  return undefined;
}
