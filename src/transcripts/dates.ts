import { DAY, inZone } from "../basics/calendar.ts";
import { parseStamp, type Stamp } from "./dates/stamp.ts";
import { type Post, placeOf, type Transcript } from "./post.ts";

type Order = "monthFirst" | "dayFirst";
type Times = (number | undefined)[];

export interface Dates {
  /** One for each printed date. Month first, when the order stays open. */
  times: Times;
  /** The other reading, when the order stays open. */
  dayFirst?: Times;
}

/** A post, with its dates as they were printed. */
export interface PrintedDates {
  post: Post;
  date?: string | undefined;
  edited?: string | undefined;
  /** The page's own current time, which gives "Yesterday" a meaning. */
  now?: string | undefined;
  /** Starts a page that may not follow the one before, so the step to it says nothing about day and month. */
  apart?: boolean;
}

/** The times of dates that were printed in this order. A day with no time, or a time with no day, has none. */
export function readDates(printed: readonly string[], timezone?: string): Dates {
  const stamps = printed.map(remembering(parseStamp));
  const [order, other] = settleOrder([stamps], stamps);
  const times = stamps.map((stamp) => timeOf(stamp, order, timezone));
  return other ? { times, dayFirst: stamps.map((stamp) => timeOf(stamp, other, timezone)) } : { times };
}

/** Gives each post its `at` and `edited.at`, and returns the transcript's `dayFirst`. */
export function datePosts(printed: readonly PrintedDates[], timezone?: string): Transcript["dayFirst"] {
  const parse = remembering(parseStamp);
  const stamped = printed.map((entry) => {
    const now = parse(entry.now ?? "");
    return { entry, now, at: anchor(parse(entry.date ?? ""), now), edited: anchor(parse(entry.edited ?? ""), now) };
  });
  const runs: Stamp[][] = [[]];
  for (const { entry, at } of stamped) {
    if (entry.apart) runs.push([]);
    runs.at(-1)?.push(at);
  }
  const all = stamped.flatMap(({ at, edited, now }) => [at, edited, now]);
  const [order, other] = settleOrder(runs, all);

  const times = new Map<Post, { at: number; editedAt?: number }>();
  for (const { entry, at, edited } of stamped) {
    const [time, editedTime] = [timeOf(at, order, timezone), timeOf(edited, order, timezone)];
    if (time !== undefined) entry.post.at = time;
    if (editedTime !== undefined) entry.post.edited = { ...entry.post.edited, at: editedTime };
    const otherTime = other && timeOf(at, other, timezone);
    if (otherTime === undefined) continue;
    const editedAt = timeOf(edited, other, timezone);
    times.set(entry.post, editedAt === undefined ? { at: otherTime } : { at: otherTime, editedAt });
  }
  const open = other && stamped.find(({ at }) => at.clock !== undefined && at.monthFirst !== at.dayFirst)?.entry;
  return open && { place: placeOf(open.post), example: open.date ?? "", times };
}

/** Neighbouring messages often print the same minute. */
function remembering(parse: (printed: string) => Stamp): (printed: string) => Stamp {
  const known = new Map<string, Stamp>();
  return (printed) => {
    const stamp = known.get(printed) ?? parse(printed);
    known.set(printed, stamp);
    return stamp;
  };
}

/** Turns "Yesterday, 04:12 PM" and "3 hours ago" into dates, by the page's current time. */
function anchor(stamp: Stamp, now: Stamp): Stamp {
  const back = (day: number | undefined, days: number) => (day === undefined ? undefined : day - days * DAY);
  if (stamp.daysAgo !== undefined) {
    return { ...stamp, monthFirst: back(now.monthFirst, stamp.daysAgo), dayFirst: back(now.dayFirst, stamp.daysAgo) };
  }
  return stamp.ago !== undefined && now.clock !== undefined ? { ...now, clock: now.clock - stamp.ago } : stamp;
}

/** The orders that are still possible: an impossible month rules one out, and so does time running backwards. */
function settleOrder(runs: readonly (readonly Stamp[])[], all: readonly Stamp[]): Order[] {
  const needs = (order: Order, other: Order) => all.some((s) => s[order] !== undefined && s[other] === undefined);
  const [needsMonthFirst, needsDayFirst] = [needs("monthFirst", "dayFirst"), needs("dayFirst", "monthFirst")];
  if (needsMonthFirst && needsDayFirst) return [];
  if (needsDayFirst) return ["dayFirst"];
  if (needsMonthFirst || all.every((stamp) => stamp.monthFirst === stamp.dayFirst)) return ["monthFirst"];
  const lead = stepsBack(runs, "dayFirst") - stepsBack(runs, "monthFirst");
  if (lead === 0) return ["monthFirst", "dayFirst"];
  return lead > 0 ? ["monthFirst"] : ["dayFirst"];
}

function stepsBack(runs: readonly (readonly Stamp[])[], order: Order): number {
  let steps = 0;
  for (const run of runs) {
    let previous = -Infinity;
    for (const stamp of run) {
      const day = stamp[order] ?? previous;
      if (day < previous) steps++;
      previous = day;
    }
  }
  return steps;
}

/** With no order (pages saved under different settings), only a date that reads one way has a time. */
function timeOf(stamp: Stamp, order: Order | undefined, timezone: string | undefined): number | undefined {
  const day = order ? stamp[order] : onlyReading(stamp);
  if (day === undefined || stamp.clock === undefined) return undefined;
  if (stamp.offset !== undefined) return day + stamp.clock - stamp.offset;
  return timezone === undefined ? day + stamp.clock : inZone(day + stamp.clock, timezone);
}

function onlyReading({ monthFirst, dayFirst }: Stamp): number | undefined {
  if (monthFirst === undefined || dayFirst === undefined) return monthFirst ?? dayFirst;
  return monthFirst === dayFirst ? monthFirst : undefined;
}
