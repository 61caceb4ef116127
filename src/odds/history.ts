import { type Entry, Fight } from "../referee/fight.ts";
import { endingOf, type Position } from "./position.ts";

export type Move = Pick<Entry, "action" | "events" | "rolls" | "imposed" | "place">;

/** A fight's moves. A `Fight` is one. */
export interface History extends Pick<Position, "rulebook" | "setup"> {
  entries: readonly Move[];
  /** The state that it began in, if that was stored. */
  opening?: unknown;
}

/** Where a move brought the fight. The start has no move. */
export interface Stop {
  position: Position;
  entry?: Move;
}

/** The start, then each move that was not taken back. */
export function stopsOf({ rulebook, setup, entries, opening }: History): Stop[] {
  const fight = new Fight(rulebook, setup, undefined, opening === undefined ? undefined : { state: opening });
  const here = (): Position => ({ rulebook, setup, state: fight.state, imposed: fight.imposed });
  const stops: Stop[] = [{ position: here() }];
  for (const entry of entries) {
    fight.follow(entry);
    if (entry.action.do !== "retract") stops.push({ position: here(), entry });
    else if (stops.length > 1) stops.pop();
  }
  return stops;
}

/** Odds from a state that holds a secret move would give the move away. */
export function isOpen(position: Position): boolean {
  return !position.rulebook.secrets?.(position.state).length || endingOf(position) !== undefined;
}
