import { type ReactNode, useState } from "react";
import { counted } from "../../../../src/basics/wording.ts";
import type { Verification } from "../../../../src/record/verify.ts";
import { request } from "../../api/client.ts";
import { download } from "../../ui/files.tsx";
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
  const [checked, setChecked] = useState<{ verification: Verification; length: number }>();
  const record = async (): Promise<string> => (await request("GET", `/fights/${id}/record`, { token })).text();
  const check = useAction(async () => {
    setChecked(undefined);
    const [text, { checkRecord }] = await Promise.all([record(), import("./verifying.ts")]);
    setChecked({ verification: checkRecord(text, receipts, entries), length: entries.length });
  });
  const save = useAction(async () => download(`fight-${id}.json`, await record(), "application/json"));
  const { ok, dice, problems = [], notes = [], rulesChanged } = checked?.verification ?? {};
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
      <div className="stack" role="status">
        {checked === undefined ? (
          <p className="hint">
            {check.busy
              ? "Checking…"
              : "Your browser draws every die again from the record, and rules on every move again."}
          </p>
        ) : (
          <div className={ok ? "notice good" : "notice bad"}>
            <strong>
              {ok ? `The record holds: ${counted(dice ?? 0, "die", "dice")} drawn again.` : "The record does not hold."}
            </strong>
            {[...problems.map(({ message }) => message), ...(rulesChanged ? [rulesChanged] : []), ...notes].map(
              (line) => (
                <p key={line}>{line}</p>
              ),
            )}
            {entries.length > checked.length && <p>The moves made since then have not been checked.</p>}
          </div>
        )}
      </div>
      <Problem error={check.error ?? save.error} />
    </section>
  );
}
