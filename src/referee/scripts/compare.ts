import { parseTime } from "../../basics/calendar.ts";
import { excerpt, nearest } from "../../basics/wording.ts";
import { subjectKey } from "../ledger.ts";
import type { Fields } from "../schema.ts";

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const shown = (value: unknown): string => excerpt(JSON.stringify(value) ?? "nothing", 200);

/** How a result differs from the part of it that was expected, a sentence each. `null` expects nothing there. */
export function differences(expected: unknown, actual: unknown, path: readonly string[] = []): string[] {
  const differs = (): string[] => [`${path.join(" › ")}: expected ${shown(expected)}, got ${shown(actual)}`];
  if (expected === null) return actual === undefined || actual === null ? [] : differs();
  if (Array.isArray(expected)) return Array.isArray(actual) ? listDifferences(expected, actual, path) : differs();
  if (!isFields(expected)) return expected === actual || sameTime(expected, actual) ? [] : differs();
  if (!isFields(actual)) return differs();
  // A fighter's gauge can be expected by its bare name.
  const known: Fields = { ...(isFields(actual.gauges) && actual.gauges), ...actual };
  return Object.entries(expected).flatMap(([key, value]) => {
    const found = differences(value, Object.hasOwn(known, key) ? known[key] : undefined, [...path, key]);
    const meant = Object.hasOwn(known, key) ? undefined : nearest(key, Object.keys(known));
    return meant === undefined ? found : found.map((sentence) => `${sentence}; did you mean "${meant}"?`);
  });
}

function sameTime(a: unknown, b: unknown): boolean {
  return typeof a === "string" && typeof b === "string" && parseTime(a) !== undefined && parseTime(a) === parseTime(b);
}

/** The lists in which a bare word stands for an entry, and the key that it gives. */
const SHORT_FOR: Record<string, string> = { findings: "code", notes: "code", assumptions: "option", fighters: "name" };
/** The lists of words whose order means nothing. */
const UNORDERED = ["winners", "waitingFor"];

function listDifferences(expected: unknown[], actual: unknown[], path: readonly string[]): string[] {
  const list = path.at(-1) ?? "";
  const differs = (got: unknown): string[] => [`${path.join(" › ")}: expected ${shown(expected)}, got ${shown(got)}`];
  if (UNORDERED.includes(list)) return sameSet(expected, actual) ? [] : differs(actual);
  if (list === "books") return expected.flatMap((page) => pageDifferences(page, actual, path));
  const key = Object.hasOwn(SHORT_FOR, list) ? SHORT_FOR[list] : undefined;
  if (key === undefined || !actual.every(isFields)) {
    if (expected.length !== actual.length) return differs(actual);
    return expected.flatMap((item, index) => differences(item, actual[index], [...path, String(index + 1)]));
  }
  const wanted = expected.map((item) => (isFields(item) ? item : { [key]: item }));
  const keys = actual.map((item) => item[key]);
  // Findings are the whole set, so that a stray one fails the check.
  const whole = list === "findings" || expected.length === 0;
  if (
    whole &&
    !sameSet(
      wanted.map((item) => item[key]),
      keys,
    )
  )
    return differs(keys);
  return wanted.flatMap((item) => {
    const tried = actual
      .filter((each) => String(each[key]) === String(item[key]))
      .map((each) => differences({ ...item, [key]: each[key] }, each, [...path, String(item[key])]));
    if (tried.length === 0) return [`${path.join(" › ")}: expected ${shown(item[key])} among ${shown(keys)}`];
    return tried.find((found) => found.length === 0) ?? tried[0] ?? [];
  });
}

/** A page that was never written is blank, and a counter that was never touched is 0. */
function pageDifferences(expected: unknown, pages: unknown[], path: readonly string[]): string[] {
  if (!isFields(expected)) return [`${path.join(" › ")}: ${shown(expected)} is not a page of the books`];
  const { counts, marks, ...subject } = expected;
  const on = Object.fromEntries(Object.entries(subject).map(([key, name]) => [key, String(name)]));
  const page = pages.filter(isFields).find((each) => subjectKey(each) === subjectKey(on));
  const untouched = Object.fromEntries(Object.keys(counts ?? {}).map((counter) => [counter, 0]));
  const actual = { counts: { ...untouched, ...(page?.counts as Fields) }, marks: page?.marks ?? {} };
  return differences({ counts: counts ?? {}, marks: marks ?? {} }, actual, [...path, ...Object.values(on)]);
}

function sameSet(a: unknown[], b: unknown[]): boolean {
  const [left, right] = [new Set(a.map(String)), new Set(b.map(String))];
  return left.size === right.size && [...left].every((item) => right.has(item));
}
