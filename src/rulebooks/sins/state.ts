import type { Desk, Margin } from "../../referee/desk.ts";
import type { ActionOf } from "../../referee/rulebook.ts";
import type { Parsed } from "../../referee/schema.ts";
import type { Ending } from "../../referee/verdict.ts";
import type { Items, Kind, Move } from "./moves.ts";
import type { Match } from "./reading/match.ts";
import type { Type } from "./rounds.ts";
import type { options, STEPS, sheet, terms } from "./schemas.ts";

export type Options = Parsed<typeof options>;
export type SinsAction = ActionOf<typeof STEPS>;
export type SinsDesk = Desk<Options>;
export type SinsMargin = Margin<Options>;

export interface SinsKinds {
  sheet: Parsed<typeof sheet>;
  terms: Parsed<typeof terms>;
  options: Options;
  state: State;
  action: SinsAction;
  event: Event;
  sighting: Match;
}

export interface Gauges {
  health: number;
  mana: number;
  buffer: number;
}

export interface Fighter extends Gauges {
  name: string;
  /** HP taken from the opponent. */
  dealt: number;
  guess: number | null;
  /** Null when the sheet does not say: none in play, and unknown in a transcript. */
  items: Items | null;
  used: { [Name in Kind]?: number };
}

export interface State {
  type: Type;
  options: Options;
  referee: string | null;
  defenceLimit: number | null;
  fighters: Fighter[];
  /** Whose turn it is; null until the d100 has decided. */
  next: string | null;
  surprise: boolean;
  /** Turns taken, the surprise attack aside. */
  turns: number;
  lastTurnAt: number | null;
  onHold: boolean;
  disputes: { by: string; reason: string; rechecked: boolean }[];
  gaveWay: Ending | null;
}

/** One action and what came of it. */
export interface Deed extends Move {
  face: number;
  strength: number;
  /** 1, or what a double or triple multiplied it by. */
  times: number;
  power: number;
  /** What the opponent's buffer stopped. */
  absorbed: number;
  /** HP or MP that the opponent lost. */
  taken: number;
  /** HP, MP or buffer that the fighter gained. */
  gained: number;
  /** Why it did nothing and cost nothing. */
  idle?: "forbidden" | "opponent-down";
}

export interface TurnEvent {
  kind: "turn";
  by: string;
  against: string;
  surprise: boolean;
  deeds: Deed[];
  own: Gauges;
  theirs: Gauges;
  at: number | null;
}

export type Event = { round?: number; rule?: string } & (
  | TurnEvent
  | { kind: "guess"; by: string; number: number }
  | { kind: "first-attack"; faces: number[]; next: string; surprise: boolean }
  | { kind: "taken-up"; next: string; surprise: boolean; standings: (Gauges & { name: string })[] }
  | { kind: "time-out" | "resume"; by: string }
  | { kind: "dispute"; by: string; reason: string }
  | { kind: "recheck"; by: string; settled: boolean }
  | { kind: "defence-limit"; by: string; limit: number }
  | { kind: "gave-way"; ending: Ending }
);

/** The named fighter, then the other. */
export function sidesOf({ fighters }: State, name: string): [Fighter, Fighter] {
  const [first, second] = fighters as [Fighter, Fighter];
  return first.name === name ? [first, second] : [second, first];
}

/** A turn of each fighter makes one numbered exchange. */
export function exchangeOf({ turns }: State): number {
  return Math.floor(turns / 2) + 1;
}
