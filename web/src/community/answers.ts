import type * as z from "zod";
import type { Subject } from "../../../src/referee/books.ts";
import type * as answers from "../../../src/server/answers.ts";

type Answer<Name extends keyof typeof answers> = z.output<(typeof answers)[Name]>;

export type Community = Answer<"community">;
export type Forms = Answer<"forms">;
export type Member = Answer<"member">;
export type Character = Answer<"character">;
export type Profile = Answer<"profile">;
export type Leaders = Answer<"leaderboard">;
export type RosterReport = Answer<"roster">;
export type LedgerPage = Answer<"ledgerPage">;
export type SceneHead = Answer<"scene">;
export type Performed = Answer<"procedure">;
export type Challenge = Answer<"awaitedChallenge">;
export type ListedFight = Answer<"listedFight">;
export type Submission = Answer<"submission">;
export type Task = Answer<"task">;
export type Logged = Answer<"deed">;
export type Tournament = Answer<"tournament">;
export type Pairing = Tournament["rounds"][number][number];

export interface Mark {
  until?: string | number;
  detail?: Record<string, unknown>;
}
export type Effect = { on: Subject } & ({ count: string; by: number } | ({ mark: string } & Mark) | { clear: string });
export type Posting = Omit<Answer<"posting">, "effects"> & { effects: Effect[] };
