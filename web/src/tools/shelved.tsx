import type { ReactNode } from "react";
import { useParams } from "wouter";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { NoSuchPage } from "../shell/gate.tsx";
import { Page } from "../ui/page.tsx";
import { Manual, useManual } from "./manual.tsx";
import { RulebookReference } from "./reference.tsx";

export default function ShelvedPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const rulebook = shelf.find((each) => each.id === id);
  const manual = useManual(`rulebooks/${id}`);
  if (rulebook === undefined) return <NoSuchPage />;
  return (
    <Page
      title={rulebook.name}
      lead={rulebook.summary}
      above={<a href="#/rulebooks">← All rulebooks</a>}
      actions={
        <>
          <a className="button primary" href={`#/fight?rulebook=${id}`}>
            Fight by these rules
          </a>
          <a className="button" href={`#/odds?rulebook=${id}`}>
            See the odds
          </a>
        </>
      }
    >
      <div className="columns">
        {manual && <Manual path={`rulebooks/${id}`} text={manual.text.replace(rulebook.summary, "")} />}
        <RulebookReference rulebook={rulebook} />
      </div>
    </Page>
  );
}
