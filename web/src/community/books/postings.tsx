import type { ReactNode } from "react";
import type { Subject } from "../../../../src/referee/books.ts";
import { api } from "../../api/client.ts";
import { usePages } from "../../api/pages.ts";
import { Deed, type Typed } from "../../ui/asking.tsx";
import { Time } from "../../ui/time.tsx";
import type { Posting } from "../answers.ts";
import { Reason } from "../filled.tsx";
import { useHall } from "../hall.tsx";
import { Listed } from "../listed.tsx";
import { Effects } from "./effects.tsx";
import { Topic } from "./topic.tsx";

function PostingLine({ posting, known }: { posting: Posting; known: Subject | undefined }): ReactNode {
  const { at, may } = useHall();
  const { id, source, topic, reversed, effects, working } = posting;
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
      {working && <p className="typed">{working}</p>}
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
