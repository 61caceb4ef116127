/** The rolls of a hand, sorted into the kinds that the rules can tell apart. */
import { pointsFor } from "../../common/hit-chart.ts";
import { LOWEST_HIT } from "../fight/sids.ts";
import type { Hand } from "../hand.ts";
import type { State } from "../state.ts";

export interface Throw {
  chance: number;
  /** One roll of this kind, to show to the rules. */
  faces: number[];
  hits: number;
  selfies: number;
  /** What else about it can matter, as bits. */
  marks: number;
}

const [A_ONE, A_MAXIMUM, A_DOUBLE, NO_INSTANT] = [1, 2, 4, 8];
export const KINDS_OF_MARKS = 16;

/** The kinds of mod that a roll could make fail. */
type AtRisk = Record<"offense" | "defense", boolean>;

/** Faces that are all the same to the rules. */
interface Band extends Omit<Throw, "chance"> {
  pairs: boolean;
}

/** The likeliest first. `spend` hears of the work, and may end it. */
export function throwsOf(state: State, { count, sides }: Hand, atRisk: AtRisk, spend: (work: number) => void): Throw[] {
  // The throws of so many dice, all from the bands so far.
  let partial: Throw[][] = [[{ chance: 1, faces: [], hits: 0, selfies: 0, marks: 0 }]];
  for (const band of bandsOf(state, sides, atRisk)) {
    const next = Array.from({ length: count + 1 }, () => new Map<number, Throw>());
    for (const [used, throws] of partial.entries()) {
      for (let dice = 0; used + dice <= count; dice++) {
        const places = choose(count - used, dice);
        for (const part of partsOf(band, dice, sides)) {
          spend(throws.length * 50);
          for (const each of throws) join(next[used + dice] as Map<number, Throw>, each, part, places);
        }
      }
    }
    partial = next.map((throws) => [...throws.values()]);
  }
  return (partial[count] ?? []).sort((a, b) => b.chance - a.chance);
}

function join(throws: Map<number, Throw>, one: Throw, other: Throw, places: number): void {
  const chance = one.chance * other.chance * places;
  const hits = one.hits + other.hits;
  const selfies = one.selfies + other.selfies;
  const marks = one.marks | other.marks;
  const key = (hits * 32 + selfies) * KINDS_OF_MARKS + marks;
  const same = throws.get(key);
  if (same === undefined) throws.set(key, { chance, faces: one.faces.concat(other.faces), hits, selfies, marks });
  else same.chance += chance;
}

function bandsOf({ terms, options }: State, sides: number, atRisk: AtRisk): Band[] {
  const bands = new Map<string, Band>();
  for (let face = 1; face <= sides; face++) {
    const hits = pointsFor(face, options.hitChart);
    const selfies = terms.selfies && face < LOWEST_HIT ? 1 : 0;
    const pairs = terms.doubles && face >= LOWEST_HIT;
    const marks =
      (atRisk.offense && face === 1 ? A_ONE : 0) |
      (atRisk.defense && face === sides ? A_MAXIMUM : 0) |
      (terms.instants && face < sides ? NO_INSTANT : 0);
    const key = `${hits} ${selfies} ${pairs} ${marks}`;
    const band = bands.get(key) ?? { faces: [], hits, selfies, pairs, marks };
    band.faces.push(face);
    bands.set(key, band);
  }
  return [...bands.values()];
}

/** The ways in which so many dice can all fall in a band: with no two alike, or with a double. */
function partsOf({ faces, hits, selfies, pairs, marks }: Band, dice: number, sides: number): Throw[] {
  const all = (faces.length / sides) ** dice;
  const alike = new Array<number>(dice).fill(faces[0] as number);
  const part = { chance: all, faces: alike, hits: hits * dice, selfies: selfies * dice, marks: dice > 0 ? marks : 0 };
  if (!pairs || dice < 2) return [part];
  const apart = alike.reduce((chance, _, die) => (chance * Math.max(0, faces.length - die)) / sides, 1);
  const double = { ...part, chance: all - apart, marks: marks | A_DOUBLE };
  return apart === 0 ? [double] : [double, { ...part, chance: apart, faces: faces.slice(0, dice) }];
}

function choose(all: number, some: number): number {
  return some === 0 ? 1 : (choose(all - 1, some - 1) * all) / some;
}
