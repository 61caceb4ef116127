import type { CSSProperties, ReactNode } from "react";
import type { Axis } from "../../../src/odds/axes.ts";
import type { Balance } from "../../../src/odds/balance.ts";
import { percent } from "../../../src/reports/odds.ts";
import { inWords } from "../forms/wording.ts";
import { Chart } from "../ui/chart.tsx";
import { Table } from "../ui/table.tsx";
import { CHANCE_AXIS } from "./axis.ts";
import { axisLabel } from "./vary.tsx";

/** The chances along one axis: a line for each fighter over numbers, and bars for anything else. */
export function Curve({ balance: { fighters, cells }, axis }: { balance: Balance; axis: Axis }): ReactNode {
  const numeric = axis.values.length > 1 && axis.values.every((value) => typeof value === "number");
  const data = cells.flatMap(({ at: [value], odds }) =>
    Object.entries(odds?.win ?? {}).map(([name, chance]) => ({ at: numeric ? value : inWords(value), name, chance })),
  );
  const title = ({ name, chance, at }: (typeof data)[number]): string => `${name}: ${percent(chance)} at ${at}`;
  const label = axisLabel(axis.key);
  const along = { x: "at", y: "chance", stroke: "name" };
  const domain = axis.values.map(inWords);
  return (
    <Chart
      label={`Each fighter's chance to win, by ${label}. The table has the figures.`}
      legend={fighters}
      height={numeric ? 300 : 40 + domain.length * (fighters.length * 16 + 12)}
      draw={(plot, width) =>
        numeric
          ? {
              marginBottom: 40,
              x: {
                label,
                labelAnchor: "center",
                labelArrow: false,
                ticks: Math.min(domain.length, width / 70),
                tickFormat: "~f",
              },
              y: CHANCE_AXIS,
              marks: [
                plot.lineY(data, { ...along, strokeWidth: 2.5, sort: "at" }),
                plot.dot(data, { ...along, fill: "var(--card)", r: domain.length > 30 ? 0.5 : 3.5, tip: true, title }),
              ],
            }
          : {
              marginLeft: Math.min(width / 2.5, 16 + 7 * Math.max(...domain.map(({ length }) => length))),
              x: CHANCE_AXIS,
              y: { axis: null, domain: fighters },
              fy: { label: null, domain, padding: 0.25 },
              marks: [plot.barX(data, { x: "chance", y: "name", fy: "at", fill: "name", rx: 2, tip: true, title })],
            }
      }
    />
  );
}

/** The first fighter's chance over two axes. It is a table, so that it can be read aloud, and scrolled on a phone. */
export function HeatMap({
  balance: { fighters, cells },
  down,
  across,
}: {
  balance: Balance;
  down: Axis;
  across: Axis;
}): ReactNode {
  const [first = "", ...others] = fighters;
  const width = across.values.length;
  return (
    <div className="heat stack">
      <p>
        <strong>{first}’s chance to win.</strong> <span className="hint">Blue is ahead, and orange behind.</span>
      </p>
      <Table label="Heat map">
        <thead>
          <tr>
            <th rowSpan={2}>{axisLabel(down.key)}</th>
            <th colSpan={width}>{axisLabel(across.key)}</th>
          </tr>
          <tr>
            {across.values.map((value, column) => (
              <th key={column}>{inWords(value)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {down.values.map((value, row) => (
            <tr key={row}>
              <th scope="row">{inWords(value)}</th>
              {cells.slice(row * width, (row + 1) * width).map(({ odds, refused }, column) => {
                const chance = odds?.win[first] ?? 0;
                // Those on the same side win together, and are no rivals.
                const rivals = others.map((name) => odds?.win[name] ?? 0).filter((each) => each !== chance);
                const lead = rivals.length > 0 ? chance - Math.max(...rivals) : 0;
                const style = { "--series": `var(--series-${lead > 0 ? 1 : 2})`, "--heat": `${Math.abs(lead) * 50}%` };
                return (
                  <td key={column} title={refused} style={style as CSSProperties}>
                    {odds ? percent(chance, 0) : "–"}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}
