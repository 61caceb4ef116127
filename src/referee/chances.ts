import type { Dice } from "../dice/source.ts";
import type { Kinds } from "./rulebook.ts";

/** A named way of playing, for simulated fighters. */
export interface Policy<K extends Kinds = Kinds> {
  name: string;
  /** A sentence on what its fighters do. */
  summary: string;
  /** The next action, or nothing if no fighter can go on. The dice are for making up its mind. */
  move(state: K["state"], dice: Dice): K["action"] | undefined;
}

/** What an exact model makes of a fight that is not over. */
export interface Chances {
  win: Record<string, number>;
  tie: number;
  /** The round in which it ends, on average. */
  rounds: number;
  /** What going first adds to the first fighter's chance, while that is still open. */
  edge?: number | undefined;
  /** The choices that it takes as made, a sentence each. */
  notes: string[];
}

/** Why an exact model has no answer, as a clause: "the fighters choose their targets". */
export interface Declined {
  declined: string;
}

/** What a rulebook can tell about chances. With none of it, its fights are simulated from `prompt`. */
export interface OddsModel<K extends Kinds = Kinds> {
  /** The usual one first. */
  policies?: readonly Policy<K>[];
  /** With no policies: the steps that give up a turn or the fight, which fighters take only if they must. */
  shunned?: readonly string[];
  /** The chances under the usual policy. It declines what it does not cover, or cannot do in `work` steps. */
  exact?(state: K["state"], options: K["options"], work: number): Chances | Declined;
  /** Who goes first, once that is settled. */
  opener?(state: K["state"]): string | undefined;
}

export function pick<T>(items: readonly T[], dice: Dice): T | undefined {
  return items.length < 2 ? items[0] : items[(dice.roll("", 1, items.length)[0] as number) - 1];
}

/** Equals are told apart by chance, so that a place on the list favours nobody. */
export function pickBest<T>(items: readonly T[], worth: (item: T) => number, dice: Dice): T | undefined {
  const worths = items.map(worth);
  const best = Math.max(...worths);
  return pick(
    items.filter((_, index) => worths[index] === best),
    dice,
  );
}
