import { DAY } from "../../basics/calendar.ts";
import type { Pool } from "../../dice/source.ts";

/** What any log of one fight shows alike, wherever it begins and whatever printed it. */
export interface Trace {
  type: string;
  fighters: string[];
  /** Each roll's faces from low to high, since bots differ in the order that they print. */
  rolls: { sides: number; faces: number[] }[];
  /** When it began, if the transcript or its sender says. */
  date?: number | undefined;
}

/** Rolls that would fall alike less than once in 2^40 times belong to one fight. */
const TELLING_BITS = 40;
/** The same, when they are all the rolls of both fights, so that there is only one way to line them up. */
const TELLING_BITS_WHEN_WHOLE = 28;
/** Two players' clocks can be a day and more apart. */
const SAME_DAY = 2 * DAY;
const MOST_ROLLS = 500;

export function rollsOf(pools: readonly Pool[]): Trace["rolls"] {
  return pools
    .filter(({ faces }) => faces.length > 0)
    .slice(-MOST_ROLLS)
    .map(({ sides, faces }) => ({ sides, faces: faces.toSorted((a, b) => a - b) }));
}

/** A fight with few rolls or none, such as an early default, can look like another without being it: that is `alike`. */
export function compare(one: Trace, other: Trace): "same" | "alike" | "different" {
  if (one.fighters.filter((name) => other.fighters.includes(name)).length < 2) return "different";
  const { bits, length } = longestRun(one.rolls, other.rolls);
  const [fewer, more] = [one.rolls.length, other.rolls.length].sort((a, b) => a - b);
  if (bits >= (length === more ? TELLING_BITS_WHEN_WHOLE : TELLING_BITS)) return "same";
  const apart = one.date === undefined || other.date === undefined ? undefined : Math.abs(one.date - other.date);
  if (length !== fewer || (apart ?? 0) > SAME_DAY) return "different";
  if (fewer !== 0) return "alike";
  return one.type === other.type && (more === 0 || apart !== undefined) ? "alike" : "different";
}

/** At least how unlikely a roll's faces are, in any order. */
function bitsOf({ sides, faces }: Trace["rolls"][number]): number {
  return Math.max(
    0,
    faces.reduce((bits, _, before) => bits + Math.log2(sides / (before + 1)), 0),
  );
}

/** The most telling run of rolls that comes, unbroken, in both. */
function longestRun(one: Trace["rolls"], other: Trace["rolls"]): { bits: number; length: number } {
  const none = { bits: 0, length: 0 };
  const theirs = other.map((roll) => `${roll.sides}:${roll.faces}`);
  let best = none;
  let runs: (typeof none)[] = [];
  for (const roll of one) {
    const own = `${roll.sides}:${roll.faces}`;
    const before = runs;
    runs = theirs.map((each, at) => {
      if (each !== own) return none;
      const { bits, length } = before[at - 1] ?? none;
      const run = { bits: bits + bitsOf(roll), length: length + 1 };
      if (run.bits >= best.bits) best = run;
      return run;
    });
  }
  return best;
}
