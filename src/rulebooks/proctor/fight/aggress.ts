import { refuse } from "../../../basics/refusal.ts";
import { parseHand } from "../hand.ts";
import { freshFighter, healthFor } from "../setup/fighters.ts";
import { type Fighter, namesOf, type State, standing } from "../state.ts";
import type { ActionNamed } from "../steps.ts";
import type { Play } from "./play.ts";

const MOST_FIGHTERS = 100;

/** An offender whose own attack began the aggress may make it before anyone rolls initiative. */
export function mayOpen({ type, terms, phase, fighters }: State, { role, status }: Fighter): boolean {
  const untouched = phase === "initiative" && fighters.every(({ initiative }) => initiative.length === 0);
  return type === "aggress" && terms.offence !== "disruption" && role === "offender" && status === "in" && untouched;
}

export function openAggress(play: Play, offender: string): void {
  const others = namesOf(standing(play.state)).filter((name) => name !== offender);
  play.emit({ kind: "order", order: [offender, ...others] });
}

export function askTruce(play: Play, by: string): void {
  if (play.state.type !== "aggress") refuse("not-allowed", "Only an aggress can end in a truce.");
  const { status, wantsTruce } = play.fighter(by);
  if (status !== "in") refuse("already-out", `${by} is no longer in the match.`);
  if (wantsTruce) refuse("not-allowed", `${by} has already agreed to a truce.`);
  play.emit({ kind: "truce-asked", by });
}

export function join(play: Play, { by, dice: given, damage = 0 }: ActionNamed<"join">): void {
  const { type, fighters, round, phase, order } = play.state;
  if (!isHomeDefence(play.state)) {
    refuse("not-allowed", "Only a home defence can be joined once it has begun.");
  }
  if (namesOf(fighters).includes(by)) refuse("not-allowed", `${by} is already in this match.`);
  if (fighters.length >= MOST_FIGHTERS) refuse("too-many-fighters", `A fight has at most ${MOST_FIGHTERS} fighters.`);
  const offenders = fighters.find(({ role }) => role === "offender")?.side;
  const side = fighters.find((fighter) => fighter.side !== offenders)?.side ?? by;
  const dice = parseHand(given);
  const health = healthFor(type, dice, play.desk);
  if (damage >= health) refuse("too-hurt", `${by} has no health left, and must be healed first.`);
  play.emit({ kind: "joined", fighter: freshFighter({ name: by, side, dice, health, damage, playedIn: round - 1 }) });
  if (phase === "fighting") play.emit({ kind: "placed", by, place: order.length });
}

export function isHomeDefence({ type, terms }: State): boolean {
  return type === "aggress" && terms.offence !== "murder";
}
