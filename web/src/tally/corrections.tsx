import type { ReactNode, Ref } from "react";
import { Amend } from "./amend.tsx";
import type { Ask, Corrections } from "./ask.ts";
import Kind from "./kind.tsx";
import type { Ruled, ShownFight, Tallied } from "./work/tallied.ts";

interface Props {
  ask: Ask;
  heading: Ref<HTMLHeadingElement>;
  shelf: Tallied["shelf"];
  ruled: Ruled | undefined;
  onChange(part: Partial<Ask>): void;
}

export function CorrectionsCard({ ask, heading, shelf, ruled, onChange }: Props): ReactNode {
  const { corrections } = ask;
  const verdict = ruled?.shown.verdict;
  const corrected = Object.values(corrections).some((value) => value !== undefined);
  return (
    <section className="card stack">
      <div className="spread">
        <h2 ref={heading} tabIndex={-1}>
          What it was taken to be
        </h2>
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
      {ruled && <Particulars ask={ask} shown={ruled.shown} onChange={(corrections) => onChange({ corrections })} />}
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

function Particulars(props: { ask: Ask; shown: ShownFight; onChange(corrections: Corrections): void }): ReactNode {
  const { corrections, sheets: file } = props.ask;
  const { verdict, keys, sheets, options } = props.shown;
  const correct = (part: Corrections): void => props.onChange({ ...corrections, ...part });
  const others = (name: string) => corrections.fighters?.filter((sheet) => sheet.name !== name) ?? [];
  return (
    <div>
      <Amend
        summary={`Terms: ${verdict.title}`}
        keys={keys.terms}
        taken={verdict.terms}
        onAmend={(changed) => correct({ terms: { ...corrections.terms, ...changed } })}
      />
      {(file ? [] : verdict.fighters).map(({ name, dice }) => {
        const taken = sheets.find((sheet) => sheet.name === name) ?? {};
        const typed = corrections.fighters?.find((sheet) => sheet.name === name);
        return (
          <Amend
            key={name}
            summary={`${name}'s sheet${dice ? `: ${dice}` : ""}`}
            keys={keys.sheet}
            taken={typed ?? taken}
            onAmend={(changed) => correct({ fighters: [...others(name), { ...(typed ?? taken), ...changed, name }] })}
          />
        );
      })}
      <Amend
        summary={`House options${verdict.assumptions.length > 0 ? `: the ruling leans on ${verdict.assumptions.length}` : ""}`}
        keys={keys.options}
        taken={options}
        first={verdict.assumptions.map(({ option }) => option)}
        onAmend={(changed) =>
          correct({ options: { rulebook: verdict.rulebook, values: { ...corrections.options?.values, ...changed } } })
        }
      />
    </div>
  );
}
