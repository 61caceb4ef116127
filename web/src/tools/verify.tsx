import { type FormEvent, type ReactNode, useState } from "react";
import type { Page as Reported } from "../../../src/reports/page.ts";
import { FileButton } from "../ui/files.tsx";
import { Page } from "../ui/page.tsx";
import { Report } from "../ui/report.tsx";
import { Problem } from "../ui/states.tsx";
import { useDrop } from "../ui/use-drop.ts";
import { useJob } from "../ui/use-job.ts";
import { Working } from "../ui/working.tsx";
import type { Check } from "./verify-worker.ts";

const hire = (): Worker => new Worker(new URL("./verify-worker.ts", import.meta.url), { type: "module" });

export default function VerifyPage(): ReactNode {
  const [typed, setTyped] = useState("");
  const [check, setCheck] = useState<Check>();
  const job = useJob<Check, Reported>(hire, check);
  function start(file: File | undefined): void {
    if (file) setCheck({ serial: (check?.serial ?? 0) + 1, file, receipts: typed.split(/[\s,;]+/).filter(Boolean) });
  }
  function again(event: FormEvent): void {
    event.preventDefault();
    start(check?.file);
  }
  const held = useDrop(([file]) => start(file));
  return (
    <Page
      title="Verify a fight"
      lead="Every live fight has a record file. Your browser draws each die again from the record's keys, and replays each ruling."
      narrow
    >
      <form className={held ? "notice stack" : "card stack"} onSubmit={again}>
        <div className="row">
          <FileButton className={check ? "" : "primary"} onFiles={([file]) => start(file)}>
            Choose the record
          </FileButton>
          <span className="muted">{check?.file.name ?? "or drop it on this page. It is sent nowhere."}</span>
        </div>
        <label>
          Receipts that you kept (optional)
          <input
            value={typed}
            spellCheck={false}
            autoCapitalize="off"
            onChange={({ target }) => setTyped(target.value)}
          />
          <span className="hint">
            Each move shows a receipt. Yours is in the record only if nobody rewrote it since.
          </span>
        </label>
        {check && <button type="submit">Check again</button>}
      </form>
      <Working job={job} />
      <Problem error={job.failure} />
      {!job.busy && !job.failure && job.output && <Report page={job.output} />}
      <p className="muted">
        <a href="#/help/record">What a record proves, and what it cannot.</a>
      </p>
    </Page>
  );
}
