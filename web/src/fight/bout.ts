import type { ShownFight } from "../../../src/community/fights/show.ts";
import type { Score } from "../../../src/record/entries.ts";
import type { Remark, Verdict, Working } from "../../../src/referee/verdict.ts";
import type { ScoredPool } from "../../../src/referee/worth.ts";
import type { Values } from "../forms/schema.ts";

/** A fight as the board shows it, whether a server referees it or this browser does. */
export type Shown = Verdict & Pick<ShownFight, "offers" | "you" | "actions" | "clock" | "tallied" | "secrets">;

/** One thing that happened. */
export interface Entry {
  index: number;
  kind: string;
  at?: string;
  action?: { by: string; do: string };
  rolls?: ScoredPool[];
  text?: string | undefined;
  working: Working[];
  findings?: Remark[];
  score?: Score;
  /** The entry that this one takes back. */
  retracts?: number | undefined;
  /** The secret moves that this one reveals, with the words that were kept back. */
  opened?: { index: number; text?: string | undefined }[];
  receipt?: string;
}

export interface Move {
  step: Values & { do: string };
  /** Absent when the referee takes it. */
  as?: string;
  text?: string;
  /** Where its draft is kept, until it has been taken. */
  draft?: string;
}

export interface Bout {
  /** Tells its drafts from another fight's. */
  key: string;
  fight: Shown;
  /** Undefined until they have come. */
  entries: Entry[] | undefined;
  /** It throws a refusal. */
  take(move: Move): unknown;
}

/** The standings and the entries come apart, and for a moment one may be ahead. */
export function inStep({ fight, entries }: Pick<Bout, "fight" | "entries">): boolean {
  return entries?.filter(({ kind }) => kind === "action").length === fight.actions;
}
