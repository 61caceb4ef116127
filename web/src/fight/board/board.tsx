import type { ReactNode } from "react";
import { inWords, labelOf } from "../../forms/wording.ts";
import { type Bout, inStep, type Shown } from "../bout.ts";
import { Deeds } from "./choices.tsx";
import { Composer } from "./composer.tsx";
import { ForumPost } from "./forum-post.tsx";
import { Joining } from "./joining.tsx";
import { Earlier, Happening, Meanwhile, type Tools, toldOf } from "./log.tsx";
import { rulingsOn } from "./rulings.ts";
import { awaitedOf, Standings } from "./standings.tsx";
import "./board.css";

function SmallPrint({ fight: { terms, notes, assumptions } }: { fight: Shown }): ReactNode {
  const lines = [
    ...Object.entries(terms).flatMap(([key, value]) =>
      value === undefined ? [] : `${labelOf(key)}: ${inWords(value)}.`,
    ),
    ...notes.map(({ message }) => message),
    ...assumptions.map(
      ({ option, value, meaning }) => `House rule “${labelOf(option)}”: ${inWords(value)}. ${meaning}`,
    ),
  ];
  if (lines.length === 0) return null;
  return (
    <details className="card fold">
      <summary>Terms, notes and house rules</summary>
      <ul className="hint">
        {[...new Set(lines)].map((line) => (
          <li key={line}>{line.replaceAll("`", "")}</li>
        ))}
      </ul>
    </details>
  );
}

interface Props extends Tools {
  bout: Bout;
  link?: string | undefined;
  /** Just over the place where a player moves. */
  notices?: ReactNode;
  /** More that the referee may do. */
  officiating?: ReactNode;
  /** Over the earlier moves. */
  aside?: ReactNode;
  children?: ReactNode;
}

/** A fight: whose turn it is, what just happened and why, and what the reader may do about it. */
export function Board({ bout, link, tools, notices, officiating, aside, children }: Props): ReactNode {
  const { fight, entries = [], take } = bout;
  const told = toldOf(entries);
  const [latest, ...earlier] = told;
  const rulings = rulingsOn(fight);
  return (
    <div className="board stack" data-moves={inStep(bout) ? fight.actions : undefined}>
      <Standings fight={fight} entries={entries} />
      <div className="columns">
        <div className="stack">
          <section className="card latest" aria-label="Last move" aria-live="polite">
            {latest ? (
              <Happening key={latest.index} entry={latest} tools={tools} />
            ) : (
              <p className="muted">{bout.entries ? "No moves yet." : "Loading the moves…"}</p>
            )}
          </section>
          {awaitedOf(fight).length > 0 && <Meanwhile told={told} plays={fight.you.plays} />}
          {notices}
          <Composer bout={bout} />
          <ForumPost fight={fight} told={told} link={link} />
          {(rulings.length > 0 || officiating) && (
            <details className="card fold" open={fight.you.plays.length === 0}>
              <summary>Referee</summary>
              <div className="stack">
                <Deeds offers={rulings} onTake={(step) => take({ step })} />
                {officiating}
              </div>
            </details>
          )}
          {fight.you.joins.map((join) => (
            <Joining key={join.do} join={join} take={take} />
          ))}
          {children}
        </div>
        <div className="stack">
          {aside}
          <Earlier told={earlier} tools={tools} />
          <SmallPrint fight={fight} />
        </div>
      </div>
    </div>
  );
}
