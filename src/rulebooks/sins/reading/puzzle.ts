import type { Place } from "../../../basics/refusal.ts";
import { placeOf } from "../../../transcripts/post.ts";
import { actionsDue } from "../limits.ts";
import { isItem } from "../moves.ts";
import type { Facing, Table } from "../resolve.ts";
import { kindsIn } from "../rounds.ts";
import { type State, sidesOf } from "../state.ts";
import type { Slot } from "./declared.ts";
import { type Fit, standingsOf } from "./evidence.ts";
import { finalFigures } from "./judgements.ts";
import { once, opponentIn } from "./match.ts";
import type { Told } from "./prose.ts";
import { type Attempt, fitting, type Replay, toldAt } from "./replay.ts";
import { slotsOf, widened } from "./slots.ts";
import type { Turn } from "./turns.ts";

/** A turn whose actions are to be settled. */
export interface Puzzle {
  state: State;
  table: Table;
  by: string;
  faces: readonly number[];
  place: Place;
  /** Sets this turn's questions apart from another's in the same post. */
  topic: string;
  told: Told;
  /** How many actions to look for when the post does not say. */
  count: number;
  /** The ways to fill the slots that give the referee's figures, or only the MP among them. Absent with no figures. */
  fits(slots: readonly Slot[], only?: "mana"): Fit[] | undefined;
  /** Keeps those that also suit the next turn's figures. */
  foresee(fits: Fit[]): Fit[];
  /** Whether the next turn's figures follow from it, or cannot tell. */
  leadsOn(fit: Fit): boolean;
}

export function puzzleOf(replay: Replay, attempt: Attempt): Puzzle {
  const { fight, table, turns, score, match } = replay;
  const { index, by, faces, told, topic } = attempt;
  const state: State = { ...fight.state, surprise: fight.state.surprise && fight.state.next === by };
  const count = Math.min(faces.length, actionsDue(state));
  const counted = score.facing(by, opponentIn(match, by));
  const [own, theirs] = sidesOf(state, by).map(({ health, mana, buffer }) => ({ health, mana, buffer }));
  const counting = { ...attempt, faces: faces.slice(0, count) };
  return {
    ...{ state, table, by, faces, topic, told, count },
    place: placeOf((turns[index] as Turn).post),
    fits(slots, only) {
      const fits = fitting(replay, counting, counted, slots, only);
      // A referee who has slipped may have gone back to the true count without a word.
      return fits?.length === 0 && score.slipped
        ? fitting(replay, counting, { own, theirs } as Facing, slots, only)
        : fits;
    },
    foresee: (fits) => foresee(replay, index, fits),
    leadsOn: ({ outcome }) => repliesTo(replay, index, outcome)?.length !== 0,
  };
}

/** An unseen buffer is followed to the end of the next stretch of so many turns, so that nearby turns share the work. */
const STRETCH = 20;
/** What one turn that no reading explains weighs against one item that a reading needs. */
const UNEXPLAINED = 1000;

/** A Defence seldom shows in its own turn's figures, but it does in what the next turn's blows take. */
function foresee(replay: Replay, index: number, fits: Fit[]): Fit[] {
  if (fits.length === 1 || standingsAmong(fits) > 1) return fits;
  const horizon = (Math.floor(index / STRETCH) + 2) * STRETCH;
  const weighed = fits
    .map((fit) => ({ fit, cost: costOf(replay, index, fit, horizon) }))
    .sort((a, b) => a.cost - b.cost);
  const unexplained = (cost = 0): number => Math.floor(cost / UNEXPLAINED);
  const suiting = weighed
    .filter(({ cost }) => unexplained(cost) === unexplained(weighed[0]?.cost))
    .map(({ fit }) => fit);
  // If HP and MP are the same after the next turn whichever it was, the difference has gone for good.
  const replies = suiting.map(({ outcome }) => repliesTo(replay, index, outcome));
  const known = replies.filter((each) => each !== undefined);
  return known.length === replies.length && standingsAmong(known.flat()) === 1 ? suiting.slice(0, 1) : suiting;
}

/** How many different sets of HP and MP these come to. */
function standingsAmong(fits: readonly Fit[]): number {
  return new Set(fits.map(standingsOf)).size;
}

/** How badly the turns up to the horizon suit this reading of one turn, at best. */
function costOf(replay: Replay, index: number, { moves, outcome }: Fit, horizon: number): number {
  const later = once(replay.match, JSON.stringify([replay.table.round.name, index, outcome, horizon]), () => {
    const replies = index < horizon ? repliesTo(replay, index, outcome) : undefined;
    if (replies === undefined || standingsAmong(replies) > 1) return 0;
    const costs = replies.map((reply) => costOf(replay, index + 1, reply, horizon));
    return costs.reduce((least, cost) => Math.min(least, cost), (horizon - index) * UNEXPLAINED);
  });
  return moves.filter(({ kind }) => isItem(kind)).length + later;
}

/** The readings of the next turn that give its figures after this outcome; nothing if the figures cannot tell. */
function repliesTo(replay: Replay, index: number, { own, theirs }: Facing): Fit[] | undefined {
  const { turns, judgements, table, match } = replay;
  const { actions } = table.round;
  const next = turns[index + 1];
  if (next?.by !== opponentIn(match, turns[index]?.by ?? "") || next.faces.length !== actions) return undefined;
  const allowed = kindsIn(table.round);
  const slots = slotsOf(toldAt(replay, index + 1, next.by, actions), actions, allowed).map((slot) =>
    widened(slot, allowed),
  );
  const reply = { by: next.by, faces: next.faces, figures: finalFigures(judgements[index + 1] ?? []) };
  return fitting(replay, reply, { own: theirs, theirs: own }, slots);
}
