import type { ReactNode } from "react";
import { counted } from "../../../src/basics/wording.ts";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { Page } from "../ui/page.tsx";

export default function ShelfPage(): ReactNode {
  return (
    <Page
      title="Rulebooks"
      lead="The rules that Dicewarden referees by. Where a community's own text leaves a hole, a house option fills it."
    >
      <ul className="grid plain">
        {shelf.map(({ id, name, summary, types }) => (
          <li key={id} className="card stack">
            <h2>
              <a href={`#/rulebooks/${id}`}>{name}</a>
            </h2>
            <p>{summary}</p>
            <p className="hint">{counted(Object.keys(types).length, "type")} of fight</p>
          </li>
        ))}
        <li className="empty stack">
          <strong>Do you play by other rules?</strong>
          <a className="button" href="#/editor">
            Write your own
          </a>
        </li>
      </ul>
    </Page>
  );
}
