import { type ReactNode, useState } from "react";
import { counted } from "../../../../src/basics/wording.ts";
import { api } from "../../api/client.ts";
import type { Schema } from "../../forms/schema.ts";
import { labelOf } from "../../forms/wording.ts";
import { download } from "../../ui/files.tsx";
import { Input, Tick } from "../../ui/inputs.tsx";
import { Empty, Problem } from "../../ui/states.tsx";
import { useAction } from "../../ui/use-action.ts";
import type { Character } from "../answers.ts";
import { Condition } from "../books/marks.tsx";
import { shownOf, wordsFor } from "../facts.tsx";
import { Leaf } from "../frame.tsx";
import { useHall } from "../hall.tsx";

const AT_ONCE = 60;

export function useRosterExport(): ReturnType<typeof useAction<[]>> {
  const { at, community } = useHall();
  // The mark tells a spreadsheet that the file is UTF-8.
  return useAction(async () =>
    download(`${community.name} roster.csv`, `\uFEFF${await api<string>("GET", `${at}/roster`)}`, "text/csv"),
  );
}

function summaryOf({ sheet, counts }: Character, schema: Schema): string {
  const facts = Object.entries({ ...shownOf(sheet, schema), xp: counts.xp || undefined });
  return facts
    .flatMap(([key, value]) => (value === undefined ? [] : `${labelOf(key)}: ${wordsFor(value)}`))
    .join(" · ");
}

export function Roster(): ReactNode {
  const { at, cast, rules, may } = useHall();
  const [sought, setSought] = useState("");
  const [retired, setRetired] = useState(false);
  const [most, setMost] = useState(AT_ONCE);
  const exporting = useRosterExport();
  const wordsOf = (each: Character): string =>
    [each.name, ...each.aliases, each.player, summaryOf(each, rules.sheet), ...Object.keys(each.marks)].join(" ");
  const found = cast.filter(
    (each) =>
      (retired || each.standing !== "retired") && wordsOf(each).toLowerCase().includes(sought.trim().toLowerCase()),
  );
  const actions = (
    <>
      <a className="button primary" href={`#${at}/characters/new`}>
        New character
      </a>
      {may("staff") && (
        <a className="button" href={`#${at}/characters/import`}>
          Import
        </a>
      )}
      {cast.length > 0 && (
        <button type="button" onClick={exporting.run}>
          Export
        </button>
      )}
    </>
  );
  return (
    <Leaf title="Characters" actions={actions}>
      <Problem error={exporting.error} />
      {cast.length === 0 ? (
        <Empty title="There are no characters yet.">
          Make the first{may("staff") && ", or import your roster from a spreadsheet"}.
        </Empty>
      ) : (
        <>
          <Input
            label="Search by name, player, sheet or condition"
            type="search"
            value={sought}
            onChange={({ target }) => setSought(target.value)}
          />
          <div className="spread">
            <p className="muted" role="status">
              {counted(found.length, "character")}
            </p>
            {cast.some(({ standing }) => standing === "retired") && (
              <Tick label="With the retired" checked={retired} onChange={() => setRetired(!retired)} />
            )}
          </div>
          <ul className="grid plain">
            {found.slice(0, most).map((each) => (
              <li key={each.id} className="card close">
                <h2>
                  <a href={`#${at}/characters/${each.id}`}>{each.name}</a>
                </h2>
                <p className="hint">{playerOf(each)}</p>
                <p>{summaryOf(each, rules.sheet)}</p>
                <Condition character={each} />
              </li>
            ))}
          </ul>
          {found.length > most && (
            <button type="button" onClick={() => setMost(most * 2)}>
              Show more
            </button>
          )}
        </>
      )}
    </Leaf>
  );
}

export function playerOf({ player }: Character): string {
  return player === null ? "Nobody's, so staff play it" : `Played by ${player}`;
}
