import type { ReactNode } from "react";
import { usePages } from "../../api/pages.ts";
import type { Posting } from "../answers.ts";
import { Effects } from "./effects.tsx";
import "../community.css";

/** What a finished fight's result, as it now stands, put in its community's books. */
export function Aftermath({ community, fight }: { community: string; fight: string }): ReactNode {
  const { data = [] } = usePages<Posting>(`/communities/${community}/postings?fight=${fight}`, { all: true });
  const effects = data.flatMap(({ revision, reversed, effects }) => (revision > 0 && !reversed ? effects : []));
  if (!effects.some(({ on }) => on.scene === undefined)) return null;
  return (
    <section className="card community" aria-label="In the books">
      <div className="close">
        <h2>In the books</h2>
        <Effects effects={effects} />
      </div>
    </section>
  );
}
