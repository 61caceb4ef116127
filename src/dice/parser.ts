import { makePool } from "./echo.ts";
import {
  type Comparison,
  constantOf,
  type Expression,
  type PoolTerm,
  type Selection,
  type Sign,
} from "./expression.ts";
import { boundsOf, DEEPEST_NESTING, expectedDice, MOST_DICE, MOST_OPERATORS, MOST_SIDES, makeLimit } from "./limits.ts";
import { readOperators, readRelation } from "./operators.ts";
import type { Scanner, Span } from "./scanner.ts";
import { readAolPool } from "./unwrap.ts";

/** A sign is read only before a number, dice, a bracket or another sign. `comment.ts` judges the rest. */
const BEFORE_A_TERM = / *[-+*/] *(?:[\d(+-]|d[\d%(])/y;
/** `adv` or `disadvantage` as a whole word, with or without "with". */
const ADVANTAGE = /( *(?:with +)?)(adv|advantage|dis|disadv|disadvantage)(?![\p{L}\d'’]|-\p{L}{2})/uy;
/** The `[fire]` of `2d6[fire]+3`. */
const LABEL = / *\[([^[\]]*)\]/y;

export interface Reading {
  expression: Expression;
  test?: Comparison;
}

/**
 * tested = sum [relation sum];  sum = product {(+|-) product};  product = term {(*|/) term};
 * term = (+|-) term | amount | [amount] d amount {operator};  amount = digits | "(" tested ")".
 * It never goes back, and checks each limit where it is first passed.
 */
export class Parser {
  readonly pools: PoolTerm[] = [];
  readonly labels: Span[] = [];
  private readonly scanner: Scanner;
  private readonly repeats: number;
  private depth = 0;

  constructor(scanner: Scanner, repeats: number) {
    this.scanner = scanner;
    this.repeats = repeats;
  }

  read(): Reading {
    const start = this.scanner.skipSpaces();
    const aol = readAolPool(this.scanner);
    if (!aol) return this.tested();
    this.checkSides(aol.sides, start);
    this.pools.push(aol);
    this.checkDice(start);
    return { expression: aol };
  }

  private tested(): Reading {
    const expression = this.sum();
    const relation = readRelation(this.scanner);
    if (!relation) return { expression };
    const start = this.scanner.skipSpaces();
    const test = { relation, target: this.constant(this.sum(), start, "what a roll is compared with") };
    if (expression.kind !== "pool" || expression.successes) return { expression, test };
    expression.successes = test;
    return { expression };
  }

  private sum(): Expression {
    let left = this.product();
    for (let sign = this.sign("+", "-"); sign; sign = this.sign("+", "-")) {
      left = this.joined(left, sign, this.scanner.at - 1, this.product());
    }
    return left;
  }

  private product(): Expression {
    let left = this.term();
    for (let sign = this.sign("*", "/"); sign; sign = this.sign("*", "/")) {
      left = this.joined(left, sign, this.scanner.at - 1, this.term());
    }
    return left;
  }

  private sign(one: Sign, other: Sign): Sign | undefined {
    const { scanner } = this;
    if (!(scanner.comes(one) || scanner.comes(other)) || !scanner.sees(BEFORE_A_TERM)) return undefined;
    const sign = scanner.comes(one) ? one : other;
    scanner.at = scanner.skipSpaces() + 1;
    return sign;
  }

  private joined(left: Expression, sign: Sign, start: number, right: Expression): Expression {
    if (sign === "/") this.checkDivisor(right, start);
    const joined: Expression = { kind: "arithmetic", sign, left, right };
    const { least, most } = boundsOf(joined);
    this.checkSize(Math.max(-least, most), start);
    return joined;
  }

  private term(): Expression {
    const { scanner } = this;
    const start = scanner.skipSpaces();
    scanner.spend();
    const negative = scanner.takes("-");
    if (negative || scanner.takes("+")) {
      const inner = this.nested(start, () => this.term());
      return negative ? { kind: "negative", inner } : inner;
    }
    const amount = this.amount();
    const isPool = amount ? scanner.takes("d") : scanner.take(/d(?![a-z]{2})/y);
    const term = isPool ? this.pool(amount, start) : amount;
    if (!term) return scanner.refuse("bad-notation", start, "dice or a number should come next, as in 2d6+3.");
    if (scanner.comes("[")) this.label();
    if (scanner.beforeLetter()) this.advantage();
    return term;
  }

  private amount(): Expression | undefined {
    const { scanner } = this;
    const start = scanner.at;
    const value = scanner.digits();
    if ((scanner.comes(".") || scanner.comes(",")) && scanner.sees(/[.,]\d/y)) {
      scanner.refuse("bad-notation", start, "a number must be whole, with no point or comma in it.");
    }
    if (value !== undefined) {
      this.checkSize(value, start);
      return { kind: "number", value };
    }
    if (!scanner.takes("(")) return undefined;
    const { expression, test } = this.nested(start, () => this.tested());
    if (test) scanner.refuse("bad-notation", start, "a test of a sum cannot be in brackets; write (3d6)<=10.");
    if (!scanner.take(/ *\)/y)) {
      scanner.refuse("bad-notation", scanner.skipSpaces(), '")" should come next, to close the bracket.');
    }
    return { kind: "brackets", inner: expression };
  }

  private pool(amount: Expression | undefined, start: number): PoolTerm {
    const { scanner } = this;
    const count = amount ? this.count(amount, start, "the number of dice") : 1;
    const sidesAt = scanner.at;
    if (scanner.takes("f")) scanner.refuse("bad-notation", start, "Fate dice are not read; write 4d3-8 for 4dF.");
    const sides = scanner.takes("%") ? 100 : this.nextCount("the number of sides");
    if (sides === undefined) return scanner.refuse("bad-notation", sidesAt, '"d" needs a number of sides, as in 2d6.');
    this.checkSides(sides, sidesAt);
    const pool: PoolTerm = { kind: "pool", count, sides, operators: [] };
    readOperators(scanner, pool, () => this.nextCount("an operator's number"));
    this.pools.push(pool);
    this.checkDice(start);
    return pool;
  }

  private label(): void {
    const inside = this.scanner.take(LABEL)?.[1];
    const to = this.scanner.at - 1;
    if (inside !== undefined) this.labels.push({ from: to - inside.length, to });
  }

  /** Advantage may follow a modifier (`1d20+5 adv`), so it looks back for its die: the only pool, or the only d20. */
  private advantage(): void {
    const { scanner, pools } = this;
    const word = scanner.take(ADVANTAGE)?.[2];
    if (word === undefined) return;
    const start = scanner.at - word.length;
    const [pool, rival] = pools.length === 1 ? pools : pools.filter(({ sides }) => sides === 20);
    const keep: Selection = { kind: "keep", end: word.startsWith("adv") ? "highest" : "lowest", count: 1 };
    // "2d20kh1 advantage" only says the same thing twice.
    if (pool && !rival && makePool(pool) === makePool({ ...pool, count: 2, operators: [keep] })) return;
    if (!pool || rival || pool.count !== 1 || pool.operators.some(({ kind }) => kind !== "reroll")) {
      scanner.refuse("bad-notation", start, `"${word}" needs one die to roll twice; write 2d20kh1 or 2d20kl1.`);
      return;
    }
    scanner.spend();
    pool.count = 2;
    pool.operators.push(keep);
    this.checkDice(start);
  }

  private nested<T>(start: number, read: () => T): T {
    if (++this.depth > DEEPEST_NESTING) {
      this.scanner.refuse("roll-too-long", start, `brackets and signs can be at most ${DEEPEST_NESTING} deep.`);
    }
    const inner = read();
    this.depth--;
    return inner;
  }

  private constant(expression: Expression, start: number, what: string): number {
    return constantOf(expression) ?? this.scanner.refuse("bad-notation", start, `${what} cannot itself be rolled.`);
  }

  private count(amount: Expression, start: number, what: string): number {
    const count = this.constant(amount, start, what);
    return count >= 0 ? count : this.scanner.refuse("bad-notation", start, `${what} cannot be negative.`);
  }

  private nextCount(what: string): number | undefined {
    const start = this.scanner.at;
    const amount = this.amount();
    return amount && this.count(amount, start, what);
  }

  private checkSides(sides: number, start: number): void {
    if (sides >= 1 && sides <= MOST_SIDES) return;
    this.scanner.refuse("bad-sides", start, `a die must have 1 to ${makeLimit(MOST_SIDES)} sides.`);
  }

  private checkDice(start: number): void {
    let dice = 0;
    for (const pool of this.pools) {
      if (pool.operators.length > MOST_OPERATORS) {
        this.scanner.refuse("roll-too-long", start, `one set of dice can have at most ${MOST_OPERATORS} operators.`);
      }
      dice += expectedDice(pool);
    }
    if (this.repeats * dice <= MOST_DICE) return;
    const cause = `there are too many dice: the limit is ${makeLimit(MOST_DICE)}, extra dice and repeats included.`;
    this.scanner.refuse("too-many-dice", start, cause);
  }

  private checkDivisor(divisor: Expression, start: number): void {
    const { least, most } = boundsOf(divisor);
    if (least > 0 || most < 0) return;
    this.scanner.refuse("division-by-zero", start, `this ${least === most ? "divides" : "could divide"} by zero.`);
  }

  private checkSize(size: number, start: number): void {
    if (size <= Number.MAX_SAFE_INTEGER) return;
    const cause = `the numbers are too big to count exactly: the limit is ${makeLimit(Number.MAX_SAFE_INTEGER)}.`;
    this.scanner.refuse("number-too-big", start, cause);
  }
}
