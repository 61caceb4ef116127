import { type CSSProperties, Fragment, type ReactNode, useEffect, useRef, useState } from "react";
import { sameName } from "../../../src/basics/names.ts";
import type { Place } from "../../../src/basics/refusal.ts";
import { counted, signed } from "../../../src/basics/wording.ts";
import { seriesColour } from "../ui/chart.tsx";
import { Die } from "../ui/die.tsx";
import { lineAt } from "./line-at.ts";
import type { Line } from "./work/lines.ts";
import type { ShownFight } from "./work/tallied.ts";
import "./transcript.css";

const AT_A_TIME = 500;
const OF_PROSE = 200;
const MOST_DICE = 60;

export function Transcript({ shown, sought }: { shown: ShownFight; sought: Partial<Place> | undefined }): ReactNode {
  const { lines, asRead, verdict } = shown;
  const [inFull, setInFull] = useState(false);
  const [view, setView] = useState({ from: 0, at: -1, sought });
  if (sought !== view.sought) {
    const at = lineAt(lines, sought ?? {});
    setView({ from: Math.max(0, at - (at % AT_A_TIME)), at, sought });
  }
  const lit = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (view.at < 0) return;
    lit.current?.focus({ preventScroll: true });
    lit.current?.scrollIntoView({ block: "nearest" });
  }, [view]);
  const from = view.from < lines.length ? view.from : 0;
  const turn = (to: number, text: string): ReactNode => (
    <button type="button" className="small" onClick={() => setView({ from: to, at: to, sought })}>
      {text}
    </button>
  );
  const colourOf = ({ roller }: Line): string | undefined => {
    const index = verdict.fighters.findIndex(({ name }) => roller !== undefined && sameName(name, roller));
    return index < 0 ? undefined : seriesColour(index);
  };
  return (
    <section className="transcript card">
      <header className="spread">
        <h2>{asRead ? "The posts, as they were read" : "The transcript"}</h2>
        {lines.some(({ text }) => text.length > OF_PROSE) && (
          <label className="hint">
            <input type="checkbox" checked={inFull} onChange={() => setInFull(!inFull)} />
            Long lines in full
          </label>
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus */}
      <section className="lines" aria-label="Lines of the transcript" tabIndex={0}>
        {from > 0 && turn(from - AT_A_TIME, "Earlier lines")}
        <ol className="plain">
          {lines.slice(from, from + AT_A_TIME).map((line, offset) => {
            const index = from + offset;
            return (
              <Fragment key={index}>
                {line.file !== undefined && line.file !== lines[index - 1]?.file && (
                  <li className="gap">{line.file}</li>
                )}
                {line.skipped && <li className="gap">{counted(line.skipped, "line")} left out</li>}
                <li
                  ref={index === view.at ? lit : undefined}
                  tabIndex={index === view.at ? -1 : undefined}
                  aria-current={index === view.at || undefined}
                  data-lit={lightOf(line)}
                  style={{ "--series": colourOf(line) } as CSSProperties}
                >
                  <span className="number">{line.line}</span>
                  <Said line={line} asRead={asRead} inFull={inFull} />
                </li>
              </Fragment>
            );
          })}
        </ol>
        {from + AT_A_TIME < lines.length && turn(from + AT_A_TIME, "Later lines")}
      </section>
    </section>
  );
}

function lightOf({ findings, questions, rolls }: Line): string | undefined {
  if (questions.length > 0) return "question";
  if (findings.length > 0) return "finding";
  return rolls.length > 0 ? "roll" : undefined;
}

/** Its start, and its end, where a fight post has its round and its target. */
function abridged(text: string): string {
  return `${text.slice(0, OF_PROSE / 2).replace(/\s+\S*$/, "")} … ${text.slice(-OF_PROSE / 2).replace(/^\S*\s+/, "")}`;
}

function Said({ line, asRead, inFull }: { line: Line; asRead: boolean; inFull: boolean }): ReactNode {
  const { author, post, time, text, rolls, working, findings, questions } = line;
  const whole = inFull || text.length <= OF_PROSE || rolls.length > 0;
  return (
    <div>
      {author && (
        <p>
          <strong>{author}</strong>{" "}
          <span className="hint">{[post !== undefined && `post #${post}`, time].filter(Boolean).join(" · ")}</span>
        </p>
      )}
      <p className="said typed">
        {whole ? text : abridged(text)}
        {asRead &&
          rolls.map(({ faces, sides, modifier, offset }) => (
            <span key={offset} className="faces">
              {faces.slice(0, MOST_DICE).map((face, index) => (
                <Die key={index} face={face} sides={sides} />
              ))}
              {faces.length > MOST_DICE && "…"}
              {signed(modifier)}
            </span>
          ))}
      </p>
      {working.length > 0 && <p className="made typed">{working.join("\n")}</p>}
      {findings.length > 0 && <p className="found typed">{findings.map((each) => `Finding: ${each}`).join("\n")}</p>}
      {questions.length > 0 && <p className="doubted typed">{questions.join("\n")}</p>}
    </div>
  );
}
