import { added, certainly, type Spread, weightOf, within } from "../../../dice/spread.ts";
import type { Moments, Outcome } from "./moments.ts";

/** One fighter's total in a race, all of it on one side of the limit. */
export interface Total {
  spread: Spread;
  weight: number;
  /** The marks of the roll that led here. */
  marks: number;
  /** What one more roll makes of it. That is the same whoever went first, and for a turn as for an honor strike. */
  next?: Total[];
}

export function totalAt(points: number): Total {
  return { spread: certainly(points), weight: 1, marks: 0 };
}

export function rolledOn(total: Total, outcomes: readonly Outcome[], limit: number, moments: Moments): Total[] {
  total.next ??= [...pointsByMarks(outcomes)].flatMap(([marks, points]) => {
    // What is kept counts as work, so that the budget bounds memory too.
    moments.spend(total.spread.chances.length * (points.chances.length + 20) + 1000);
    const after = added(total.spread, points);
    const parts = [within(after, 0, limit), within(after, limit, Infinity)];
    return parts.map((spread) => ({ spread, weight: weightOf(spread), marks }));
  });
  return total.next;
}

const sorted = new WeakMap<readonly Outcome[], Map<number, Spread>>();

function pointsByMarks(outcomes: readonly Outcome[]): Map<number, Spread> {
  const known = sorted.get(outcomes);
  if (known !== undefined) return known;
  const width = 1 + outcomes.reduce((most, { first, second }) => Math.max(most, first + second), 0);
  const spreads = new Map<number, Spread>();
  for (const { marks, first, second, chance } of outcomes) {
    const { chances } = spreads.get(marks) ?? { chances: new Float64Array(width) };
    chances[first + second] = (chances[first + second] as number) + chance;
    spreads.set(marks, { lowest: 0, chances });
  }
  sorted.set(outcomes, spreads);
  return spreads;
}
