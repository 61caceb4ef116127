import type { ReactNode } from "react";
import type { RollOdds } from "../../../src/dice/odds.ts";
import { sum } from "../../../src/dice/source.ts";
import { percent } from "../../../src/reports/odds.ts";
import { Chart } from "../ui/chart.tsx";
import { Section } from "../ui/section.tsx";
import { Problem } from "../ui/states.tsx";
import { useJob } from "../ui/use-job.ts";
import { Working } from "../ui/working.tsx";

const MOST_BARS = 80;
/** Tails that are less likely than this would only squeeze the rest. */
const TAIL = 1e-6;

const hire = (): Worker => new Worker(new URL("./roll-worker.ts", import.meta.url), { type: "module" });

function barsOf({ outcomes }: RollOdds): { from: number; to: number; chance: number }[] {
  const highest = outcomes.reduce((most, { chance }) => Math.max(most, chance), 0);
  const shown = outcomes.filter(({ chance }) => chance > highest * TAIL);
  const lowest = shown[0]?.total ?? 0;
  const width = Math.ceil(((shown.at(-1)?.total ?? 0) - lowest + 1) / MOST_BARS);
  const bars = new Map<number, number>();
  for (const { total, chance } of shown) {
    const from = total - ((total - lowest) % width);
    bars.set(from, (bars.get(from) ?? 0) + chance);
  }
  return [...bars].map(([from, chance]) => ({ from, to: from + width - 1, chance }));
}

/** The chance of each total of a roll, with the one that was rolled picked out. */
export function Histogram({ roll, total }: { roll: string; total: number }): ReactNode {
  const job = useJob<string, RollOdds>(hire, roll);
  const odds = job.busy || job.failure ? undefined : job.output;
  return (
    <Section title="Its odds">
      <Working job={job} />
      <Problem error={job.failure} retry={job.retry} />
      {odds && <Bars odds={odds} total={total} />}
    </Section>
  );
}

function Bars({ odds, total }: { odds: RollOdds; total: number }): ReactNode {
  const { outcomes, mean, success, method, notes } = odds;
  const bars = barsOf(odds);
  const asHigh = sum(outcomes.flatMap((each) => (each.total >= total ? each.chance : [])));
  const average = `The average is ${Number(mean.toFixed(2))}.`;
  return (
    <>
      <p>
        {success !== undefined && <strong>It succeeds {percent(success)} of the time. </strong>}
        {average} It comes to {total} or more {percent(asHigh)} of the time.
      </p>
      <Chart
        label={`The chance of each total. ${average}`}
        draw={(plot, width) => ({
          marginLeft: 48,
          x: { label: null, ticks: Math.min(bars.length, width / 60), tickFormat: (at) => (at % 1 ? "" : String(at)) },
          y: { label: null, grid: true, ticks: 4, tickFormat: "~%" },
          marks: [
            plot.rectY(bars, {
              x1: ({ from }) => from - 0.5,
              x2: ({ to }) => to + 0.5,
              y: "chance",
              fill: ({ from, to }) => (from <= total && total <= to ? "var(--series-2)" : "var(--accent)"),
              insetLeft: 0.5,
              insetRight: 0.5,
              tip: true,
              title: ({ from, to, chance }) => `${from === to ? from : `${from} to ${to}`}: ${percent(chance, 2)}`,
            }),
          ],
        })}
      />
      <p className="hint">{[method === "exact" ? "Exact." : "Simulated.", ...notes].join(" ")}</p>
    </>
  );
}
