import { type ReactNode, useState } from "react";
import type { Page } from "../../../../src/reports/page.ts";
import { request } from "../../api/client.ts";
import { download } from "../../ui/files.tsx";
import { Report } from "../../ui/report.tsx";
import { Problem } from "../../ui/states.tsx";
import { useAction } from "../../ui/use-action.ts";
import type { Entry } from "../bout.ts";
import { useReceipts } from "./sending.ts";

interface Props {
  id: string;
  token: string | undefined;
  entries: Entry[];
}

export function CheckDice({ id, token, entries }: Props): ReactNode {
  const [receipts] = useReceipts(id);
  const [checked, setChecked] = useState<{ report: Page; length: number }>();
  const record = async (): Promise<string> => (await request("GET", `/fights/${id}/record`, { token })).text();
  const check = useAction(async () => {
    setChecked(undefined);
    const [text, { checkRecord }] = await Promise.all([record(), import("./verifying.ts")]);
    setChecked({ report: checkRecord(text, receipts, entries), length: entries.length });
  });
  const save = useAction(async () => download(`fight-${id}.json`, await record(), "application/json"));
  return (
    <section className="card stack" aria-label="Fair dice">
      <div className="row">
        <button type="button" aria-disabled={check.busy} onClick={() => check.run()}>
          Check these dice
        </button>
        <button type="button" className="quiet small" onClick={() => save.run()}>
          Save the record
        </button>
      </div>
      {checked ? (
        <Report page={checked.report} />
      ) : (
        <p className="hint" role="status">
          {check.busy
            ? "Checking…"
            : "Your browser draws every die again from the record, and rules on every move again."}
        </p>
      )}
      {checked && entries.length > checked.length && <p className="hint">Later moves have not been checked.</p>}
      <Problem error={check.error ?? save.error} />
    </section>
  );
}
