import { type ReactNode, useState } from "react";
import { sameName } from "../../../../src/basics/names.ts";
import type { Subject } from "../../../../src/referee/books.ts";
import { api } from "../../api/client.ts";
import type { Values } from "../../forms/schema.ts";
import { labelOf } from "../../forms/wording.ts";
import { Deed, type Typed } from "../../ui/asking.tsx";
import { Input, Lines, Select } from "../../ui/inputs.tsx";
import type { LedgerPage } from "../answers.ts";
import { linesIn, Moment, Reason, useKnownNames } from "../filled.tsx";
import { hasTerritory, namesOf, useHall } from "../hall.tsx";

const KINDS: [string, string][] = [
  ["count", "Add to a number, or take from it"],
  ["mark", "Give a condition, such as a cooldown"],
  ["clear", "End a condition"],
];

/** Pages show a name of the books in words, so those words must lead back to it. */
function spelt(typed: string, known: readonly string[]): string {
  return known.find((name) => sameName(name, typed)) ?? typed.trim().toLowerCase().replaceAll(/\s+/g, "-");
}

function Named({
  label,
  name,
  known,
  required,
}: {
  label: string;
  name: string;
  known: string[];
  required?: boolean;
}): ReactNode {
  return (
    <>
      <Input label={label} name={name} list={`known-${name}`} required={required} maxLength={100} autoComplete="off" />
      <datalist id={`known-${name}`}>
        {known.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </>
  );
}

function Whom({ fixed }: { fixed: Subject }): ReactNode {
  const { cast, rules } = useHall();
  const known = useKnownNames();
  const everyone = namesOf(cast.filter(({ standing }) => standing !== "pending"));
  const rest = (
    <div className="stack">
      <Named label="Group, such as a clan or a guild" name="group" known={known.group} />
      {hasTerritory(rules) && <Named label="Territory" name="place" known={known.place} />}
      <Named label="Between them and" name="other" known={[...everyone, ...known.group]} />
      <Input label="In the month" name="period" type="month" placeholder="2026-03" />
    </div>
  );
  return (
    <>
      {fixed.character === undefined && (
        <Select label="Character" name="character" choices={[["", "None"], ...everyone]} />
      )}
      <details>
        <summary>A group, a territory or a pair</summary>
        {rest}
      </details>
    </>
  );
}

function What({ counts, marks }: { counts: string[]; marks: string[] }): ReactNode {
  const [kind, setKind] = useState("count");
  return (
    <>
      <Select
        label="What to do"
        name="kind"
        choices={KINDS}
        value={kind}
        onChange={({ target }) => setKind(target.value)}
      />
      <Named
        label={kind === "count" ? "Which number" : "Which condition"}
        name="what"
        known={(kind === "count" ? counts : marks).map(labelOf)}
        required
      />
      {kind === "count" && (
        <Input label="By how much" name="by" type="number" required hint="With a minus sign to take away." />
      )}
      {kind === "mark" && <Moment label="Until" name="until" hint="Leave it empty for no end." />}
      {kind === "mark" && (
        <Lines
          label="Details, if it has any"
          name="detail"
          rows={2}
          hint="One a line, as the books show them: Severity: major"
        />
      )}
    </>
  );
}

function detailIn(text: string): Values | undefined {
  const details = linesIn(text).map((line) => {
    const [, words = "", value = ""] = /^([^:]+):\s*(.+)$/.exec(line) ?? [];
    if (value === "") throw new Error(`"${line}" needs a name, a colon and a value, such as Severity: major.`);
    const key = words
      .trim()
      .toLowerCase()
      .replaceAll(/\s+(.)/g, (_, letter: string) => letter.toUpperCase());
    return [key, /^(?:yes|no)$/i.test(value) ? /y/i.test(value) : /^-?\d+$/.test(value) ? Number(value) : value];
  });
  return details.length === 0 ? undefined : Object.fromEntries(details);
}

/** `pages` are more of the books, whose numbers and conditions are offered beside the characters'. */
export function Adjust({ on: fixed = {}, pages = [] }: { on?: Subject; pages?: LedgerPage[] | undefined }): ReactNode {
  const { at, cast, may } = useHall();
  if (!may("staff")) return null;
  const keysIn = (part: "counts" | "marks"): string[] => [...pages, ...cast].flatMap((page) => Object.keys(page[part]));
  const [counts, marks] = [[...new Set(["xp", ...keysIn("counts")])], [...new Set(keysIn("marks"))]];
  async function send(typed: Typed): Promise<void> {
    const whom = ["character", "other", "group", "place", "period"].filter(typed).map((key) => [key, typed(key)]);
    const on = { ...Object.fromEntries(whom), ...fixed };
    const kind = typed("kind");
    const change = {
      [kind]: spelt(typed("what"), kind === "count" ? counts : marks),
      ...(kind === "count" && { by: Number(typed("by")) }),
      ...(kind === "mark" && { until: typed("until") || undefined, detail: detailIn(typed("detail")) }),
    };
    await api("POST", `${at}/postings`, { body: { effects: [{ on, ...change }], reason: typed("reason") } });
  }
  return (
    <Deed label="Adjust the books" submit="Enter it" className="small" send={send}>
      <What counts={counts} marks={marks} />
      <Whom fixed={fixed} />
      <Reason />
    </Deed>
  );
}
