import type { Ending } from "../../../referee/verdict.ts";
import type { Ability, DiceSet } from "../abilities.ts";
import type { Options, Terms } from "../options.ts";
import type { Rank } from "../ranks.ts";

export type FightType = "duel" | "death-match" | "melee" | "assassination";

/** A boost or a cut that a mage keeps up until the next cast. */
export interface HeldSpell {
  on: string;
  ability: Ability;
  sides: number;
}

export interface Fighter {
  name: string;
  /** The same for allies: the name of the first of them. */
  side: string;
  /** The side's name, where the sheet gives one. */
  team?: string | undefined;
  role?: "assassin" | "target" | "guard" | undefined;
  rank?: Rank | undefined;
  /** As on the sheet. */
  dice: Partial<Record<Ability, DiceSet>>;
  /** Absent in a duel. */
  maxHealth?: number | undefined;
  /** Less what was healed. In a duel it is the opponent's score. */
  taken: number;
  dealt: number;
  /** The first roll, then each re-roll. */
  initiative: number[];
  /** Not fighting: a bodyguard who has not been called, or the target while the bodyguards fight. */
  aside: boolean;
  out?: "beaten" | "forfeit" | "disqualified" | undefined;
  /** The sides that Destruction has added to Combat. */
  edge: number;
  stealthBotches: number;
  /** `just` until the fighter's next turn is over. */
  disarmed?: "just" | "still" | undefined;
  /** Watching this opponent, or with no name, all of them. */
  observing?: { target?: string | undefined } | undefined;
  dodge?: { die: 1 | 2; avoids: number } | undefined;
  /** What Roguery takes off the next damage. */
  hampering: number;
  halved: boolean;
  /** How Stealth before the fight went. */
  approach?: "quiet" | "exposed" | undefined;
  spell?: HeldSpell | undefined;
  holds: number;
  /** The round whose turn a hold takes away. */
  heldIn?: number | undefined;
}

export interface Turn {
  round: number;
  /** Those yet to act this round. The first is up. */
  waiting: string[];
}

/** Between `initiative` and `fight` stand the steps of an assassination. */
export type Stage = "initiative" | "perception" | "strike" | "choice" | "unseen" | "fight";

export interface State extends Turn {
  type: FightType;
  terms: Terms;
  options: Options;
  proctor?: string | undefined;
  fighters: Fighter[];
  stage: Stage;
  order: string[];
  /** What the first turn allows: a Death Strike, or a new initiative. It is gone once a turn is taken. */
  opening?: "death-strike" | "new-initiative" | undefined;
  /** The bodyguards fight for the target, so nobody dies. */
  guarded: boolean;
  /** The last turn, if it was a bare rearming whose other die may still be used. */
  rearming?: Turn | undefined;
  /** The last turn, if it was a dual success with Destruction that the proctor may still call. */
  disarming?: Disarming | undefined;
  ending?: Ending | undefined;
}

export interface Disarming {
  by: string;
  target: string;
  disarms: boolean;
  /** How the target stood before. */
  was: Fighter["disarmed"];
}

export function fighterOf({ fighters }: State, name: string): Fighter {
  const fighter = fighters.find((each) => each.name === name);
  if (fighter === undefined) throw new Error(`${name} is not in this fight.`);
  return fighter;
}

export function isStanding({ out, aside }: Fighter): boolean {
  return out === undefined && !aside;
}

export function standing({ fighters }: State): Fighter[] {
  return fighters.filter(isStanding);
}

export function opponentsOf(state: State, { side }: Fighter): Fighter[] {
  return standing(state).filter((other) => other.side !== side);
}

export function withRole({ fighters }: State, role: Fighter["role"]): Fighter[] {
  return fighters.filter((fighter) => fighter.role === role);
}

/** An assassination's first two fighters. */
export function principals({ fighters }: State): { assassin: Fighter; target: Fighter } {
  const [assassin, target] = fighters as [Fighter, Fighter];
  return { assassin, target };
}

/** Points in a duel; otherwise the damage dealt. */
export function scoreOf(state: State, fighter: Fighter): number {
  if (state.type !== "duel") return fighter.dealt;
  return state.fighters.find((other) => other.name !== fighter.name)?.taken ?? 0;
}

export function healthOf({ maxHealth, taken }: Fighter): number | undefined {
  return maxHealth === undefined ? undefined : Math.max(0, maxHealth - taken);
}

export function isLethal({ type, guarded }: State): boolean {
  return type === "death-match" || (type === "assassination" && !guarded);
}
