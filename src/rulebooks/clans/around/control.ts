import { later, makeTime } from "../../../basics/calendar.ts";
import { foldName, sameName } from "../../../basics/names.ts";
import type { Effect } from "../../../referee/books.ts";
import type { ProcedureOutcome } from "../../../referee/rulebook.ts";
import type { ClansMargin } from "../kinds.ts";
import type { ClansBooks } from "./standing.ts";

export const SHARE = 25;
const WHOLE = 100;

export type Patrol = { clan: string; place: string; cats: string[] };

/** The clan's patrol in this thread. */
export function patrolOf(books: ClansBooks, clan: string | undefined): Patrol | undefined {
  if (clan === undefined) return undefined;
  return books.mark({ group: clan, scene: books.scene }, "patrol")?.detail as Patrol | undefined;
}

/** Why nobody can contest the territory now, if it is locked. */
export function lockOn(books: ClansBooks, place: string): { holder: string; sentence: string } | undefined {
  const lock = books.mark({ place }, "locked");
  if (lock === undefined) return undefined;
  const holder = String(lock.detail?.clan);
  const until = lock.until === undefined ? "" : ` until ${makeTime(lock.until, books.timezone)}`;
  return { holder, sentence: `${place} is locked for ${holder}${until}.` };
}

function rivalsOf(books: ClansBooks, { clan, place }: Patrol): { group: string; control: number }[] {
  const clans = books.characters().flatMap((cat) => cat.clan ?? []);
  const groups = new Map(clans.map((group) => [foldName(group), group]));
  return [...groups.values()]
    .map((group) => ({ group, control: books.count({ group, place }, "control") }))
    .filter(({ group, control }) => control > 0 && !sameName(group, clan));
}

/** A patrol's gain, with the line that its cats paste under their headers. */
export function gainControl(books: ClansBooks, patrol: Patrol, gain: number, margin: ClansMargin): ProcedureOutcome {
  const { clan, place } = patrol;
  const had = books.count({ group: clan, place }, "control");
  const lock = lockOn(books, place);
  if (lock) return { working: lock.sentence, result: { gained: 0, control: had, locked: true }, effects: [] };
  const change = (group: string, by: number): Effect => ({ on: { group, place }, count: "control", by });
  const rivals = rivalsOf(books, patrol);
  let left = gain;
  const cancels = rivals.length > 0 && margin.assume("rivalPatrol") === "cancels";
  const losses = rivals.map(({ group, control }) => {
    const lost = cancels ? Math.min(left, control) : 0;
    left -= lost;
    return { group, control, lost };
  });
  const control = Math.min(WHOLE, had + left);
  const locked = control === WHOLE && had < WHOLE;
  const kept = locked && margin.assume("afterLock") === "reset" ? 0 : control;
  const effects = losses.map(({ group, control, lost }) => change(group, locked ? -control : -lost));
  effects.push(change(clan, kept - had));
  const line = `${gain}% control gained for ${clan}!`;
  const told = [line, ...losses.filter(({ lost }) => lost > 0).map(({ group, lost }) => `${group} loses ${lost}%.`)];
  told.push(`${clan} holds ${control}% of ${place}.`);
  if (locked) {
    const moon = margin.assume("moon");
    const until = later(books.now, moon === "calendar-month" ? { months: 1 } : { days: moon }, books.timezone);
    effects.push({ on: { place }, mark: "locked", until, detail: { clan } });
    told.push(`It is locked until ${makeTime(until, books.timezone)}.`);
  }
  return { working: told.join(" "), result: { gained: gain, control, locked, line }, effects };
}
