/** What the rest of the log says about a guess at one roll. */
import { abilities } from "../abilities.ts";
import { diceNow } from "../fight/dice.ts";
import { fighterOf, type State, standing } from "../fight/state.ts";
import type { Move } from "./moves.ts";
import { gapAfter, spokenBy } from "./timeline.ts";
import type { Walk } from "./walk.ts";

/** How many throws ahead a guess is held against the dice. */
const AHEAD = 12;

/** The next score, and whoever rolls next, leave room for this state. */
export function fitsWhatFollows(walk: Walk, move: Move, after: State): boolean {
  const { by, last } = move;
  const { timeline } = walk.scene;
  const next = walk.throws[last + 1];
  if (rollsWhileHeld(walk, move, after) || rollsArmed(walk, move, after)) return false;
  const casting = move.words.hinted.includes("cast");
  if (casting && (skipsUnheld(walk, move, after) || sitsOutUnheld(walk, move, after))) return false;
  const scores = gapAfter(timeline, last).find((line) => line.scores)?.scores;
  if (scores !== undefined) return walk.scores.agrees(after, scores);
  // Between two fighters the score often comes once a round. Only a spell would change both figures.
  if (next === undefined || next.by === by || standing(walk.state).length > 2) return true;
  const later = gapAfter(timeline, last + 1).find((line) => line.scores)?.scores;
  const casts = walk.wordsIn(spokenBy(next.by, next.gap)).hinted.includes("cast");
  const mage = casts || walk.fighter(next.by).dice.magic !== undefined;
  return later === undefined || mage || walk.scores.agrees(after, later, next.by);
}

function rollsWhileHeld(walk: Walk, { by, last }: Move, after: State): boolean {
  const next = walk.throws[last + 1];
  if (next === undefined || next.by === by || after.waiting[0] === next.by) return false;
  return fighterOf(after, next.by).heldIn !== walk.fighter(next.by).heldIn && spokenBy(by, next.gap).length === 0;
}

/** A mage acts twice running with no word from the opponent, as only a hold allows. */
function skipsUnheld(walk: Walk, { by, last }: Move, after: State): boolean {
  const next = walk.throws[last + 1];
  const [awaited = by] = after.waiting;
  if (next?.by !== by || awaited === by || after.ending !== undefined) return false;
  return spokenBy(by, next.gap).length > 0 && spokenBy(awaited, next.gap).length === 0;
}

/** After a botch the opponent acts twice running with no word from the mage, as when a hold has backlashed. */
function sitsOutUnheld(walk: Walk, { by, last, pools }: Move, after: State): boolean {
  const botched = pools.every(({ faces }) => faces.every((face) => face < after.options.successAt));
  const held = fighterOf(after, by).heldIn !== walk.fighter(by).heldIn;
  if (!botched || held || standing(after).length !== 2) return false;
  const coming = walk.throws.slice(last + 1, last + 4);
  const returns = coming.findIndex((each) => each.by === by || spokenBy(by, each.gap).length > 0);
  const meanwhile = returns < 0 ? coming : coming.slice(0, returns);
  return meanwhile.filter((each) => spokenBy(each.by, each.gap).length > 0).length > 1;
}

/**
 * Whether the fighters' next rolls have sides that this state gives them, which shows a boost or a cut.
 * It looks no further than a roll that could be another spell.
 */
export function fitsNextDice(walk: Walk, { last }: Move, after: State): boolean {
  const seen = new Set<string>();
  for (const { by, pool } of walk.throws.slice(last + 1, last + 1 + after.fighters.length)) {
    if (seen.has(by)) break;
    seen.add(by);
    const fighter = fighterOf(after, by);
    const kinds = abilities().filter(
      (kind) => fighter.dice[kind] && diceNow(after, fighter, kind).sides === pool.sides,
    );
    if (kinds.length === 0 && fighter.dice.combat !== undefined) return false;
    if (kinds.length === 0 || kinds.includes("magic")) break;
  }
  return true;
}

/** Whoever it would disarm goes straight on to roll all their Combat dice. */
function rollsArmed(walk: Walk, { by, last }: Move, after: State): boolean {
  const [next, second] = [walk.throws[last + 1], walk.throws[last + 2]];
  if (next === undefined || next.by === by || walk.fighter(next.by).disarmed !== undefined) return false;
  const fighter = fighterOf(after, next.by);
  if (
    fighter.disarmed === undefined ||
    walk.wordsIn(spokenBy(next.by, next.gap)).told.some((deed) => deed !== "observe")
  )
    return false;
  const { faces, sides } = (fighter.observing && second?.by === next.by ? second : next).pool;
  return faces.length > 1 && sides === diceNow(after, fighter, "combat").sides && spokenBy(by, next.gap).length === 0;
}

/** How many of the coming rolls this state accounts for: by their order, then by their dice. It only ranks guesses. */
export function rollsForeseen(walk: Walk, { last }: Move, after: State): number {
  const coming = walk.throws.slice(last + 1, last + 1 + AHEAD);
  const turnsIn = (round: number, names: readonly string[]): string[] =>
    names.filter((name) => fighterOf(after, name).heldIn !== round && fighterOf(after, name).out === undefined);
  const turns = [...turnsIn(after.round, after.waiting), ...turnsIn(after.round + 1, after.order)];
  const parting = turns.findIndex((name, index) => coming[index]?.by !== name);
  const known = coming.filter(({ by, pool }) => {
    const fighter = fighterOf(after, by);
    return abilities().some((kind) => {
      const set = fighter.dice[kind] && diceNow(after, fighter, kind);
      return set?.sides === pool.sides && set.count === pool.faces.length;
    });
  });
  const inOrder = parting < 0 || parting >= coming.length;
  return (inOrder ? AHEAD : 0) + known.length;
}
