import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Place } from "../../../src/basics/refusal.ts";
import { listOf } from "../../../src/basics/wording.ts";
import { SwingsOf } from "../odds/swings.tsx";
import { Section } from "../ui/section.tsx";
import type { Job } from "../ui/use-job.ts";
import type { Ask } from "./ask.ts";
import { CorrectionsCard } from "./corrections.tsx";
import { Fights } from "./fights.tsx";
import { Answered, Questions } from "./questions.tsx";
import { Findings, SmallPrint } from "./remarks.tsx";
import { ScoreChart } from "./score-chart.tsx";
import { Transcript } from "./transcript.tsx";
import { VerdictCard } from "./verdict.tsx";
import type { Tallied } from "./work/tallied.ts";
import "./result.css";

interface Props {
  ask: Ask;
  job: Job<Tallied>;
  papers: ReactNode;
  trouble: ReactNode;
  onChange(part: Partial<Ask>): void;
  onLeave(): void;
}

export default function Result({ ask, job, papers, trouble, onChange, onLeave }: Props): ReactNode {
  const { shelf = [], ruled: fresh } = job.output ?? {};
  // The transcript and the corrections stay while a correction is refused; the verdict does not.
  const [ruled, setRuled] = useState(fresh);
  if (fresh && fresh !== ruled) setRuled(fresh);
  const stands = job.failure === undefined && fresh !== undefined;
  const [sought, seek] = useState<Partial<Place>>();
  const onSeek = (place: Partial<Place>): void => seek({ ...place });
  const headline = useRef<HTMLHeadingElement>(null);
  const corrections = useRef<HTMLHeadingElement>(null);
  const { terms, options, fighters } = ask.corrections;
  const turn = job.busy ? undefined : JSON.stringify([ask.fight, ask.answers, terms, options, fighters]);
  const lastTurn = useRef<string>(undefined);
  // The button that was pressed is gone, so the reader goes on from what it brought.
  useEffect(() => {
    if (turn === undefined || turn === lastTurn.current) return;
    if (lastTurn.current === undefined) scrollTo(0, 0);
    lastTurn.current = turn;
    headline.current?.focus();
  }, [turn]);
  const shown = ruled?.shown;
  return (
    <div className="stack">
      <title>{`${stands ? shown?.headline : "No ruling"} · Dicewarden`}</title>
      <div className="spread">
        <div className="row">
          <button type="button" className="small" onClick={onLeave}>
            ← Tally another
          </button>
          <p className="hint">
            {ask.sources.length > 3 ? `${ask.sources.length} files` : listOf(ask.sources.map(({ name }) => name))}
            {ruled && `, read as: ${ruled.format}`}
          </p>
        </div>
        <div className="row">{papers}</div>
      </div>
      {stands && ruled && ruled.fights.length > 1 && <Fights ruled={ruled} onPick={(fight) => onChange({ fight })} />}
      <div className="bench">
        <div className="stack">
          {!stands && (
            <h1 ref={headline} tabIndex={-1}>
              No ruling
            </h1>
          )}
          {trouble}
          {stands && ruled && shown && (
            <div className="ruling stack" aria-busy={job.busy}>
              <VerdictCard
                shown={shown}
                headline={headline}
                busy={job.busy}
                onCorrect={() => corrections.current?.focus()}
              >
                <Questions
                  questions={shown.verdict.questions}
                  lines={shown.lines}
                  onSeek={onSeek}
                  onAnswer={(answer) =>
                    onChange({ answers: [...ask.answers.filter(({ id }) => id !== answer.id), answer] })
                  }
                />
              </VerdictCard>
              <Findings findings={shown.verdict.findings} onSeek={onSeek} />
              {shown.scores && <ScoreChart scores={shown.scores} fighters={shown.verdict.fighters} />}
            </div>
          )}
          <Answered answers={ask.answers} onChange={(answers) => onChange({ answers })} />
          <CorrectionsCard heading={corrections} {...{ ask, shelf, ruled, onChange }} />
          {stands && ruled && <SmallPrint ruled={ruled} onSeek={onSeek} />}
          {stands && shown?.fought && (
            <Section title="Chance to win after each move">
              <SwingsOf key={shown.posts.bbcode} fought={shown.fought} />
            </Section>
          )}
        </div>
        {shown && <Transcript key={shown.index} shown={shown} sought={sought} />}
      </div>
    </div>
  );
}
