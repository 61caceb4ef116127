import { HOUR, MINUTE } from "../../basics/calendar.ts";

/** A printed date taken apart, before anyone has decided whether its day or its month comes first. */
export interface Stamp {
  /** Midnight of the day, as if it were UTC, under each reading that gives a real date. */
  monthFirst?: number | undefined;
  dayFirst?: number | undefined;
  /** "Yesterday" is 1. */
  daysAgo?: number;
  /** "20 minutes ago", in milliseconds. */
  ago?: number;
  /** Milliseconds since midnight. */
  clock?: number | undefined;
  /** Milliseconds ahead of UTC, when the date names its zone. */
  offset?: number | undefined;
}

const MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";

const WEEKDAY = "(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?";
const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?";
const ORDINAL = "\\d{1,2}(?:st|nd|rd|th)?";
/** "2007", "'07" or "07", but not the hour of a time. */
const YEAR = "(?:\\d{4}|['’]?\\d{2})(?![\\d:])";
/** "Z", "+02:00", " -0500", " GMT", " GMT -5". */
const ZONE = "z\\b| ?[+-]\\d{2}:?\\d{2}| (?:gmt|utc)(?: ?[+-]\\d{1,2}(?:[:.]?\\d{1,2})?| \\d{1,2}(?:\\.\\d+)?$)?";
const CLOCK = `(\\d{1,2}):(\\d{2})(?::(\\d{2})(?:\\.(\\d{1,9}))?)?(?: ?([ap])\\.? ?m\\b\\.?)?(${ZONE})?`;
const BETWEEN = "(?:t|,? (?:(?:at|[-–@|]) )?|,)";
const AGO = "(less than )?(an?|one|a few|\\d{1,3}) (second|moment|minute|hour|day|week|month|year)s? ago";
const IN_FIGURES = `(?:\\d{4}[-/.]\\d{1,2}[-/.]\\d{1,2}|\\d{1,2}[-/.]\\d{1,2}[-/.]${YEAR})`;
const IN_WORDS = `(?:${MONTH}[ -]${ORDINAL}|${ORDINAL}\\.?[ -](?:of )?${MONTH}),?[ -]${YEAR}`;
const [HAS_FIGURES, HAS_MONTH] = [/\d[-/.]\d\d?[-/.]/, /jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec/i];

/** Compiling them all takes longer than a small tally, so each is tried only on a text that has its sign. */
const SHAPES: { signs: RegExp[]; source: string; pattern?: RegExp }[] = [
  // mIRC puts the year last: "Sat Mar 14 21:00:00 2026".
  { signs: [/:\d\d.{0,30} \d{4}/, HAS_MONTH], source: `(?:${WEEKDAY} )?${MONTH} \\d{1,2} ${CLOCK} \\d{4}` },
  { signs: [HAS_FIGURES], source: `(?:${WEEKDAY}\\.?,? )?${IN_FIGURES}(?:${BETWEEN}${CLOCK})?` },
  { signs: [/\d\d/, HAS_MONTH], source: `(?:${WEEKDAY}\\.?,? )?${IN_WORDS}(?:${BETWEEN}${CLOCK})?` },
  { signs: [/\d:\d/, /day|mon|tue|wed|thu|fri|sat|sun/i], source: `(?:today|yesterday|${WEEKDAY})${BETWEEN}${CLOCK}` },
  { signs: [/\d:\d\d.{0,40} .{0,20}\d\d/], source: `${CLOCK}(?:,| -| on)? (?:${IN_FIGURES}|${IN_WORDS})` },
  { signs: [/ ago|just now/i], source: `${AGO}|just now` },
];

/** No shape of date is longer than this. */
const LONGEST = 80;

const patterns = { clock: new RegExp(`t?${CLOCK}`), ago: new RegExp(AGO) };

/** The first date in a short text, with what stands on either side. A day alone and "3 hours ago" are dates too. */
export function findDate(text: string): { before: string; date: string; after: string } | undefined {
  const spaced = text.replace(/\s+/g, " ");
  let found: RegExpExecArray | undefined;
  for (const shape of SHAPES.filter(({ signs }) => signs.every((sign) => sign.test(spaced)))) {
    shape.pattern ??= new RegExp(`(?<!\\d)(?:${shape.source})`, "i");
    const match = shape.pattern.exec(spaced);
    if (match !== null && match.index < (found?.index ?? Infinity)) found = match;
  }
  if (!found) return undefined;
  const [date] = found;
  return { before: spaced.slice(0, found.index).trim(), date, after: spaced.slice(found.index + date.length).trim() };
}

export function parseStamp(printed: string): Stamp {
  const date = findDate(printed.slice(0, LONGEST * 2))?.date.toLowerCase();
  if (date === undefined) return {};
  const ago = patterns.ago.exec(date);
  if (ago) return parseAgo(ago);
  if (date === "just now") return { ago: 0 };
  const time = patterns.clock.exec(date);
  if (!time) return parseDay(date);
  const rest = `${date.slice(0, time.index)} ${date.slice(time.index + time[0].length)}`;
  return { ...parseDay(rest), clock: parseClock(time), offset: parseOffset(time[6]) };
}

/**
 * Boards round down, so "3 hours ago" may be nearly four. We take the earliest moment that it can mean,
 * which never makes that post late. Days and longer are too coarse to use.
 */
function parseAgo([, lessThan, amount, unit]: RegExpExecArray): Stamp {
  const count = Number(amount) || 1;
  if (unit === "second" || unit === "moment") return { ago: 0 };
  if (unit === "minute") return { ago: count * MINUTE };
  if (unit === "hour") return { ago: (lessThan ? count : count + 1) * HOUR - MINUTE };
  return {};
}

function parseClock([, hours, minutes, seconds = "0", fraction = "", half]: RegExpExecArray): number | undefined {
  if (Number(hours) > 23 || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  // Some boards print "16:12 PM".
  const hour = half && Number(hours) <= 12 ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  return hour * HOUR + Number(minutes) * MINUTE + Number(seconds) * 1000 + Number(fraction.padEnd(3, "0").slice(0, 3));
}

function parseOffset(zone: string | undefined): number | undefined {
  if (zone === undefined) return undefined;
  // "+05:30", "-0500", "-5", or ProBoards' "5.5".
  const [, sign, hours = "0", minutes = "0"] = /([+-]?)(\d{1,2}(?:\.\d+)?):?(\d{2})?$/.exec(zone) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

function parseDay(day: string): Stamp {
  if (day.startsWith("today")) return { daysAgo: 0 };
  if (day.startsWith("yesterday")) return { daysAgo: 1 };
  const [first = 0, second, third = 0] = (day.match(/\d+/g) ?? []).map(Number);
  if (second === undefined) return {};
  const month = /jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec/.exec(day);
  if (month) return certain(midnight(second, MONTHS.indexOf(month[0]) / 3 + 1, first));
  if (first > 99) return certain(midnight(first, second, third));
  return { monthFirst: midnight(third, first, second), dayFirst: midnight(third, second, first) };
}

function certain(day: number | undefined): Stamp {
  return { monthFirst: day, dayFirst: day };
}

function midnight(year: number, month: number, day: number): number | undefined {
  const fullYear = year > 99 ? year : year + (year < 80 ? 2000 : 1900);
  const time = Date.UTC(fullYear, month - 1, day);
  return month >= 1 && month <= 12 && new Date(time).getUTCDate() === day ? time : undefined;
}
