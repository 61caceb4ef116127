import { makeTime } from "../../../basics/calendar.ts";
import { sameName } from "../../../basics/names.ts";
import type { Books, Character, Effect, Mark, Subject } from "../../../referee/books.ts";
import { procedureOf } from "../../../referee/rulebook.ts";
import type { Sheet } from "../sheet.ts";
import type { PrideKinds, PrideMargin } from "../state.ts";

export type PrideBooks = Books<Sheet>;
export type Profile = Character<Sheet>;

export const procedure = procedureOf<PrideKinds>();

/** A character in the present thread. */
export function here(books: PrideBooks, character: string): Subject {
  return { character, scene: books.scene };
}

export function thread({ scene }: PrideBooks): Subject {
  return { scene };
}

export function textIn(mark: Mark | undefined, key: string): string | undefined {
  const value = mark?.detail?.[key];
  return typeof value === "string" ? value : undefined;
}

export function namesIn(mark: Mark | undefined, key: string): string[] {
  const value = mark?.detail?.[key];
  return Array.isArray(value) ? value.map(String) : [];
}

export function timeIn(mark: Mark | undefined, key: string): number | undefined {
  const text = textIn(mark, key);
  return text === undefined ? undefined : Date.parse(text);
}

export function untilWhen({ until }: Mark, books: PrideBooks): string {
  return until === undefined ? "for now" : `until ${makeTime(until, books.timezone)}`;
}

/** Whether both names are known, and the same. */
export function same(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && sameName(a, b);
}

/** A theft or a claim moves a lion to another pride, whatever its sheet still says. */
export function prideOf(books: PrideBooks, { name, pride }: Pick<Profile, "name" | "pride">): string | undefined {
  return textIn(books.mark({ character: name }, "member"), "pride") ?? pride;
}

export function isLeader({ rank }: Profile, margin: PrideMargin): boolean {
  return margin.assume("leaderRanks").some((each) => same(each, rank));
}

export function statusOf(books: PrideBooks): "raid" | "war" | "skirmish" | undefined {
  return (["raid", "war", "skirmish"] as const).find((status) => books.mark(thread(books), status));
}

/** A thread was made when its first post was. */
export function openedAt(books: PrideBooks): number {
  return books.mark(thread(books), "opened")?.since ?? books.now;
}

/** Records that these lions have posted in the thread. */
export function arrivals(books: PrideBooks, names: readonly string[]): Effect[] {
  const marks = [
    { on: thread(books), mark: "opened" },
    ...names.map((name) => ({ on: here(books, name), mark: "present" })),
  ];
  return marks.filter(({ on, mark }) => books.mark(on, mark) === undefined);
}

/** Whether two prides made a pact before this thread began. */
export function allied(books: PrideBooks, a: string | undefined, b: string | undefined): boolean {
  if (a === undefined || b === undefined) return false;
  return (books.mark({ group: a, other: b }, "pact")?.since ?? Infinity) < openedAt(books);
}
