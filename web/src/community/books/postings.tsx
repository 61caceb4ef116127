import type { ReactNode } from "react";
import { counted, signed } from "../../../../src/basics/wording.ts";
import type { Subject } from "../../../../src/referee/books.ts";
import { api } from "../../api/client.ts";
import { usePages } from "../../api/pages.ts";
import { labelOf } from "../../forms/wording.ts";
import { Deed, type Typed } from "../../ui/asking.tsx";
import { Time } from "../../ui/time.tsx";
import type { Effect, Posting } from "../answers.ts";
import { Reason } from "../filled.tsx";
import { useHall } from "../hall.tsx";
import { Listed } from "../listed.tsx";
import { MarkLine, subjectOf } from "./marks.tsx";
import { Topic } from "./topic.tsx";

function Change({ effect }: { effect: Effect }): ReactNode {
  if ("count" in effect) return `${labelOf(effect.count)} ${signed(effect.by) || "+0"}`;
  return "clear" in effect ? `${labelOf(effect.clear)} ends` : <MarkLine name={effect.mark} mark={effect} />;
}

const AT_ONCE = 6;

export function Effects({ effects, known }: { effects: Effect[]; known?: Subject | undefined }): ReactNode {
  // What holds within one scene is small change beside a wound, except on that scene's own page.
  const isLasting = ({ on }: Effect): boolean => on.scene === undefined || known?.scene !== undefined;
  const first = effects.filter(isLasting).slice(0, AT_ONCE);
  const rest = effects.filter((effect) => !first.includes(effect));
  const list = (some: Effect[]): ReactNode => (
    <ul className="effects">
      {[...some.entries()].map(([index, effect]) => (
        <li key={index}>
          {subjectOf(effect.on, known).replace(/.$/, "$&: ")}
          <Change effect={effect} />
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {first.length > 0 && list(first)}
      {rest.length > 0 && (
        <details>
          <summary className="hint">
            {first.length > 0
              ? counted(rest.length, "more change")
              : `${counted(rest.length, "change")} within its scene`}
          </summary>
          {list(rest)}
        </details>
      )}
    </>
  );
}

function PostingLine({ posting, known }: { posting: Posting; known: Subject | undefined }): ReactNode {
  const { at, may } = useHall();
  const { id, source, topic, reversed, effects } = posting;
  const character = known?.character;
  const own = effects.filter(
    ({ on }) => character === undefined || on.character === character || on.other === character,
  );
  const undo = (typed: Typed): Promise<void> =>
    api("POST", `${at}/postings/${id}/reverse`, { body: { reason: typed("reason") } });
  return (
    <div className={reversed ? "close muted" : "close"}>
      <div className="spread">
        <p>
          {topic?.kind === "scene" && "In the scene "}
          {topic?.kind === "deed" ? `By staff: ${topic.name || "an import"}` : <Topic id={source} topic={topic} />}{" "}
          <span className="hint">
            <Time at={posting.at} brief />
          </span>{" "}
          {reversed && <span className="badge warn">Undone</span>}
        </p>
        {may("staff") && !reversed && topic?.kind !== "fight" && (
          <Deed label="Undo" title="Undo this entry" className="small" danger send={undo}>
            <Effects effects={effects} />
            <Reason />
          </Deed>
        )}
      </div>
      <Effects effects={own} known={known} />
    </div>
  );
}

/** Changes to the books, the newest first. `part` is the query that narrows them. */
export function Postings({ part = "", known }: { part?: string; known?: Subject }): ReactNode {
  const { at } = useHall();
  const answer = usePages<Posting>(`${at}/postings?order=newest&limit=15${part}`);
  return (
    <Listed bare answer={answer} empty={<p className="muted">Nothing has been entered yet.</p>}>
      {(posting) => <PostingLine posting={posting} known={known} />}
    </Listed>
  );
}
