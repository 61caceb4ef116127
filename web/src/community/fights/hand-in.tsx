import { type ReactNode, useState } from "react";
import { ApiError, api } from "../../api/client.ts";
import { navigate } from "../../shell/location.ts";
import { Form, type Typed } from "../../ui/asking.tsx";
import type { Submission } from "../answers.ts";
import { TypeAndTerms } from "../challenges/terms.tsx";
import { Moment, valuesIn } from "../filled.tsx";
import { Leaf } from "../frame.tsx";
import { useHall } from "../hall.tsx";
import { PickedText } from "../picked-text.tsx";
import { SceneChoice } from "../scenes/list.tsx";

type Question = Submission["ruling"]["fights"][number]["questions"][number];

export function HandIn(): ReactNode {
  const { at } = useHall();
  const [text, setText] = useState("");
  /** Those that have been answered stay, since the answers are sent again each time. */
  const [questions, setQuestions] = useState<Question[]>([]);
  async function send(typed: Typed): Promise<void> {
    const given = ["type", "scene", "foughtAt", "asOf"].filter(typed).map((key) => [key, typed(key)]);
    const answers = Object.fromEntries(questions.map(({ id }) => [id, typed(`answer ${id}`)]));
    const body = { ...Object.fromEntries(given), text, answers, terms: valuesIn(typed, "terms") };
    try {
      navigate(`${at}/fights/transcripts/${(await api<Submission>("POST", `${at}/transcripts`, { body })).id}`);
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "needs-answer") throw error;
      const asked = (error.body as Partial<Submission["ruling"]>).fights?.flatMap(({ questions }) => questions) ?? [];
      setQuestions([...new Map([...questions, ...asked].map((question) => [question.id, question])).values()]);
      throw error;
    }
  }
  function change(next: string): void {
    setText(next);
    setQuestions([]);
  }
  const lines = questions.length > 0 ? text.split("\n") : [];
  return (
    <Leaf
      title="Hand in a transcript"
      lead="It is tallied against the sheets and wounds of its day, and goes into the books once staff approve it."
    >
      <div className="card">
        <Form submit="Hand it in" send={send}>
          <PickedText
            label="The thread or the log"
            hint="Paste the whole of it, with the dice bot's lines."
            text={text}
            onChange={change}
          />
          <SceneChoice none="A new scene" />
          <details>
            <summary>If the transcript does not say</summary>
            <div className="stack">
              <Moment label="When it was fought" name="foughtAt" hint="For a log with no dates." />
              <Moment
                label="Count a missing post as a default at"
                name="asOf"
                hint="For a fight that someone never answered."
              />
              <TypeAndTerms none="As the transcript has it" />
            </div>
          </details>
          {questions.map(({ id, ask, choices, line }) => (
            <fieldset key={id}>
              <legend>{ask}</legend>
              {line !== undefined && (
                <blockquote className="hint">
                  {/* In a chat room, what a roll was for is said on the line before it. */}
                  <div>{lines[line - 2]?.slice(0, 400)}</div>
                  Line {line}: {lines[line - 1]?.slice(0, 400)}
                </blockquote>
              )}
              {choices.map((choice) => (
                <label key={choice}>
                  <input type="radio" name={`answer ${id}`} value={choice} required />
                  {choice}
                </label>
              ))}
            </fieldset>
          ))}
        </Form>
      </div>
    </Leaf>
  );
}
