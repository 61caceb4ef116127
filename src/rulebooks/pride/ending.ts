import type { Ending } from "../../referee/verdict.ts";
import type { Minutes } from "./evolve.ts";
import { rawScore, scoreOf, scoreWorking } from "./score.ts";
import { type Exit, type Lion, namesOn, otherSide, type PrideMargin, type Side, standing } from "./state.ts";
import { roundOf } from "./turns.ts";

/** Something that defaults a lion. */
export interface Fault {
  code: string;
  message: string;
  rule: string;
}

interface Leaving {
  how: Exit;
  why: string;
  rule: string;
  round?: number | undefined;
  clock?: number | undefined;
}

/** What the fight comes to when the last lion of a side leaves in this way. */
const OUTCOMES: Record<Exit, Ending["outcome"]> = {
  default: "default",
  forfeit: "forfeit",
  escape: "escape",
  withdrew: "void",
  shielded: "void",
  "stayed-away": "void",
};

/** One lion leaves. The fight ends only if that empties its side. */
export function leave(minutes: Minutes, lion: Lion, leaving: Leaving, margin: PrideMargin): void {
  const { how, why, rule } = leaving;
  minutes.add({ kind: "left", lion: lion.name, ...leaving, round: leaving.round ?? roundOf(minutes.state) });
  if (standing(minutes.state).some(({ side }) => side === lion.side)) {
    margin.assume("removedLionRolls");
    return;
  }
  const winners = how === "default" || how === "forfeit" ? namesOn(minutes.state, otherSide(lion.side)) : [];
  end(minutes, { outcome: OUTCOMES[how], winners, reason: why, rule }, margin);
}

/** `faults` has the one that came first in front. */
export function defaults(
  minutes: Minutes,
  lion: Lion,
  faults: readonly [Fault, ...Fault[]],
  margin: PrideMargin,
  clock?: number,
): void {
  for (const fault of faults) margin.finding({ ...fault, fighter: lion.name });
  const [{ message, rule }] = faults;
  leave(minutes, lion, { how: "default", why: message, rule, round: lion.posts + 1, clock }, margin);
}

/** Counts the dice, once every lion that is left has posted every round. */
export function countIfDone(minutes: Minutes, margin: PrideMargin): void {
  const { state } = minutes;
  if (state.ending !== undefined || roundOf(state) <= state.rounds) return;
  if (state.lions.length > 2) margin.assume("multiLionScore");
  if (rawScore(state, 0) < 0 || rawScore(state, 1) < 0) margin.assume("floorScoreAtZero");
  for (const side of [0, 1] as const) minutes.add({ kind: "counted", working: scoreWorking(state, side) });
  const ahead: Side = scoreOf(state, 0) > scoreOf(state, 1) ? 0 : 1;
  const [high, low] = [scoreOf(state, ahead), scoreOf(state, otherSide(ahead))];
  if (high > low) {
    const reason = `The score is ${high} to ${low} after ${state.rounds} rounds.`;
    end(minutes, { outcome: "win", winners: namesOn(state, ahead), reason }, margin);
    return;
  }
  const tie = margin.assume("tie");
  const reason = `Both sides score ${high}.`;
  if (tie === "extra-round") minutes.add({ kind: "extra-round" });
  else if (tie === "stands") end(minutes, { outcome: "tie", winners: [], reason }, margin);
  else {
    const winners = namesOn(state, otherSide(state.firstSide ?? 0));
    end(minutes, { outcome: "win", winners, reason, rule: "A tie goes to the side that posted second." }, margin);
  }
}

function end(minutes: Minutes, ending: Ending, margin: PrideMargin): void {
  const ignored = minutes.state.ignoredDefault;
  const rewards =
    ignored === undefined ? "" : ` Rewards follow the earlier default, which ${ignored.winners.join(" & ")} won.`;
  minutes.add({ kind: "ended", ending: { ...ending, reason: ending.reason + rewards } });
  margin.note({ code: "provisional", message: "A result is official only once staff have posted it in the thread." });
}
