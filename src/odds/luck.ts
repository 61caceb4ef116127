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
  /** What the moves in which they rolled added to their chance to win. Absent where that is lost in the noise. */
  swing: number | undefined;
  words: string;
}

/** Up to here the totals are counted out. A bell curve fits anything larger well. */
const FEW = { dice: 12, sides: 100 };

export function luckOf(name: string, rolls: readonly Pool[], swing: number | undefined): Luck {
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

/** "higher than 83% of fair rolls" */
export function heightOf(percentile: number): string {
  const share = Math.min(99, Math.round(Math.max(percentile, 1 - percentile) * 100));
  return share < 60 ? "about average" : `${percentile > 0.5 ? "higher" : "lower"} than ${share}% of fair rolls`;
}

function wordsFor(name: string, dice: number, percentile: number, swing = 0): string {
  if (dice === 0) return `${name} has rolled no dice.`;
  const points = Math.round(Math.abs(swing) * 100);
  const effect = ` Those moves ${swing > 0 ? "raised" : "lowered"} their chance to win by ${counted(points, "point")}.`;
  return `${name}'s ${counted(dice, "die was", "dice were")} ${heightOf(percentile)}.${points > 0 ? effect : ""}`;
}

/** Whose dice a pool is: the actor's, unless its label begins with another's name. */
export function rollerOf({ label }: Pool, actor: string, names: readonly string[]): string {
  return names.find((name) => label?.startsWith(`${name}: `)) ?? actor;
}
