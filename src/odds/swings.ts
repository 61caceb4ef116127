import { attempt, Refusal } from "../basics/refusal.ts";
import { type Pool, sum } from "../dice/source.ts";
import { describeStaff, isStaffAction } from "../referee/staff.ts";
import { type History, isOpen, type Stop, stopsOf } from "./history.ts";
import { type Luck, luckOf, rollerOf } from "./luck.ts";
import { oddsOf } from "./odds.ts";
import { namesIn, type Position } from "./position.ts";
import type { Odds, Settings } from "./result.ts";

/** The chance to win after each move of a fight. */
export interface Swings {
  method: Odds["method"];
  margin?: number | undefined;
  points: Point[];
  luck: Luck[];
  notes: string[];
}

export interface Point extends Pick<Odds, "win" | "tie"> {
  /** 0 is the start. Moves that were taken back are not counted. */
  move: number;
  by?: string;
  text: string;
  line?: number | undefined;
}

const MOST_POINTS = 64;
const USUAL = { runs: 1000, moves: 1_000_000, work: 600_000_000 };

/** The budgets in the settings are for the whole chart. `ask` lets a caller remember the odds of earlier moves. */
export function swingsOf(history: History, settings: Settings = {}, ask = oddsOf): Swings {
  const stops = stopsOf(history);
  // A move that is still sealed changes nothing, and gets no point.
  const moved = ({ position: { state, imposed } }: Stop, before: Stop | undefined): boolean =>
    state !== before?.position.state || imposed !== before?.position.imposed;
  const open = stops.flatMap((stop, move) =>
    isOpen(stop.position) && moved(stop, stops[move - 1]) ? [{ ...stop, move }] : [],
  );
  const every = Math.ceil(open.length / MOST_POINTS);
  const chosen = open.filter((_, index) => index % every === 0 || index === open.length - 1);
  // In powers of two, so that one more move seldom changes the points before it.
  const shares = 2 ** Math.ceil(Math.log2(Math.max(8, chosen.length)));
  const points: Point[] = [];
  const answers: Odds[] = [];
  const each: Settings = {
    ...settings,
    runs: settings.runs ?? USUAL.runs,
    moves: (settings.moves ?? USUAL.moves) / shares,
    work: (settings.work ?? USUAL.work) / shares,
    watch: (share) => settings.watch?.((points.length + share) / chosen.length),
  };
  const notes = every > 1 ? [`The fight is long, so the chart has one move in ${every}.`] : [];
  for (const stop of coarseFirst(chosen)) {
    // With one seed for all, the same first dice would go to whoever is next, and the errors would add up.
    const seed = ((settings.seed ?? 1) + stop.move) % 2 ** 32;
    const odds = attempt(() => ask(stop.position, { ...each, seed }));
    // A log may not show a fighter's figures until some way in, and there are no odds before then.
    if (odds instanceof Refusal) continue;
    answers.push(odds);
    points.push({ move: stop.move, ...labelOf(stop), win: odds.win, tie: odds.tie });
    if (each.watch?.(0) === false && points.length > 1 && points.length < chosen.length) {
      notes.push(`The work was stopped, so the chart has only ${points.length} of its ${chosen.length} points.`);
      break;
    }
  }
  points.sort((a, b) => a.move - b.move);
  const widest = answers.reduce((most, odds) => ((odds.margin ?? 0) > (most?.margin ?? 0) ? odds : most), answers[0]);
  const shown = stops.slice(0, (open.at(-1)?.move ?? 0) + 1);
  return {
    method: widest?.method ?? "exact",
    margin: widest?.margin,
    points,
    luck: luckIn(shown, points.length === open.length ? points : [], widest?.margin ?? 0),
    notes: [...(widest?.notes ?? ["Too little is known of the fighters to give any odds."]), ...notes],
  };
}

/** Both ends, then the middle, then the quarters: work that is stopped leaves a rough chart, and not a cut one. */
function coarseFirst<T>(items: readonly T[]): T[] {
  const weight = (index: number): number => (index === 0 || index === items.length - 1 ? 2 ** 31 : index & -index);
  return [...items.keys()].sort((a, b) => weight(b) - weight(a)).map((index) => items[index] as T);
}

function labelOf({ position: { rulebook }, entry }: Stop): Pick<Point, "by" | "text" | "line"> {
  if (entry === undefined) return { text: "The start" };
  const { action, events, place } = entry;
  const told = isStaffAction(action)
    ? [describeStaff(action)]
    : events.flatMap((event) => rulebook.describe(event) ?? []);
  return { by: action.by, text: told.join(" "), line: place?.line };
}

/** A swing needs a chart with every move in it, and must stand out from the simulation's own error. */
function luckIn(stops: readonly Stop[], points: readonly Point[], margin: number): Luck[] {
  const names = namesIn(stops.at(-1)?.position as Position);
  return names.map((name) => {
    const rollsAt = ({ entry }: Stop): Pool[] =>
      entry?.rolls.filter((pool) => rollerOf(pool, entry.action.by, names) === name) ?? [];
    const changes = points.flatMap(({ move, win }, index) =>
      rollsAt(stops[move] as Stop).length > 0 ? [(win[name] ?? 0) - (points[index - 1]?.win[name] ?? 0)] : [],
    );
    const clear = points.length > 0 && Math.abs(sum(changes)) >= margin * Math.sqrt(2 * changes.length);
    return luckOf(name, stops.flatMap(rollsAt), clear ? sum(changes) : undefined);
  });
}
