import type { ReactNode } from "react";
import type { Standing } from "../../../src/referee/verdict.ts";
import { Chart, countingAxis } from "../ui/chart.tsx";
import type { Scores } from "./work/scores.ts";

export function ScoreChart({ scores, fighters }: { scores: Scores; fighters: Standing[] }): ReactNode {
  const { measure, per, points } = scores;
  const last = points.at(-1)?.at ?? 0;
  const ends = points.filter(({ at }) => at === last).map(({ name, value }) => `${name} ${value}`);
  const along = { x: "at", y: "value", stroke: "name" };
  return (
    <section className="card stack">
      <h2>
        {measure} after each {per}
      </h2>
      <Chart
        label={`${measure} after each ${per}, ending at: ${ends.join(", ")}.`}
        legend={fighters.map(({ name }) => name)}
        height={190}
        draw={(plot) => ({
          x: countingAxis(last),
          y: {
            label: null,
            grid: true,
            zero: true,
            nice: true,
            ticks: 4,
            tickFormat: (value) => (value % 1 ? "" : value),
          },
          marks: [
            plot.lineY(points, { ...along, strokeWidth: 2.5 }),
            plot.dot(points, {
              ...along,
              fill: "var(--card)",
              r: last > 30 ? 0.5 : 3.5,
              strokeWidth: 2,
              tip: true,
              title: ({ name, value, at }) => `${name}: ${value} after ${per} ${at}`,
            }),
          ],
        })}
      />
    </section>
  );
}
