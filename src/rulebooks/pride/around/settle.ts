import { isoTime, later } from "../../../basics/calendar.ts";
import type { Effect } from "../../../referee/books.ts";
import type { Ending } from "../../../referee/verdict.ts";
import { aftermathOf } from "../aftermath.ts";
import { CHALLENGES } from "../challenges.ts";
import { type Lion, namesOn, type PrideMargin, type State } from "../state.ts";
import { exposure } from "./hiding.ts";
import { arrivals, here, type PrideBooks, thread } from "./marks.ts";
import { woundHere } from "./results.ts";
import { prizeName } from "./stakes.ts";
import { inflict } from "./wounds.ts";

const COOLDOWN_WEEKS = 2;

export function settle(state: State, ending: Ending, books: PrideBooks, margin: PrideMargin): Effect[] {
  const challenger = state.lions[0] as Lion;
  const started = books.mark(here(books, challenger.name), "fighting");
  // A fight that staff enter without its being admitted has not been counted yet.
  const counted: Effect[] = started === undefined ? [{ on: thread(books), count: "fights", by: 1 }] : [];
  const period = `fight ${started?.detail?.fight ?? books.count(thread(books), "fights") + counted.length}`;
  const on = { ...thread(books), period };
  const { winners } = ending;
  const severity = winners.length > 0 ? CHALLENGES[state.type].wound : undefined;
  const lions = state.lions.map(({ name }) => name);
  const fighting = state.lions.filter(({ left }) => left?.how !== "shielded").map(({ name }) => name);
  const woundRolls = severity === undefined ? [] : winners.filter((name) => fighting.includes(name));
  const rewarded = (state.ignoredDefault ?? ending).winners;
  return [
    ...counted,
    ...arrivals(
      books,
      state.lions.filter(({ answered }) => answered).map(({ name }) => name),
    ),
    { on, mark: "fought", detail: { type: state.type, winners, startedAt: isoTime(started?.since ?? books.now) } },
    { on, mark: "unofficial", detail: { lions, severity, woundRolls } },
    ...state.lions.flatMap((lion) => effectsOn(lion, state, ending, books, margin)),
    ...rewarded.map((name) => ({ on: here(books, name), count: "rewards", by: 1 })),
    ...spoils(state, ending, books, period),
  ];
}

function effectsOn(lion: Lion, state: State, ending: Ending, books: PrideBooks, margin: PrideMargin): Effect[] {
  const on = here(books, lion.name);
  const { won, lost, tired, wounded } = aftermathOf(state, ending, lion, margin);
  const { wound } = CHALLENGES[state.type];
  const effects: Effect[] = [{ on, clear: "fighting" }];
  if (tired) effects.push({ on, count: "fatigue", by: 1 });
  if (lost) effects.push({ on, count: "losses", by: 1 });
  if (lion.escapes > 0) effects.push({ on, count: "escapes", by: lion.escapes }, ...exposure(books, lion.name));
  if (wound === undefined) return effects;
  if (wounded) effects.push(...woundHere(books, lion.name, inflict(books, lion.name, wound, margin)));
  if (won) effects.push({ on, mark: state.type === "death-match" ? "won-death-match" : "won-serious-fight" });
  return effects;
}

/** The cooldown of whoever was fought over, and the challenger's right to take them away. */
function spoils(state: State, { winners }: Ending, books: PrideBooks, period: string): Effect[] {
  const { type } = state;
  const challenger = state.lions[0] as Lion;
  const lion = prizeName(type, state.terms.over, challenger.name, namesOn(state, 1)[0] ?? "");
  const taken = winners.includes(challenger.name);
  if (lion === undefined || !(taken || (type === "freedom" && winners.length > 0))) return [];
  const until = later(books.now, { weeks: COOLDOWN_WEEKS }, books.timezone);
  const cooldown: Effect = { on: { character: lion }, mark: "cooldown", until };
  if (!taken) return [cooldown];
  const on = { ...here(books, challenger.name), period };
  return [cooldown, { on, mark: "spoils", detail: { type, lion, pride: challenger.pride } }];
}
