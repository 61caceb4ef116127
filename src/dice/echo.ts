import type { Comparison, Expression, Operator, ParsedRoll, PoolTerm } from "./expression.ts";
import { makeDice } from "./source.ts";

/** How a roll was read, in one spelling that parses back to the same roll. */
export function makeRoll({ repeats, expression, test, comment }: ParsedRoll): string {
  let text = makeExpression(expression);
  // "!" and "=" must not run together into "!=".
  if (test?.relation === "=" && text.endsWith("!")) text += " ";
  if (test) text += makeComparison(test);
  if (repeats > 1) text = `${repeats}#${text}`;
  return comment ? `${text} # ${comment}` : text;
}

function makeExpression(expression: Expression): string {
  switch (expression.kind) {
    case "number":
      return `${expression.value}`;
    case "pool":
      return makePool(expression);
    case "brackets":
      return `(${makeExpression(expression.inner)})`;
    case "negative":
      return `-${makeExpression(expression.inner)}`;
    case "arithmetic":
      return makeExpression(expression.left) + expression.sign + makeExpression(expression.right);
  }
}

export function makePool({ count, sides, operators, successes }: PoolTerm): string {
  let text = makeDice(count, sides);
  for (const operator of operators) text += makeOperator(operator, sides);
  return successes ? `${text}cs${makeComparison(successes)}` : text;
}

export function makeComparison({ relation, target }: Comparison): string {
  return `${relation}${target}`;
}

function makeOperator(operator: Operator, sides: number): string {
  switch (operator.kind) {
    case "keep":
    case "drop":
      return `${operator.kind === "keep" ? "k" : "d"}${operator.end === "highest" ? "h" : "l"}${operator.count}`;
    case "explode":
      return operator.from === sides ? "!" : `ie${operator.from}`;
    case "reroll": {
      const { once, when } = operator;
      const oneFace = when.relation === "=" && when.target >= 0;
      return `${once ? "ro" : "rr"}${oneFace ? when.target : makeComparison(when)}`;
    }
  }
}
