import { type ReactNode, useState } from "react";
import type { Place } from "../../../src/basics/refusal.ts";
import { excerpt } from "../../../src/basics/wording.ts";
import type { Question } from "../../../src/referee/verdict.ts";
import type { Answer } from "./ask.ts";
import { lineAt } from "./line-at.ts";
import { PlaceButton } from "./remarks.tsx";
import type { Line } from "./work/lines.ts";

/** More than these, such as every number of a range, are a list to pick from. */
const MOST_BUTTONS = 12;
/** An answer often settles the questions after it. */
const MOST_AT_ONCE = 5;

interface Props {
  questions: Question[];
  lines: Line[];
  onAnswer(answer: Answer): void;
  onSeek(place: Partial<Place>): void;
}

export function Questions({ questions, lines, onAnswer, onSeek }: Props): ReactNode {
  return (
    <>
      {questions.slice(0, MOST_AT_ONCE).map((question) => {
        const { id, ask, choices } = question;
        const answer = (choice: string): void => onAnswer({ id, ask, choice });
        const at = lineAt(lines, question);
        return (
          <fieldset key={id} className="question notice warn">
            <legend>{ask}</legend>
            <p className="hint typed">
              {lines
                .slice(Math.max(0, at - 1), at + 1)
                .map(({ text }) => excerpt(text, 140))
                .join("\n")}
            </p>
            <div className="row">
              {choices.slice(0, choices.length > MOST_BUTTONS ? 0 : undefined).map((choice) => (
                <button key={choice} type="button" onClick={() => answer(choice)}>
                  {choice}
                </button>
              ))}
              {choices.length > MOST_BUTTONS && <LongChoice choices={choices} onPick={answer} />}
              <PlaceButton place={question} onSeek={onSeek} />
            </div>
          </fieldset>
        );
      })}
      {questions.length > MOST_AT_ONCE && (
        <p className="hint">And {questions.length - MOST_AT_ONCE} more, which these answers may settle.</p>
      )}
    </>
  );
}

function LongChoice({ choices, onPick }: { choices: string[]; onPick(choice: string): void }): ReactNode {
  const [choice, setChoice] = useState("");
  return (
    <>
      <select aria-label="Your answer" value={choice} onChange={({ target }) => setChoice(target.value)}>
        <option value="">Choose…</option>
        {choices.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
      <button type="button" disabled={choice === ""} onClick={() => onPick(choice)}>
        Answer
      </button>
    </>
  );
}

export function Answered({ answers, onChange }: { answers: Answer[]; onChange(answers: Answer[]): void }): ReactNode {
  if (answers.length === 0) return null;
  return (
    <section className="card stack">
      <h2>Your answers</h2>
      {answers.map(({ id, ask, choice }) => (
        <div key={id} className="spread">
          <p>
            {ask} <strong>{choice}</strong>
          </p>
          <button
            type="button"
            className="small"
            aria-label={`Take back: ${choice}`}
            onClick={() => onChange(answers.filter((each) => each.id !== id))}
          >
            Take back
          </button>
        </div>
      ))}
    </section>
  );
}
