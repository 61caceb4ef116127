export interface ParsedRoll {
  repeats: number;
  expression: Expression;
  /** What the total is tested against. A comparison of each die belongs to its pool instead. */
  test?: Comparison;
  comment?: string;
}

export type Expression =
  | { kind: "number"; value: number }
  | PoolTerm
  | { kind: "brackets" | "negative"; inner: Expression }
  | { kind: "arithmetic"; sign: Sign; left: Expression; right: Expression };

export type Sign = "+" | "-" | "*" | "/";

export interface PoolTerm {
  kind: "pool";
  count: number;
  sides: number;
  /** Applied in turn. */
  operators: Operator[];
  /** With this, the pool is worth the number of its dice that pass, not their sum. */
  successes?: Comparison | undefined;
}

export type Operator = Selection | Reroll | { kind: "explode"; from: number };

export interface Selection {
  kind: "keep" | "drop";
  end: "highest" | "lowest";
  count: number;
}

export interface Reroll {
  kind: "reroll";
  once: boolean;
  when: Comparison;
}

export interface Comparison {
  relation: "=" | "<>" | "<" | "<=" | ">" | ">=";
  target: number;
}

export function passes(value: number, { relation, target }: Comparison): boolean {
  switch (relation) {
    case ">=":
      return value >= target;
    case "<=":
      return value <= target;
    case ">":
      return value > target;
    case "<":
      return value < target;
    case "=":
      return value === target;
    case "<>":
      return value !== target;
  }
}

/** Division rounds down. Adding 0 turns JavaScript's -0 into 0. */
export function calculate(left: number, sign: Sign, right: number): number {
  switch (sign) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right + 0;
    case "/":
      return Math.floor(left / right) + 0;
  }
}

/** The value of an expression that has no dice in it. */
export function constantOf(expression: Expression): number | undefined {
  switch (expression.kind) {
    case "number":
      return expression.value;
    case "pool":
      return undefined;
    case "brackets":
      return constantOf(expression.inner);
    case "negative": {
      const inner = constantOf(expression.inner);
      return inner === undefined ? undefined : 0 - inner;
    }
    case "arithmetic": {
      const left = constantOf(expression.left);
      const right = constantOf(expression.right);
      return left === undefined || right === undefined ? undefined : calculate(left, expression.sign, right);
    }
  }
}

/** How many of so many dice a keep or a drop leaves. */
export function diceLeft(dice: number, { kind, count }: Selection): number {
  return kind === "keep" ? Math.min(dice, count) : Math.max(0, dice - count);
}
