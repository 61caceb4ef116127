import { DAY, HOUR, inZone, MINUTE } from "../../basics/calendar.ts";
import { findDate } from "../dates/stamp.ts";
import { readDates } from "../dates.ts";
import { type Post, placeOf, type Transcript } from "../post.ts";

/** Clocks go back an hour in autumn. A longer step back is midnight. */
const LONGEST_STEP_BACK = 2 * HOUR;

const STAMP = /^(.*?)[\][ T,@-]*(\d\d?):(\d\d)(?::(\d\d)[.\d]*)?(?: ?([ap])[.m]*)?(z|[-+]\d\d:?\d\d)?$/i;
const CLOCK = /(\d\d?):(\d\d)(?::(\d\d))?(?: ?([ap])\.?m)?/i;
const HAS_YEAR = /\d{4}|\d[-/.]\d+[-/.]\d/;

/** The posts from `from` on, whose clocks count from this day's midnight. */
interface Day {
  printed: string;
  /** As "+02:00", when the stamps name it. */
  zone: string | undefined;
  from: number;
}

/**
 * Follows the day through a log whose lines mostly print a clock alone. Until `settle`, a post's `at` is the time
 * since its day began, so that each printed day is parsed once and not on every line.
 */
export class Calendar {
  private readonly days: Day[] = [];
  private readonly posts: readonly Post[];
  private lastStamp = "";
  private lastDay = "";
  private year = "";
  private clock = 0;
  private midnights = 0;

  constructor(posts: readonly Post[]) {
    this.posts = posts;
  }

  get knowsDay(): boolean {
    return Boolean(this.days.at(-1)?.printed);
  }

  /** A new file has no day until it prints one. */
  forget(): void {
    this.startDay("", undefined);
  }

  /** Takes the day from a line such as `Session Start: Sat Mar 14 21:00:00 2026`. */
  announce(notice: string): void {
    const date = findDate(notice.slice(0, 200))?.date;
    if (date === undefined) return;
    const time = CLOCK.exec(date);
    this.year = /\d{4}/.exec(date)?.[0] ?? this.year;
    this.startDay(time ? date.replace(time[0], "").replace(/[\sT,]+(?:at )?$/, "") : date, undefined);
    if (time) this.clock = clockOf(time[1], time[2], time[3], time[4]);
  }

  /** Moves on to a line's stamp, and gives its time since the day began. */
  time(stamp: string): number | undefined {
    if (stamp !== this.lastStamp && (stamp.length > 11 || this.knowsDay)) this.advance(stamp);
    return this.knowsDay ? this.midnights * DAY + this.clock : undefined;
  }

  private advance(stamp: string): void {
    const [, day = "", hours, minutes, seconds, half, zone] = STAMP.exec(stamp) ?? [];
    const clock = clockOf(hours, minutes, seconds, half);
    if (day === "") {
      if (clock < this.clock - LONGEST_STEP_BACK) this.midnights++;
    } else if (day !== this.lastDay) {
      // HexChat prints the year only where the log begins.
      if (this.year && day.includes("Jan") && this.lastDay.includes("Dec")) this.year = String(Number(this.year) + 1);
      this.startDay(HAS_YEAR.test(day) ? day : this.year && `${day} ${this.year}`, zone);
      this.lastDay = day;
    }
    this.clock = clock;
    this.lastStamp = stamp;
  }

  private startDay(printed: string, zone: string | undefined): void {
    this.days.push({ printed, zone, from: this.posts.length });
    [this.lastStamp, this.lastDay, this.clock, this.midnights] = ["", "", 0, 0];
  }

  /** Turns each post's `at` into a real time, and returns the transcript's `dayFirst`. */
  settle(timezone: string | undefined): Transcript["dayFirst"] {
    const midnights = readDates(this.days.map(({ printed, zone }) => `${printed} 00:00${zone ?? ""}`));
    const toZone = timezone === undefined ? undefined : zoneShift(timezone);
    const times = new Map<Post, { at: number }>();
    let open: Transcript["dayFirst"];
    for (const [index, { printed, zone, from }] of this.days.entries()) {
      const [midnight, other] = [midnights.times[index], midnights.dayFirst?.[index]];
      const real = (zone === undefined && toZone) || ((time: number): number => time);
      for (const post of this.posts.slice(from, this.days[index + 1]?.from)) {
        if (post.at === undefined) continue;
        if (other !== undefined) times.set(post, { at: real(other + post.at) });
        if (other !== undefined && other !== midnight) open ??= { place: placeOf(post), example: printed, times };
        if (midnight === undefined) delete post.at;
        else post.at = real(midnight + post.at);
      }
    }
    return open;
  }
}

function clockOf(hours = "0", minutes = "0", seconds = "0", half?: string): number {
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  return hour * HOUR + Number(minutes) * MINUTE + Number(seconds) * 1000;
}

/** Asks the zone's rules once for each hour. */
function zoneShift(timezone: string): (wallTime: number) => number {
  const hours = new Map<number, number>();
  return (wallTime) => {
    const hour = Math.floor(wallTime / HOUR) * HOUR;
    const real = hours.get(hour) ?? inZone(hour, timezone);
    hours.set(hour, real);
    return real + wallTime - hour;
  };
}
