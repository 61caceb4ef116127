import { isSpell, type Kind, type Move, regainsMp } from "../moves.ts";
import type { Facing } from "../resolve.ts";
import type { Slot } from "./declared.ts";
import type { Evidence } from "./evidence.ts";

/** Works a turn out, from the gauges before it unless others are given. */
export type TryOut = (moves: readonly Move[], from?: Facing) => Facing;

const AMPLE = 1e9;

/** The most MP that the turn's spells can have cost. */
function mostSpent(kinds: readonly Kind[], { own }: Facing, after: Evidence["after"]): number {
  return after.own.mana === undefined || kinds.some(regainsMp) ? Infinity : own.mana - after.own.mana;
}

/** Whether the figures lie between what the weakest and the strongest spells would do. It spares most of the search. */
export function isInReach(kinds: readonly Kind[], slots: readonly Slot[], evidence: Evidence, tryOut: TryOut): boolean {
  const { table, before, after } = evidence;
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
    return tryOut(moves, ample);
  };
  const [weakest, strongest] = [castAt(0), castAt(Math.min(spent, table.round.spellCap))];
  const within = (figure: number | undefined, least: number, most: number): boolean =>
    figure === undefined || (least <= figure && figure <= most);
  return (
    within(after.own.buffer, weakest.own.buffer, weakest.own.buffer) &&
    within(after.own.health, weakest.own.health, strongest.own.health) &&
    within(after.theirs.health, strongest.theirs.health - AMPLE, weakest.theirs.health - AMPLE) &&
    within(after.theirs.mana, weakest.theirs.mana, weakest.theirs.mana)
  );
}

/**
 * The MP that the spells might have had. The last one's follows from the MP that is left, where that is given.
 * It gives `undefined` between tries, so that the search can be called off.
 */
export function* pricings(
  kinds: readonly Kind[],
  slots: readonly Slot[],
  evidence: Evidence,
  tryOut: TryOut,
): Generator<Move[] | undefined> {
  const { spellCap } = evidence.table.round;
  const amounts = upTo(Math.max(1, Math.min(spellCap, mostSpent(kinds, evidence.before, evidence.after))));
  const unpriced = kinds.findLastIndex((kind, place) => isSpell(kind) && slots[place]?.mp === undefined);
  const choices = kinds.map((kind, place): Move[] => {
    const known = isSpell(kind) ? slots[place]?.mp : 0;
    return (known !== undefined ? [known] : place === unpriced ? [1] : amounts).map((mp) => ({ kind, mp }));
  });
  for (const moves of product(choices)) {
    yield* unpriced < 0 ? [moves] : [undefined, ...lastPricings(moves, unpriced, amounts.length, evidence, tryOut)];
  }
}

/** The turn with each amount that the spell at this place might have had. It comes in with 1 MP. */
function lastPricings(moves: Move[], place: number, most: number, evidence: Evidence, tryOut: TryOut): Move[][] {
  const { table, before, after } = evidence;
  const kinds = moves.map(({ kind }) => kind);
  const castAt = (mp: number): Move[] => moves.map((move, each) => (each === place ? { ...move, mp } : move));
  // If the opponent falls, what follows the spell may never be paid for.
  if (after.theirs.health === 0 && kinds.slice(place + 1).some((each) => isSpell(each) || regainsMp(each))) {
    return upTo(most).map(castAt);
  }
  const cheapest = tryOut(moves);
  if (isOverdone(cheapest, after)) return [];
  const left = after.own.mana;
  const capped = kinds.some(regainsMp) && (cheapest.own.mana >= table.round.mana || left === 0);
  if (left !== undefined && !capped) {
    const mp = mostSpent(kinds, before, after) === 0 ? 1 : 1 + cheapest.own.mana - left;
    return mp >= 1 && mp <= table.round.spellCap ? [castAt(mp)] : [];
  }
  // The MP does not show it, so each amount is tried until the spell does too much.
  let dearest = 1;
  while (dearest < most && !isOverdone(tryOut(castAt(dearest + 1)), after)) dearest++;
  return upTo(dearest).map(castAt);
}

/** More actions, or more MP in a spell, could only take it further from the figures. */
export function isOverdone({ own, theirs }: Facing, after: Evidence["after"]): boolean {
  return (
    theirs.health < (after.theirs.health ?? 0) ||
    theirs.mana < (after.theirs.mana ?? 0) ||
    own.health > (after.own.health ?? Infinity) ||
    own.mana < (after.own.mana ?? 0) ||
    own.buffer > (after.own.buffer ?? Infinity)
  );
}

/** From the most down to 1, as a spell is most often cast at full strength. */
export function upTo(most: number): number[] {
  return Array.from({ length: most }, (_, index) => most - index);
}

export function product<T>(lists: readonly (readonly T[])[]): T[][] {
  return lists.reduce((rows: T[][], list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);
}
