/** Being put out of a fight to health, and the honor strike that may come with it. */
import { MATCH_TYPES } from "../match-types.ts";
import { honorStrikeIsAssumed } from "../setup/agreement.ts";
import { type Fighter, isDecided, opponentsOf, type State, standing } from "../state.ts";
import type { Play } from "./play.ts";

export function putOut(play: Play, name: string): void {
  play.emit({ kind: "out", name, dead: MATCH_TYPES[play.state.type].lethal === true });
}

export function putOutTheFallen(play: Play): void {
  const { state } = play;
  if (state.goal.to !== "health") return;
  for (const { name, damage, health } of standing(state)) {
    if (damage >= health) putOut(play, name);
  }
}

/** Grants the honor strikes that those put out this round have earned, and have not had. */
export function grantHonorStrikes(play: Play): void {
  const { state, desk } = play;
  for (const fighter of state.fighters) {
    const justOut = fighter.status === "out" && fighter.outIn === state.round && !fighter.hadHonorStrike;
    if (!justOut || opponentsOf(state, fighter).length === 0) continue;
    const beforeFirstTurn = state.round === 1 && fighter.playedIn === 0;
    if (beforeFirstTurn && honorStrikeIsAssumed(state.type, state.terms)) desk.assume("honorStrikeOutsideSpars");
    if (earnsHonorStrike(state, fighter)) play.emit({ kind: "honor-strike-owed", name: fighter.name });
  }
}

function earnsHonorStrike(state: State, { playedIn, attackedIn }: Fighter): boolean {
  switch (state.honorStrike) {
    case "first-round":
      return state.round === 1 && playedIn === 0;
    case "last-round":
      return isDecided(state) && playedIn < state.round;
    case "any-round":
      return attackedIn < state.round && playedIn <= state.round;
    case "single":
    case "none":
      return false;
  }
}
