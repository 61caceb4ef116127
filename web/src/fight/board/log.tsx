import { type ReactNode, useState } from "react";
import { countWords } from "../../../../src/basics/words.ts";
import { makeDice } from "../../../../src/dice/source.ts";
import type { ScoredPool } from "../../../../src/referee/worth.ts";
import { labelOf } from "../../forms/wording.ts";
import { Die } from "../../ui/die.tsx";
import { Time } from "../../ui/time.tsx";
import type { Entry } from "../bout.ts";

/** Longer prose is folded, so that the dice and the buttons stay in sight. */
const SHORT_PROSE = 400;
const SHOWN_AT_FIRST = 30;
const MOST_MISSED = 12;

export type Told = Entry & { takenBack: boolean };

/** The entries that say something, the newest first. */
export function toldOf(entries: readonly Entry[]): Told[] {
  const retracted = new Set(entries.map(({ retracts }) => retracts));
  const opened = new Map(entries.flatMap(({ opened = [] }) => opened.map(({ index, text }) => [index, text])));
  return entries
    .map((entry) => ({ ...entry, text: entry.text ?? opened.get(entry.index), takenBack: retracted.has(entry.index) }))
    .filter(({ action, working }) => action !== undefined || working.length > 0)
    .reverse();
}

function Pool({ pool: { label = "", sides, faces, worth } }: { pool: ScoredPool }): ReactNode {
  return (
    <div className="pool">
      <p className="hint">
        {labelOf(label)} {makeDice(faces.length, sides)}
      </p>
      <ul className="plain">
        {[...faces.entries()].map(([at, face]) => (
          <li key={at}>
            <Die face={face} sides={sides} tone={worth[at]?.tone} /> <small>{worth[at]?.text}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Prose({ text }: { text: string }): ReactNode {
  const whole = <blockquote className="typed">{text}</blockquote>;
  if (text.length <= SHORT_PROSE && text.split("\n").length < 8) return whole;
  return (
    <details>
      <summary>Read the post ({countWords(text)} words)</summary>
      {whole}
    </details>
  );
}

export interface Tools {
  /** What the reader may do to one entry. */
  tools?: ((entry: Entry) => ReactNode) | undefined;
}

export function Happening({ entry, tools }: { entry: Told } & Tools): ReactNode {
  const { action, at, text, working, findings = [], takenBack, kind } = entry;
  const rolls = entry.rolls?.filter(({ faces }) => faces.length > 0) ?? [];
  const unsaid = findings.filter(({ message }) => !working.some((line) => line.text.includes(message)));
  const rounds = new Set(working.flatMap((line) => line.round || []));
  // A tallied fight is one entry, with all its rounds.
  const [round] = action === undefined && rounds.size > 1 ? [] : rounds;
  return (
    <article className="happening" data-taken-back={takenBack}>
      <p className="row">
        <strong>
          <bdi>{action?.by ?? (kind === "notice" ? "Notice" : rounds.size > 1 ? "The working" : "The start")}</bdi>
        </strong>
        {round !== undefined && <span className="hint">Round {round}</span>}
        {takenBack && <span className="badge warn">Taken back</span>}
        <span className="hint when">{at && <Time at={at} brief />}</span>
      </p>
      {text && <Prose text={text} />}
      {rolls.length > 0 && (
        <div className="pools">
          {[...rolls.entries()].map(([place, pool]) => (
            <Pool key={place} pool={pool} />
          ))}
        </div>
      )}
      {[...working.entries()].map(([place, { text: line, rule }]) => (
        <p key={place} className="working">
          {line} {rule && <span className="hint">Rule: {rule}</span>}
        </p>
      ))}
      {working.length === 0 && action && <p className="working">{labelOf(action.do)}.</p>}
      {unsaid.map(({ message }) => (
        <p key={message} className="notice warn">
          {message}
        </p>
      ))}
      {tools?.(entry)}
    </article>
  );
}

/** What the others did between the reader's own last move and the latest one. `told` has the newest first. */
export function Meanwhile({ told, plays }: { told: Told[]; plays: readonly string[] }): ReactNode {
  const own = told.findIndex(({ action }) => plays.includes(action?.by ?? ""));
  const missed = told.slice(1, Math.max(own, 1)).filter(({ takenBack }) => !takenBack);
  const lines = missed.toReversed().flatMap(({ working }) => working.map(({ text }) => text));
  if (lines.length === 0) return null;
  return (
    <section className="card" aria-label="Since your move">
      <h2>Also since your move</h2>
      <ul className="plain hint">
        {[...lines.slice(-MOST_MISSED).entries()].map(([place, line]) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

export function Earlier({ told, tools }: { told: Told[] } & Tools): ReactNode {
  const [all, setAll] = useState(false);
  if (told.length === 0) return null;
  return (
    <section className="card stack" aria-label="Earlier moves">
      <h2>Earlier moves</h2>
      <ol className="log plain" reversed>
        {told.slice(0, all ? undefined : SHOWN_AT_FIRST).map((entry) => (
          <li key={entry.index}>
            <Happening entry={entry} tools={tools} />
          </li>
        ))}
      </ol>
      {!all && told.length > SHOWN_AT_FIRST && (
        <button type="button" onClick={() => setAll(true)}>
          Show all {told.length}
        </button>
      )}
    </section>
  );
}
