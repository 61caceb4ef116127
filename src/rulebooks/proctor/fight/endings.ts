import { listOf } from "../../../basics/wording.ts";
import type { Ending } from "../../../referee/verdict.ts";
import { honorStrikeIsAssumed } from "../setup/agreement.ts";
import { type Fighter, isDecided, namesOf, type State, sideOf, standing } from "../state.ts";
import type { Play } from "./play.ts";
import { outrun, roundIsOver } from "./turns.ts";

const NO_WIN = "When the last fighters put each other out, nobody wins.";

export function endIfOver(play: Play): void {
  const { state } = play;
  if (isDecided(state)) {
    if (roundIsOver(state)) play.end(lastStanding(state));
  } else if (state.type === "aggress" && standing(state).every(({ wantsTruce }) => wantsTruce)) {
    const rule = "An aggress stops when everyone in it agrees to a truce.";
    play.end({ outcome: "tie", winners: [], reason: "Everyone agreed to a truce.", rule });
  } else if (state.phase === "fighting" && scoreDecides(play)) compareScores(play);
}

export function lastStanding(state: State): Ending {
  const left = standing(state);
  const side = left[0]?.side;
  if (side === undefined) return { outcome: "tie", winners: [], reason: "Nobody is left standing.", rule: NO_WIN };
  const winners = namesOf(sideOf(state, side));
  const losers = state.fighters.filter((fighter) => fighter.side !== side);
  const [loser] = losers;
  if (state.type === "aggress" && losers.every(({ status, role }) => status === "left" && role !== "offender")) {
    const rule = "Anyone but the offender may drop out of an aggress, at no cost.";
    return { outcome: "escape", winners: [], reason: `${listOf(namesOf(losers))} dropped out.`, rule };
  }
  const oneOnOne = state.fighters.length === 2 || loser?.role === "offender";
  if (oneOnOne && loser !== undefined && loser.status !== "out") return { ...walkover(loser), winners };
  return {
    outcome: "win",
    winners,
    reason: `Only ${listOf(namesOf(left))} ${left.length > 1 ? "are" : "is"} left standing.`,
  };
}

function walkover({ name, status }: Fighter): Omit<Ending, "winners"> {
  if (status === "disqualified") {
    return { outcome: "default", reason: `${name} was disqualified.`, rule: "A disqualified fighter loses." };
  }
  if (status === "removed") {
    return {
      outcome: "default",
      reason: `${name} missed too many turns.`,
      rule: "A fighter taken off the list loses.",
    };
  }
  return { outcome: "forfeit", reason: `${name} left the match.`, rule: "A fighter who leaves a match loses it." };
}

/** Whether a match to points or rounds has come to the moment when its scores are compared. */
function scoreDecides({ state, desk }: Play): boolean {
  const { goal, fighters } = state;
  if (goal.to === "health") return false;
  if (state.overtime) return roundIsOver(state);
  if (goal.to === "rounds") return state.round >= goal.rounds && roundIsOver(state);
  if (fighters.every(({ score }) => score < goal.target)) return false;
  if (outrun(state) !== undefined) {
    if (honorStrikeIsAssumed(state.type, state.terms)) desk.assume("honorStrikeOutsideSpars");
    if (state.honorStrike === "single") return false;
  }
  const leader = leaderOf(state);
  if (leader === undefined) return roundIsOver(state);
  const rolling = fighters.find(({ extraDice }) => extraDice !== undefined);
  if (rolling === undefined) return true;
  // A double keeps an honor strike going, but cannot undo a target that was reached first.
  if (rolling !== leader) return state.honorStrike !== "single" || rolling.name === state.order[0];
  return desk.assume("doubleOnWinningRoll") === "lapses";
}

function leaderOf({ fighters }: State): Fighter | undefined {
  return fighters.find((fighter) => fighters.some(({ score }) => score < fighter.score));
}

function compareScores(play: Play): void {
  const leader = leaderOf(play.state);
  const [low = 0, high = 0] = play.state.fighters.map(({ score }) => score).sort((a, b) => a - b);
  if (leader !== undefined) {
    play.end({ outcome: "win", winners: [leader.name], reason: `${leader.name} leads by ${high} to ${low}.` });
  } else if (play.desk.assume("tiedSingle") === "stands") {
    play.end({ outcome: "tie", winners: [], reason: `Both fighters have ${high}.` });
  } else play.emit({ kind: "overtime", score: high });
}
