import { makeLimit } from "../../../dice/limits.ts";
import { sum } from "../../../dice/source.ts";
import { LIMITS } from "../limits.ts";
import { type Frame, fail, type Rolled } from "./types.ts";

export interface Notation {
  count: number;
  sides: number;
  explodes?: boolean;
  /** Above 0 the highest are kept, and below it the lowest. */
  keep?: number | undefined;
  bonus?: number;
}

const NOTATION = /^(\d{0,9})d(\d{1,9})(!)?(?:k([hl])(\d{1,9}))? ?(?:([+-]) ?(\d{1,9}))?$/i;
const known = new Map<string, Notation>();

/** `2d6`, `d20`, `3d6!`, `4d6kh3`, `1d8+2` */
export function parseNotation(text: string): Notation | undefined {
  const seen = known.get(text);
  if (seen !== undefined) return seen;
  const [whole, count, sides, explodes, end, kept, sign, bonus] = NOTATION.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const notation = {
    count: Number(count || 1),
    sides: Number(sides),
    explodes: explodes !== undefined,
    keep: kept === undefined ? undefined : Number(kept) * (end?.toLowerCase() === "h" ? 1 : -1),
    bonus: bonus === undefined ? 0 : Number(sign + bonus),
  };
  if (known.size > 500) known.clear();
  known.set(text, notation);
  return notation;
}

/** Why these dice cannot be rolled, if they cannot. */
export function diceFault({ count, sides, explodes }: Notation): string | undefined {
  if (!Number.isInteger(count)) return `${count} is not a whole number of dice`;
  if (count > LIMITS.dice) return `one action can roll at most ${makeLimit(LIMITS.dice)} dice`;
  if (!Number.isInteger(sides) || sides < 1 || sides > LIMITS.sides) {
    return `a die has 1 to ${makeLimit(LIMITS.sides)} sides, not ${sides}`;
  }
  return explodes && sides === 1 ? "a die with one side would explode for ever" : undefined;
}

/** A pool that penalties have taken below nothing is empty. */
export function rollDice({ bout, me }: Frame, label: string, notation: Notation): Rolled {
  const fault = diceFault(notation);
  if (fault !== undefined) fail(fault);
  const { count, sides, explodes, keep, bonus = 0 } = notation;
  let faces = bout.roll(me, label, count, sides);
  for (let last = faces; explodes && last.length > 0; faces = [...faces, ...last]) {
    last = bout.roll(me, label, last.filter((face) => face === sides).length, sides);
  }
  if (keep !== undefined) faces = kept(faces, keep);
  return { faces, total: sum(faces) + bonus };
}

export function kept(faces: readonly number[], keep: number): number[] {
  return faces.toSorted((a, b) => (keep > 0 ? b - a : a - b)).slice(0, Math.abs(keep));
}
