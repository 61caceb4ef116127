import { DAY, isoTime, MINUTE } from "../../basics/calendar.ts";
import { refuse } from "../../basics/refusal.ts";
import type { Pool } from "../../dice/source.ts";
import type { FightOpening, Move, Told } from "../../record/entries.ts";
import { unsealed } from "../../record/secrets.ts";
import { Fight } from "../../referee/fight.ts";
import { judge } from "../../referee/judge.ts";
import type { Action } from "../../referee/rulebook.ts";
import { closeTasks } from "../keeping/queue.ts";
import { announce } from "../outside/news.ts";
import type { Clock, FightRow, Summary } from "../rows.ts";
import { clockAfter, fightTime, wakeTime, withDeadline } from "./clock.ts";
import { withhold } from "./held.ts";
import { dueOf, partsOf, QUICK_FIGHTS_LAST } from "./open.ts";
import { entriesOf, type Repeat, Scribe } from "./records.ts";
import { type Ring, resume, saveFight } from "./ring.ts";
import { settleUp, undoJoining } from "./settle.ts";

const MAX_ENTRIES = 5000;

/** How a fight stands, for a page or a bot. */
export type Standing = Summary & {
  id: string;
  /** How many actions are recorded. An action may name it, to be refused if the fight has moved on. */
  actions: number;
  deadline?: string;
  clock?: "paused" | "overdue";
};

export type Answer = Standing & Pick<Told, "working" | "findings" | "notes"> & { receipt: string; rolls: Pool[] };

export interface Circumstances {
  /** The action counts as made before the deadline. */
  inTime: boolean;
  /** The clock took it, not a person, so it does not keep a quick fight from expiring. */
  byClock?: boolean;
  nonce?: string | undefined;
  text?: string | undefined;
  account?: string | undefined;
  /** To keep the answer for a repeat of the same request. */
  repeat?: Repeat | undefined;
}

export function standingOf({
  id,
  summary,
  actions,
  clock,
}: Pick<FightRow, "id" | "summary" | "actions" | "clock">): Standing {
  const standing: Standing = { id, ...summary, actions };
  if (clock.pausedAt !== undefined) standing.clock = "paused";
  else if (clock.deadline !== undefined) standing.deadline = isoTime(clock.deadline);
  if (clock.overdue) standing.clock = "overdue";
  return standing;
}

/** Decides an action with dice that anyone can check, and writes it down with all that follows from it. */
export async function makeMove(
  ring: Ring,
  given: Action,
  { inTime, byClock, nonce, text, account, repeat }: Circumstances,
): Promise<Answer> {
  const { db, now, row, hall } = ring;
  if (row.length >= MAX_ENTRIES && given.do !== "rule")
    refuse("too-long", `A fight has at most ${MAX_ENTRIES} entries; staff can still rule on it.`);
  const fight = given.do === "retract" ? await replay(ring) : resume(ring);
  const retractedBefore = fight.retracted.size;
  const scribe = new Scribe(db, row, now);
  const { dice, proof } = await scribe.draw(nonce ?? null);
  const at = fightTime(row.clock, now, inTime);
  const { action, rolls, events, imposed, findings } = fight.play({ ...given, at }, dice);
  // On a forum a short post has already happened, and defaults. Here its author can still add to it.
  const short = findings.find(({ code }) => code === "short-post");
  if (short !== undefined) refuse(short.code, `${short.message} Nothing was rolled: write more, and send it again.`);
  const { summary, told, score, status } = partsOf(judge(fight));
  const retracts = ([...fight.retracted][retractedBefore] as { index: number } | undefined)?.index;
  const clock = nextClock(row.clock, fight, { at, now, retracted: retracts !== undefined });
  const changes = { summary, actions: row.actions + 1, clock };
  const made: Move = { kind: "action", action, ...proof, rolls, events, imposed, retracts, score, ...told };
  const words = { index: scribe.head.length, text, account: account ?? null };
  // From here on only `move` is told of, since `action` may be a secret.
  const { entry: move, held } = await withhold(ring, fight, made, words);
  const { working, notes } = move;
  const answerWith = (receipt: string): Answer => ({
    ...standingOf({ id: row.id, ...changes }),
    receipt,
    rolls,
    working,
    findings: move.findings,
    notes,
  });
  if (move.sealed === undefined) move.prose = await scribe.keepProse(text, words.account);
  const answer = await scribe.answer(move, repeat, answerWith);
  await saveFight(ring, {
    ...scribe.head,
    ...changes,
    state: fight.state,
    held,
    imposed: fight.imposed ?? null,
    status,
    wakeAt: clock === row.clock ? row.wakeAt : wakeTime(clock, now),
    expiresAt: byClock ? row.expiresAt : renewed(ring),
  });
  await followOpenMove(ring, move);
  if (hall !== undefined && row.clock.overdue && !clock.overdue) await closeTasks(hall, "default", row.id);
  if (hall !== undefined && (row.status === "finished" || status === "finished")) await settleUp(ring, hall, fight);
  if (hall !== undefined && retracts !== undefined) await undoJoining(ring, hall);
  if (hall !== undefined) {
    const deed = { index: scribe.head.length - 1, by: action.by, do: move.action.do, rolls, receipt: answer.receipt };
    const said = { working, findings: move.findings, notes, byClock: byClock ?? false };
    await announce(
      hall,
      row.scene,
      { kind: "move", fight: standingOf(ring.row), ...deed, ...said },
      summary.waitingFor,
    );
  }
  return answer;
}

/** When a quick fight expires, now that someone has acted. It is kept to the minute, so that a fast fight seldom moves it. */
function renewed({ row: { expiresAt }, now }: Ring): number | null {
  const later = now + QUICK_FIGHTS_LAST;
  return expiresAt === null || later - expiresAt < MINUTE ? expiresAt : later;
}

/** The fight with the past that a retraction goes back along. It is folded from the stored events, never decided again. */
async function replay({ db, row, rulebook }: Ring, held = row.held?.moves ?? []): Promise<Fight> {
  const secrets = held.map(({ secret }) => secret);
  const [opening, ...entries] = unsealed(await entriesOf(db, row), secrets);
  const fight = new Fight(rulebook, row.setup, undefined, { state: (opening as FightOpening).state });
  for (const entry of entries) if (entry.kind === "action") fight.follow(entry);
  return fight;
}

/** An open move that comes while others are secret also moves on the fight that onlookers know. */
async function followOpenMove(ring: Ring, { sealed }: Move): Promise<void> {
  const { held } = ring.row;
  if (held === null || sealed !== undefined) return;
  const fight = await replay(ring, []);
  await saveFight(ring, { held: { ...held, without: { state: fight.state, summary: partsOf(judge(fight)).summary } } });
}

function nextClock(
  before: Clock,
  fight: Fight,
  { at, now, retracted }: { at: number; now: number; retracted: boolean },
): Clock {
  const clock = clockAfter(before, dueOf(fight), at, now);
  if (fight.ending !== undefined && clock.pausedAt !== undefined) return { lag: clock.lag };
  // The deadline that a retraction brings back may be long past.
  return retracted && clock.deadline !== undefined ? withDeadline(clock, Math.max(clock.deadline, now + DAY)) : clock;
}

/** Puts a line in the record for all to see. */
export async function addNotice(ring: Ring, text: string, changes: Partial<FightRow> = {}): Promise<void> {
  if (ring.row.length >= MAX_ENTRIES) refuse("too-long", `A fight has at most ${MAX_ENTRIES} entries.`);
  await addOwnNotice(ring, text, {
    ...changes,
    expiresAt: renewed(ring),
  });
}

/** A line that nobody can repeat at will, and so needs no limit: a full record must not stop a hiding or a grace period. */
export async function addOwnNotice(ring: Ring, text: string, changes: Partial<FightRow> = {}): Promise<void> {
  const scribe = new Scribe(ring.db, ring.row, ring.now);
  await scribe.add({ kind: "notice", text });
  await saveFight(ring, { ...scribe.head, ...changes });
  await announce(ring.hall, ring.row.scene, { kind: "notice", text, fight: ring.row.id });
}
