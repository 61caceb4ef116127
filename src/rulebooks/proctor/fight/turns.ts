/** Whose turn it is, and with what dice. Nothing here changes the fight. */
import type { Go } from "../events.ts";
import type { Hand } from "../hand.ts";
import { type Fighter, fighterNamed, isDecided, type State } from "../state.ts";

export interface Turn {
  name: string;
  go: Go;
  /** Absent while the fighter's dice are unknown. */
  dice: Hand | undefined;
  /** The fight does not wait for it: an honor strike that may be taken early, or a place on the list not yet known. */
  optional: boolean;
}

/** Everyone who may attack now without being out of turn, the awaited first. It is empty outside an open fight. */
export function turnsNow(state: State): Turn[] {
  if (state.phase !== "fighting" || state.ending !== undefined) return [];
  const waitedFor = awaited(state);
  const others = state.fighters.filter((fighter) => !waitedFor.includes(fighter) && mayStepIn(state, fighter));
  return [...waitedFor, ...others].map((fighter) => ({
    name: fighter.name,
    go: goOf(state, fighter),
    dice: diceNow(fighter),
    optional: others.includes(fighter),
  }));
}

/** The fighter whose go it is; or, where the list runs out, all those whose place is not known. */
export function awaited(state: State): Fighter[] {
  const { fighters } = state;
  // An honor strike's own extra roll comes before that of the attacker whom it interrupted.
  const extra = fighters.find((each) => hasExtraRoll(each) && each.status === "out") ?? fighters.find(hasExtraRoll);
  if (extra !== undefined) return [extra];
  for (const name of state.order) {
    const fighter = fighterNamed(state, name);
    if (isDue(state, fighter)) return [fighter];
  }
  return fighters.filter((fighter) => isDue(state, fighter));
}

export function roundIsOver(state: State): boolean {
  return !state.fighters.some((fighter) => hasExtraRoll(fighter) || isDue(state, fighter));
}

function hasExtraRoll({ extraDice }: Fighter): boolean {
  return extraDice !== undefined;
}

function isDue(state: State, { honorStrike, status, playedIn }: Fighter): boolean {
  return honorStrike !== undefined || (status === "in" && playedIn < state.round && !isDecided(state));
}

/** Whether a fighter is among `turnsNow`. */
export function mayGo(state: State, name: string): boolean {
  if (state.phase !== "fighting" || state.ending !== undefined) return false;
  const fighter = fighterNamed(state, name);
  return awaited(state).includes(fighter) || mayStepIn(state, fighter);
}

function mayStepIn(state: State, fighter: Fighter): boolean {
  if (fighter.honorStrike === "now") return true;
  return !state.order.includes(fighter.name) && isDue(state, fighter);
}

export function goOf(state: State, fighter: Fighter): Go {
  if (state.phase === "stalking") return "first-strike";
  if (fighter.extraDice !== undefined) return "extra-roll";
  const lastWord = state.honorStrike === "single" && outrun(state) === fighter;
  return fighter.honorStrike !== undefined || lastWord ? "honor-strike" : "turn";
}

export function diceNow({ dice, extraDice }: Fighter): Hand | undefined {
  return dice && { count: extraDice ?? dice.count, sides: dice.sides };
}

/** One-on-one: the fighter with the low initiative, if the other has reached the target before their turn this round. */
export function outrun({ goal, fighters, order, round, overtime }: State): Fighter | undefined {
  const first = fighters.find(({ name }) => name === order[0]);
  if (goal.to !== "points" || overtime || first === undefined) return undefined;
  if (first.score < goal.target || first.playedIn < round) return undefined;
  return fighters.find((fighter) => fighter !== first && fighter.playedIn < round);
}

/** Those who have yet to roll initiative, or whose rolls so far do not tell them from someone else. */
export function owingInitiative(state: State): Fighter[] {
  if (state.phase !== "initiative") return [];
  const present = state.fighters.filter(({ status }) => status === "in");
  const tied = (fighter: Fighter, other: Fighter): boolean =>
    other !== fighter && fighter.initiative.every((face, index) => other.initiative[index] === face);
  return present.filter((fighter) => present.some((other) => tied(fighter, other)));
}

/** A brawl is run like a mass spar, however few are in it. */
export function initiativeSides({ format, type }: State): number {
  return format === "single" && type !== "brawl" ? 6 : 100;
}
