import { type ReactNode, useState } from "react";
import { counted } from "../../../src/basics/wording.ts";
import { CopyButton } from "../ui/copy.tsx";
import { download } from "../ui/files.tsx";
import type { Ruled } from "./work/tallied.ts";

const AT_A_TIME = 6;

/** The fights of a transcript that has several: a page of them at a time, since a room's log can hold thousands. */
export function Fights({ ruled, onPick }: { ruled: Ruled; onPick(index: number): void }): ReactNode {
  const { fights, thread, whole, csv, shown } = ruled;
  const [{ sought, troubled, from }, setView] = useState({ sought: "", troubled: false, from: 0 });
  const words = sought.toLowerCase().split(/\s+/);
  const found = fights
    .map((fight, index) => ({ ...fight, index }))
    .filter(({ tone }) => !troubled || tone !== "good")
    .filter(({ headline, about }) => words.every((word) => `${headline} ${about}`.toLowerCase().includes(word)));
  const first = from < found.length ? from : 0;
  const turnTo = (from: number): void => setView({ sought, troubled, from });
  return (
    <section className="fights card stack" aria-label="The fights">
      <div className="spread">
        <p>
          <strong>{counted(fights.length, "fight")} in this transcript.</strong> {thread}
        </p>
        <div className="row">
          {whole && (
            <>
              <CopyButton className="small" text={whole.bbcode}>
                Copy all as BBCode
              </CopyButton>
              <CopyButton className="small" text={whole.markdown}>
                Copy all as Markdown
              </CopyButton>
            </>
          )}
          <button type="button" className="small" onClick={() => download("standings.csv", csv, "text/csv")}>
            Save standings as CSV
          </button>
        </div>
      </div>
      <ul className="grid plain">
        {found.slice(first, first + AT_A_TIME).map(({ index, headline, about, tone }) => (
          <li key={index}>
            <button type="button" data-tone={tone} aria-pressed={index === shown.index} onClick={() => onPick(index)}>
              <strong>
                {index + 1}. {headline}
              </strong>{" "}
              <span className="hint">{about}</span>
            </button>
          </li>
        ))}
      </ul>
      {fights.length > AT_A_TIME && (
        <div className="spread">
          <div className="row">
            <input
              type="search"
              aria-label="Find a fight"
              placeholder="Find a fighter or a type"
              value={sought}
              onChange={({ target }) => setView({ sought: target.value, troubled, from: 0 })}
            />
            <label>
              <input
                type="checkbox"
                checked={troubled}
                onChange={() => setView({ sought, troubled: !troubled, from: 0 })}
              />
              Only those that need a look
            </label>
          </div>
          <div className="row">
            <button
              type="button"
              className="small"
              aria-disabled={first === 0}
              onClick={() => turnTo(Math.max(0, first - AT_A_TIME))}
            >
              Earlier
            </button>
            <span className="hint" role="status">
              {found.length === 0
                ? "None"
                : `${first + 1}–${Math.min(first + AT_A_TIME, found.length)} of ${found.length}`}
            </span>
            <button
              type="button"
              className="small"
              aria-disabled={first + AT_A_TIME >= found.length}
              onClick={() => first + AT_A_TIME < found.length && turnTo(first + AT_A_TIME)}
            >
              Later
            </button>
          </div>
        </div>
      )}
    </section>
  );
}
