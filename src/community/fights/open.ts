import { DAY } from "../../basics/calendar.ts";
import { type Score, scoreOf, type Told } from "../../record/entries.ts";
import type { Fight } from "../../referee/fight.ts";
import type { Verdict } from "../../referee/verdict.ts";
import type { FightRow, Summary } from "../rows.ts";
import type { Writes } from "../storage.ts";
import { clockAfter, wakeTime } from "./clock.ts";
import { Scribe } from "./records.ts";

/** A quick fight is deleted this long after anyone last acted in it. */
export const QUICK_FIGHTS_LAST = 30 * DAY;

/** A verdict taken apart: how the fight stands, and what its latest entries told. */
export function partsOf(verdict: Verdict): { summary: Summary; told: Told; score: Score; status: FightRow["status"] } {
  const { working, findings, notes, assumptions, questions: _, deadline: __, ...summary } = verdict;
  const status = verdict.status === "finished" ? "finished" : "unfinished";
  return { summary, told: { working, findings, notes, assumptions }, score: scoreOf(verdict), status };
}

export function dueOf({ rulebook, state, ending }: Fight): number | undefined {
  return ending === undefined ? rulebook.due(state)?.at : undefined;
}

type Belonging = Partial<Pick<FightRow, "community" | "scene" | "cast" | "tournament" | "fingerprint" | "startedAt">>;

/** Writes a fight's entry zero and its row. One with a fingerprint was tallied, and is already over. */
export async function openFight(
  db: Writes,
  fight: Fight,
  verdict: Verdict,
  now: number,
  belonging: Belonging = {},
): Promise<FightRow> {
  const { rulebook, setup, state } = fight;
  const { community = null, fingerprint = null } = belonging;
  const { summary, told, score, status } = partsOf(verdict);
  const { head } = await Scribe.open(db, community, now, (common) => ({
    kind: "fight",
    ...common,
    rulebook: rulebook.id,
    version: rulebook.version,
    source: rulebook.source,
    setup,
    state,
    score,
    ...told,
    ...(fingerprint !== null && { tallied: true }),
  }));
  const clock = clockAfter({ lag: 0 }, dueOf(fight), now, now);
  const row: FightRow = {
    scene: null,
    cast: [],
    tournament: null,
    startedAt: now,
    ...belonging,
    ...head,
    fingerprint,
    source: rulebook.source ?? null,
    setup,
    state,
    held: null,
    imposed: null,
    summary,
    status,
    actions: 0,
    revision: 0,
    clock,
    wakeAt: wakeTime(clock, now),
    expiresAt: community === null ? now + QUICK_FIGHTS_LAST : null,
  };
  await db.insert("fights", row);
  return row;
}
