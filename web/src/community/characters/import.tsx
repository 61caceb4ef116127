import { type ReactNode, useState } from "react";
import { counted } from "../../../../src/basics/wording.ts";
import { api } from "../../api/client.ts";
import { labelOf } from "../../forms/wording.ts";
import { navigate } from "../../shell/location.ts";
import { Form } from "../../ui/asking.tsx";
import { Empty } from "../../ui/states.tsx";
import type { RosterReport } from "../answers.ts";
import { Facts, shownOf } from "../facts.tsx";
import { Leaf } from "../frame.tsx";
import { useHall } from "../hall.tsx";
import { PickedText } from "../picked-text.tsx";

function Report({ rows, notes }: RosterReport): ReactNode {
  const { rules } = useHall();
  const bad = rows.filter(({ error }) => error !== undefined);
  return (
    <>
      <p className={bad.length > 0 ? "notice bad" : "notice good"}>
        {bad.length > 0
          ? `${counted(bad.length, "row")} of ${rows.length} cannot be read. Nothing is imported until all can: mend the text above, and check it again.`
          : `${counted(rows.length, "character")} can be imported. Look over how each was read, and then press Import.`}
      </p>
      {notes.length > 0 && (
        <ul className="notice warn plain">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      <ul className="entries">
        {[...bad, ...rows.filter((row) => !bad.includes(row))].map(
          ({ line, name, player, aliases, sheet = {}, balances, error }) => (
            <li key={line} className="close">
              <p>
                <span className={error ? "badge bad" : "badge"}>Line {line}</span> <strong>{name}</strong>
              </p>
              {error ? <p>{error}</p> : <Facts of={{ player, aliases, ...shownOf(sheet, rules.sheet), ...balances }} />}
            </li>
          ),
        )}
      </ul>
    </>
  );
}

export function ImportRoster(): ReactNode {
  const { at, rules, may } = useHall();
  const [csv, setCsv] = useState("");
  /** The text that has been found good. */
  const [checked, setChecked] = useState<string>();
  const preview = checked !== csv;
  async function send(): Promise<ReactNode> {
    const report = await api<RosterReport>("POST", `${at}/roster`, { body: { csv, preview } });
    if (report.imported) navigate(`${at}/characters`);
    setChecked(report.rows.some(({ error }) => error) ? undefined : csv);
    return <Report {...report} />;
  }
  const hint = `The first row has the headings, and only Name is needed. These are read: ${rules.rosterColumns.map(labelOf).join(", ")}. A player is a member's username, so invite them first.`;
  return (
    <Leaf title="Import a roster" lead="Save your spreadsheet as CSV, or copy its cells and paste them here.">
      {may("staff") ? (
        <div className="card">
          <Form submit={preview ? "Check it" : "Import"} send={send}>
            <PickedText label="Roster" hint={hint} text={csv} onChange={setCsv} />
          </Form>
        </div>
      ) : (
        <Empty title="Only staff may import a roster." />
      )}
    </Leaf>
  );
}
