import { type ReactNode, useMemo, useState } from "react";
import type { Odds } from "../../../src/odds/result.ts";
import type { RawSetup } from "../../../src/referee/setup.ts";
import type { RulebookFile } from "../../../src/rulebooks/files.ts";
import { sittingKey } from "../fight/one-screen.tsx";
import type { Sitting } from "../fight/sitting.ts";
import { Chances } from "../odds/chances.tsx";
import { Problem } from "../ui/states.tsx";
import { useJob } from "../ui/use-job.ts";
import { useStored } from "../ui/use-stored.ts";
import { Working } from "../ui/working.tsx";
import type { Matchup } from "./odds-worker.ts";

export const PRACTICE = "practice";
const LIKE = "Fighters with the same sheet";
const PRACTISING = "The fighters of your practice fight";

const hire = (): Worker => new Worker(new URL("./odds-worker.ts", import.meta.url), { type: "module" });

export function DraftOdds({ file, text }: { file: RulebookFile; text: string }): ReactNode {
  const [sitting] = useStored<Sitting | null>(sittingKey(PRACTICE), null);
  const [chosen, choose] = useState(sitting === null ? LIKE : PRACTISING);
  const setups = useMemo(() => {
    const [type] = Object.keys(file.rulebook.types);
    const scripts = file.tests.map(({ value }, at) => [`Test: ${(value as RawSetup).title ?? at + 1}`, value] as const);
    const all = [...(sitting === null ? [] : [[PRACTISING, sitting.plan] as const]), ...scripts];
    return new Map<string, RawSetup>(
      all.map(([name, plan]) => [
        name,
        { type, ...(plan as object), steps: undefined, expect: undefined } as unknown as RawSetup,
      ]),
    );
  }, [file, sitting]);
  const job = useJob<Matchup, Odds>(hire, { text, setup: setups.get(chosen) });
  const odds = job.failure ? undefined : job.output;
  return (
    <div className="stack">
      <label>
        Between
        <select value={setups.has(chosen) ? chosen : LIKE} onChange={({ target }) => choose(target.value)}>
          {[LIKE, ...setups.keys()].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      {odds && <Chances odds={odds} />}
      <Working job={job} />
      <Problem error={job.failure} retry={job.retry} />
    </div>
  );
}
