import { refuse } from "../basics/refusal.ts";
import { counted } from "../basics/wording.ts";
import { makeComparison, makePool } from "./echo.ts";
import { calculate, type Expression, type ParsedRoll, passes } from "./expression.ts";
import { MOST_DICE, makeLimit } from "./limits.ts";
import { type Cup, rollPool } from "./pool.ts";
import type { Dice } from "./source.ts";

export interface RollResult {
  total: number;
  /** Every face in the order drawn, dropped and re-rolled dice included. */
  faces: number[];
  /** Only for a test against a number. */
  success?: boolean;
  /** "4d6kh3 [(1), 4, 5, 5] = 14" */
  working: string;
}

class LimitedCup implements Cup {
  /** Those of the repeat that is being rolled. */
  faces: number[] = [];
  private readonly dice: Dice;
  private drawn = 0;

  constructor(dice: Dice) {
    this.dice = dice;
  }

  draw(count: number, sides: number): number[] {
    this.drawn += count;
    if (this.drawn > MOST_DICE) {
      refuse("too-many-dice", `The extra dice took this roll past the limit of ${makeLimit(MOST_DICE)} dice.`);
    }
    const faces = count === 0 ? [] : this.dice.roll("", count, sides);
    for (const face of faces) this.faces.push(face);
    return faces;
  }
}

/** One result for each repeat. Pools are drawn from left to right, each with its extra dice before the next. */
export function roll(parsed: ParsedRoll, dice: Dice): RollResult[] {
  const cup = new LimitedCup(dice);
  const results = [rollOnce(parsed, cup)];
  while (results.length < parsed.repeats) {
    cup.faces = [];
    results.push(rollOnce(parsed, cup));
  }
  return results;
}

function rollOnce({ expression, test }: ParsedRoll, cup: LimitedCup): RollResult {
  const { value: total, shown } = evaluate(expression, cup);
  const { faces } = cup;
  const working = `${shown} = ${makeTotal(expression, total)}`;
  if (!test) return { total, faces, working };
  const success = passes(total, test);
  const verdict = `${success ? "a success" : "a failure"} (needs ${makeComparison(test)})`;
  return { total, faces, success, working: `${working}, ${verdict}` };
}

function evaluate(expression: Expression, cup: Cup): { value: number; shown: string } {
  switch (expression.kind) {
    case "number":
      return { value: expression.value, shown: `${expression.value}` };
    case "pool": {
      const { value, shown } = rollPool(expression, cup);
      return { value, shown: `${makePool(expression)} [${shown}]` };
    }
    case "brackets": {
      const { value, shown } = evaluate(expression.inner, cup);
      return { value, shown: `(${shown})` };
    }
    case "negative": {
      const { value, shown } = evaluate(expression.inner, cup);
      return { value: 0 - value, shown: `-${shown}` };
    }
    case "arithmetic": {
      const { sign } = expression;
      const left = evaluate(expression.left, cup);
      const right = evaluate(expression.right, cup);
      return { value: calculate(left.value, sign, right.value), shown: `${left.shown} ${sign} ${right.shown}` };
    }
  }
}

/** A count of successes says that it is one. Whoever compares each die with more than its sides likely meant the sum. */
function makeTotal(expression: Expression, total: number): string {
  if (expression.kind !== "pool" || !expression.successes) return `${total}`;
  const { successes, sides } = expression;
  const count = counted(total, "success", "successes");
  if (expression.count < 2 || successes.target <= sides) return count;
  const summed = { ...expression, successes: undefined };
  return `${count} (each die is compared; to test the sum, write (${makePool(summed)})${makeComparison(successes)})`;
}
