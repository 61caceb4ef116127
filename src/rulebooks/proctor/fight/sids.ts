/** Selfies, instants and doubles. */
import type { Go } from "../events.ts";
import { type Fighter, healthLeft, namesOf, opponentsOf, type State, sideOf } from "../state.ts";
import { putOut } from "./falling.ts";
import type { Play } from "./play.ts";

export const LOWEST_HIT = 15;
const INSTANT = "A roll of all one's dice, each at its maximum, is an automatic win.";

export function takeSelfies(play: Play, by: string, faces: readonly number[]): void {
  const points = play.state.terms.selfies ? faces.filter((face) => face < LOWEST_HIT).length : 0;
  if (points === 0) return;
  const { scorer, change } = selfieScore(play, play.fighter(by), points);
  play.emit({ kind: "selfies", by, points, scorer, change, board: play.boardAfter(by, points, scorer, change) });
}

function selfieScore({ state, desk }: Play, roller: Fighter, points: number): { scorer?: string; change: number } {
  if (state.fighters.length > 2) return { change: 0 };
  const opponent = state.fighters.find((fighter) => fighter !== roller);
  if (desk.assume("selfieInSingles") === "opponent") return { scorer: opponent?.name, change: points };
  // In a fight to health the damage is the whole cost.
  return state.goal.to === "health" ? { change: 0 } : { scorer: roller.name, change: -Math.min(points, roller.score) };
}

export function strikeInstant(play: Play, by: string, target: string, faces: readonly number[]): void {
  const { state, desk } = play;
  if (!state.terms.instants) return;
  const roller = play.fighter(by);
  if (faces.length !== roller.dice?.count || faces.some((face) => face !== roller.dice?.sides)) return;
  const short = shortOfGoal(state, roller, play.fighter(target));
  const raise = desk.assume("instantScore") === "target" ? short : 0;
  play.emit({ kind: "instant", by, target, raise, rule: INSTANT });
  // Someone who is already out cannot be the last one standing, and a first strike has only its target.
  const open = roller.status === "in" && state.phase === "fighting";
  if (!open || (state.fighters.length > 2 && desk.assume("instantInMass") === "fells-target")) {
    putOut(play, target);
    return;
  }
  if (state.goal.to === "health") for (const { name } of opponentsOf(state, roller)) putOut(play, name);
  const winners = namesOf(sideOf(state, roller.side));
  play.end({ outcome: "win", winners, reason: `${by} rolled an instant.`, rule: INSTANT });
}

function shortOfGoal({ goal }: State, roller: Fighter, target: Fighter): number {
  if (goal.to === "health") return healthLeft(target);
  return goal.to === "points" ? Math.max(0, goal.target - roller.score) : 0;
}

/** One attack earns one extra roll, however many pairs it shows. */
export function earnDouble(play: Play, by: string, go: Go, rolls: readonly number[][]): void {
  const { state, desk } = play;
  if (!state.terms.doubles) return;
  const roller = play.fighter(by);
  const double = rolls.find((faces) => faces.some((face, at) => face >= LOWEST_HIT && faces.indexOf(face) < at));
  if (double === undefined || roller.dice === undefined || go === "first-strike") return;
  if (opponentsOf(state, roller).length === 0) return;
  if (go === "extra-roll" && !desk.assume("doublesChain")) return;
  const partOnly = double.length < roller.dice.count && desk.assume("doubleInSplit") === "part";
  play.emit({ kind: "double", by, dice: partOnly ? double.length : roller.dice.count });
}
