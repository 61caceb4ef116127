import { DateTime, type DurationLikeObject, IANAZone } from "luxon";
import { refuse } from "./refusal.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A date, then perhaps a time, then perhaps its offset: 2026-03-14T21:00:00+01:00. */
const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/i;

// Naming a locale spares Luxon a slow look-up of the system's.
const local = (at: number, zone: string): DateTime => DateTime.fromMillis(at, { zone, locale: "en-US" });

export function checkZone(zone: string): string {
  if (zone === "UTC" || IANAZone.isValidZone(zone) || local(0, zone).isValid) return zone;
  return refuse("unknown-timezone", `"${zone}" is not a time zone; use a name such as America/New_York or UTC.`);
}

/** The moment at which a zone's clocks showed a time, which is given as if it were UTC. */
export function inZone(shown: number, zone = "UTC"): number {
  return zone === "UTC" ? shown : local(shown, "UTC").setZone(zone, { keepLocalTime: true }).toMillis();
}

/** An ISO date or time. Without an offset it is read in the zone. */
export function parseTime(text: string, zone = "UTC"): number | undefined {
  const [, day, time = "00:00", offset] = ISO.exec(text.trim()) ?? [];
  if (day === undefined) return undefined;
  const midnight = new Date(day);
  // Date turns 31 February into March without a word.
  if (Number.isNaN(midnight.getTime()) || !midnight.toISOString().startsWith(day)) return undefined;
  const at = Date.parse(`${day}T${time}${offset === undefined || /^[zu]/i.test(offset) ? "Z" : offset}`);
  if (Number.isNaN(at)) return undefined;
  return offset === undefined ? inZone(at, zone) : at;
}

/** A time as programs are given it: "2026-03-14T21:00:00.000Z". */
export function isoTime(at: number): string {
  return new Date(at).toISOString();
}

/** "2026-03-14 21:00 UTC" */
export function makeTime(at: number, zone = "UTC"): string {
  const time =
    zone === "UTC" ? new Date(at).toISOString().slice(0, 16) : local(at, zone).toFormat("yyyy-MM-dd'T'HH:mm");
  return `${time.replace("T", " ")} ${zone}`;
}

/** Later by the calendar: a week after noon is noon, whatever the clocks did between. */
export function later(at: number, span: DurationLikeObject, zone = "UTC"): number {
  return local(at, zone).plus(span).toMillis();
}

/** What a zone's clocks show at a moment, as if it were UTC. */
export function wallClock(at: number, zone = "UTC"): number {
  return zone === "UTC" ? at : at + local(at, zone).offset * MINUTE;
}

/** The whole calendar months from one moment to another, rounded down: negative if it is earlier. */
export function monthsBetween(from: number, to: number, zone = "UTC"): number {
  const [start, end] = [local(wallClock(from, zone), "UTC"), local(wallClock(to, zone), "UTC")];
  const months = (end.year - start.year) * 12 + end.month - start.month;
  return start.plus({ months }) > end ? months - 1 : months;
}

/** The calendar month ("2026-03") or Monday-first week ("2026-W11") that a moment falls in. */
export function periodOf(at: number, unit: "week" | "month", zone = "UTC"): string {
  return local(at, zone).toFormat(unit === "week" ? "kkkk-'W'WW" : "yyyy-MM");
}

export function endOfPeriod(at: number, unit: "week" | "month", zone = "UTC"): number {
  return local(at, zone).endOf(unit).toMillis() + 1;
}
