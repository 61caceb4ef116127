import type { ReactNode } from "react";
import { sum } from "../../../src/dice/source.ts";
import type { Balance } from "../../../src/odds/balance.ts";
import type { Odds } from "../../../src/odds/result.ts";
import { percent, points } from "../../../src/reports/odds.ts";
import { inWords } from "../forms/wording.ts";
import { Table } from "../ui/table.tsx";
import { axisLabel } from "./vary.tsx";

type Column = [heading: string, show: (odds: Odds) => string];

function columnsOf({ fighters, cells }: Balance): Column[] {
  const answers = cells.flatMap(({ odds }) => odds ?? []);
  const where = (shown: (odds: Odds) => unknown, ...column: Column): Column[] => (answers.some(shown) ? [column] : []);
  return [
    ...fighters.map((name): Column => [name, ({ win }) => percent(win[name] ?? 0)]),
    ["Tie", ({ tie }) => percent(tie)],
    ...where(
      ({ other }) => other,
      "Other",
      ({ other = {} }) => percent(sum(Object.values(other))),
    ),
    [answers[0]?.lengthIn === "moves" ? "Moves" : "Rounds", ({ length }) => length.toFixed(1)],
    ...where(
      ({ edge }) => edge !== undefined,
      `Going first, to ${fighters[0]}`,
      ({ edge }) => (edge === undefined ? "–" : points(edge)),
    ),
  ];
}

export function BalanceTable({ balance }: { balance: Balance }): ReactNode {
  const columns = columnsOf(balance);
  return (
    <Table label="The figures">
      <thead>
        <tr>
          {[...balance.axes.map(({ key }) => axisLabel(key)), ...columns.map(([heading]) => heading)].map(
            (heading, index) => (
              <th key={index}>{heading}</th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {balance.cells.map(({ at, odds, refused }, row) => (
          <tr key={row}>
            {at.map((value, index) => (
              <th key={index} scope="row">
                {inWords(value)}
              </th>
            ))}
            {odds ? (
              columns.map(([, show], index) => <td key={index}>{show(odds)}</td>)
            ) : (
              <td colSpan={columns.length}>{refused}</td>
            )}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
