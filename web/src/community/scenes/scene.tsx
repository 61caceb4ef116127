import type { ReactNode } from "react";
import { api } from "../../api/client.ts";
import { useApi } from "../../api/hooks.ts";
import { usePages } from "../../api/pages.ts";
import { labelOf } from "../../forms/wording.ts";
import { Deed, Form, type Typed } from "../../ui/asking.tsx";
import { download } from "../../ui/files.tsx";
import { Section } from "../../ui/section.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import type { LedgerPage, ListedFight, Performed, SceneHead } from "../answers.ts";
import { Adjust } from "../books/adjust.tsx";
import { Balances } from "../books/marks.tsx";
import { Postings } from "../books/postings.tsx";
import { FightList } from "../fights/list.tsx";
import { Hide, Reason } from "../filled.tsx";
import { Leaf, LeafOf, useOpened } from "../frame.tsx";
import { useHall } from "../hall.tsx";
import { ProcedureFields, Rolls, usePerforming } from "./procedure.tsx";

interface SceneRecord {
  entries: {
    index: number;
    at: number;
    kind: string;
    action?: { by: string; do: string };
    rolls?: Performed["rolls"];
    working?: { text: string }[];
  }[];
  texts: { index: number; text: string }[];
}

function Happenings({ scene, record: { entries, texts } }: { scene: string; record: SceneRecord }): ReactNode {
  const { at, may } = useHall();
  const done = entries.filter(({ kind }) => kind === "procedure").reverse();
  const hide = (entry: number) => (typed: Typed) =>
    api("POST", `${at}/scenes/${scene}/hidden-texts`, { body: { entry, reason: typed("reason") } });
  if (done.length === 0) return <p className="muted">Nothing has been rolled or recorded here yet.</p>;
  return (
    <ul className="entries">
      {done.map(({ index, at: when, action, rolls = [], working = [] }) => {
        const post = texts.find((text) => text.index === index)?.text;
        return (
          <li key={index} className="close">
            <p>
              <strong>
                {action?.by}: {labelOf(action?.do ?? "")}
              </strong>{" "}
              <span className="hint">
                <Time at={when} brief />
              </span>
            </p>
            {post && <blockquote className="typed">{post}</blockquote>}
            <Rolls rolls={rolls} />
            <p className="typed">{working.map(({ text }) => text).join("\n")}</p>
            {post && may("staff") && (
              <div>
                <Deed label="Hide this post" className="small quiet" danger send={hide(index)}>
                  <p>The roll stands. Hiding cannot be undone.</p>
                  <Reason />
                </Deed>
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Shown({ id, name }: SceneHead): ReactNode {
  const { at, rules } = useHall();
  const record = useApi<SceneRecord>(`${at}/scenes/${id}/record`);
  const fights = usePages<ListedFight>(`${at}/fights?scene=${id}&order=newest`);
  const pages = usePages<LedgerPage>(`${at}/books?scene=${id}&limit=200`, { all: true });
  const perform = usePerforming();
  const save = (
    <button
      type="button"
      className="small"
      onClick={() => download(`${name}.json`, JSON.stringify(record.data), "application/json")}
    >
      Save the record
    </button>
  );
  const actions = (
    <>
      <a className="button" href={`#${at}/challenges/new?scene=${id}`}>
        Challenge here
      </a>
      <Hide kind="scene" id={id} label="Hide its name" />
    </>
  );
  return (
    <Leaf title={name} actions={actions}>
      <div className="columns">
        {rules.procedures.length > 0 && (
          <div className="stack">
            <Section title="Roll or record">
              <Form submit="Do it" send={(typed) => perform(id, typed)}>
                <ProcedureFields />
              </Form>
            </Section>
            <Section title="So far" actions={record.data && save}>
              <Loaded answer={record}>{(record) => <Happenings scene={id} record={record} />}</Loaded>
              <p className="hint">
                Anyone can <a href="#/verify">verify</a> the dice in a saved record.
              </p>
            </Section>
          </div>
        )}
        <div className="stack">
          <Section title="Fights">
            <FightList answer={fights} />
          </Section>
          <Section title="What holds here" actions={<Adjust on={{ scene: id }} pages={pages.data} />}>
            <Loaded answer={pages}>
              {(pages) => <Balances pages={pages} known={{ scene: id }} whole="The scene itself" none="Nothing yet." />}
            </Loaded>
          </Section>
          <details className="card">
            <summary>Its entries in the books</summary>
            <Postings part={`&scene=${id}`} known={{ scene: id }} />
          </details>
        </div>
      </div>
    </Leaf>
  );
}

export function ScenePage(): ReactNode {
  const { at } = useHall();
  const id = useOpened();
  return (
    <LeafOf what="Scene" answer={useApi<SceneHead>(`${at}/scenes/${id}`)}>
      {(scene) => <Shown {...scene} />}
    </LeafOf>
  );
}
