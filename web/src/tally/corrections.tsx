import type { ReactNode } from "react";
import type { Ask } from "./ask.ts";
import Kind from "./kind.tsx";
import type { Ruled, Tallied } from "./work/tallied.ts";

interface Props {
  ask: Ask;
  shelf: Tallied["shelf"];
  ruled: Ruled | undefined;
  onChange(part: Partial<Ask>): void;
}

export function CorrectionsCard({ ask, shelf, ruled, onChange }: Props): ReactNode {
  const { corrections } = ask;
  const verdict = ruled?.shown.verdict;
  const corrected = Object.values(corrections).some((value) => value !== undefined);
  return (
    <section className="card stack">
      <div className="spread">
        <h2>What it was taken to be</h2>
        {corrected && (
          <button type="button" className="small" onClick={() => onChange({ corrections: {} })}>
            Undo my corrections
          </button>
        )}
      </div>
      {ruled && ruled.fights.length > 1 && (
        <p className={corrected ? "notice warn" : "hint"}>A correction applies to every fight in this transcript.</p>
      )}
      <Kind {...{ ask, shelf, verdict, onChange }} />
      {(verdict?.deadline !== undefined || corrections.asOf !== undefined) && (
        <label>
          <input
            type="checkbox"
            checked={corrections.asOf !== undefined}
            onChange={({ target }) =>
              onChange({ corrections: { ...corrections, asOf: target.checked ? Date.now() : undefined } })
            }
          />
          Nothing has been posted since: a post that is overdue by now is a default
        </label>
      )}
    </section>
  );
}
