import { attempt, type Place, Refusal } from "../../../basics/refusal.ts";
import type { Pool } from "../../../dice/source.ts";
import { blankPapers, marginOf, observingDesk, seenDice } from "../../../referee/desk.ts";
import type { Setup } from "../../../referee/rulebook.ts";
import { decide } from "../fight/decide.ts";
import { evolve } from "../fight/evolve.ts";
import { start } from "../fight/start.ts";
import type { State } from "../fight/state.ts";
import type { IslesKinds } from "../kinds.ts";
import type { IslesAction } from "../steps.ts";

/** Who takes the staff's steps that a reading needs. No screen name has brackets. */
export const THE_LOG = "(the transcript)";

/** What a reading plays its actions on: the fight itself, or a rehearsal of it. */
export interface Table {
  readonly state: State;
  observe(action: IslesAction, pools: readonly Pool[], place: Place): Refusal | undefined;
}

/** The state that an action would lead to. Nothing is recorded. */
export function foresee(state: State, action: IslesAction, pools: readonly Pool[]): State | Refusal {
  const dice = seenDice(pools, action.by);
  const events = attempt(() => decide(state, action, observingDesk(blankPapers(), state.options, dice, { line: 0 })));
  if (events instanceof Refusal) return events;
  return dice.left.length > 0
    ? new Refusal("wrong-dice", "No rule calls for these dice.")
    : events.reduce(evolve, state);
}

/** A fight that is not on record, to see how far a log goes before its terms are settled. */
export class Rehearsal implements Table {
  state: State;
  /** The state before the last roll that counted. */
  previous: State;
  /** All that it was given, refused or not. */
  readonly actions: Parameters<Table["observe"]>[] = [];

  constructor(setup: Setup<IslesKinds>) {
    this.state = start(setup, marginOf(blankPapers(), setup.options));
    this.previous = this.state;
  }

  observe(action: IslesAction, pools: readonly Pool[], place: Place): Refusal | undefined {
    this.actions.push([action, pools, place]);
    if (this.state.ending !== undefined) return new Refusal("fight-over", "The fight is already over.");
    const next = foresee(this.state, action, pools);
    if (next instanceof Refusal) return next;
    if (pools.length > 0) this.previous = this.state;
    this.state = next;
    return undefined;
  }
}
