import { makeLimit } from "../dice/limits.ts";
import type { RollOdds } from "../dice/odds.ts";
import { makeCsv } from "./csv.ts";
import { bar, marginText, percent } from "./odds.ts";
import type { Page, Row } from "./page.ts";

const MOST_BARS = 60;
/** In a long histogram, totals this far out share a bar at each end. */
const TAIL = 0.0001;

interface Bin {
  from: number;
  to: number;
  chance: number;
  atLeast: number;
}

export function rollOddsPage(read: string, odds: RollOdds): Page {
  const { method, mean, deviation, success, runs = 0, margin = 0, notes } = odds;
  const bins = binsOf(odds.outcomes);
  const tallest = Math.max(...bins.map(({ chance }) => chance));
  const rows = bins.map(
    ({ from, to, chance, atLeast }): Row => ({
      lead: from === to ? `${from}` : `${from} to ${to}`,
      lines: [`${percent(chance, 2).padEnd(7)} ${percent(atLeast, 2).padEnd(7)} ${bar(chance / tallest)}`.trim()],
    }),
  );
  const short = (number: number): number => Number(number.toFixed(2)) + 0;
  const summary = [
    ...(success === undefined ? [] : [`It succeeds ${percent(success, 2)} of the time.`]),
    `The average ${method === "exact" ? "is" : "came to"} ${short(mean)}, with a standard deviation of ${short(deviation)}.`,
    method === "exact"
      ? "Exact."
      : `Simulated: ${makeLimit(runs)} rolls. The chance of each total is right to within ${marginText(margin)}, 19 times in 20.`,
    ...notes,
  ];
  const heading = "Each total, its chance, and the chance of at least that";
  return { headline: `Odds: ${read}`, tone: "plain", summary, sections: [{ heading, rows }] };
}

function binsOf(outcomes: RollOdds["outcomes"]): Bin[] {
  const bins = withAtLeast(outcomes).map(({ total, ...chances }) => ({ from: total, to: total, ...chances }));
  if (bins.length <= MOST_BARS) return bins;
  const first = bins.findIndex(({ atLeast, chance }) => atLeast - chance < 1 - TAIL);
  const last = bins.findLastIndex(({ atLeast }) => atLeast > TAIL);
  const [low, high] = [(bins[first] as Bin).from, (bins[last] as Bin).from];
  const width = last - first < MOST_BARS ? 1 : Math.ceil((high - low + 1) / MOST_BARS);
  // A short tail is no trouble, and reads better as part of an ordinary bar.
  const start = low - (bins[0] as Bin).from < width ? (bins[0] as Bin).from : low;
  const lastBar = Math.floor((high - start) / width);
  const merged = new Map<number, Bin>();
  for (const bin of bins) {
    const key = Math.min(lastBar + 1, Math.max(-1, Math.floor((bin.from - start) / width)));
    const same = merged.get(key);
    merged.set(key, same === undefined ? bin : { ...same, to: bin.to, chance: same.chance + bin.chance });
  }
  return [...merged.values()];
}

function withAtLeast(outcomes: RollOdds["outcomes"]): { total: number; chance: number; atLeast: number }[] {
  let atLeast = 0;
  return outcomes
    .toReversed()
    .map(({ total, chance }) => {
      atLeast = Math.min(1, atLeast + chance);
      return { total, chance, atLeast };
    })
    .reverse();
}

export function rollOddsCsv({ outcomes }: RollOdds): string {
  const rows = withAtLeast(outcomes).map(({ total, chance, atLeast }) => [total, chance, atLeast]);
  return makeCsv([["total", "chance", "at least"], ...rows]);
}
