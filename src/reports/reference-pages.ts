import type { Page, Row } from "./page.ts";
import { plainValue } from "./pages.ts";
import type { KeyFacts, Reference, StepFacts } from "./reference.ts";

/** One table of a rulebook's reference. The first column names the row. */
interface Table {
  heading: string;
  columns: string[];
  rows: string[][];
}

function tablesOf({ types, sheet, terms, steps, procedures, options }: Reference): Table[] {
  const keyRow = (key: KeyFacts): string[] => [key.name, key.meaning, key.values, defaultOf(key)];
  const stepRow = ({ name, summary, by, keys }: StepFacts): string[] => [
    name,
    summary,
    by,
    keys.map((key) => `${key.name}${key.required ? "" : " (optional)"}`).join(", "),
  ];
  const [keyColumns, stepColumns] = [
    ["Meaning", "Values", "Default"],
    ["What it does", "By", "Keys"],
  ];
  return [
    { heading: "Types of fight", columns: ["Type", "What it is"], rows: Object.entries(types) },
    { heading: "A character's sheet", columns: ["Key", ...keyColumns], rows: sheet.map(keyRow) },
    { heading: "Terms", columns: ["Term", ...keyColumns], rows: terms.map(keyRow) },
    { heading: "Steps in a fight", columns: ["Step", ...stepColumns], rows: steps.map(stepRow) },
    { heading: "Procedures around a fight", columns: ["Procedure", ...stepColumns], rows: procedures.map(stepRow) },
    { heading: "House options", columns: ["Option", ...keyColumns], rows: options.map(keyRow) },
  ];
}

function defaultOf({ required, default: value, assumed }: KeyFacts): string {
  return `${required ? "required" : plainValue(value)}${assumed ? " (our assumption)" : ""}`;
}

export function shelfPage(references: readonly Reference[]): Page {
  const rows = references.map(({ id, name, summary }) => ({ lead: id, lines: [`${name}. ${summary}`] }));
  const summary = ["Name one to see its types, steps and house options."];
  return { headline: "Rulebooks", tone: "plain", summary, sections: [{ heading: "On the shelf", rows }] };
}

export function referencePage(reference: Reference): Page {
  const sections = tablesOf(reference).map(({ heading, columns, rows }) => ({
    heading,
    rows: rows.map(([lead, meaning = "", ...rest]): Row => {
      const facts = rest.flatMap((cell, index) => (cell === "" ? [] : `${columns[index + 2]}: ${cell}.`));
      return { lead, lines: [meaning], aside: facts.join(" ") };
    }),
  }));
  const staff = { heading: "Left to staff", rows: reference.leftToStaff.map((line) => ({ lines: [line] })) };
  const headline = `${reference.name} (${reference.id})`;
  return { headline, tone: "plain", summary: [reference.summary], sections: [...sections, staff] };
}

/** The tables at the foot of a rulebook's page in the docs. */
export function makeReferenceMarkdown(reference: Reference): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replace(/[|<*]/g, "\\$&")).join(" | ")} |`;
  const tables = tablesOf(reference).map(({ heading, columns, rows }) =>
    [
      `## ${heading}\n`,
      line(columns),
      line(columns.map(() => "---")),
      ...rows.map(([name, ...cells]) => line([`\`${name}\``, ...cells])),
    ].join("\n"),
  );
  const staff = `## Left to staff\n\n${reference.leftToStaff.map((sentence) => `- ${sentence}`).join("\n")}`;
  return `${[staff, ...tables].join("\n\n")}\n`;
}
