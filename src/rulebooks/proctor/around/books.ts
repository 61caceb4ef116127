import * as z from "zod";
import { makeTime } from "../../../basics/calendar.ts";
import type { Books, Mark } from "../../../referee/books.ts";
import { procedureOf } from "../../../referee/rulebook.ts";
import { nameSchema } from "../../../referee/schema.ts";
import type { ProctorKinds } from "../kinds.ts";
import type { Sheet } from "../sheet.ts";

export type ProctorBooks = Books<Sheet>;

export const procedure = procedureOf<ProctorKinds>();

export const who = (meaning: string) => nameSchema("character").describe(meaning);

export const why = () => z.string().trim().min(1).max(1000).describe("Why, for the record.");

/** " until 2026-03-14 21:00 UTC", or nothing for a mark with no end. */
export function untilWhen({ until }: Pick<Mark, "until">, books: ProctorBooks): string {
  return until === undefined ? "" : ` until ${makeTime(until, books.timezone)}`;
}

/** The list of names that a mark keeps under a key, if it keeps one. */
export function namesIn(mark: Mark | undefined, key: string): string[] | undefined {
  const names = mark?.detail?.[key];
  return Array.isArray(names) ? names.map(String) : undefined;
}
