import type { Desk, Margin } from "../../referee/desk.ts";
import type { FightEvent } from "../../referee/rulebook.ts";
import type { Ending } from "../../referee/verdict.ts";
import type { FightType } from "./challenges.ts";
import type { Options } from "./options.ts";
import type { PoolName, Pools } from "./pools.ts";
import type { Sheet, Terms } from "./sheet.ts";
import type { PrideAction } from "./steps.ts";
import type { Bout } from "./tally/bouts.ts";

/** The challenger's side is 0. */
export type Side = 0 | 1;

/** How a lion leaves a fight. It `withdrew` by a forfeit too early to be a loss; a cub is `shielded` by a parent. */
export type Exit = "default" | "forfeit" | "withdrew" | "escape" | "shielded" | "stayed-away";

export interface Lion extends Pick<Sheet, "player" | "pride" | "parents"> {
  name: string;
  side: Side;
  cub: boolean;
  /** Its dice before wounds and fatigue. */
  profile: Pools;
  /** What it fights with. */
  dice: Pools;
  /** The most hit and dodge dice that fatigue leaves it, if it has fought before. */
  tiredTo?: number | undefined;
  escapeDice: number;
  escapesBefore: number;
  escapes: number;
  /** Whether it has made any fight post, round 0 included. */
  answered: boolean;
  posts: number;
  successes: Pools;
  /** The successes of a post that defaulted, which count if the fight goes on. */
  withheld?: Pools | undefined;
  waives: boolean;
  left?: { how: Exit; round: number } | undefined;
}

export interface State {
  type: FightType;
  terms: Terms;
  scoring: Pick<Options, "floorScoreAtZero" | "multiLionScore" | "removedLionRolls" | "postingOrder">;
  sides: [string, string];
  lions: Lion[];
  rounds: number;
  /** The lions in the order in which they first rolled. */
  order: string[];
  firstSide?: Side | undefined;
  lastPoster?: string | undefined;
  lastToLeave?: string | undefined;
  /** When the timer started. Absent while that is not known. */
  clock?: number | undefined;
  /** The latest round in which a lion has acted. */
  reached: number;
  ending?: Ending | undefined;
  /** Who has agreed to go on after a default. */
  agreed: string[];
  /** A default that all agreed to ignore. Rewards follow it. */
  ignoredDefault?: Ending | undefined;
}

export interface Posted {
  kind: "posted";
  lion: string;
  round: number;
  at?: number | undefined;
  faces: Record<PoolName, number[]>;
  successes: Pools;
  escape?: { faces: number[]; away: boolean } | undefined;
  counts: boolean;
}

export type PrideEvent = FightEvent &
  (
    | Posted
    | { kind: "challenged"; lion: string; at?: number | undefined }
    | { kind: "left"; lion: string; how: Exit; round: number; why: string; clock?: number | undefined }
    | { kind: "joined"; lion: Lion; ally: string }
    | { kind: "waived"; lion: string; byAll: boolean }
    | { kind: "agreed"; party: string }
    | { kind: "resumed"; at?: number | undefined }
    | { kind: "clock-stopped" }
    | { kind: "counted"; working: string }
    | { kind: "extra-round" }
    | { kind: "ended"; ending: Ending }
  );

export interface PrideKinds {
  sheet: Sheet;
  terms: Terms;
  options: Options;
  state: State;
  action: PrideAction;
  event: PrideEvent;
  sighting: Bout;
}

export type PrideDesk = Desk<Options>;
export type PrideMargin = Margin<Options>;

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function standing({ lions }: State): Lion[] {
  return lions.filter((lion) => lion.left === undefined);
}

export function namesOn({ lions }: State, side: Side): string[] {
  return lions.filter((lion) => lion.side === side).map(({ name }) => name);
}

/** The referee has already checked that the name is a fighter's. */
export function lionNamed({ lions }: State, name: string): Lion {
  return lions.find((lion) => lion.name === name) as Lion;
}
