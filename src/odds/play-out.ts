import type { Dice } from "../dice/source.ts";
import type { Policy } from "../referee/chances.ts";
import { quietDesk } from "../referee/desk.ts";
import type { Ending } from "../referee/verdict.ts";
import type { Position } from "./position.ts";

/** A fight that is not over after this many moves is taken never to end. */
export const MOST_MOVES = 5000;

export interface PlayedOut {
  /** Absent if the fight did not end. */
  ending: Ending | undefined;
  /** Nobody could go on. */
  stuck: boolean;
  moves: number;
  /** The last round, if the rulebook counts them. */
  round: number | undefined;
  /** Who went first. */
  opener: string | undefined;
}

/** Plays one fight to its end through the real rules, keeping no record. */
export function playOut(
  { rulebook, setup, state: from }: Position,
  policy: Policy,
  dice: Dice,
  most = MOST_MOVES,
): PlayedOut {
  const desk = quietDesk(setup.options, dice);
  const played: PlayedOut = {
    ending: rulebook.ending(from),
    stuck: false,
    moves: 0,
    round: undefined,
    opener: undefined,
  };
  let state = from;
  while (played.ending === undefined && played.moves < most) {
    const action = policy.move(state, dice);
    if (action === undefined) return { ...played, stuck: true };
    for (const event of rulebook.decide(state, action, desk)) {
      state = rulebook.evolve(state, event);
      played.round = event.round ?? played.round;
    }
    played.moves += 1;
    played.opener ??= rulebook.odds?.opener?.(state);
    played.ending = rulebook.ending(state);
  }
  return played;
}
