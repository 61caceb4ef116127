import { isSpell, type Kind, type Move, regainsMp } from "../moves.ts";
import { type Facing, resolve, type Table } from "../resolve.ts";
import type { Gauges } from "../state.ts";
import type { Slot } from "./declared.ts";

/** A turn's dice, the gauges before it, and what the referee gave after it. */
export interface Evidence {
  table: Table;
  faces: readonly number[];
  before: Facing;
  after: { own: Partial<Gauges>; theirs: Partial<Gauges> };
}

/** Actions that would give the referee's figures. */
export interface Fit {
  moves: Move[];
  outcome: Facing;
}

/** Past this many ways to fill a turn, the figures are not searched and the question is asked. */
const MOST_TRIES = 150_000;

/** The opponent's buffer is spent by now, whatever a referee prints for it. */
function agrees({ own, theirs }: Facing, after: Evidence["after"]): boolean {
  const same = (gauges: Gauges, { health = gauges.health, mana = gauges.mana }: Partial<Gauges>): boolean =>
    health === gauges.health && mana === gauges.mana;
  return same(own, after.own) && same(theirs, after.theirs) && (after.own.buffer ?? own.buffer) === own.buffer;
}

/** Every way to fill the slots that gives the referee's figures, or nothing if they are too many to try. */
export function fitsOf(slots: readonly Slot[], evidence: Evidence): Fit[] | undefined {
  const { table, before, faces, after } = evidence;
  const fits: Fit[] = [];
  let tries = 0;
  const outcomeOf = (moves: readonly Move[]): Facing => {
    tries++;
    return resolve(table, before, moves, faces);
  };
  for (const kinds of product(slots.map((slot) => slot.kinds))) {
    for (const moves of pricings(kinds, slots, evidence, outcomeOf)) {
      const outcome = outcomeOf(moves);
      if (agrees(outcome, after)) fits.push({ moves, outcome: { own: outcome.own, theirs: outcome.theirs } });
    }
    if (tries > MOST_TRIES) return undefined;
  }
  return fits;
}

/** The MP that the spells might have had. The last one's follows from the MP that is left, where that is given. */
function pricings(
  kinds: readonly Kind[],
  slots: readonly Slot[],
  { table, before, after }: Evidence,
  outcomeOf: (moves: readonly Move[]) => Facing,
): Move[][] {
  const left = after.own.mana;
  const regains = kinds.some(regainsMp);
  const spent = left === undefined || regains ? Infinity : before.own.mana - left;
  const amounts = upTo(Math.max(1, Math.min(table.round.spellCap, spent)));
  const unpriced = kinds.findLastIndex((kind, place) => isSpell(kind) && slots[place]?.mp === undefined);
  const choices = kinds.map((kind, place): Move[] => {
    const known = isSpell(kind) ? slots[place]?.mp : 0;
    return (known !== undefined ? [known] : place === unpriced ? [1] : amounts).map((mp) => ({ kind, mp }));
  });
  const kind = kinds[unpriced];
  if (kind === undefined) return product(choices);
  return product(choices).flatMap((moves) => {
    const cheapest = outcomeOf(moves).own.mana;
    const hidden =
      left === undefined || after.theirs.health === 0 || (regains && (cheapest >= table.round.mana || left === 0));
    const possible = hidden ? amounts : amounts.filter((mp) => mp === 1 + cheapest - left || (mp === 1 && spent === 0));
    return possible.map((mp) => moves.with(unpriced, { kind, mp }));
  });
}

/** From the most down to 1, as a spell is most often cast at full strength. */
export function upTo(most: number): number[] {
  return Array.from({ length: most }, (_, index) => most - index);
}

function product<T>(lists: readonly (readonly T[])[]): T[][] {
  return lists.reduce((rows: T[][], list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);
}
