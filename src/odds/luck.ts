import { counted } from "../basics/wording.ts";
import { type Pool, sum } from "../dice/source.ts";
import { added, certainly, outcomesOf } from "../dice/spread.ts";
import { normalBelow } from "./tails.ts";

export interface Luck {
  name: string;
  /** How many dice they rolled. */
  dice: number;
  /** The share of fair rolls of the same dice that add up to less, with half of those that add up to the same. */
  percentile: number;
  /** What their own rolls added to their chance to win. */
  swing: number;
  words: string;
}

/** Up to here the totals are counted out. A bell curve fits anything larger well. */
const FEW = { dice: 12, sides: 100 };

export function luckOf(name: string, rolls: readonly Pool[], swing: number): Luck {
  const dice = rolls.flatMap(({ sides, faces }) => faces.map((face) => ({ sides, face })));
  const percentile = percentileOf(dice);
  return { name, dice: dice.length, percentile, swing, words: wordsFor(name, dice.length, percentile, swing) };
}

function percentileOf(dice: readonly { sides: number; face: number }[]): number {
  const total = sum(dice.map(({ face }) => face));
  if (dice.length > FEW.dice || dice.some(({ sides }) => sides > FEW.sides)) {
    const variance = sum(dice.map(({ sides }) => (sides ** 2 - 1) / 12));
    return variance === 0
      ? 0.5
      : normalBelow((total - sum(dice.map(({ sides }) => (sides + 1) / 2))) / Math.sqrt(variance));
  }
  const fair = dice.map(({ sides }) => ({ lowest: 1, chances: new Float64Array(sides).fill(1 / sides) }));
  const outcomes = outcomesOf(fair.reduce(added, certainly(0)));
  return sum(outcomes.map(([other, chance]) => (chance * (1 + Math.sign(total - other))) / 2));
}

function wordsFor(name: string, dice: number, percentile: number, swing: number): string {
  if (dice === 0) return `${name} has rolled no dice.`;
  const share = Math.min(99, Math.round(Math.max(percentile, 1 - percentile) * 100));
  const height = share < 60 ? "about average" : `${percentile > 0.5 ? "higher" : "lower"} than ${share}% of fair rolls`;
  const points = Math.round(Math.abs(swing) * 100);
  const effect = points === 0 ? "hardly moved" : swing > 0 ? "raised" : "lowered";
  const by = points === 0 ? "" : ` by ${counted(points, "point")}`;
  return `${name}'s ${counted(dice, "die was", "dice were")} ${height}, and ${effect} their chance to win${by}.`;
}
