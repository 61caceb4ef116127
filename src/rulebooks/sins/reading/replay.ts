import type { Fight } from "../../../referee/fight.ts";
import type { Facing, Table } from "../resolve.ts";
import type { SinsKinds } from "../state.ts";
import type { Slot } from "./declared.ts";
import { type Fit, fitsOf } from "./evidence.ts";
import type { Figures, Judgement } from "./judgements.ts";
import { type Match, once, opponentIn, type SinsReading } from "./match.ts";
import type { Told } from "./prose.ts";
import type { Score } from "./score.ts";
import { toldOf } from "./told.ts";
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

/** All the readings of a match share these, so the work grows no faster than the match. */
const TRIES_A_TURN = 5000;
const SPARE_TRIES = 20_000;

/** The ways to fill the slots that give the referee's figures, or nothing if there are none to go by. */
export function fitting(
  replay: Replay,
  attempt: Pick<Attempt, "by" | "faces" | "figures">,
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
  const allowance = once(replay.match, "allowance", () => ({
    tries: SPARE_TRIES + TRIES_A_TURN * replay.turns.length,
  }));
  return once(replay.match, key, () => fitsOf(slots, { table: replay.table, faces, before, after }, allowance));
}
