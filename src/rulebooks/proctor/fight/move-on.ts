import { inAttempt, opponentsOf } from "../state.ts";
import { advanceAttempt } from "./attempt-phases.ts";
import { endIfOver } from "./endings.ts";
import { grantHonorStrikes } from "./falling.ts";
import { settleOrder } from "./initiative.ts";
import type { Play } from "./play.ts";
import { roundIsOver } from "./turns.ts";

/** What follows by itself from any action: honor strikes, the end of the match, the order, the next round. */
export function moveOn(play: Play): void {
  if (play.state.ending !== undefined) return;
  if (inAttempt(play.state)) {
    advanceAttempt(play);
    return;
  }
  grantHonorStrikes(play);
  dropRollsWithNoTarget(play);
  endIfOver(play);
  if (play.state.ending !== undefined) return;
  settleOrder(play);
  while (play.state.phase === "fighting" && roundIsOver(play.state)) {
    play.emit({ kind: "round", round: play.state.round + 1 });
  }
}

function dropRollsWithNoTarget(play: Play): void {
  for (const fighter of play.state.fighters) {
    const owed = fighter.extraDice !== undefined || fighter.honorStrike !== undefined;
    if (owed && opponentsOf(play.state, fighter).length === 0) {
      play.emit({ kind: "go", by: fighter.name, go: fighter.extraDice === undefined ? "honor-strike" : "extra-roll" });
    }
  }
}
