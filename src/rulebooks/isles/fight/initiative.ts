import { refuse } from "../../../basics/refusal.ts";
import { findFighter } from "../../../referee/setup.ts";
import type { Doing } from "../steps.ts";
import type { Play, Ruling } from "./play.ts";
import { type Fighter, principals, type State, standing } from "./state.ts";

/** In an assassination's first initiative a tie stands, and leads to the perception roll. */
function isAmbush({ type, order }: State): boolean {
  return type === "assassination" && order.length === 0;
}

/** Those who have not rolled, and those whose rolls so far are level with someone's. */
export function owingInitiative(state: State): Fighter[] {
  const fighters = standing(state);
  if (isAmbush(state)) return fighters.filter(({ initiative }) => initiative.length === 0);
  const level = (one: Fighter, other: Fighter): boolean =>
    one !== other && one.initiative.every((face, index) => other.initiative[index] === face);
  return fighters.filter((fighter) => fighters.some((other) => level(fighter, other)));
}

export function rollInitiative(play: Play, by: string): void {
  const { state, desk } = play;
  if (state.stage !== "initiative" && state.opening !== "new-initiative") {
    refuse("out-of-turn", "Initiative is already settled.");
  }
  if (!owingInitiative(state).some(({ name }) => name === by))
    refuse("out-of-turn", `${by} has no initiative to roll.`);
  // Rooms that are used to mass spars order a melee with 1d100, which is as fair.
  const sides = standing(state).length > 2 && desk.seen("initiative")?.sides === 100 ? 100 : 6;
  const [face] = desk.roll("initiative", 1, sides) as [number];
  play.record({ kind: "initiative", by, face });
  // An order that the rules gave is dropped only once everyone has chosen to roll for a new one.
  if (play.state.stage === "fight" && standing(play.state).every(({ initiative }) => initiative.length > 0)) {
    play.record({ kind: "stage", stage: "initiative" });
  }
}

function higherFirst(a: Fighter, b: Fighter): number {
  const parting = a.initiative.findIndex((face, index) => face !== b.initiative[index]);
  return (b.initiative[parting] ?? 0) - (a.initiative[parting] ?? 0);
}

export function settleInitiative(play: Ruling): void {
  const { state } = play;
  if (owingInitiative(state).length > 0) return;
  if (isAmbush(state)) {
    const { assassin, target } = principals(state);
    const lead = higherFirst(target, assassin);
    play.record({ kind: "stage", stage: lead === 0 ? "perception" : lead > 0 ? "strike" : "choice" });
    return;
  }
  const order = standing(state).toSorted(higherFirst);
  const opening = state.type === "death-match" ? "death-strike" : undefined;
  play.record({ kind: "order", order: order.map(({ name }) => name), opening });
}

export function resume(play: Play, action: Doing<"resume">): void {
  const { state } = play;
  if (state.stage !== "initiative") refuse("out-of-turn", "This fight is already under way.");
  const names = standing(state).map(({ name }) => name);
  const order = action.order.map((name) => findFighter(names, name));
  if (order.length !== names.length || new Set(order).size < names.length) {
    refuse("invalid-ruling", "The order must name every fighter once.");
  }
  const taken = order.map((name, index): [string, number] => [name, action.taken[index] ?? 0]);
  const fresh = taken.every(([, damage]) => damage === 0);
  play.record({ kind: "order", order, opening: fresh && state.type === "death-match" ? "death-strike" : undefined });
  if (!fresh) play.record({ kind: "resumed", taken });
}
