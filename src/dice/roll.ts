import { refuse } from "../basics/refusal.ts";
import { counted } from "../basics/wording.ts";
import { makeComparison, makePool } from "./echo.ts";
import { calculate, type Expression, type ParsedRoll, passes } from "./expression.ts";
import { MOST_DICE, makeLimit } from "./limits.ts";
import { rollPool } from "./pool.ts";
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

type Draw = (count: number, sides: number) => number[];

/** One result for each repeat. Pools are drawn from left to right, each with its extra dice before the next. */
export function roll(parsed: ParsedRoll, dice: Dice): RollResult[] {
  let drawn = 0;
  const withinLimit: Draw = (count, sides) => {
    drawn += count;
    if (drawn > MOST_DICE) {
      refuse("too-many-dice", `The extra dice took this roll past the limit of ${makeLimit(MOST_DICE)} dice.`);
    }
    return count === 0 ? [] : dice.roll("", count, sides);
  };
  return Array.from({ length: parsed.repeats }, () => rollOnce(parsed, withinLimit));
}

function rollOnce({ expression, test }: ParsedRoll, draw: Draw): RollResult {
  const faces: number[] = [];
  const { value: total, shown } = evaluate(expression, (count, sides) => {
    const drawn = draw(count, sides);
    for (const face of drawn) faces.push(face);
    return drawn;
  });
  const working = `${shown} = ${makeTotal(expression, total)}`;
  if (!test) return { total, faces, working };
  const success = passes(total, test);
  const verdict = `${success ? "a success" : "a failure"} (needs ${makeComparison(test)})`;
  return { total, faces, success, working: `${working}, ${verdict}` };
}

function evaluate(expression: Expression, draw: Draw): { value: number; shown: string } {
  switch (expression.kind) {
    case "number":
      return { value: expression.value, shown: `${expression.value}` };
    case "pool": {
      const { value, shown } = rollPool(expression, (count) => draw(count, expression.sides));
      return { value, shown: `${makePool(expression)} [${shown.join(", ")}]` };
    }
    case "brackets": {
      const { value, shown } = evaluate(expression.inner, draw);
      return { value, shown: `(${shown})` };
    }
    case "negative": {
      const { value, shown } = evaluate(expression.inner, draw);
      return { value: 0 - value, shown: `-${shown}` };
    }
    case "arithmetic": {
      const { sign } = expression;
      const left = evaluate(expression.left, draw);
      const right = evaluate(expression.right, draw);
      return { value: calculate(left.value, sign, right.value), shown: `${left.shown} ${sign} ${right.shown}` };
    }
  }
}

/** A count of successes says that it is one. Whoever compares each die with more than its sides likely meant the sum. */
function makeTotal(expression: Expression, total: number): string {
  if (expression.kind !== "pool" || !expression.successes) return `${total}`;
  const { successes, ...summed } = expression;
  const count = counted(total, "success", "successes");
  if (summed.count < 2 || successes.target <= summed.sides) return count;
  return `${count} (each die is compared; to test the sum, write (${makePool(summed)})${makeComparison(successes)})`;
}
