import type { CSSProperties, ReactNode } from "react";
import type { Odds } from "../../../src/odds/result.ts";
import { endingsOf, factsOf, methodOf, percent } from "../../../src/reports/odds.ts";
import { seriesColour } from "../ui/chart.tsx";
import { Problem } from "../ui/states.tsx";
import { Working } from "../ui/working.tsx";
import { type Trial, useOdds } from "./questions.ts";
import "./odds.css";

/** Each fighter's chance to win, and how it was found. */
export function Chances({ odds }: { odds: Odds }): ReactNode {
  const fighters = Object.keys(odds.win).length;
  return (
    <div className="chances stack">
      <ul className="bars plain" aria-label="Chance to win">
        {endingsOf(odds).map(([name, chance], index) => (
          <li
            key={index}
            style={
              {
                "--series": index < fighters ? seriesColour(index) : "var(--muted)",
                "--part": `${chance * 100}%`,
              } as CSSProperties
            }
          >
            <strong>{name}</strong> <span>{percent(chance)}</span>
          </li>
        ))}
      </ul>
      <p className="hint">{[methodOf(odds), ...factsOf(odds), ...odds.notes].join(" ")}</p>
    </div>
  );
}

/** The same for a script, worked out in the browser. */
export function ChancesOf({ trial }: { trial: Trial }): ReactNode {
  const job = useOdds("odds", trial);
  return (
    <>
      <Working job={job} />
      <Problem error={job.failure} retry={job.retry} />
      {!job.busy && !job.failure && job.output && <Chances odds={job.output} />}
    </>
  );
}
