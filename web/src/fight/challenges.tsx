import type { ReactNode } from "react";
import { listOf } from "../../../src/basics/wording.ts";
import type { Asked } from "../../../src/community/scenes/answering.ts";
import { labelOf } from "../forms/wording.ts";
import { Time } from "../ui/time.tsx";

/** The challenges that wait for the reader's answer. */
export function Challenges({ asked }: { asked: Asked[] }): ReactNode {
  if (asked.length === 0) return null;
  return (
    <section className="stack" aria-label="Challenges to answer">
      <h2>Challenges to answer</h2>
      <ol className="turns stack plain">
        {asked.map(({ id, community, type, fighters, mine, binding, answerBy }) => {
          const [challenger, ...others] = fighters.map(({ name }) => name);
          return (
            <li key={id} className="card">
              <h3>
                <a href={`#/communities/${community.id}/challenges/${id}`}>
                  {challenger} challenges {listOf(others)}
                </a>
              </h3>
              <p className="hint">
                {labelOf(type)} · {community.name}
              </p>
              <p>
                {listOf(mine)} {binding === null ? "may" : "must"} answer by{" "}
                <strong>
                  <Time at={answerBy} />
                </strong>
              </p>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
