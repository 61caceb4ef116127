import { calculate, type Expression, type ParsedRoll, passes, type Sign } from "./expression.ts";
import { marginOf } from "./interval.ts";
import { PoolOdds } from "./pool-odds.ts";
import { seededDice } from "./random.ts";
import { Inexact, Reckoning } from "./reckoning.ts";
import { type RollResult, roll } from "./roll.ts";
import { sum } from "./source.ts";
import { outcomesOf, type Spread, scaled } from "./spread.ts";

export interface RollOdds {
  method: "exact" | "simulated";
  /** From the lowest total up. */
  outcomes: { total: number; chance: number }[];
  mean: number;
  deviation: number;
  /** Only for a test against a number. */
  success?: number;
  runs?: number;
  /** The half-width of the widest 95% interval. */
  margin?: number;
  notes: string[];
}

type Outcomes = [total: number, chance: number][];

/** About a second of arithmetic. */
const USUAL_WORK = 300_000_000;
const SIMULATED = { runs: 100_000, dice: 3_000_000 };
/** Keeping a total in a map costs about as much as this many steps of arithmetic. */
const PAIR_COST = 100;

/** The chance of each total of one roll: exact if that can be had in `work` steps, and otherwise simulated. */
export function rollOdds(parsed: ParsedRoll, work = USUAL_WORK): RollOdds {
  const notes = parsed.repeats > 1 ? [`These are the chances for each of the ${parsed.repeats} rolls.`] : [];
  try {
    return { method: "exact", ...summaryOf(parsed, exactly(parsed.expression, new Reckoning(work))), notes };
  } catch (error) {
    if (!(error instanceof Inexact)) throw error;
    return simulated(parsed, [`There is no exact answer, because ${error.message}.`, ...notes]);
  }
}

function exactly(expression: Expression, sums: Reckoning): Outcomes {
  switch (expression.kind) {
    case "number":
      return [[expression.value, 1]];
    case "pool": {
      const spread = new PoolOdds(expression, sums).spread();
      sums.spend(spread.chances.length * PAIR_COST * 2);
      return outcomesOf(spread);
    }
    case "brackets":
      return exactly(expression.inner, sums);
    case "negative":
      return combine([[0, 1]], "-", exactly(expression.inner, sums), sums);
    case "arithmetic":
      return combine(exactly(expression.left, sums), expression.sign, exactly(expression.right, sums), sums);
  }
}

function combine(left: Outcomes, sign: Sign, right: Outcomes, sums: Reckoning): Outcomes {
  const [one, other] = sign === "+" || sign === "-" ? [packed(left), packed(right)] : [];
  if (one !== undefined && other !== undefined) {
    sums.spend((left.length + right.length) * PAIR_COST);
    return outcomesOf(sums.add(one, sign === "+" ? other : scaled(other, -1)));
  }
  sums.spend(left.length * right.length * PAIR_COST);
  const totals = new Map<number, number>();
  for (const [a, chanceOfA] of left) {
    for (const [b, chanceOfB] of right) {
      const total = calculate(a, sign, b);
      totals.set(total, (totals.get(total) ?? 0) + chanceOfA * chanceOfB);
    }
  }
  return inOrder(totals);
}

/** As a spread, unless the totals lie so far apart that it would be mostly gaps. */
function packed(outcomes: Outcomes): Spread | undefined {
  const lowest = outcomes[0]?.[0] ?? 0;
  const width = (outcomes.at(-1)?.[0] ?? 0) - lowest + 1;
  if (width > outcomes.length * 4) return undefined;
  const chances = new Float64Array(width);
  for (const [total, chance] of outcomes) chances[total - lowest] = chance;
  return { lowest, chances };
}

function inOrder(totals: Map<number, number>): Outcomes {
  return [...totals].sort(([a], [b]) => a - b);
}

function summaryOf({ test }: ParsedRoll, outcomes: Outcomes): Omit<RollOdds, "method" | "notes"> {
  const expected = (value: (total: number) => number): number =>
    sum(outcomes.map(([total, chance]) => value(total) * chance));
  const mean = expected((total) => total);
  return {
    mean,
    deviation: Math.sqrt(expected((total) => (total - mean) ** 2)),
    ...(test && {
      success: Math.min(
        1,
        expected((total) => Number(passes(total, test))),
      ),
    }),
    outcomes: outcomes.map(([total, chance]) => ({ total, chance })),
  };
}

function simulated(parsed: ParsedRoll, notes: string[]): RollOdds {
  const dice = seededDice(1);
  const counts = new Map<number, number>();
  let [runs, successes] = [0, 0];
  for (let drawn = 0; runs < SIMULATED.runs && drawn < SIMULATED.dice; runs++) {
    const { total, faces, success } = roll({ ...parsed, repeats: 1 }, dice)[0] as RollResult;
    counts.set(total, (counts.get(total) ?? 0) + 1);
    drawn += faces.length;
    if (success) successes += 1;
  }
  const shares = inOrder(counts).map(([total, count]): [number, number] => [total, count / runs]);
  const margin = [successes, ...counts.values()].reduce((most, count) => Math.max(most, marginOf(count, runs)), 0);
  return { method: "simulated", ...summaryOf(parsed, shares), runs, margin, notes };
}
