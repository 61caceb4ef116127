import type { Reading, Sighting } from "../../../referee/reading.ts";
import type { Post } from "../../../transcripts/post.ts";
import { GUESS_DIE } from "../first-attack.ts";
import { TURN_DIE } from "../limits.ts";
import type { SinsKinds } from "../state.ts";

export type SinsReading = Reading<SinsKinds>;

/** One match's share of a thread. Everyone goes by their account's name. */
export interface Match extends Sighting {
  fighters: [string, string];
  referee: string | undefined;
  /** What was posted before the d100, or before the first turn when there is none. */
  leadIn: Post[];
  /** The d100 and its re-rolls. */
  d100s: Post[];
  /** The turns, and all that was posted among them. */
  body: Post[];
}

export function rollsTurn({ rolls }: Post): boolean {
  return (
    rolls.length > 0 && rolls.every(({ sides, modifier, faces }) => sides === TURN_DIE && !modifier && faces.length > 0)
  );
}

export function rollsD100({ rolls }: Post): boolean {
  return rolls.length > 0 && rolls.every(({ sides, faces }) => sides === GUESS_DIE && faces.length === 1);
}

export function facesOf({ rolls }: Post): number[] {
  return rolls.flatMap(({ faces }) => faces);
}

export function opponentIn({ fighters }: Match, name: string): string {
  return fighters[0] === name ? fighters[1] : fighters[0];
}

const worked = new WeakMap<Match, Map<string, unknown>>();

/** A match is read again for each way through its doubts. What is the same in all of them is worked out once. */
export function once<T>(match: Match, key: string, work: () => T): T {
  const known = worked.get(match) ?? new Map<string, unknown>();
  worked.set(match, known);
  if (!known.has(key)) known.set(key, work());
  return known.get(key) as T;
}
