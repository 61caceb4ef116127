import type { Json } from "./schema.ts";

/**
 * Whom or what an entry in the books is about. Keys combine: a character in a scene, a clan in a territory,
 * a clan in a month. With none, it is the whole community.
 */
export interface Subject {
  character?: string;
  /** A second character, for what holds between two. */
  other?: string;
  /** A clan, pride or guild. */
  group?: string;
  scene?: string;
  /** A territory or a room. */
  place?: string;
  period?: string;
}

/** Something that holds for a time, or until it is cleared: a wound, a cooldown, a term of service. */
export interface Mark {
  since: number;
  until?: number | undefined;
  detail?: Record<string, Json> | undefined;
}

/** One change to the books. The books are the sum of their effects, so taking some away undoes exactly those. */
export type Effect = { on: Subject } & (
  | { count: string; by: number }
  /** Replaces a mark of the same name. */
  | ({ mark: string } & Omit<Mark, "since">)
  | { clear: string }
);

export type Character<Sheet> = Sheet & { name: string };

/** What a rule may know about a community. Whoever keeps the books knows no rule. */
export interface Books<Sheet = object> {
  readonly now: number;
  readonly timezone: string;
  /** The thread, room or channel where this is happening. */
  readonly scene: string;
  /** Refuses a name that nobody has. */
  character(name: string): Character<Sheet>;
  characters(): Character<Sheet>[];
  count(on: Subject, counter: string): number;
  /** The mark, if it holds now. */
  mark(on: Subject, name: string): Mark | undefined;
  /** Everyone and everything on which this mark holds now. */
  marked(name: string): (Mark & { on: Subject })[];
}
