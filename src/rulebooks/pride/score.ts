import { sum } from "../../dice/source.ts";
import { eachPool, type Pools } from "./pools.ts";
import { type Lion, namesOn, otherSide, type Side, type State, standing } from "./state.ts";

/** The lions whose dice count for a side, and what their successes are divided by. */
export function scorersOf(state: State, side: Side): { lions: Lion[]; share: number } {
  const { multiLionScore, removedLionRolls } = state.scoring;
  const all = state.lions.filter((lion) => lion.side === side);
  const left = standing(state).filter((lion) => lion.side === side);
  const lions = removedLionRolls === "dropped" && left.length > 0 ? left : all;
  return { lions, share: multiLionScore === "average" ? lions.length : 1 };
}

/** What a side has rolled: its lions' successes together, or per lion. */
function successesOf(state: State, side: Side): Pools {
  const { lions, share } = scorersOf(state, side);
  return eachPool((pool) => sum(lions.map(({ successes }) => successes[pool])) / share);
}

/** Halves and thirds stay apart at two decimals, and equal scores come out equal. */
function rounded(number: number): number {
  return Math.round(number * 100) / 100 + 0;
}

export function rawScore(state: State, side: Side): number {
  const { hits, luck } = successesOf(state, side);
  return rounded(hits + luck - successesOf(state, otherSide(side)).dodges);
}

export function scoreOf(state: State, side: Side): number {
  const score = rawScore(state, side);
  return state.scoring.floorScoreAtZero ? Math.max(0, score) : score;
}

/** "Asha: hits 7 + luck 3 - Boro's dodges 4 = 6." */
export function scoreWorking(state: State, side: Side): string {
  const { hits, luck } = successesOf(state, side);
  const { dodges } = successesOf(state, otherSide(side));
  const [own, theirs] = [side, otherSide(side)].map((each) => namesOn(state, each).join(" & "));
  const floored = scoreOf(state, side) === rawScore(state, side) ? "" : ", which counts as 0";
  const perLion = state.scoring.multiLionScore === "average" && state.lions.length > 2 ? ", per lion" : "";
  return `${own}${perLion}: hits ${rounded(hits)} + luck ${rounded(luck)} - ${theirs}'s dodges ${rounded(dodges)} = ${rawScore(state, side)}${floored}.`;
}
