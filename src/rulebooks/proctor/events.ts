import type { Ending } from "../../referee/verdict.ts";
import type { Hand } from "./hand.ts";
import type { Departure, Fighter, Part, Phase } from "./state.ts";

/** What a fighter's go is: their turn, an honor strike, a double's extra roll, or an assassin's first strike. */
export type Go = "turn" | "honor-strike" | "extra-roll" | "first-strike";

/** A roll, and its sum on the hit chart: "7+2+7+7 = 23". */
export interface Scored {
  faces: number[];
  working: string;
}

/** A perception or escape roll. */
export interface Check extends Scored {
  bonus: number;
  total: number;
  needs: number;
}

/** What the proctor would post after a roll: both scores, or the health that someone has left. */
export type Board = { scores: { name: string; score: number }[] } | { name: string; left: number };

export type Happening =
  | { kind: "initiative"; by: string; faces: number[]; again: boolean }
  | { kind: "order"; order: string[] }
  | { kind: "placed"; by: string; place: number }
  | {
      kind: "position";
      order: string[];
      fighters: Pick<Fighter, "name" | "score" | "damage" | "playedIn" | "attackedIn" | "outIn" | "status" | "dead">[];
      toHealth: boolean;
    }
  | { kind: "phase"; phase: Phase }
  | { kind: "round" }
  | { kind: "overtime"; score: number }
  | { kind: "clock"; at?: number }
  | { kind: "dice-known"; by: string; dice: Hand; health: number }
  | { kind: "go"; by: string; go: Go }
  | { kind: "stated"; by: string; items: number[] }
  | { kind: "random-target"; by: string; faces: number[]; target: string }
  | ({ kind: "blow"; by: string; go: Go; target: string; offense: number; defense: number } & Scored & {
        total: number;
        board: Board;
      })
  | { kind: "wasted"; by: string; target: string; faces: number[] }
  | { kind: "discarded"; by: string; faces: number[]; why: "wrong-dice" | "out-of-turn" }
  | { kind: "reroll-owed"; by: string; parts: Part[] }
  | { kind: "item-failed"; owner: string; item: number; label: string }
  | { kind: "selfies"; by: string; points: number; scorer?: string | undefined; change: number; board: Board }
  | { kind: "instant"; by: string; target: string; raise: number }
  | { kind: "double"; by: string; dice: number }
  | { kind: "out"; name: string; dead: boolean; subdued?: boolean }
  | { kind: "honor-strike-owed"; name: string }
  | { kind: "passed"; by: string; go: Go }
  | { kind: "shifted"; by: string; dice: Hand; health: number }
  | ({ kind: "healed"; by: string; target: string; points: number; board: Board } & Scored)
  | { kind: "missed"; by: string; why: "absent" | "time-out"; counts: boolean }
  | { kind: "departed"; name: string; how: Departure; dead: boolean }
  | { kind: "warned"; name: string; warning: number; reason: string }
  | ({ kind: "perceived"; by: string; assassin: string } & Check)
  | { kind: "perception-waived"; by: string; assassins: string[] }
  | ({ kind: "escape-roll"; by: string } & Check)
  | { kind: "stayed"; by: string }
  | { kind: "engaged"; by: string }
  | { kind: "truce-asked"; by: string }
  | { kind: "joined"; fighter: Fighter }
  | { kind: "ended"; ending: Ending };

export type ProctorEvent = Happening & { round: number; rule?: string | undefined };
export type EventNamed<Kind extends Happening["kind"]> = Extract<ProctorEvent, { kind: Kind }>;
