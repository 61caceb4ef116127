import { sum } from "../../../dice/source.ts";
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
const AMPLE = 1e9;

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
    if (!isInReach(kinds, slots, evidence)) continue;
    for (const moves of pricings(kinds, slots, evidence, outcomeOf)) {
      const outcome = outcomeOf(moves);
      if (agrees(outcome, after) && isPaidFor(moves, before))
        fits.push({ moves, outcome: { own: outcome.own, theirs: outcome.theirs } });
    }
    if (tries > MOST_TRIES) return undefined;
  }
  return fits;
}

/** A spell with no MP behind it does nothing, and so would explain any figures. */
function isPaidFor(moves: readonly Move[], { own }: Facing): boolean {
  const regained = moves.findIndex(({ kind }) => regainsMp(kind));
  return sum(moves.slice(0, regained < 0 ? undefined : regained).map(({ mp }) => mp)) <= own.mana;
}

/** The most MP that the turn's spells can have cost. */
function mostSpent(kinds: readonly Kind[], { own }: Facing, after: Evidence["after"]): number {
  return after.own.mana === undefined || kinds.some(regainsMp) ? Infinity : own.mana - after.own.mana;
}

/** Whether the figures lie between what the weakest and the strongest spells would do. It spares most of the search. */
function isInReach(kinds: readonly Kind[], slots: readonly Slot[], { table, before, faces, after }: Evidence): boolean {
  if (after.theirs.health === 0 || !kinds.some(isSpell)) return true;
  const spent = mostSpent(kinds, before, after);
  if (kinds.filter(isSpell).length > spent) return false;
  // So much HP and MP that nobody falls and no spell goes unpaid.
  const ample = {
    own: { ...before.own, mana: Infinity },
    theirs: { ...before.theirs, health: before.theirs.health + AMPLE },
  };
  const castAt = (unknown: number): Facing => {
    const moves = kinds.map((kind, place) => ({ kind, mp: isSpell(kind) ? (slots[place]?.mp ?? unknown) : 0 }));
    return resolve(table, ample, moves, faces);
  };
  const [weakest, strongest] = [castAt(0), castAt(Math.min(spent, table.round.spellCap))];
  const within = (figure: number | undefined, least: number, most: number): boolean =>
    figure === undefined || (least <= figure && figure <= most);
  return (
    within(after.own.health, weakest.own.health, strongest.own.health) &&
    within(after.theirs.health, strongest.theirs.health - AMPLE, weakest.theirs.health - AMPLE) &&
    within(after.theirs.mana, weakest.theirs.mana, weakest.theirs.mana)
  );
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
  const spent = mostSpent(kinds, before, after);
  const amounts = upTo(Math.max(1, Math.min(table.round.spellCap, spent)));
  const unpriced = kinds.findLastIndex((kind, place) => isSpell(kind) && slots[place]?.mp === undefined);
  const choices = kinds.map((kind, place): Move[] => {
    const known = isSpell(kind) ? slots[place]?.mp : 0;
    return (known !== undefined ? [known] : place === unpriced ? [1] : amounts).map((mp) => ({ kind, mp }));
  });
  const kind = kinds[unpriced];
  if (kind === undefined) return product(choices);
  // If the opponent falls, what follows the last spell may never be paid for.
  const cutShort =
    after.theirs.health === 0 && kinds.slice(unpriced + 1).some((each) => isSpell(each) || regainsMp(each));
  return product(choices).flatMap((moves) => {
    const castAt = (mp: number): Move[] => moves.with(unpriced, { kind, mp });
    const cheapest = outcomeOf(moves);
    if (isOverdone(cheapest, after) && !cutShort) return [];
    const capped = regains && (cheapest.own.mana >= table.round.mana || left === 0);
    if (left !== undefined && !cutShort && !capped) {
      const mp = spent === 0 ? 1 : 1 + cheapest.own.mana - left;
      return mp >= 1 && mp <= table.round.spellCap ? [castAt(mp)] : [];
    }
    // The MP does not show it, so each amount is tried until the spell does too much.
    const possible: Move[][] = [];
    for (let mp = 1; mp <= amounts.length && (cutShort || !isOverdone(outcomeOf(castAt(mp)), after)); mp++) {
      possible.unshift(castAt(mp));
    }
    return possible;
  });
}

/** More MP in a spell could only take it further from the figures. */
function isOverdone({ own, theirs }: Facing, after: Evidence["after"]): boolean {
  return (
    theirs.health < (after.theirs.health ?? 0) ||
    own.health > (after.own.health ?? Infinity) ||
    own.mana < (after.own.mana ?? 0)
  );
}

/** From the most down to 1, as a spell is most often cast at full strength. */
export function upTo(most: number): number[] {
  return Array.from({ length: most }, (_, index) => most - index);
}

function product<T>(lists: readonly (readonly T[])[]): T[][] {
  return lists.reduce((rows: T[][], list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);
}
