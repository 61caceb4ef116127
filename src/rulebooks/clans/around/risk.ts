import { endOfPeriod, later, makeTime } from "../../../basics/calendar.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Effect, Mark } from "../../../referee/books.ts";
import type { ClansDesk } from "../kinds.ts";
import { ableCat, type ClansBooks, procedure } from "./standing.ts";

const MODERATE_EVENTS = 2;

const RISKS = {
  extreme: "an extreme risk, such as a large predator or a poisonous plant",
  mild: "a mild risk, such as a smaller predator",
  none: "no risk",
};

interface Risked {
  sides: number;
  face: number;
  risk: keyof typeof RISKS;
  effects: Effect[];
}

function checkOpen(books: ClansBooks): void {
  const on = { scene: books.scene };
  if (books.mark(on, "daily")) refuse("daily", "This thread is a daily, and dailies have no risk.");
  const roller = books.mark(on, "risk-rolled")?.detail?.by;
  if (roller !== undefined) refuse("risk-rolled", `${roller} has rolled risk here, and a thread has one risk roll.`);
}

export const daily = procedure({
  summary: "Records that this thread is a daily, where there is no risk.",
  by: "staff",
  decide: (_, { scene }) => ({
    working: "This thread is a daily.",
    result: {},
    effects: [{ on: { scene }, mark: "daily" }],
  }),
});

export const offerRisk = procedure({
  summary: "Asks the cats in this thread whether they want to seek risk.",
  by: "staff",
  decide({ by }, books) {
    checkOpen(books);
    const effects = [{ on: { scene: books.scene }, mark: "risk-offered" }];
    return { working: `${by} offers risk: one cat in this thread may roll for it.`, result: {}, effects };
  },
});

export const risk = procedure({
  summary: "Seeks the risk that staff offered: a d20, or a d10 once the clan has had its extreme risk of the month.",
  decide({ by }, books, desk) {
    const { clan } = ableCat(books, by);
    checkOpen(books);
    const on = { scene: books.scene };
    if (!books.mark(on, "risk-offered")) refuse("no-offer", "Risk can be sought only once staff offer it in a thread.");
    const extreme = clan === undefined ? undefined : books.mark({ group: clan }, "extreme-risk");
    const { sides, face, risk, effects } =
      clan !== undefined && extreme ? moderateRisk(books, clan, extreme, desk) : fullRisk(books, clan, desk);
    return {
      working: `${by} seeks risk: ${face} on a d${sides}, ${RISKS[risk]}.`,
      result: { die: sides, face, risk },
      effects: [{ on, mark: "risk-rolled", detail: { by } }, ...effects],
    };
  },
});

function fullRisk({ now, timezone }: ClansBooks, clan: string | undefined, desk: ClansDesk): Risked {
  const [face = 0] = desk.roll("risk", 1, 20);
  if (face > 5) return { sides: 20, face, risk: face <= 8 ? "mild" : "none", effects: [] };
  if (clan === undefined) return { sides: 20, face, risk: "extreme", effects: [] };
  const monthly = desk.assume("riskReset") === "calendar-month";
  const until = monthly ? endOfPeriod(now, "month", timezone) : later(now, { weeks: 4 }, timezone);
  return { sides: 20, face, risk: "extreme", effects: [{ on: { group: clan }, mark: "extreme-risk", until }] };
}

function moderateRisk(books: ClansBooks, clan: string, { until, detail }: Mark, desk: ClansDesk): Risked {
  const events = Number(detail?.events ?? 0);
  if (events >= MODERATE_EVENTS) {
    const reset = until === undefined ? "" : ` until ${makeTime(until, books.timezone)}`;
    refuse("risk-spent", `${clan} has had its extreme risk and two moderate ones, so it has no more${reset}.`);
  }
  const [face = 0] = desk.roll("risk", 1, 10);
  if (face > 3) return { sides: 10, face, risk: "none", effects: [] };
  const counted = { on: { group: clan }, mark: "extreme-risk", until, detail: { events: events + 1 } };
  return { sides: 10, face, risk: "mild", effects: [counted] };
}
