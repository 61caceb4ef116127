import { attempt, type Place, Refusal } from "../../../basics/refusal.ts";
import type { Pool } from "../../../dice/source.ts";
import { blankPapers, marginOf, observingDesk, seenDice } from "../../../referee/desk.ts";
import type { Setup } from "../../../referee/rulebook.ts";
import { decide, disqualify } from "../fight/decide.ts";
import { evolve } from "../fight/evolve.ts";
import { start } from "../fight/start.ts";
import type { State } from "../fight/state.ts";
import type { IslesKinds } from "../kinds.ts";
import type { IslesAction } from "../steps.ts";

/** Who takes the staff's steps that a reading needs. No screen name has brackets. */
export const THE_LOG = "(the transcript)";

/** A step of the rules, or the proctor's disqualification. */
export type Heard = IslesAction | { by: string; do: "rule"; ruling: "disqualify"; fighter: string; reason: string };

/** What a reading plays its actions on: the fight itself, or a rehearsal of it. */
export interface Table {
  readonly state: State;
  observe(action: Heard, pools: readonly Pool[], place: Place): Refusal | undefined;
}

/** The state that an action would lead to. Nothing is recorded. */
export function foresee(state: State, action: Heard, pools: readonly Pool[]): State | Refusal {
  const dice = seenDice(pools, action.by);
  const desk = observingDesk(blankPapers(), state.options, dice, { line: 0 });
  const events = attempt(() =>
    action.do === "rule" ? disqualify(state, action.fighter, desk) : decide(state, action, desk),
  );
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

  observe(action: Heard, pools: readonly Pool[], place: Place): Refusal | undefined {
    this.actions.push([action, pools, place]);
    if (this.state.ending !== undefined) return new Refusal("fight-over", "The fight is already over.");
    const next = foresee(this.state, action, pools);
    if (next instanceof Refusal) return next;
    if (pools.length > 0) this.previous = this.state;
    this.state = next;
    return undefined;
  }
}
