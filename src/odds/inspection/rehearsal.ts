import { attempt, Refusal } from "../../basics/refusal.ts";
import type { Dice } from "../../dice/source.ts";
import { pick } from "../../referee/chances.ts";
import { blankPapers, strictDesk } from "../../referee/desk.ts";
import type { Offer } from "../../referee/offer.ts";
import type { Action } from "../../referee/rulebook.ts";
import type { Ending } from "../../referee/verdict.ts";
import { MOST_MOVES } from "../play-out.ts";
import { fillOffer } from "../player.ts";
import type { Position } from "../position.ts";

/** A fight is stuck once this many steps in a row are refused. */
const MOST_REFUSALS = 40;
/** A player with free actions soon gets on with the turn. */
const MOST_FREE_IN_A_ROW = 3;

export interface Rehearsal {
  ending: Ending | undefined;
  stuck: boolean;
  moves: number;
  /** Who took the first of the file's own actions. */
  opener: string | undefined;
}

export interface Watcher {
  /** The file's own actions and reactions. */
  readonly own: ReadonlySet<string>;
  offered(step: string): void;
  happened(events: readonly unknown[]): void;
  failed(failure: { code: string; message: string }, step: string): void;
}

/** Plays one fight at random. Unlike a simulation for odds it also takes free actions, and goes on past a step that fails. */
export function rehearse({ rulebook, setup, state: start }: Position, dice: Dice, watcher: Watcher): Rehearsal {
  const played: Rehearsal = { ending: rulebook.ending(start), stuck: false, moves: 0, opener: undefined };
  let [state, refusals, free] = [start, 0, 0];
  while (played.ending === undefined && played.moves < MOST_MOVES) {
    const offers = rulebook.prompt(state);
    for (const offer of offers) watcher.offered(offer.do);
    const offer = pickOffer(offers, free < MOST_FREE_IN_A_ROW ? watcher.own : new Set(), dice);
    if (offer === undefined || refusals >= MOST_REFUSALS) return { ...played, stuck: true };
    const action = fillOffer(offer, dice) as unknown as Action;
    const papers = blankPapers();
    const events = attempt(() => rulebook.decide(state, action, strictDesk(papers, setup.options, dice)));
    if (events instanceof Refusal) {
      watcher.failed(events, offer.do);
      refusals++;
      continue;
    }
    for (const finding of papers.findings) watcher.failed(finding, offer.do);
    watcher.happened(events);
    state = events.reduce((before: unknown, event) => rulebook.evolve(before, event), state);
    [refusals, free] = [0, offer.optional ? free + 1 : 0];
    if (watcher.own.has(offer.do)) played.opener ??= offer.by;
    played.moves++;
    played.ending = rulebook.ending(state);
  }
  return played;
}

function pickOffer(offers: readonly Offer[], optional: ReadonlySet<string>, dice: Dice): Offer | undefined {
  const by = pick([...new Set(offers.flatMap((offer) => (offer.optional ? [] : (offer.by ?? []))))], dice);
  return pick(
    offers.filter((offer) => by !== undefined && offer.by === by && (!offer.optional || optional.has(offer.do))),
    dice,
  );
}
