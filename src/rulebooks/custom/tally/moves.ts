import { attempt, Refusal } from "../../../basics/refusal.ts";
import type { Pool } from "../../../dice/source.ts";
import { blankPapers, observingDesk, seenDice } from "../../../referee/desk.ts";
import type { Offer } from "../../../referee/offer.ts";
import type { Action } from "../../../referee/rulebook.ts";
import type { Post } from "../../../transcripts/post.ts";
import type { CustomEvent } from "../play/state.ts";
import type { Added } from "./bonuses.ts";
import { type Manual, mayRoll } from "./manual.ts";
import type { Throw } from "./runs.ts";
import { facesLeft, type Reach, type Spent, Tray } from "./tray.ts";

/** Where a reading has got to. */
export interface Spot {
  state: unknown;
  spent: Spent;
}

/** A step that the rules allow with the transcript's dice, and where it leads. */
export interface Move extends Spot {
  action: Action;
  /** Whom it fell on, whether or not the action had to name them. */
  targets: readonly string[];
  pools: Pool[];
  /** The throws that it rolled, or that wait for its reveal. */
  throws: Throw[];
  added: readonly Added[];
  post: Post;
  /** In words, for a question. */
  told: string;
}

/** The steps that are no move in the fight, and are read apart. */
const ENDINGS = ["forfeit", "time-out"];

/** A search asks about one state many times. */
const offered = new WeakMap<object, Offer[]>();

export function offersAt({ rulebook }: Manual, state: unknown): Offer[] {
  if (rulebook.ending(state) !== undefined) return [];
  const offers =
    offered.get(state as object) ??
    rulebook.prompt(state).filter((offer) => offer.by !== undefined && !ENDINGS.includes(offer.do));
  offered.set(state as object, offers);
  return offers;
}

export function awaitedAt(manual: Manual, state: unknown): string[] {
  return [...new Set(offersAt(manual, state).flatMap(({ by, optional }) => (optional ? [] : (by as string))))];
}

/** Tries a step on the rules. Nothing is recorded. */
export function tryStep(manual: Manual, from: Spot, action: Action, reach: Reach, post: Post): Move | Refusal {
  const { rulebook, signs } = manual;
  const sign = signs.get(action.do);
  const { target } = action as Action & { target?: string };
  const decide = (theirsFirst: boolean): [Tray, ReturnType<typeof rulebook.decide> | Refusal] => {
    const tray = new Tray({ by: action.by, sign, signs, target, theirsFirst }, reach, from.spent);
    return [tray, attempt(() => rulebook.decide(from.state, action, observingDesk(blankPapers(), {}, tray, post)))];
  };
  const first = decide(false);
  const [tray, events] = first[1] instanceof Refusal && first[0].contested ? decide(true) : first;
  if (events instanceof Refusal) return events;
  const state = events.reduce((before: unknown, event) => rulebook.evolve(before, event), from.state);
  const throws = tray.taken.filter((thrown) => reach.own.includes(thrown));
  if (sign !== undefined && rulebook.secrets?.(state).includes(action.by)) {
    // In a transcript a fighter rolls with the move, though the rules want the dice only at the reveal.
    const unused = reach.own.filter((thrown) => !tray.spent.has(thrown) && facesLeft(tray.spent, thrown) > 0);
    const beat = unused.filter((thrown) => thrown.beat === unused[0]?.beat);
    throws.push(...beat.filter(({ roll }) => mayRoll(sign, roll.sides)));
    for (const thrown of throws) tray.spent.set(thrown, tray.spent.get(thrown) ?? 0);
  }
  const told = action.do === "pass" ? "loses the turn" : (sign?.label ?? action.do);
  const targets = (events as CustomEvent[]).find((event) => event.kind === "deed")?.targets ?? [];
  return {
    state,
    spent: tray.spent,
    targets,
    action,
    pools: tray.pools,
    throws,
    added: tray.added,
    post: throws[0]?.post ?? post,
    told,
  };
}

/** Whether a step would come out otherwise if the dice of each of its pools had fallen in the opposite order. */
export function goesByOrder({ rulebook }: Manual, from: unknown, { action, pools, post, state }: Move): boolean {
  const dice = seenDice(
    pools.map((pool) => ({ ...pool, faces: pool.faces.toReversed() })),
    action.by,
  );
  const events = attempt(() => rulebook.decide(from, action, observingDesk(blankPapers(), {}, dice, post)));
  if (events instanceof Refusal) return true;
  const other = events.reduce((before: unknown, event) => rulebook.evolve(before, event), from);
  const standings = (each: unknown): string => JSON.stringify(rulebook.view(each, undefined));
  return standings(other) !== standings(state);
}
