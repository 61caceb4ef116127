import { DAY, inZone, parseTime } from "./calendar.ts";
import { refuse } from "./refusal.ts";
import { excerpt } from "./wording.ts";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const LONGEST = 60;

/** A spreadsheet's count of days, as a date cell shows it when it has lost its format: 1982 to 2091. */
const SERIAL = /^[3-6]\d{4}(?:[.,]\d+)?$/;
const SERIAL_ZERO = Date.UTC(1899, 11, 30);
/** A time of day at the end: "18:30", "6:30:00 PM". */
const CLOCK = /[\sT,]+(?:at )?(\d{1,2}):(\d\d)(?::(\d\d))? ?(?:([ap])\.?m\.?)?$/i;
/** "Tuesday, " in front. */
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
/** A word or a number. The "th" of "20th" is left out. */
const PART = /(\d+)(?:st|nd|rd|th)?|([a-z]+)/gi;

type Day = [year: string, month: string, day: string];

/** A date as people and spreadsheets write it. One with no time of day is that day's start. `what` names it in a refusal. */
export function parseDate(typed: string, zone: string, what: string): number {
  const text = typed.trim();
  const wrong = (why: string): never =>
    refuse("invalid-date", `${what} "${excerpt(text, 40)}" ${why}; write it as year-month-day, such as 2026-03-14.`);
  if (text.length > LONGEST) wrong("is not a date");
  const exact = parseTime(text, zone);
  if (exact !== undefined) return exact;
  if (SERIAL.test(text)) return inZone(SERIAL_ZERO + Math.round(Number(text.replace(",", ".")) * DAY), zone);
  const clock = CLOCK.exec(text);
  const date = text.slice(0, clock?.index).replace(WEEKDAY, "");
  const readings = daysMeant(date).flatMap((day) => parseTime(`${makeDay(day)} ${makeClock(clock)}`, zone) ?? []);
  const [at, other] = new Set(readings);
  if (at === undefined) return wrong("is not a date with a day, a month and a year");
  return other === undefined ? at : wrong("could be two different days");
}

/** Each order of the three parts that someone might have meant, whether or not there is such a day. */
function daysMeant(date: string): Day[] {
  if (/^\d{8}$/.test(date)) return [[date.slice(0, 4), date.slice(4, 6), date.slice(6)]];
  const parts = [...date.matchAll(PART)]
    .map(([, number, word]) => number ?? word ?? "")
    .filter((part) => part !== "of");
  if (parts.length !== 3) return [];
  const [a, b, c] = parts as [string, string, string];
  const [first, second] = [monthNamed(a), monthNamed(b)];
  if (first !== undefined) return [[c, first, b]];
  if (/^\d{4}$/.test(a)) return [[a, second ?? b, c]];
  if (second !== undefined) return [[c, second, a]];
  // Those who write 03.04.2026 put the day first.
  if (date.includes(".")) return [[c, b, a]];
  return [
    [c, b, a],
    [c, a, b],
  ];
}

function monthNamed(word: string): string | undefined {
  const index = word.length < 3 ? -1 : MONTHS.findIndex((month) => month.startsWith(word.toLowerCase()));
  return index < 0 ? undefined : String(index + 1);
}

function makeDay([year, month, day]: Day): string {
  return `${year.length === 2 ? `20${year}` : year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
}

function makeClock(clock: RegExpExecArray | null): string {
  const [, hours = "0", minutes = "00", seconds = "00", half] = clock ?? [];
  const hour = half === undefined ? Number(hours) : (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0);
  return `${String(hour).padStart(2, "0")}:${minutes}:${seconds}`;
}
