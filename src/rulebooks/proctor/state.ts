import type { Ending } from "../../referee/verdict.ts";
import type { Hand } from "./hand.ts";
import type { Format, MatchType } from "./match-types.ts";
import type { Options } from "./options.ts";
import type { Mod, Role } from "./sheet.ts";
import type { HonorStrike, Terms } from "./terms.ts";

export interface Item extends Mod {
  /** Its place among the sheet's mods, from 1. */
  number: number;
  /** The round in which it failed. */
  failedIn?: number | undefined;
}

/** One roll of an attack. A whole attack has one part. */
export interface Part {
  target: string;
  dice: number;
  /** The numbers of the offense items that it carries. */
  items: number[];
}

/** The ways off the list other than being put out. */
export type Departure = "left" | "removed" | "disqualified" | "escaped";

export interface Fighter {
  name: string;
  /** A team's name, or the fighter's own. */
  side: string;
  role?: Role | undefined;
  /** Absent until a log shows them. */
  dice?: Hand | undefined;
  /** Full health; 0 in a match to points or rounds. */
  health: number;
  /** The health was stated, so it does not follow from the dice. */
  healthStated: boolean;
  /** Points; in a fight to health, damage dealt. */
  score: number;
  /** The damage that they carry now. */
  damage: number;
  /** All the damage taken in this match, healed or not. */
  taken: number;
  status: "in" | "out" | Departure;
  dead: boolean;
  /** Their first initiative roll, then each re-roll. */
  initiative: number[];
  /** The last round whose turn they have used, or 0. */
  playedIn: number;
  /** The last round in which they attacked, or 0. */
  attackedIn: number;
  outIn?: number | undefined;
  /** An honor strike that they are owed. `now` may be taken at once, as well as on their turn. */
  honorStrike?: "now" | "on-turn" | undefined;
  hadHonorStrike: boolean;
  /** The dice of the extra roll that a double has earned. */
  extraDice?: number | undefined;
  /** An attack whose wrong dice were discarded. Its re-roll goes to the same targets, if it lists any. */
  reroll?: Part[] | undefined;
  items: Item[];
  /** The items stated for one round. In any other round, all count as stated. */
  stated?: { round: number; items: number[] } | undefined;
  mayShift: boolean;
  missedTurns: number;
  missedInARow: number;
  warnings: number;
  wantsTruce: boolean;
  /** Whom they attacked in their last few rounds. */
  aims: { round: number; target: string }[];
  /** The assassins for whom they have had their perception roll. */
  lookedFor: string[];
  /** They have spotted an assassin. */
  aware: boolean;
  hadFirstStrike: boolean;
  /** An assassin who stayed, or failed to escape. */
  cornered: boolean;
}

export type Goal = { to: "points"; target: number } | { to: "rounds"; rounds: number } | { to: "health" };

/** An assassination or kidnap goes through `stalking`, `escaping` and `choosing` before any open fight. */
export type Phase = "stalking" | "escaping" | "choosing" | "initiative" | "fighting";

export interface State {
  type: MatchType;
  format: Format;
  goal: Goal;
  /** The form in force, whether the terms name it or not. */
  honorStrike: HonorStrike;
  terms: Terms;
  options: Options;
  proctor?: string | undefined;
  fighters: Fighter[];
  phase: Phase;
  /** The list, as far as it is known. A fighter who is not on it takes a place by acting. */
  order: string[];
  round: number;
  /** A tie is being played off, so only a full round can end the match. */
  overtime: boolean;
  /** When the last step was taken, under a time limit. */
  clock?: number | undefined;
  /** A checksum of every roll, by which two copies of one log are known for the same match. */
  fingerprint: number;
  diceRolled: number;
  ending?: Ending | undefined;
}

export function fighterNamed(state: State, name: string): Fighter {
  for (const fighter of state.fighters) if (fighter.name === name) return fighter;
  throw new Error(`${name} is not in this fight.`);
}

export function namesOf(fighters: readonly { name: string }[]): string[] {
  return fighters.map(({ name }) => name);
}

export function standing(state: State): Fighter[] {
  return state.fighters.filter(({ status }) => status === "in");
}

export function sideOf(state: State, side: string): Fighter[] {
  return state.fighters.filter((fighter) => fighter.side === side);
}

/** Those whom a fighter may attack, in the order of the list. */
export function opponentsOf(state: State, fighter: Fighter): Fighter[] {
  const place = ({ name }: Fighter): number => (state.order.includes(name) ? state.order.indexOf(name) : Infinity);
  const opponents = state.fighters.filter(({ status, side }) => status === "in" && side !== fighter.side);
  return opponents.length < 2 ? opponents : opponents.sort((a, b) => place(a) - place(b) || 0);
}

/** At most one side is left standing. */
export function isDecided(state: State): boolean {
  let first: string | undefined;
  for (const { status, side } of state.fighters) {
    if (status !== "in") continue;
    first ??= side;
    if (side !== first) return false;
  }
  return true;
}

export function healthLeft(fighter: Fighter): number {
  return fighter.dead ? 0 : Math.max(0, fighter.health - fighter.damage);
}

/** An assassination or kidnap that has not come to an open fight. */
export function inAttempt({ phase }: State): boolean {
  return phase === "stalking" || phase === "escaping" || phase === "choosing";
}
