import type { ReactNode } from "react";
import { labelOf } from "../../forms/wording.ts";
import type { Pairing, Tournament } from "../answers.ts";
import "./bracket.css";

const STAGES: Partial<Record<string, string>> = {
  waiting: "Not yet fought",
  underway: "Being fought",
  disputed: "Disputed",
  "rematch-offered": "A rematch is offered",
  "rematch-waiting": "Waits for its rematch",
  "rematch-underway": "Being fought again",
};

export function stageOf({ stage, wonBy }: Pairing): string {
  return STAGES[stage] ?? (wonBy === "match" ? "Decided" : labelOf(wonBy ?? stage));
}

export function roundName(round: number, { entrants }: Tournament): string {
  return ["Final", "Semi-finals", "Quarter-finals"][Math.ceil(Math.log2(entrants.length)) - round] ?? `Round ${round}`;
}

export function fightOf({ bouts }: Tournament, { round, number }: Pairing): string | undefined {
  return bouts.findLast((bout) => bout.round === round && bout.match === number)?.fight;
}

function Match({ tournament, round, index }: { tournament: Tournament; round: number; index: number }): ReactNode {
  const { rounds, entrants } = tournament;
  const pairing = rounds[round - 1]?.[index];
  // A round that has not begun already shows who is through to it.
  const through = (side: number): string | null | undefined => {
    const before = rounds[round - 2]?.[index * 2 + side];
    return before?.stage === "decided" ? before.winner : undefined;
  };
  const fight = pairing && fightOf(tournament, pairing);
  return (
    <div className="match">
      {[0, 1].map((side) => {
        const name = pairing ? pairing.fighters[side] : through(side);
        if (!name)
          return (
            <p key={side} className="muted">
              {pairing ? "Nobody" : "To be decided"}
            </p>
          );
        const won = pairing?.winner === name;
        return (
          <p key={side} className={won ? "won" : undefined}>
            <span className="hint" title="Seed">
              {entrants.indexOf(name) + 1}
            </span>
            <span className="who">{name}</span>
            {won && (
              <span role="img" aria-label="won">
                ✓
              </span>
            )}
          </p>
        );
      })}
      <p className="hint">
        {pairing ? fight ? <a href={`#/fights/${fight}`}>{stageOf(pairing)}</a> : stageOf(pairing) : "To come"}
      </p>
    </div>
  );
}

export function Bracket({ tournament }: { tournament: Tournament }): ReactNode {
  const last = Math.ceil(Math.log2(tournament.entrants.length));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus
    <section className="scrolls card bracket" aria-label="The bracket" tabIndex={0}>
      {Array.from({ length: last }, (_, index) => index + 1).map((round) => (
        <div key={round} className="round">
          <h2>{roundName(round, tournament)}</h2>
          <ol className="plain">
            {[...Array(2 ** (last - round)).keys()].map((index) => (
              <li key={index}>
                <Match tournament={tournament} round={round} index={index} />
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}
