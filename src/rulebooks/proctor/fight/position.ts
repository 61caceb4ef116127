import { refuse } from "../../../basics/refusal.ts";
import { findFighter } from "../../../referee/setup.ts";
import { MATCH_TYPES } from "../match-types.ts";
import { namesOf } from "../state.ts";
import type { ActionNamed } from "../steps.ts";
import type { DeskPlay } from "./play.ts";

/** Starts the fight from a position. A log may do so again later, where a part of it is missing. */
export function takeUpPosition(play: DeskPlay, action: ActionNamed<"position">): void {
  const { state, desk } = play;
  if (!desk.observed && state.fighters.some(({ attackedIn }) => attackedIn > 0)) {
    refuse("not-allowed", "A position can only be given before anyone has attacked.");
  }
  const spelt = (name: string): string => findFighter(namesOf(state.fighters), name);
  const { round } = action;
  const turn = action.turn === undefined ? [] : [spelt(action.turn)];
  const order = [...new Set([...action.order.map(spelt), ...turn])];
  const havePlayed = order.slice(0, Math.max(0, order.indexOf(turn[0] ?? "")));
  const given = new Map(action.fighters.map((fighter) => [spelt(fighter.name), fighter]));
  const toHealth = state.goal.to === "health";

  const fighters = state.fighters.map((fighter) => {
    const { name } = fighter;
    const score = given.get(name)?.score ?? fighter.score;
    const damage = toHealth ? (given.get(name)?.damage ?? fighter.damage) : 0;
    const playedIn = havePlayed.includes(name) ? round : round - 1;
    const fallen = toHealth && fighter.status === "in" && damage >= fighter.health;
    const dead = fighter.dead || (fallen && MATCH_TYPES[state.type].lethal === true);
    const status = fallen ? "out" : fighter.status;
    // In a log's first round the fallen may yet take their honor strikes.
    const justOut = fallen && desk.observed && round === 1;
    return { name, score, damage, playedIn, attackedIn: playedIn, status, dead, ...(justOut && { outIn: round }) };
  });
  play.emit({ kind: "position", round, order, fighters, toHealth });
}
