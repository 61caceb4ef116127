import type { Place } from "../basics/refusal.ts";
import type { Fields, Json } from "./schema.ts";

export const OUTCOMES = ["win", "tie", "default", "forfeit", "escape", "void"] as const;

/** How a fight ended. */
export interface Ending {
  outcome: (typeof OUTCOMES)[number];
  /** The whole winning side. */
  winners: string[];
  /** One sentence: "Bex posted 73 hours after Ash." */
  reason: string;
  /** The rule behind it, in our words. A default or a penalty always has one. */
  rule?: string | undefined;
}

/** A finding (something wrong) or a note (something unknown, assumed, or a hint). */
export interface Remark extends Partial<Place> {
  code: string;
  message: string;
  fighter?: string | undefined;
  rule?: string | undefined;
}

export interface Question extends Place {
  /** The same whichever other questions are answered. */
  id: string;
  ask: string;
  choices: string[];
}

/** A fighter as its rulebook tracks it. */
export interface Standing {
  name: string;
  side?: string | undefined;
  /** Points; in a fight to health, damage dealt. */
  score?: number | undefined;
  /** The score that wins, in a race to one. */
  maxScore?: number | undefined;
  /** What is left, never below 0. */
  health?: number | undefined;
  maxHealth?: number | undefined;
  mana?: number | undefined;
  maxMana?: number | undefined;
  /** Only once the fight has ended. */
  xp?: number | undefined;
  dice?: string | undefined;
  /** A rulebook file's own gauges and effects by name, for programs. `condition` has them in words. */
  gauges?: Record<string, Json> | undefined;
  effects?: string[] | undefined;
  /** A few words on anything else: "out", "disarmed", "8 damage hanging". */
  condition?: string | undefined;
}

/** One sentence of working. */
export interface Working extends Partial<Place> {
  round?: number | undefined;
  text: string;
  rule?: string | undefined;
}

/** A house option that the ruling leaned on. */
export interface Assumption {
  option: string;
  value: Json;
  meaning: string;
}

export interface Verdict {
  rulebook: string;
  type: string;
  /** The type and its terms in words: "Spar to 20, no SIDs, no mods". */
  title: string;
  terms: Fields;
  status: "finished" | "unfinished" | "needs-answer";
  outcome?: Ending["outcome"];
  winners: string[];
  reason?: string;
  rule?: string | undefined;
  fighters: Standing[];
  /** Whoever ran the fight and what they earned, under the rulebook's word for them: `proctor`. */
  [official: string]: unknown;
  waitingFor: string[];
  /** When the next post is due, as an ISO time. */
  deadline?: string;
  findings: Remark[];
  notes: Remark[];
  questions: Question[];
  assumptions: Assumption[];
  working: Working[];
  /** Where the fight starts in its transcript. */
  start?: Place;
}

/** What a thread's fights come to together: a skirmish, a raid or a war. */
export interface ThreadSummary {
  kind: string;
  message: string;
}

/** All that a transcript or a script comes to. */
export interface Ruling {
  fights: Verdict[];
  /** What the transcript was read as. */
  format?: string;
  thread?: ThreadSummary;
  /** What belongs to no one fight. */
  notes?: Remark[];
}
