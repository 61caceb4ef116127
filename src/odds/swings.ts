import { attempt, Refusal } from "../basics/refusal.ts";
import { sum } from "../dice/source.ts";
import { type Entry, Fight } from "../referee/fight.ts";
import { describeStaff, isStaffAction } from "../referee/staff.ts";
import { type Luck, luckOf } from "./luck.ts";
import { oddsOf } from "./odds.ts";
import { endingOf, namesIn, type Position } from "./position.ts";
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

/** A `Fight` is one. */
export interface History extends Pick<Position, "rulebook" | "setup"> {
  entries: readonly Move[];
}

export type Move = Pick<Entry, "action" | "events" | "rolls" | "imposed" | "place">;

/** Where a move brought the fight. The start has no move. */
interface Stop {
  position: Position;
  entry?: Move;
}

const MOST_POINTS = 120;
const USUAL = { runs: 1000, moves: 1_000_000, work: 1_000_000_000 };

/** `moves` and `work` in the settings are for the whole chart. */
export function swingsOf(history: History, settings: Settings = {}): Swings {
  const stops = stopsOf(history);
  const open = stops.flatMap((stop, move) => (isOpen(stop.position) ? [{ ...stop, move }] : []));
  const every = Math.ceil(open.length / MOST_POINTS);
  const chosen = open.filter((_, index) => index % every === 0 || index === open.length - 1);
  const each: Settings = {
    ...settings,
    runs: settings.runs ?? USUAL.runs,
    moves: (settings.moves ?? USUAL.moves) / chosen.length,
    work: (settings.work ?? USUAL.work) / Math.max(8, chosen.length),
    watch: undefined,
  };
  const points: Point[] = [];
  const answers: Odds[] = [];
  for (const { position, entry, move } of chosen) {
    const odds = known(position, each);
    if (odds === undefined) continue;
    answers.push(odds);
    points.push({ move, ...labelOf(position, entry), win: odds.win, tie: odds.tie });
    if (settings.watch?.(points.length / chosen.length) === false) break;
  }
  const margins = answers.flatMap(({ margin }) => margin ?? []);
  const last = open.at(-1) ?? { move: 0, position: (stops[0] as Stop).position };
  return {
    method: margins.length > 0 ? "simulated" : "exact",
    margin: margins.length > 0 ? Math.max(...margins) : undefined,
    points,
    luck: namesIn(last.position).map((name) => luckIn(name, stops.slice(0, last.move + 1), points)),
    notes: [...notesOn(answers), ...(every > 1 ? [`The fight is long, so the chart has one move in ${every}.`] : [])],
  };
}

/** The latest position of which nothing is secret. Odds from any later one would give the secret away. */
export function openPosition(history: History): Position {
  const stops = stopsOf(history);
  return (stops.findLast(({ position }) => isOpen(position)) ?? (stops[0] as Stop)).position;
}

function isOpen(position: Position): boolean {
  return !position.rulebook.odds?.holdsSecret?.(position.state) || endingOf(position) !== undefined;
}

function stopsOf({ rulebook, setup, entries }: History): Stop[] {
  const fight = new Fight(rulebook, setup);
  const here = (): Position => ({ rulebook, setup, state: fight.state, imposed: fight.imposed });
  const stops: Stop[] = [{ position: here() }];
  for (const entry of entries) {
    fight.follow(entry);
    if (entry.action.do !== "retract") stops.push({ position: here(), entry });
    else if (stops.length > 1) stops.pop();
  }
  return stops;
}

/** A log may not show a fighter's figures until some way in, and there are no odds before then. */
function known(position: Position, settings: Settings): Odds | undefined {
  const odds = attempt(() => oddsOf(position, settings));
  return odds instanceof Refusal ? undefined : odds;
}

function labelOf({ rulebook }: Position, entry: Move | undefined): Pick<Point, "by" | "text" | "line"> {
  if (entry === undefined) return { text: "The start" };
  const { action, events, place } = entry;
  const sentences = isStaffAction(action)
    ? [describeStaff(action)]
    : events.flatMap((event) => rulebook.describe(event) ?? []);
  return { by: action.by, text: sentences.join(" "), line: place?.line };
}

/** Only a step of the chart that is one roll of their own is put down to a fighter's dice. */
function luckIn(name: string, stops: readonly Stop[], points: readonly Point[]): Luck {
  const rollsAt = (move: number) => (stops[move]?.entry?.action.by === name ? (stops[move]?.entry?.rolls ?? []) : []);
  const swings = points.map(({ move, win }, index) => {
    const before = points[index - 1];
    return before?.move === move - 1 && rollsAt(move).length > 0 ? (win[name] ?? 0) - (before.win[name] ?? 0) : 0;
  });
  return luckOf(
    name,
    stops.flatMap((_, move) => rollsAt(move)),
    sum(swings),
  );
}

function notesOn(answers: readonly Odds[]): string[] {
  if (answers.length === 0) return ["Too little is known of the fighters to give any odds."];
  const widest = answers.reduce((most, odds) => ((odds.margin ?? 0) > (most.margin ?? 0) ? odds : most));
  return widest.notes;
}
