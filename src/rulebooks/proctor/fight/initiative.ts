import { refuse } from "../../../basics/refusal.ts";
import { type Fighter, namesOf, standing } from "../state.ts";
import type { DeskPlay, Play } from "./play.ts";
import { initiativeSides, owingInitiative } from "./turns.ts";

export function rollInitiative(play: DeskPlay, by: string): void {
  const { state, desk } = play;
  const fighter = play.fighter(by);
  if (state.phase !== "initiative") refuse("out-of-turn", `The order is settled, so ${by} has no initiative to roll.`);
  if (!owingInitiative(state).includes(fighter)) {
    refuse("out-of-turn", `${by} has no initiative to roll: only a fighter who ties rolls again.`);
  }
  // Two brawlers may just as well have used the one-on-one die.
  const sides = state.format === "single" && desk.seen("initiative")?.sides === 6 ? 6 : initiativeSides(state);
  const faces = desk.roll("initiative", 1, sides);
  play.emit({ kind: "initiative", by, faces, again: fighter.initiative.length > 0 });
}

/** Highest first. A re-roll only orders those who tied for the same slot. */
export function settleOrder(play: Play): void {
  if (play.state.phase !== "initiative" || owingInitiative(play.state).length > 0) return;
  play.emit({ kind: "order", order: namesOf(standing(play.state).sort(byInitiative)) });
}

function byInitiative(a: Fighter, b: Fighter): number {
  const roll = a.initiative.findIndex((face, index) => face !== b.initiative[index]);
  return (b.initiative[roll] ?? 0) - (a.initiative[roll] ?? 0);
}
