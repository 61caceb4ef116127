import * as z from "zod";
import { HOUR, isoTime, makeTime } from "../../../basics/calendar.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Effect } from "../../../referee/books.ts";
import { nameSchema } from "../../../referee/schema.ts";
import { arrivals, here, type PrideBooks, procedure, timeIn } from "./marks.ts";

const EXIT_HOURS = 72;
const WARNINGS = 3;

export function exitValidAt(books: PrideBooks, name: string): number | undefined {
  return timeIn(books.mark(here(books, name), "exit"), "validAt");
}

export function checkNotGone(books: PrideBooks, name: string): void {
  const validAt = exitValidAt(books, name) ?? Infinity;
  if (books.now >= validAt) refuse("exited", `${name} left this thread at ${makeTime(validAt, books.timezone)}.`);
}

/** What it takes to keep a lion in the thread: nothing, unless it is on its way out. */
export function detain(books: PrideBooks, name: string): Effect[] {
  const on = here(books, name);
  if (exitValidAt(books, name) === undefined) return [];
  checkNotGone(books, name);
  if (books.mark(on, "stopped"))
    refuse("already-stopped", `${name} was stopped from leaving once, and cannot be stopped again in this thread.`);
  return [
    { on, clear: "exit" },
    { on, mark: "stopped" },
  ];
}

export function isTroublemaker(books: PrideBooks, name: string): boolean {
  const on = here(books, name);
  return books.count(on, "warnings") >= WARNINGS && books.count(on, "trouble") >= WARNINGS;
}

export const enter = procedure({
  summary: "Records a lion's first post in the thread. The first of all dates the thread.",
  decide: ({ by }, books) => ({
    working: `${by} is in the thread.`,
    result: { present: true },
    effects: arrivals(books, [by]),
  }),
});

export const exit = procedure({
  summary: "Posts an exit. It is valid once 72 hours have passed with nobody contesting it.",
  decide({ by }, books) {
    const on = here(books, by);
    if (books.mark(on, "fighting"))
      refuse("in-a-fight", `${by} is in a fight, and must finish, forfeit or escape it first.`);
    if (books.mark(on, "exit")) refuse("exited", `${by} has already posted an exit.`);
    const validAt = books.now + EXIT_HOURS * HOUR;
    const detail = { validAt: isoTime(validAt) };
    const working = `${by} leaves; the exit is valid at ${makeTime(validAt, books.timezone)}.`;
    return { working, result: detail, effects: [{ on, mark: "exit", detail }] };
  },
});

export const stopExit = procedure({
  summary: "Contests an exit within its 72 hours, as an attack also does. A lion can be stopped once a thread.",
  fields: () => ({ lion: nameSchema("character").describe("Who is leaving.") }),
  decide({ by, lion }, books) {
    const { name } = books.character(lion);
    const effects = detain(books, name);
    if (effects.length === 0) refuse("not-leaving", `${name} has posted no exit.`);
    return { working: `${by} stops ${name} from leaving.`, result: { stopped: true }, effects };
  },
});

export const warn = procedure({
  summary:
    "Records a post that tells a troublemaker to stop or leave. After three, and three posts of trouble, it may be attacked again, for dominance only.",
  fields: () => ({
    lion: nameSchema("character").describe("The troublemaker."),
    trouble: z.int().min(0).max(100).default(1).describe("Its posts of trouble since the last warning."),
  }),
  decide({ by, lion, trouble }, books) {
    const { name } = books.character(lion);
    if (name === by) refuse("invalid-target", `${by} must warn another lion.`);
    const on = here(books, name);
    const warnings = books.count(on, "warnings") + 1;
    return {
      working: `${by} warns ${name} (warning ${warnings}).`,
      result: { warnings },
      effects: [
        { on, count: "warnings", by: 1 },
        { on, count: "trouble", by: trouble },
      ],
    };
  },
});

export const permit = procedure({
  summary: "The player of a lion that has lost gives permission, out of character, for one more fight in the thread.",
  decide: ({ by }, books) => ({
    working: `${by} may be in one more fight in this thread.`,
    result: { permitted: true },
    effects: [{ on: here(books, by), mark: "permitted" }],
  }),
});
