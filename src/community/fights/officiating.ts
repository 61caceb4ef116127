import { HOUR, makeTime } from "../../basics/calendar.ts";
import { refuse } from "../../basics/refusal.ts";
import { callDefault } from "../clocks/deadlines.ts";
import { closeTasks } from "../keeping/queue.ts";
import type { Clock } from "../rows.ts";
import type { Writes } from "../storage.ts";
import { logDeed, need, notFound } from "../visit.ts";
import { officialOf } from "./actors.ts";
import { isLate, wakeTime, withDeadline } from "./clock.ts";
import { addNotice, addOwnNotice, type Standing, standingOf } from "./moves.ts";
import type { Ringside } from "./ring.ts";

export interface ClockOrder {
  do: "pause" | "resume" | "extend" | "default";
  hours?: number | undefined;
  reason: string;
}

export async function orderClock(side: Ringside, order: ClockOrder): Promise<Standing> {
  const { row, now, visit } = side;
  const by = await officialOf(side);
  if (row.status === "finished") refuse("fight-over", "The fight is already over.");
  if (order.do !== "extend" && order.hours !== undefined)
    refuse("invalid-value", `Only extend takes hours; leave them out to ${order.do}.`);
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
  if ((await db.update("texts", { record, index, hidden: false }, { hidden: true })) === 0) notFound("text");
}

/** The notice tells open pages to drop the words too. */
export async function hideFightText(side: Ringside, index: number, reason: string): Promise<void> {
  const { visit, row, db } = side;
  if (visit === undefined) await officialOf(side);
  else need(visit, "staff");
  await hideText(db, row.id, index);
  await addOwnNotice(side, `The text of entry ${index} is hidden: ${reason}`);
  if (visit !== undefined) await logDeed(visit, "hide-text", row.id, reason, { index });
}
