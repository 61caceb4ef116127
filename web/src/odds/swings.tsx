import type { ReactNode } from "react";
import { listOf } from "../../../src/basics/wording.ts";
import type { Swings } from "../../../src/odds/swings.ts";
import { marginText, percent } from "../../../src/reports/odds.ts";
import { Chart, countingAxis, seriesColour } from "../ui/chart.tsx";
import { Problem } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { Working } from "../ui/working.tsx";
import { CHANCE_AXIS } from "./axis.ts";
import { type Fought, useOdds } from "./questions.ts";
import "./odds.css";

/** Fighters who win together share a line, or one would hide the other. */
function sidesOf(names: readonly string[], points: Swings["points"]): string[][] {
  const sides = new Map<string, string[]>();
  for (const name of names) {
    const line = names.length > 2 ? points.map(({ win }) => win[name]).join() : name;
    sides.set(line, [...(sides.get(line) ?? []), name]);
  }
  return [...sides.values()];
}

/** The chance to win after each move, and how lucky each fighter's dice were. */
export function SwingChart({ swings: { points, luck, margin, notes } }: { swings: Swings }): ReactNode {
  const last = points.at(-1);
  if (last === undefined) return <p className="hint">{notes.join(" ")}</p>;
  const names = Object.keys(last.win);
  const sides = sidesOf(names, points);
  const data = points.flatMap(({ move, win, text }) =>
    sides.map((side) => ({ move, name: listOf(side), chance: win[side[0] as string] ?? 0, text })),
  );
  const colourOf = (name: string): string =>
    seriesColour(
      Math.max(
        0,
        sides.findIndex((side) => side.includes(name)),
      ),
    );
  const along = { x: "move", y: "chance", stroke: "name" };
  return (
    <div className="swings stack">
      <Chart
        label={`The chance to win after each move, ending at: ${names.map((name) => `${name} ${percent(last.win[name] ?? 0)}`).join(", ")}.`}
        legend={sides.map((side) => listOf(side))}
        height={190}
        draw={(plot) => ({
          x: countingAxis(Math.max(1, last.move)),
          y: CHANCE_AXIS,
          marks: [
            plot.lineY(data, { ...along, strokeWidth: 2.5 }),
            plot.dot(data, {
              ...along,
              fill: "var(--card)",
              r: points.length > 30 ? 0.5 : 3,
              tip: true,
              title: ({ name, chance, text }) => `${name}: ${percent(chance)}\n${text}`,
            }),
          ],
        })}
      />
      <ul className="luck plain" aria-label="Luck">
        {luck.map(({ name, dice, percentile, words }) => (
          <li key={name}>
            {words}
            {dice > 0 && (
              <div className="scale hint" aria-hidden="true">
                low
                <span>
                  <span style={{ left: `${percentile * 100}%`, background: colourOf(name) }} />
                </span>
                high
              </div>
            )}
          </li>
        ))}
      </ul>
      <details>
        <summary>The figures, and how they were found</summary>
        <p className="hint">
          {margin === undefined ? "Exact." : `Simulated, to within ${marginText(margin)}, 19 times in 20.`}{" "}
          {notes.join(" ")}
        </p>
        <Table label="The chances after each move">
          <thead>
            <tr>
              {["Move", ...names].map((name, index) => (
                <th key={index}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {points.map(({ move, by, win }) => (
              <tr key={move}>
                <th scope="row">{move === 0 ? "Start" : `${move}. ${by}`}</th>
                {names.map((name) => (
                  <td key={name}>{percent(win[name] ?? 0)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      </details>
    </div>
  );
}

/** The same for a fight's moves, worked out in the browser. The last chart stays until the next is ready. */
export function SwingsOf({ fought }: { fought: Fought }): ReactNode {
  const job = useOdds("swings", fought);
  return (
    <>
      {job.output && !job.failure && <SwingChart swings={job.output} />}
      <Working job={job} />
      {job.failure && <Problem error={job.failure} retry={job.retry} />}
    </>
  );
}
