import { type Comparison, calculate, diceLeft, type Expression, type PoolTerm, passes } from "./expression.ts";

/** Extra dice and every repeat count towards this. */
export const MOST_DICE = 10_000;
export const MOST_SIDES = 1_000_000;
export const MOST_REPEATS = 100;
export const MOST_CHARACTERS = 2_000;
/** The parser's work budget: numbers, pools, brackets and operators. */
export const MOST_PARTS = 200;
/** Each operator goes over all the dice of its pool. */
export const MOST_OPERATORS = 10;
export const DEEPEST_NESTING = 20;

/** "10,000" */
export function makeLimit(limit: number): string {
  return limit.toLocaleString("en-US");
}

/** The chance that one die passes. */
export function chanceOf(comparison: Comparison, sides: number): number {
  const { target } = comparison;
  const below = Math.max(0, Math.min(sides, target - 1));
  const above = Math.max(0, Math.min(sides, sides - target));
  let passing = 0;
  if (passes(target - 1, comparison)) passing += below;
  if (passes(target, comparison)) passing += sides - below - above;
  if (passes(target + 1, comparison)) passing += above;
  return passing / sides;
}

/** About how many dice a pool draws, extra dice included. Each operator is taken to meet fresh dice. */
export function expectedDice({ count, sides, operators }: PoolTerm): number {
  let drawn = count;
  let inPlay = count;
  for (const operator of operators) {
    if (operator.kind === "reroll") {
      const chance = chanceOf(operator.when, sides);
      drawn += inPlay * (operator.once ? chance : chance / (1 - chance));
    } else if (operator.kind === "explode") {
      const chance = chanceOf({ relation: ">=", target: operator.from }, sides);
      const extra = (inPlay * chance) / (1 - chance);
      drawn += extra;
      inPlay += extra;
    } else {
      inPlay = diceLeft(inPlay, operator);
    }
  }
  return drawn;
}

export interface Bounds {
  least: number;
  most: number;
}

/** No total lies outside these, so arithmetic can be checked before any die is rolled. */
export function boundsOf(expression: Expression): Bounds {
  switch (expression.kind) {
    case "number":
      return { least: expression.value, most: expression.value };
    case "pool":
      return boundsOfPool(expression);
    case "brackets":
      return boundsOf(expression.inner);
    case "negative": {
      const { least, most } = boundsOf(expression.inner);
      return { least: -most, most: -least };
    }
    case "arithmetic": {
      const left = boundsOf(expression.left);
      const right = boundsOf(expression.right);
      const a = calculate(left.least, expression.sign, right.least);
      const b = calculate(left.least, expression.sign, right.most);
      const c = calculate(left.most, expression.sign, right.least);
      const d = calculate(left.most, expression.sign, right.most);
      return { least: Math.min(a, b, c, d), most: Math.max(a, b, c, d) };
    }
  }
}

function boundsOfPool({ count, sides, operators, successes }: PoolTerm): Bounds {
  let fewest = count;
  let most = count;
  for (const operator of operators) {
    if (operator.kind === "explode") most = MOST_DICE;
    else if (operator.kind !== "reroll") [fewest, most] = [diceLeft(fewest, operator), diceLeft(most, operator)];
  }
  return successes ? { least: 0, most } : { least: fewest, most: most * sides };
}
