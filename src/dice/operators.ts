import type { Comparison, Operator, PoolTerm, Selection } from "./expression.ts";
import { chanceOf } from "./limits.ts";
import type { Scanner } from "./scanner.ts";

/** Reads digits or a sum in brackets, if one is next. */
type ReadAmount = () => number | undefined;

/** `kh`, `kl`, `dh` and `dl` may leave out a count of 1, but not when they only begin a word ("dhampir"). */
const SELECTION = / *([kd])([hl])(?!\p{L}|['’]|-\p{L}{2})/uy;
/** `k3`, and Avrae's `ph1` and `pl1`, which drop. */
const COUNTED_SELECTION = / *(?:k|p([hl]))(?=[\d(])/y;
/** `4d6d1` drops a die. From 4 up it could be a second pool that lacks its plus sign. */
const SHORT_DROP = / *d([1-3])(?!\d)/y;
const REROLL = / *r([or])(?=[\d(]| *[<>=≤≥≠])/y;
/** Dice Maiden's `ie`, with or without the lowest face that explodes. */
const EXPLODE_FROM = / *ie(?=\d| *$| *[-+*/#])/y;
/** `cs>=11`, or Dice Maiden's `t11`. */
const SUCCESSES = / *(?:cs(?= *[<>=≤≥≠])|(t)(?=\d))/y;

export function readRelation(scanner: Scanner): Comparison["relation"] | undefined {
  const before = scanner.at;
  scanner.skipSpaces();
  const relation = scanner.atEnd() ? undefined : takeRelation(scanner);
  if (relation === undefined) scanner.at = before;
  return relation;
}

function takeRelation(scanner: Scanner): Comparison["relation"] | undefined {
  if (scanner.takes(">")) return scanner.takes("=") ? ">=" : ">";
  if (scanner.takes("<")) {
    if (scanner.takes(">")) return "<>";
    return scanner.takes("=") ? "<=" : "<";
  }
  if (scanner.takes("=")) {
    if (scanner.takes(">")) return ">=";
    if (scanner.takes("<")) return "<=";
    scanner.takes("=");
    return "=";
  }
  if (scanner.takes("≥")) return ">=";
  if (scanner.takes("≤")) return "<=";
  return scanner.takes("≠") || (scanner.takes("!") && scanner.takes("=")) ? "<>" : undefined;
}

/** Adds to a pool whatever follows its sides: keeps, drops, re-rolls, an explosion, and last a count of successes. */
export function readOperators(scanner: Scanner, pool: PoolTerm, readAmount: ReadAmount): void {
  while (scanner.beforeLetter() || scanner.comes("!")) {
    const operator =
      readSelection(scanner, pool, readAmount) ??
      readReroll(scanner, pool, readAmount) ??
      readExplosion(scanner, pool, readAmount);
    if (!operator) break;
    scanner.spend();
    pool.operators.push(operator);
  }
  const successes = scanner.beforeLetter() && scanner.take(SUCCESSES);
  if (successes) pool.successes = readComparison(scanner, successes[1] ? ">=" : "=", readAmount);
}

function readSelection(scanner: Scanner, pool: PoolTerm, readAmount: ReadAmount): Selection | undefined {
  const named = scanner.take(SELECTION);
  if (named) return { kind: named[1] === "k" ? "keep" : "drop", end: endOf(named[2]), count: readAmount() ?? 1 };
  const counted = scanner.take(COUNTED_SELECTION);
  if (counted) return { kind: counted[1] ? "drop" : "keep", end: endOf(counted[1]), count: readAmount() ?? 1 };
  const dropped = Number(scanner.peek(SHORT_DROP)?.[1] ?? pool.count);
  if (dropped >= pool.count) return undefined;
  scanner.take(SHORT_DROP);
  return { kind: "drop", end: "lowest", count: dropped };
}

function endOf(letter: string | undefined): Selection["end"] {
  return letter === "l" ? "lowest" : "highest";
}

function readReroll(scanner: Scanner, { sides }: PoolTerm, readAmount: ReadAmount): Operator | undefined {
  const match = scanner.take(REROLL);
  if (!match) return undefined;
  const start = scanner.at - "rr".length;
  const once = match[1] === "o";
  const when = readComparison(scanner, "=", readAmount);
  if (!once && chanceOf(when, sides) === 1) {
    scanner.refuse("endless-roll", start, `every face of a d${sides} would be re-rolled, so the roll would never end.`);
  }
  return { kind: "reroll", once, when };
}

function readExplosion(scanner: Scanner, pool: PoolTerm, readAmount: ReadAmount): Operator | undefined {
  const match = scanner.take(/!/y) ?? scanner.take(EXPLODE_FROM);
  if (!match) return undefined;
  const start = scanner.at - match[0].trim().length;
  const bang = match[0] === "!";
  if (bang && scanner.peek(/=/y)) {
    scanner.refuse("bad-notation", start, '"!=" has two meanings here; write <> for "not", or !cs= to explode.');
  }
  if (bang && scanner.peek(/\d/y)) {
    scanner.refuse("bad-notation", start, '"!" takes no number; write ie5 to explode on 5 or more.');
  }
  if (pool.operators.some(({ kind }) => kind === "explode")) {
    scanner.refuse("bad-notation", start, 'these dice already explode; write one "!".');
  }
  const from = bang ? pool.sides : (readAmount() ?? pool.sides);
  if (from <= 1) {
    scanner.refuse("endless-roll", start, `every face of a d${pool.sides} would explode, so the roll would never end.`);
  }
  return { kind: "explode", from };
}

function readComparison(scanner: Scanner, unsaid: Comparison["relation"], readAmount: ReadAmount): Comparison {
  const relation = readRelation(scanner) ?? unsaid;
  const start = scanner.skipSpaces();
  const negative = scanner.take(/-/y);
  const amount = readAmount() ?? scanner.refuse("bad-notation", start, "a number to compare with is missing.");
  return { relation, target: negative ? 0 - amount : amount };
}
