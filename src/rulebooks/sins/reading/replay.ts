import type { Fight } from "../../../referee/fight.ts";
import { placeOf } from "../../../transcripts/post.ts";
import { actionsDue } from "../limits.ts";
import type { Facing, Table } from "../resolve.ts";
import { kindsIn } from "../rounds.ts";
import { type SinsKinds, type State, sidesOf } from "../state.ts";
import { type Puzzle, slotsOf } from "./actions.ts";
import type { Slot } from "./declared.ts";
import { type Fit, fitsOf } from "./evidence.ts";
import { type Figures, finalFigures, type Judgement } from "./judgements.ts";
import { type Match, once, opponentIn, type SinsReading } from "./match.ts";
import type { Told } from "./prose.ts";
import type { Score } from "./score.ts";
import { isSettled, toldOf } from "./told.ts";
import type { Turn } from "./turns.ts";

/** One reading of a match, part way through. */
export interface Replay {
  match: Match;
  reading: SinsReading;
  fight: Fight<SinsKinds>;
  /** For trying actions out: it lists no house option as assumed. */
  table: Table;
  turns: readonly Turn[];
  judgements: readonly Judgement[][];
  score: Score;
}

/** A turn's dice and words, ready to be played. */
export interface Attempt {
  index: number;
  by: string;
  faces: number[];
  told: Told;
  figures: Figures;
  topic: string;
}

export function toldAt(
  { match, turns }: Pick<Replay, "match" | "turns">,
  index: number,
  by: string,
  due: number,
): Told {
  const turn = { ...(turns[index] as Turn), by };
  const counts = [...new Set([due, turn.faces.length])];
  return once(match, `turn ${index}/${turns.length} ${by} ${counts}`, () =>
    toldOf(match, turn, turns[index - 1], counts),
  );
}

function fitting(
  replay: Replay,
  attempt: Omit<Attempt, "told">,
  before: Facing,
  slots: readonly Slot[],
  only?: "mana",
): Fit[] | undefined {
  const { by, faces, figures } = attempt;
  const own = figures.get(by) ?? {};
  const theirs = figures.get(opponentIn(replay.match, by)) ?? {};
  if (figures.size === 0 || slots.length !== faces.length || (only && own.mana === undefined)) return undefined;
  const after = only && own.mana !== undefined ? { own: { mana: own.mana }, theirs: {} } : { own, theirs };
  const key = JSON.stringify([replay.table.round.name, faces, before, after, slots]);
  return once(replay.match, key, () => fitsOf(slots, { table: replay.table, faces, before, after }));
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
    foresee: (fits) => foresee(replay, attempt, fits),
  };
}

const MOST_FORESEEN = 12;

/** A Defence seldom shows in its own turn's figures, but it does in what the next turn's blows take. */
function foresee(replay: Replay, { index, by }: Attempt, fits: Fit[]): Fit[] {
  const { turns, judgements, table, match } = replay;
  const next = turns[index + 1];
  const outcomes = new Set(fits.map(({ outcome }) => JSON.stringify(outcome)));
  if (outcomes.size === 1 || outcomes.size > MOST_FORESEEN || next?.by !== opponentIn(match, by)) return fits;
  const slots = slotsOf(
    toldAt(replay, index + 1, next.by, table.round.actions),
    next.faces.length,
    kindsIn(table.round),
  );
  const reply = {
    index: index + 1,
    by: next.by,
    faces: next.faces,
    figures: finalFigures(judgements[index + 1] ?? []),
    topic: "",
  };
  if (next.faces.length !== table.round.actions) return fits;
  const replies = (fit: Fit): Fit[] =>
    fitting(replay, reply, { own: fit.outcome.theirs, theirs: fit.outcome.own }, slots) ?? [];
  const suiting = fits.filter((fit) => replies(fit).length > 0);
  const [first] = suiting;
  if (first === undefined) return fits;
  // If the next turn is known and ends the same after each, the difference has gone for good.
  const endings = new Set(suiting.map((fit) => JSON.stringify(replies(fit)[0]?.outcome)));
  return slots.every(isSettled) && endings.size === 1
    ? suiting.map((fit) => ({ ...fit, outcome: first.outcome }))
    : suiting;
}
