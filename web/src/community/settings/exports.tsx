import type { ReactNode } from "react";
import { makeCsv } from "../../../../src/reports/csv.ts";
import { api } from "../../api/client.ts";
import { inWords } from "../../forms/wording.ts";
import { download } from "../../ui/files.tsx";
import { Section } from "../../ui/section.tsx";
import { Problem } from "../../ui/states.tsx";
import { useAction } from "../../ui/use-action.ts";
import type { Effect, Posting } from "../answers.ts";
import { useRosterExport } from "../characters/roster.tsx";
import { useHall } from "../hall.tsx";

function rowOf(posting: Posting, effect: Effect): (string | number)[] {
  const { at, topic, reversed } = posting;
  const { character = "", other = "", group = "", place = "", period = "", scene } = effect.on;
  const what =
    "count" in effect
      ? [effect.count, effect.by, ""]
      : "mark" in effect
        ? [effect.mark, "begins", effect.until === undefined ? "" : new Date(effect.until).toISOString()]
        : [effect.clear, "ends", ""];
  return [
    at,
    topic?.name ?? "",
    character,
    other,
    group,
    place,
    period,
    inWords(scene !== undefined),
    ...what,
    inWords(reversed),
  ];
}

const HEADINGS = [
  "When",
  "From",
  "Character",
  "Other",
  "Group",
  "Place",
  "Period",
  "In one scene",
  "What",
  "Change",
  "Until",
  "Undone",
];

export function Exports(): ReactNode {
  const { at, community } = useHall();
  const { name, rulebook, options, transcripts } = community;
  const roster = useRosterExport();
  const books = useAction(async () => {
    const rows: (string | number)[][] = [HEADINGS];
    for (let after: string | null = ""; after !== null; ) {
      const page: { items: Posting[]; next: string | null } = await api(
        "GET",
        `${at}/postings?limit=200${after && `&after=${after}`}`,
      );
      rows.push(...page.items.flatMap((posting) => posting.effects.map((effect) => rowOf(posting, effect))));
      after = page.next;
    }
    download(`${name} books.csv`, `\uFEFF${makeCsv(rows)}`, "text/csv");
  });
  const rules = useAction(async () => {
    const { stringify } = await import("yaml");
    download(`${name} house rules.yaml`, stringify({ title: name, extends: rulebook, options, transcripts }));
  });
  return (
    <Section title="Export">
      <p className="muted">The roster and the books open in a spreadsheet. The house rules load into Tally and Odds.</p>
      <div className="row">
        <button type="button" onClick={roster.run}>
          The roster
        </button>
        <button type="button" onClick={books.run}>
          The books
        </button>
        {!community.rulebookHash && (
          <button type="button" onClick={rules.run}>
            The house rules
          </button>
        )}
      </div>
      <Problem error={roster.error ?? books.error ?? rules.error} />
      <p className="hint">
        To move the whole community to another server, with its accounts and fights, ask whoever runs this one.
      </p>
    </Section>
  );
}
