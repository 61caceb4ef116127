import type { Desk, Margin } from "../../referee/desk.ts";
import type { Action, FightEvent } from "../../referee/rulebook.ts";
import type { Skill } from "./figures.ts";
import type { Options } from "./options.ts";
import type { Build, Sheet, Terms } from "./sheet.ts";
import type { StepAction } from "./steps.ts";
import type { ClansSighting } from "./tally/interpret.ts";

/** Damage that hangs over a cat until its next post. */
export interface Blow {
  from: string;
  /** What a dodge or a counter must beat. */
  total: number;
  damage: number;
  /** It came from a counter, so it cannot be countered. */
  returned?: boolean;
  /** Its cat fell in returning it, and the fight waits for it. */
  parting?: boolean;
}

export interface Saves {
  successes: number;
  failures: number;
}

/** `doomed` has failed three saves, and its player has yet to choose. */
export type Fallen = "out" | "dying" | "stable" | "doomed" | "dead" | "scarred";

export interface Cat {
  name: string;
  side: string;
  clan?: string | undefined;
  build: Build;
  /** HP lost, never more than it has. */
  lost: number;
  dealt: number;
  blows: Blow[];
  status: "fighting" | "forfeited" | "disqualified" | Fallen;
  /** 1 for the first to go out of the fight. */
  outAs?: number;
  advantage: boolean;
  saves: Saves;
  uses: Record<Skill, number>;
}

/** All that a re-roll takes back. */
export interface Position {
  cats: Cat[];
  round: number;
  /** Who has posted in this round, in order. */
  posted: string[];
}

/** The last post, for as long as it can be rolled again. */
export interface LastPost {
  action: PostAction;
  before: Position;
  rolled: boolean;
  rerolled: boolean;
  consent?: "reroll" | "grapple" | undefined;
}

export interface State extends Position {
  type: string;
  terms: Terms;
  options: Options;
  last?: LastPost | undefined;
  /** The sides that have agreed to stop since the last post. */
  stopping: string[];
}

/** What a transcript adds to an action: the modifier as it was rolled, which counts where the level is unknown. */
export type PostAction = Extract<
  StepAction,
  { do: "attack" | "dodge" | "counter" | "take" | "heal" | "death-save" }
> & { modifier?: number | undefined };

/** No script can take this step: a transcript shows a fighter's figures as it goes. */
type Learning = Action & { do: "learn"; build: Build; lost?: number | undefined };

/** A d20 and its modifier. */
export interface Check {
  faces: number[];
  face: number;
  modifier: number;
  total: number;
  critical: boolean;
  fumble: boolean;
}

/** What a cat's post costs it. */
export interface Harm {
  hits: { from: string; damage: number }[];
  /** HP left, if that is known. */
  health?: number | undefined;
}

/** How a dodge or a counter fared against one blow. */
export interface Answer {
  blow: Blow;
  result: "dodged" | "landed" | "countered" | "critical" | "failed";
  takes: number;
  returns?: Blow | undefined;
}

export interface Damage {
  faces: number[];
  amount: number;
  working: string;
}

export type Event = FightEvent & { by: string } & (
    | { kind: "post"; action: PostAction; round: number; again: boolean }
    | ({ kind: "take"; passes: boolean } & Harm)
    | { kind: "attack"; target: string; check: Check; armour?: number | undefined; damage?: Damage | undefined }
    | ({ kind: "dodge" | "counter"; check: Check; answers: Answer[] } & Harm)
    | { kind: "heal"; target: string; faces: number[]; restores: number; working: string; health?: number | undefined }
    | { kind: "fall"; status: Fallen }
    | { kind: "death-save"; face: number; saves: Saves; status: Fallen }
    | { kind: "fate"; status: Fallen }
    | { kind: "consent"; to: "reroll" | "grapple" }
    | { kind: "undo"; for: "reroll" | "grapple" }
    | { kind: "grapple"; favours: string[]; skill: Skill }
    | { kind: "stop"; side: string }
    | { kind: "leave"; status: "forfeited" | "disqualified" }
    | { kind: "learn"; build: Build; lost?: number | undefined }
  );

export interface ClansKinds {
  sheet: Sheet;
  terms: Terms;
  options: Options;
  state: State;
  action: StepAction | PostAction | Learning;
  event: Event;
  sighting: ClansSighting;
}

export type ClansDesk = Desk<Options>;
export type ClansMargin = Margin<Options>;
