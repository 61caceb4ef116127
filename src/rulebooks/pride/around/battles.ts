import * as z from "zod";
import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import type { Effect } from "../../../referee/books.ts";
import { nameSchema } from "../../../referee/schema.ts";
import { fightsForWar, SKIRMISH_FIGHTS } from "../options.ts";
import { isLeader, type PrideBooks, prideOf, procedure, same, statusOf, thread } from "./marks.ts";

function needFights(books: PrideBooks, status: string, needed: number): number {
  const fights = books.count(thread(books), "fights");
  if (fights < needed)
    refuse("too-few-fights", `A ${status} needs ${needed} fights started in the thread; it has ${fights}.`);
  return fights;
}

export const declareSkirmish = procedure({
  summary: "Declares the thread a skirmish, once five fights have started in it.",
  by: "staff",
  decide(_, books) {
    const status = statusOf(books);
    if (status !== undefined) refuse("already-declared", `This thread is already a ${status}.`);
    const fights = needFights(books, "skirmish", SKIRMISH_FIGHTS);
    const working = `With ${fights} fights, this thread is officially a skirmish.`;
    return { working, result: { status: "skirmish", fights }, effects: [{ on: thread(books), mark: "skirmish" }] };
  },
});

export const declareWar = procedure({
  summary: "Declares the thread a war between two clear sides, once enough fights have started in it.",
  by: "staff",
  fields: () => ({ sides: z.array(nameSchema("group")).min(2).max(2).describe("The two factions.") }),
  decide({ sides }, books, desk) {
    const status = statusOf(books);
    if (status === "raid" || status === "war") refuse("already-declared", `This thread is already a ${status}.`);
    if (same(sides[0], sides[1])) refuse("invalid-sides", "A war needs two different sides.");
    const fights = needFights(books, "war", fightsForWar(desk.assume("warThreshold"), status === "skirmish"));
    return {
      working: `With ${fights} fights, this thread is officially a war between ${listOf(sides)}.`,
      result: { status: "war", fights },
      effects: [{ on: thread(books), mark: "war", detail: { sides } }],
    };
  },
});

export const pact = procedure({
  summary: "Records an alliance or a pact between two prides, or its end. It counts in threads that begin afterwards.",
  by: "staff",
  fields: () => ({
    prides: z.array(nameSchema("group")).min(2).max(2).describe("The two prides."),
    ended: z.boolean().default(false).describe("The pact is over."),
  }),
  decide({ prides, ended }) {
    const [a = "", b = ""] = prides;
    if (same(a, b)) refuse("invalid-sides", "A pact needs two different prides.");
    const both = [
      { group: a, other: b },
      { group: b, other: a },
    ];
    const effects = both.map((on): Effect => (ended ? { on, clear: "pact" } : { on, mark: "pact" }));
    return { working: `${a} and ${b} are ${ended ? "no longer " : ""}allies.`, result: { allied: !ended }, effects };
  },
});

export const nameCaptors = procedure({
  summary: "A leader lists who in the pride may take prisoners, as its laws do. Until then only its leaders may.",
  fields: () => ({ captors: z.array(nameSchema()).max(200).describe("Lions or ranks.") }),
  decide({ by, captors }, books, desk) {
    const lion = books.character(by);
    const group = prideOf(books, lion);
    if (group === undefined || !isLeader(lion, desk))
      refuse("not-a-leader", `${by} leads no pride, and cannot set its laws.`);
    const working = `In ${group}, prisoners may be taken by ${listOf(captors) || "leaders only"}.`;
    return { working, result: { captors }, effects: [{ on: { group }, mark: "captors", detail: { captors } }] };
  },
});
