import { lazy, type ReactNode, Suspense, useEffect } from "react";
import { navigate, useQuery } from "../shell/location.ts";
import { Loading, Problem } from "../ui/states.tsx";
import { useDrop } from "../ui/use-drop.ts";
import { useJob } from "../ui/use-job.ts";
import { useKept } from "../ui/use-kept.ts";
import { useStored } from "../ui/use-stored.ts";
import { Working } from "../ui/working.tsx";
import { type Ask, type Paper, type Source, sourceOf } from "./ask.ts";
import { Intake } from "./intake.tsx";
import { PaperChoice } from "./papers.tsx";
import type { Tallied } from "./work/tallied.ts";
import "./intake.css";

const Result = lazy(() => import("./result.tsx"));
const Kind = lazy(() => import("./kind.tsx"));
const hire = (): Worker => new Worker(new URL("./work/worker.ts", import.meta.url), { type: "module" });

type Sitting = Omit<Ask, "rules" | "sheets">;

export default function TallyPage(): ReactNode {
  const [text, setText] = useKept("tally text", "");
  const [sitting, setSitting] = useKept<Sitting | undefined>("tally sitting", undefined);
  const [sheets, setSheets] = useKept<Paper | undefined>("tally sheets", undefined);
  const [rules, setRules] = useStored<Paper | undefined>("tally rules", undefined);
  // Once a transcript has had a ruling, a correction that is refused leaves the reader where they made it.
  const [ruledOn, setRuledOn] = useKept<Source[] | undefined>("tally ruled", undefined);
  const ask = sitting && { ...sitting, rules, sheets };
  const job = useJob<Ask, Tallied>(hire, ask, true);
  const settled = job.busy || job.failure ? undefined : job.output;
  const ruled = settled?.ruled && sitting?.sources;
  // A ruling has an address of its own, so that a phone's Back button leads to what was pasted.
  const atRuling = useQuery().has("ruling");
  useEffect(() => {
    if (ruled === undefined || ruled === ruledOn) return;
    setRuledOn(ruled);
    navigate("/?ruling");
  }, [ruled, ruledOn, setRuledOn]);
  function leave(): void {
    setSitting(undefined);
    navigate("/");
  }

  const change = (part: Partial<Sitting>): void => setSitting((now) => now && { ...now, ...part });
  const begin = (sources: Source[]): void => setSitting({ sources, corrections: {}, answers: [], fight: 0 });
  const takeFiles = (files: File[]): void => begin(pagesOf(files));
  const held = useDrop(takeFiles);
  const papers = (
    <>
      <PaperChoice what="house rules" paper={rules} onChange={setRules} />
      <PaperChoice what="sheets" paper={sheets} onChange={setSheets} />
    </>
  );
  const trouble = (
    <>
      <Working job={job} />
      <Problem error={job.failure} retry={job.retry} />
      <Problem error={settled?.refusal} />
      {settled?.refusal?.line && <pre>{settled.refusal.line}</pre>}
    </>
  );
  return (
    <div className="tally" data-held={held}>
      {atRuling && ask && job.output && ruledOn === ask.sources ? (
        <Suspense fallback={<Loading />}>
          <Result {...{ ask, job, papers, trouble }} onChange={change} onLeave={leave} />
        </Suspense>
      ) : (
        <Intake text={text} onText={setText} onSources={begin} onFiles={takeFiles} papers={papers}>
          {trouble}
          {ask && job.output?.refusal?.place && (
            <Suspense>
              <Kind shelf={job.output.shelf} ask={ask} onChange={change} />
            </Suspense>
          )}
        </Intake>
      )}
    </div>
  );
}

/** In the order of their names, page2 before page10, and with no name twice: a place names its file. */
function pagesOf(files: File[]): Source[] {
  const sorted = files.toSorted((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  return sorted.map((file, at) =>
    sourceOf(sorted[at - 1]?.name === file.name ? `${file.name} (${at + 1})` : file.name, file),
  );
}
