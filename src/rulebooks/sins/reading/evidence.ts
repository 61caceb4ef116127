import { sum } from "../../../dice/source.ts";
import { isSpell, type Kind, type Move, regainsMp } from "../moves.ts";
import { type Facing, resolve, type Table } from "../resolve.ts";
import type { Gauges } from "../state.ts";
import type { Slot } from "./declared.ts";
import { isInReach, isOverdone, pricings, product, type TryOut } from "./pricing.ts";
import { isSettled } from "./slots.ts";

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

/** How many more turns may be tried out, in all the searches of one match. */
export interface Allowance {
  tries: number;
}

/** Past so many tries, or so many ways that fit, the figures say too little about a turn and the question is asked. */
const MOST_TRIES = 12_000;
const MOST_FITS = 200;

/** The opponent's buffer is spent by now, whatever a referee prints for it. */
function agrees({ own, theirs }: Facing, after: Evidence["after"]): boolean {
  const same = (gauges: Gauges, { health = gauges.health, mana = gauges.mana }: Partial<Gauges>): boolean =>
    health === gauges.health && mana === gauges.mana;
  return same(own, after.own) && same(theirs, after.theirs) && (after.own.buffer ?? own.buffer) === own.buffer;
}

/** Every way to fill the slots that gives the referee's figures, or nothing if they are too many to try. */
export function fitsOf(slots: readonly Slot[], evidence: Evidence, allowance: Allowance): Fit[] | undefined {
  const { table, before, faces, after } = evidence;
  // A turn that is wholly told takes one try, which is always allowed.
  const floor = slots.every(isSettled) ? -Infinity : Math.max(0, allowance.tries - MOST_TRIES);
  const tryOut: TryOut = (moves, from = before) => {
    allowance.tries--;
    return resolve(table, from, moves, faces);
  };
  const fits: Fit[] = [];
  const isSpent = (): boolean => allowance.tries <= floor || fits.length > MOST_FITS;
  const explained = new Set<string>();
  for (const kinds of isSpent() ? [] : cheapestFirst(slots, evidence)) {
    // When all HP and MP are given, only the Defences can differ: one way to share MP among spells is as good as another.
    const defences = kinds.map((kind) => kind === "defence").join();
    const isNeedless = (): boolean => givesAll(after) && explained.has(defences) && unpricedIn(kinds, slots) > 1;
    if (isNeedless() || !isInReach(kinds, slots, evidence, tryOut)) continue;
    for (const moves of pricings(kinds, slots, evidence, tryOut)) {
      if (isSpent() || isNeedless()) break;
      const fit = moves && fitOf(moves, tryOut(moves), evidence);
      if (fit === undefined) continue;
      fits.push(fit);
      explained.add(defences);
    }
    if (isSpent()) break;
  }
  return isSpent() ? undefined : fits;
}

/** Both fighters' HP and MP after it, as a key. */
export function standingsOf({ outcome: { own, theirs } }: Fit): string {
  return [own.health, own.mana, theirs.health, theirs.mana].join();
}

function fitOf(moves: Move[], { own, theirs }: Facing, { before, after }: Evidence): Fit | undefined {
  const outcome = { own, theirs };
  return agrees(outcome, after) && isPaidFor(moves, before) ? { moves, outcome } : undefined;
}

function givesAll({ own, theirs }: Evidence["after"]): boolean {
  return [own.health, own.mana, theirs.health, theirs.mana].every((figure) => figure !== undefined);
}

function unpricedIn(kinds: readonly Kind[], slots: readonly Slot[]): number {
  return kinds.filter((kind, place) => isSpell(kind) && slots[place]?.mp === undefined).length;
}

function cheapestFirst(slots: readonly Slot[], evidence: Evidence): Kind[][] {
  const all = product(slots.map((slot, place) => kindsLeft(slot, place, evidence)));
  return [...slots.keys(), slots.length].flatMap((count) => all.filter((kinds) => unpricedIn(kinds, slots) === count));
}

/** Leaves out what would do more than the figures show even by itself. */
function kindsLeft({ kinds, mp = 1 }: Slot, place: number, { table, before, faces, after }: Evidence): Kind[] {
  if (kinds.length === 1 || after.theirs.health === 0) return kinds;
  const others = faces.map((_, each) => each).filter((each) => each !== place);
  return kinds.filter((kind) => {
    const moves = faces.map(() => ({ kind, mp: isSpell(kind) ? mp : 0 }));
    const { own, theirs } = resolve(table, before, moves, faces, others);
    return !isOverdone({ own: { ...own, mana: Infinity }, theirs }, after);
  });
}

/** A spell with no MP behind it does nothing, and so would explain any figures. */
function isPaidFor(moves: readonly Move[], { own }: Facing): boolean {
  const regained = moves.findIndex(({ kind }) => regainsMp(kind));
  return sum(moves.slice(0, regained < 0 ? undefined : regained).map(({ mp }) => mp)) <= own.mana;
}
