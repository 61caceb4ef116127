import { refuse } from "../basics/refusal.ts";
import { plainText, readComment } from "./comment.ts";
import { makeRoll } from "./echo.ts";
import { constantOf, type Expression, type ParsedRoll } from "./expression.ts";
import { MOST_CHARACTERS, makeLimit } from "./limits.ts";
import { Parser } from "./parser.ts";
import { Scanner, type Span } from "./scanner.ts";
import { readRepeats, unwrap } from "./unwrap.ts";

export type { ParsedRoll };
export { makeRoll };

/** Reads a roll as it was typed, command and comment included. Throws a Refusal with the cause and the column. */
export function parseRoll(typed: string): ParsedRoll {
  checkLength(typed);
  const scanner = new Scanner(typed);
  if (scanner.atEnd()) refuse("bad-notation", "The roll is empty; write dice such as 2d6+3.");
  const beside = unwrap(scanner);
  const repeats = readRepeats(scanner);
  const start = scanner.skipSpaces();
  const parser = new Parser(scanner, repeats);
  const { expression, test } = parser.read();
  const parsed: ParsedRoll = test ? { repeats, expression, test } : { repeats, expression };
  if (parser.pools.length === 0) {
    scanner.refuse("bad-notation", start, "the roll must start with its dice, written with no spaces, as in 2d6+3.");
  }
  const comment = readRemarks(scanner, parser.labels, beside);
  if (comment !== "") parsed.comment = comment;
  // The echo spells more out, though never twenty times more, and must be a roll that we would take.
  if (typed.length * 20 > MOST_CHARACTERS) checkLength(makeRoll(parsed));
  return parsed;
}

function readRemarks(scanner: Scanner, labels: readonly Span[], beside: readonly Span[]): string {
  if (labels.length + beside.length === 0 && scanner.atEnd()) return "";
  const textOf = (span: Span): string => plainText(scanner, span);
  const remarks = [...labels.map(textOf), readComment(scanner), ...beside.map(textOf)];
  return remarks.filter((remark) => remark !== "").join(", ");
}

function checkLength(text: string): void {
  if (text.length <= MOST_CHARACTERS) return;
  refuse("roll-too-long", `A roll can be at most ${makeLimit(MOST_CHARACTERS)} characters long, with its comment.`);
}

interface PlainDice {
  /** How many dice are rolled, before any is dropped. */
  count: number;
  sides: number;
  modifier: number;
}

/** The dice of a single, untested roll that is one pool (keeps and drops allowed) plus constants. */
export function plainDice({ repeats, expression, test }: ParsedRoll): PlainDice | undefined {
  return repeats === 1 && !test ? poolPlusConstants(expression) : undefined;
}

function poolPlusConstants(expression: Expression): PlainDice | undefined {
  if (expression.kind === "brackets") return poolPlusConstants(expression.inner);
  if (expression.kind === "pool") {
    const { count, sides, operators, successes } = expression;
    const plain = !successes && operators.every(({ kind }) => kind === "keep" || kind === "drop");
    return plain ? { count, sides, modifier: 0 } : undefined;
  }
  if (expression.kind !== "arithmetic") return undefined;
  const { left, sign, right } = expression;
  if (sign === "+") return adding(left, constantOf(right)) ?? adding(right, constantOf(left));
  return sign === "-" ? adding(left, constantOf({ kind: "negative", inner: right })) : undefined;
}

function adding(expression: Expression, constant: number | undefined): PlainDice | undefined {
  if (constant === undefined) return undefined;
  const dice = poolPlusConstants(expression);
  return dice && { ...dice, modifier: dice.modifier + constant };
}
