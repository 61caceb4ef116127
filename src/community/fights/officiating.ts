import { HOUR, makeTime } from "../../basics/calendar.ts";
import { refuse } from "../../basics/refusal.ts";
import { callDefault } from "../clocks/deadlines.ts";
import { checkNotOwn, plays } from "../keeping/characters.ts";
import { addTask, checkClosable, closeTasks } from "../keeping/queue.ts";
import type { Clock } from "../rows.ts";
import type { Writes } from "../storage.ts";
import { disputeBout } from "../tournaments/results.ts";
import { fetchOwn, logDeed, need, notFound, type Visit } from "../visit.ts";
import { castOf, officialOf } from "./actors.ts";
import { isLate, wakeTime, withDeadline } from "./clock.ts";
import { addNotice, type Standing, standingOf } from "./moves.ts";
import { type Ringside, ringOf } from "./ring.ts";

export interface ClockOrder {
  do: "pause" | "resume" | "extend" | "default";
  hours?: number | undefined;
  reason: string;
}

export async function orderClock(side: Ringside, order: ClockOrder): Promise<Standing> {
  const { row, now, visit } = side;
  const by = await officialOf(side);
  if (row.status === "finished") refuse("fight-over", "The fight is already over.");
  if (order.do === "default") {
    if (!isLate(row.clock, now)) refuse("not-overdue", "No deadline has passed.");
    await addNotice(side, `${by} confirms the default: ${order.reason}`);
    await callDefault(side);
  } else {
    const clock = clockBy(order, row.clock, now);
    const until =
      clock.pausedAt === undefined && clock.deadline !== undefined
        ? ` until ${makeTime(clock.deadline, visit?.community.timezone)}`
        : "";
    const did = { pause: "pauses the clock", resume: "lets the clock run", extend: "gives more time" }[order.do];
    await addNotice(side, `${by} ${did}${until}: ${order.reason}`, { clock, wakeAt: wakeTime(clock, now) });
  }
  if (visit !== undefined) {
    await closeTasks(visit, "default", row.id);
    await logDeed(visit, `clock-${order.do}`, row.id, order.reason, { hours: order.hours });
  }
  return standingOf(side.row);
}

function clockBy({ do: order, hours }: ClockOrder, clock: Clock, now: number): Clock {
  const { deadline, pausedAt } = clock;
  if (order === "pause") {
    if (pausedAt !== undefined) refuse("already-paused", "The clock is paused already.");
    if (isLate(clock, now)) refuse("overdue", "The deadline has passed: extend it before you pause.");
    return { ...clock, pausedAt: now };
  }
  if (order === "resume") {
    if (pausedAt === undefined) refuse("not-paused", "The clock is not paused.");
    return {
      ...withDeadline(clock, deadline === undefined ? undefined : deadline + now - pausedAt),
      pausedAt: undefined,
    };
  }
  if (deadline === undefined) refuse("no-deadline", "This fight has no deadline now.");
  if (hours === undefined) refuse("invalid-value", "Say by how many hours.");
  return withDeadline(clock, Math.max(deadline, pausedAt ?? now) + Math.round(hours * HOUR));
}

/** The words go from every page and record. Their hash stays, so the record still verifies. */
export async function hideText(db: Writes, record: string, index: number): Promise<void> {
  if ((await db.update("texts", { record, index }, { hidden: true })) === 0) notFound("text");
}

export async function hideFightText(side: Ringside, index: number, reason: string): Promise<void> {
  const { visit, row, db } = side;
  if (visit === undefined) await officialOf(side);
  else need(visit, "staff");
  await hideText(db, row.id, index);
  if (visit !== undefined) await logDeed(visit, "hide-text", row.id, reason, { index });
}

export async function dispute(side: Ringside, text: string): Promise<{ id: string }> {
  const { visit, row, db } = side;
  if (visit === undefined) refuse("forbidden", "A quick fight has no staff: take it up with its referee.");
  if (!(await castOf(side)).some((character) => plays(visit, character)))
    refuse("forbidden", "Only a fighter's player may dispute a fight.");
  if (await db.find("tasks", { kind: "dispute", about: row.id, account: visit.account.id, open: true })) {
    refuse("already-disputed", "Your dispute of this fight is still with staff.");
  }
  await disputeBout(visit, row);
  return { id: await addTask(visit, "dispute", row.id, text, visit.account.id) };
}

/** Staff answer a dispute, or clear a flag. Any change to the result is a ruling of its own. */
export async function closeTask(visit: Visit, id: string, reason: string): Promise<void> {
  need(visit, "referee");
  const task = await fetchOwn(visit, "tasks", id, "task");
  checkClosable(task);
  const fight = await visit.db.find("fights", { id: task.about });
  if (fight !== undefined) checkNotOwn(visit, await castOf(ringOf(visit.service, visit.db, fight)));
  await visit.db.update("tasks", { id }, { open: false });
  await logDeed(visit, `close-${task.kind}`, task.about, reason);
}
