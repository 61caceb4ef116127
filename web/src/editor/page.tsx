import { type ReactNode, useEffect, useId, useMemo, useRef, useState } from "react";
import { counted } from "../../../src/basics/wording.ts";
import type { Inspection } from "../../../src/odds/inspection/inspect.ts";
import { playInWords } from "../../../src/reports/inspection.ts";
import { type RulebookFile, rulebookFileFrom, TEMPLATES } from "../../../src/rulebooks/files.ts";
import { OneScreen } from "../fight/one-screen.tsx";
import { Lab } from "../odds/lab.tsx";
import { Page } from "../ui/page.tsx";
import { Empty, Loading, Problem } from "../ui/states.tsx";
import { useJob } from "../ui/use-job.ts";
import { useKept } from "../ui/use-kept.ts";
import { useStored } from "../ui/use-stored.ts";
import { Working } from "../ui/working.tsx";
import { UseInCommunity } from "./adopt.tsx";
import { DRAFT } from "./draft.ts";
import { Faults, faultsOf } from "./faults.tsx";
import { Guide } from "./guide.tsx";
import type { Loading as Load } from "./load-worker.ts";
import { DraftOdds, PRACTICE } from "./odds.tsx";
import { Sources } from "./sources.tsx";
import { goTo, RulebookText } from "./text.tsx";
import "./editor.css";

const PAUSE = 300;
const VIEWS = ["Odds and check", "Practice fight", "Balance", "Rules page"] as const;

const hireLoader = (): Worker => new Worker(new URL("./load-worker.ts", import.meta.url), { type: "module" });
const hireChecker = (): Worker => new Worker(new URL("./check-worker.ts", import.meta.url), { type: "module" });

/** The text as it was when the typing last paused. */
function usePaused(text: string): string {
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(text), PAUSE);
    return () => clearTimeout(timer);
  }, [text]);
  return paused;
}

/** The last text that loaded, so that what stands beside the text does not vanish in the middle of a word. */
function useSound(load: Load | undefined): { text: string; file: RulebookFile } | undefined {
  const [text, setText] = useState<string>();
  if (load?.problems.length === 0 && load.text !== text) setText(load.text);
  return useMemo(() => (text === undefined ? undefined : { text, file: rulebookFileFrom(text) }), [text]);
}

export default function Editor(): ReactNode {
  const [text, setText] = useStored<string>(DRAFT, TEMPLATES[0]?.text ?? "");
  const [area, status] = [useRef<HTMLTextAreaElement>(null), useId()];
  const loader = useJob<string, Load>(hireLoader, usePaused(text), true);
  const sound = useSound(loader.output);
  const checker = useJob<string, { text: string; inspection: Inspection }>(hireChecker, sound?.text);
  const loads = loader.output?.problems.length === 0;
  const inspection = checker.output?.text === sound?.text ? checker.output?.inspection : undefined;
  const faults = loads ? (inspection === undefined ? [] : faultsOf(inspection)) : (loader.output?.problems ?? []);
  const tone = faults.length > 0 ? "bad" : inspection === undefined ? "" : "good";
  const standing = !loads
    ? `It does not load: ${counted(faults.length, "problem")}.`
    : faults.length > 0
      ? `It loads, but has ${counted(faults.length, "problem")}.`
      : inspection === undefined
        ? "It loads."
        : "It is ready to play.";
  return (
    <Page
      title="Rulebook editor"
      lead={
        <>
          Describe your combat system in a page of text, and Dicewarden referees it. Your draft is kept in this browser.
          Start with the <a href="#/help/rulebook-tutorial">tutorial</a>, and look things up in the{" "}
          <a href="#/help/rulebook-reference">reference</a>.
        </>
      }
      actions={sound?.text === text && <UseInCommunity source={text} troubled={faults.length > 0} />}
    >
      <Sources text={text} onText={setText} name={sound?.file.rulebook.id ?? "rules"} />
      <div className="columns">
        <div className="stack writing">
          <RulebookText
            ref={area}
            text={text}
            onChange={setText}
            faulty={new Set(faults.map(({ line }) => line))}
            describedBy={status}
          />
          <div className={`notice standing ${tone}`}>
            <p id={status} role="status">
              <strong>{loader.output === undefined ? "Reading…" : standing}</strong>
            </p>
            <Faults faults={faults} onGo={(line, column) => area.current && goTo(area.current, line, column)} />
          </div>
          <Problem error={loader.failure} retry={loader.retry} />
        </div>
        <Beside sound={sound} waiting={loader.output === undefined} behind={!loads}>
          <h2>Check</h2>
          {checker.output && playInWords(checker.output.inspection).map((line) => <p key={line}>{line}</p>)}
          <Working job={checker} />
          <Problem error={checker.failure} retry={checker.retry} />
        </Beside>
      </div>
    </Page>
  );
}

interface BesideProps {
  sound: ReturnType<typeof useSound>;
  waiting: boolean;
  /** The text has changed since, and does not load. */
  behind: boolean;
  children: ReactNode;
}

function Beside({ sound, waiting, behind, children }: BesideProps): ReactNode {
  const [view, setView] = useKept<(typeof VIEWS)[number]>("editor view", VIEWS[0]);
  if (sound === undefined)
    return waiting ? (
      <Loading />
    ) : (
      <Empty title="Once the text loads, its odds, a practice fight and its rules page are here." />
    );
  const { file, text } = sound;
  return (
    <section className="stack" aria-label={`Trying out ${file.rulebook.name}`}>
      <div className="row">
        {VIEWS.map((name) => (
          <button key={name} type="button" aria-pressed={name === view} onClick={() => setView(name)}>
            {name}
          </button>
        ))}
      </div>
      {behind && <p className="notice warn">This is the last version that loaded.</p>}
      {view === "Odds and check" && (
        <>
          <div className="card stack">
            <h2>Odds</h2>
            <DraftOdds file={file} text={text} />
          </div>
          <div className="card stack">{children}</div>
        </>
      )}
      {view === "Practice fight" && (
        <>
          <h2 className="unseen">Practice fight</h2>
          <OneScreen rulebook={file.rulebook} place={PRACTICE} names={["Ash", "Bex"]} />
        </>
      )}
      {view === "Balance" && <Lab key={file.rulebook.id} rulebook={file.rulebook} />}
      {view === "Rules page" && (
        <div className="card stack">
          <p>
            <strong>{file.rulebook.name}.</strong> {file.rulebook.summary}
          </p>
          <Guide file={file} />
        </div>
      )}
    </section>
  );
}
