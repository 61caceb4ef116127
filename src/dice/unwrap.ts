import type { PoolTerm } from "./expression.ts";
import { MOST_REPEATS } from "./limits.ts";
import type { Scanner, Span } from "./scanner.ts";

/** A bot's command: `/r`, `!roll`, `t!roll`, `.dice`, a plain `roll`, and Discord's `/roll dice:`. */
const COMMAND = /(?:(?:[a-z]{0,2}!|[/.?$])(?:roll|dice|r)|roll)(?:(?![a-z])|(?=d[\d%]))(?: +dice:)?/y;
/** `//roll 1d20`: AOL's command, but with dice written out. */
const AOL_COMMAND_WITH_DICE = /\/\/roll +(?=\d*d[\d%])/y;
/** `[roll]`, `[roll=5d20]` or `[dice="5d20"]`, with the tag's name and value. */
const OPENING_TAG = /\[(roll|dice)(?: *= *["']?([^\]"']*)["']?)?\]/dy;
/** `[[1d20]]`, or a roll in backticks. */
const INLINE = /\[\[(.*?)\]\](?!\])|`+([^`]+)`+/dy;
const HAS_DICE = /(?<![a-z])d[\d%(]/;
/** `3#2d6`, `x3 2d6`, Avrae's `!rr 3 2d6`, and Dice Maiden's `3 2d6`. */
const REPEATS = /(\d+) *#|x(\d+) |!rr +(\d+) |(\d+) +(?=\d+d)/y;
const AOL_COMMAND = /\/\/roll(?![a-z])/y;
/** `-dice4` or `-sides90`, however it is spaced. */
const AOL_SETTING = /[ -]*(dice|sides) *(\d+)/y;

/** Narrows the scanner to the roll inside a command or a tag, and gives the text that stood beside it. */
export function unwrap(scanner: Scanner): Span[] {
  scanner.skipSpaces();
  if (scanner.beforeDigit()) return [];
  if (!scanner.take(AOL_COMMAND_WITH_DICE)) scanner.take(COMMAND);
  scanner.skipSpaces();
  const tag = scanner.take(OPENING_TAG);
  if (tag) return unwrapTag(scanner, tag);
  const inline = scanner.take(INLINE);
  const inside = inline && (spanOf(inline, 1) ?? spanOf(inline, 2));
  if (!inside) return [];
  const after = { from: scanner.at, to: scanner.text.length };
  scanner.narrow(inside);
  return [after];
}

/** The roll is the tag's value or its body: `[roll=1d20]Bite[/roll]` and `[roll=Bite]1d20[/roll]` are both in use. */
function unwrapTag(scanner: Scanner, tag: RegExpExecArray): Span[] {
  const end = scanner.text.length;
  const closingTag = `[/${tag[1]}]`;
  const closing = scanner.text.indexOf(closingTag, scanner.at);
  const body = { from: scanner.at, to: closing < 0 ? end : closing };
  const after = closing < 0 ? [] : [{ from: closing + closingTag.length, to: end }];
  const value = spanOf(tag, 2);
  if (value && HAS_DICE.test(tag[2] ?? "")) {
    scanner.narrow(value);
    return [body, ...after];
  }
  scanner.narrow(body);
  return value ? [value, ...after] : after;
}

function spanOf(match: RegExpExecArray, group: number): Span | undefined {
  const indices = match.indices?.[group];
  return indices && { from: indices[0], to: indices[1] };
}

export function readRepeats(scanner: Scanner): number {
  const start = scanner.skipSpaces();
  scanner.digits();
  const diceAtOnce = scanner.takes("d");
  scanner.at = start;
  const match = diceAtOnce ? undefined : scanner.take(REPEATS);
  if (!match) return 1;
  const repeats = Number(match.slice(1).join(""));
  if (repeats < 1 || repeats > MOST_REPEATS) {
    scanner.refuse("too-many-repeats", start, `a roll can be made 1 to ${MOST_REPEATS} times.`);
  }
  return repeats;
}

/** AOL's `//roll-dice4-sides90`. What it does not say is as in 2d6. */
export function readAolPool(scanner: Scanner): PoolTerm | undefined {
  if (!scanner.comes("/") || !scanner.take(AOL_COMMAND)) return undefined;
  const settings = new Map<string, number>();
  for (let setting = scanner.take(AOL_SETTING); setting; setting = scanner.take(AOL_SETTING)) {
    const [, name = "", digits] = setting;
    if (settings.has(name)) scanner.refuse("bad-notation", setting.index, `"${name}" is given twice.`);
    settings.set(name, Number(digits));
  }
  return { kind: "pool", count: settings.get("dice") ?? 2, sides: settings.get("sides") ?? 6, operators: [] };
}
