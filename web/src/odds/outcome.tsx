import type { ReactNode } from "react";
import type { Balance } from "../../../src/odds/balance.ts";
import { balanceCsv } from "../../../src/reports/balance.ts";
import { marginText } from "../../../src/reports/odds.ts";
import { download } from "../ui/files.tsx";
import { Problem } from "../ui/states.tsx";
import { Working } from "../ui/working.tsx";
import { Curve, HeatMap } from "./plots.tsx";
import { type Trial, useOdds } from "./questions.ts";
import { BalanceTable } from "./table.tsx";

export function BalanceOf({ trial }: { trial: Trial & { axes: string[] } }): ReactNode {
  const job = useOdds("balance", trial);
  return (
    <>
      <Working job={job} />
      <Problem error={job.failure} retry={job.retry} />
      {!job.busy && !job.failure && job.output && <Outcome balance={job.output} />}
    </>
  );
}

function Outcome({ balance }: { balance: Balance }): ReactNode {
  const [down, across] = balance.axes;
  const [widest] = balance.cells.flatMap(({ odds }) => odds ?? []).sort((a, b) => (b.margin ?? 0) - (a.margin ?? 0));
  const refusals = new Set(balance.cells.flatMap(({ refused }) => refused ?? []));
  const method = widest?.margin
    ? `Simulated. Each chance is right to within ${marginText(widest.margin)}, 19 times in 20.`
    : "Exact.";
  return (
    <>
      {widest &&
        down &&
        (across ? <HeatMap {...{ balance, down, across }} /> : <Curve balance={balance} axis={down} />)}
      {refusals.size > 0 && <p className="notice warn">Some of these fights have no odds. {[...refusals][0]}</p>}
      {widest && <p className="hint">{[method, ...widest.notes].join(" ")}</p>}
      <details open={across === undefined}>
        <summary>All the figures</summary>
        <BalanceTable balance={balance} />
      </details>
      <button type="button" className="small" onClick={() => download("balance.csv", balanceCsv(balance), "text/csv")}>
        Save as CSV
      </button>
    </>
  );
}
