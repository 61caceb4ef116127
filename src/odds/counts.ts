import { seededDice } from "../dice/random.ts";
import type { Policy } from "../referee/chances.ts";
import { playOut } from "./play-out.ts";
import { namesIn, type Position } from "./position.ts";

/** Fights are handed out, and budgets checked, this many at a time. */
export const CHUNK = 25;

/** How some fights came out. These are whole numbers, so they add up to the same in any order. */
export interface Counts {
  runs: number;
  moves: number;
  /** In the order of the fighters. */
  wins: number[];
  /** The endings without a winner, by outcome, with `endless` and `stuck`. */
  others: Record<string, number>;
  /** The fights that ended, and the sums of their moves and their last rounds. */
  ended: { runs: number; moves: number; rounds: number };
  /** The fights in which the first fighter went first, and those in which another did, with the first fighter's wins. */
  first: { runs: number; wins: number };
  second: { runs: number; wins: number };
}

export function noCounts(fighters: number): Counts {
  return {
    runs: 0,
    moves: 0,
    wins: new Array<number>(fighters).fill(0),
    others: {},
    ended: { runs: 0, moves: 0, rounds: 0 },
    first: { runs: 0, wins: 0 },
    second: { runs: 0, wins: 0 },
  };
}

/** Plays one chunk of a simulation. Each fight has dice of its own, from the seed and its number, so any thread can play it. */
export function playChunk(
  position: Position,
  policy: Policy,
  { seed, runs }: { seed: number; runs: number },
  chunk: number,
): Counts {
  const names = namesIn(position);
  const counts = noCounts(names.length);
  for (let run = chunk * CHUNK; run < Math.min(runs, (chunk + 1) * CHUNK); run++) {
    const { ending, stuck, moves, round, opener } = playOut(position, policy, seededDice(run * 2 ** 32 + seed));
    const won = names.map((name) => (ending?.winners.includes(name) ? 1 : 0));
    const other = ending?.outcome ?? (stuck ? "stuck" : "endless");
    const order = opener === names[0] ? "first" : "second";
    addCounts(counts, {
      runs: 1,
      moves,
      wins: won,
      others: ending?.winners.length ? {} : { [other]: 1 },
      ...(ending !== undefined && { ended: { runs: 1, moves, rounds: round ?? 0 } }),
      ...(opener !== undefined && { [order]: { runs: 1, wins: won[0] } }),
    });
  }
  return counts;
}

export function addCounts(counts: Counts, more: Partial<Counts> & Pick<Counts, "runs" | "moves">): void {
  counts.runs += more.runs;
  counts.moves += more.moves;
  for (const part of ["wins", "others", "ended", "first", "second"] as const) {
    const sums = counts[part] as Record<string, number>;
    for (const [key, count] of Object.entries<number>(more[part] ?? {})) sums[key] = (sums[key] ?? 0) + count;
  }
}
