import type { Pool } from "../dice/source.ts";
import type { Effect } from "../referee/books.ts";
import type { Action, FightEvent, Setup } from "../referee/rulebook.ts";
import type { Fields } from "../referee/schema.ts";
import type { Assumption, Ending, Remark, Verdict, Working } from "../referee/verdict.ts";
import { canonical, digest } from "./canonical.ts";
import type { Secret } from "./secrets.ts";

export const FORMAT = "dicewarden-record/1";

/** What an entry adds to the verdict, in the words of its day. */
export interface Told {
  working: Working[];
  findings: Remark[];
  notes: Remark[];
  assumptions: Assumption[];
}

/** How the fight stands after an entry, in figures alone. */
export interface Score {
  outcome?: Ending["outcome"] | undefined;
  winners: string[];
  fighters: Pick<Verdict["fighters"][number], "name" | "score" | "health" | "mana" | "xp">[];
}

/** Entry zero of a fight. It pins the rules, the options and the sheets. */
export interface FightOpening extends Told {
  kind: "fight";
  format: typeof FORMAT;
  id: string;
  commitment: string;
  rulebook: string;
  version: number;
  /** The text of a community's own rulebook, so that the record can be checked with nothing else. */
  source?: string | undefined;
  setup: Setup;
  state: unknown;
  score: Score;
  /** The fight was tallied from a transcript: `state` is its end, and its dice were not ours. */
  tallied?: true;
}

/** Entry zero of a scene, whose entries are procedures. */
interface SceneOpening {
  kind: "scene";
  format: typeof FORMAT;
  id: string;
  commitment: string;
  rulebook: string;
  version: number;
}

/** What every entry that could roll has. */
export interface Drawn {
  action: Action;
  key: string;
  /** Null when the player sent none. */
  nonce: string | null;
  rolls: Pool[];
  /** On a chain's last key: the commitment of the next chain. */
  commitment?: string | undefined;
  /** The salted hash of what the player wrote. The words are kept apart, so that they can be erased. */
  prose?: string | undefined;
}

export interface Move extends Drawn, Told {
  kind: "action";
  events: FightEvent[];
  imposed?: Ending | undefined;
  /** For a retraction: the entry that no longer stands. */
  retracts?: number | undefined;
  /** For a secret move: its salted hash. The entry says nothing else of it. */
  sealed?: string | undefined;
  /** The secret moves that are revealed with this entry. */
  opens?: Secret[] | undefined;
  score: Score;
}

interface ProcedureEntry extends Drawn, Told {
  kind: "procedure";
  result: Fields;
  effects: Effect[];
}

/** Something for all to see that no rule decides: a reissued seat, a paused clock, a new chain after a restore. */
interface Notice {
  kind: "notice";
  text: string;
  commitment?: string;
  /** Sealed entries that will never be opened, and count for nothing. */
  lapses?: number[] | undefined;
}

export type Body = FightOpening | SceneOpening | Move | ProcedureEntry | Notice;
export type Linked = Body & { index: number; at: number; previous: string | null };
export type RecordEntry = Linked & { hash: string };

export interface Prose {
  index: number;
  salt: string;
  text: string;
}

export interface RecordFile {
  format: typeof FORMAT;
  /** The hash of the last entry. */
  head: string;
  entries: RecordEntry[];
  texts: Prose[];
}

/** The bytes that are stored, and their hash. */
export function seal(entry: Linked): { text: string; hash: string } {
  const text = canonical(entry);
  return { text, hash: digest(text) };
}

export function proseHash({ salt, text }: Omit<Prose, "index">): string {
  return digest(canonical([salt, text]));
}

/** 96 bits of the hash, so that nobody can prepare two histories with one receipt. */
export function receiptOf({ index, hash }: { index: number; hash: string }): string {
  return `${index}-${hash.slice(0, 24)}`;
}

export function scoreOf({ outcome, winners, fighters }: Pick<Verdict, "outcome" | "winners" | "fighters">): Score {
  return {
    outcome,
    winners,
    fighters: fighters.map(({ name, score, health, mana, xp }) => ({ name, score, health, mana, xp })),
  };
}
