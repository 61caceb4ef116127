import type { Sighting } from "../../../referee/reading.ts";
import type { Action } from "../../../referee/rulebook.ts";
import type { Fields, Path } from "../../../referee/schema.ts";
import type { Ending } from "../../../referee/verdict.ts";
import type { Value } from "../formula/types.ts";

// Fighters, gauges, effects and moves are numbered in the order of the set-up and the file.

/** What no action changes. */
interface Entrant {
  name: string;
  side: string;
  sheet: Value[];
}

/** One giving of an effect. */
export interface Affliction {
  effect: number;
  stacks: number;
  /** Turns left; 0 for as long as the fight lasts. */
  left: number;
  source: number;
  /** It came in its bearer's own turn, which does not count against it. */
  fresh: boolean;
}

export type Exit = "beaten" | "escaped" | "forfeit" | "default";

/** Its lists are replaced, never changed, so that a shallow copy is a safe draft. */
export interface Fighter {
  gauges: readonly Value[];
  /** Each gauge's least and most, in turn; null where it has none. */
  bounds: readonly (number | null)[];
  /** What the bounds have cut off, while changes count as made at the same moment. */
  spill: readonly number[];
  effects: readonly Affliction[];
  used: readonly number[];
  /** For each move, the first of the fighter's turns in which it may be taken again. */
  ready: readonly number[];
  turns: number;
  /** Extra actions that are owed in this turn, or the next. */
  again: number;
  move: string;
  lastMove: string;
  /** Each initiative roll and its tie-break, in turn. */
  initiative: readonly number[];
  misses: number;
  /** What a step has decided, and the next check will carry out. */
  fate: "beaten" | "escaped" | "wins" | "draws" | null;
  out: Exit | null;
  /** A derived score, as it last stood. */
  score: number | null;
}

/** An action or a reaction as it was chosen. */
export interface Choice {
  by: number;
  move: number;
  targets: number[];
  values: Value[];
}

/** An action that waits for its targets' reactions. */
export interface Pending extends Choice {
  slots: (Value | null)[];
}

type Stage = "opening" | "new-round" | "initiative" | "new-turn" | "anyone" | "acting" | "round-end";

export interface Course {
  round: number;
  stage: Stage;
  order: readonly number[];
  /** Who has yet to start a turn in this round. */
  queue: readonly number[];
  /** Whose turn it is: everyone's, where they move together. */
  turning: readonly number[];
  /** Those of them who have yet to act. */
  waiting: readonly number[];

  pending: Pending | null;
  shared: readonly Value[];
  sharedBounds: readonly (number | null)[];
  /** What comes next needs dice, and nobody was there to roll them. */
  stalled: boolean;
  clock: number | null;
  ending: Ending | null;
}

export interface State {
  type: string;
  terms: Value[];
  /** The time for a post in milliseconds, and its fewest words. 0 is no limit. */
  posts: { time: number; words: number };
  cast: Entrant[];
  fighters: Fighter[];
  course: Course;
  /** Secret moves. No event but `sealed` and the reveal ever holds them. */
  sealed: (Choice & { at: number | null })[];
}

/** One piece of working. */
export type Note =
  | { rolled: string; who?: string | undefined; sides: number; faces: readonly number[] }
  | { name: string; who?: string | undefined; is: number | string | boolean }
  | { gauge: string; who?: string | undefined; from: Value; to: Value }
  | { effect: string; who: string; stacks: number; turns?: number | undefined }
  /** `slip` is the place in the file of a step that did what its author can hardly have meant. */
  | { says: string; slip?: Path };

export interface Deed {
  kind: "deed";
  round: number;
  by?: string | undefined;
  /** A move's label, an effect's name, or a moment such as "End of the round". */
  what: string;
  targets?: string[] | undefined;
  choices?: Record<string, Value> | undefined;
  notes: Note[];
}

export type CustomEvent =
  | Deed
  | { kind: "said"; round: number; text: string; rule?: string | undefined }
  | { kind: "sealed"; round: number; by: string; choice: State["sealed"][number] }
  | { kind: "revealed"; round: number }
  /** Where the action left the fight, and each fighter that it changed. */
  | { kind: "position"; course: Course; fighters: [number, Fighter][] };

export type CustomAction = Action & Fields;

export interface CustomKinds {
  sheet: Fields;
  terms: Fields;
  options: Fields;
  state: State;
  action: CustomAction;
  event: CustomEvent;
  sighting: Sighting;
}

export function evolve(state: State, event: CustomEvent): State {
  if (event.kind === "sealed") return { ...state, sealed: [...state.sealed, event.choice] };
  if (event.kind === "revealed") return { ...state, sealed: [] };
  if (event.kind !== "position") return state;
  const fighters = [...state.fighters];
  for (const [who, fighter] of event.fighters) fighters[who] = fighter;
  const { type, terms, posts, cast, sealed } = state;
  return { type, terms, posts, cast, fighters, course: event.course, sealed };
}
