import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { foldName } from "../../basics/names.ts";
import { refuse } from "../../basics/refusal.ts";
import type { SheetRow } from "./sheets.ts";

/** What the column of names may be called, the surest first. */
const NAME_HEADINGS = ["name", "charactername", "character", "fighter", "screenname"];
const SEPARATORS = ["\t", ";", ",", "|", ":"];
/** A title and notes may stand above the header, but not without end. */
const MOST_LINES_ABOVE = 50;

interface Line {
  line: number;
  cells: string[];
}

/** The rows of a table as a spreadsheet saves it. The column of names comes out as `name`. */
export function parseTable(text: string): SheetRow[] {
  const { separator, above } = findHeader(text);
  const [header, ...lines] = readLines(text.split("\n").slice(above).join("\n"), separator, above) as [Line, ...Line[]];
  const folded = header.cells.map(foldName);
  const nameAt = NAME_HEADINGS.map((heading) => folded.indexOf(heading)).find((at) => at >= 0);
  const headings = header.cells.map((heading, at) => (at === nameAt ? "name" : heading));
  const twice = headings.find((heading, at) => heading !== "" && folded.indexOf(folded[at] ?? "") !== at);
  if (twice !== undefined) refuse("repeated-column", `Two columns are called "${twice}".`, { line: header.line });
  return lines.filter(({ cells }) => isCharacter(cells, folded)).map((line) => rowOf(line, headings));
}

/** Not an empty row, a heading or note on a row of its own, the header again, a row of dashes, or a total. */
function isCharacter(cells: readonly string[], header: readonly string[]): boolean {
  const filled = cells.filter((cell) => /[^\s:-]/.test(cell));
  if (filled.length < Math.min(2, header.filter(Boolean).length) || /^(?:sub|grand )?totals?:?$/i.test(filled[0] ?? ""))
    return false;
  return cells.some((cell, at) => foldName(cell) !== (header[at] ?? ""));
}

function rowOf({ line, cells }: Line, headings: readonly string[]): SheetRow {
  if (cells.slice(headings.length).some(Boolean)) {
    refuse(
      "too-many-cells",
      "This row has more cells than the header; put quotes around a cell that holds the separator.",
      { line },
    );
  }
  const pairs = headings.map((heading, at) => [heading, cells[at] ?? ""] as const);
  return { place: { line }, fields: Object.fromEntries(pairs.filter(([heading]) => heading !== "")) };
}

/** The header is the first line with a column of names, and its separator is the one that splits it most. */
function findHeader(text: string): { separator: string; above: number } {
  const found = text.split("\n", MOST_LINES_ABOVE).flatMap((line, above) =>
    SEPARATORS.map((separator) => ({ separator, above, cells: line.split(separator).map(foldName) }))
      .filter(({ cells }) => cells.some((cell) => NAME_HEADINGS.includes(cell)))
      .map(({ cells, ...header }) => ({ ...header, columns: cells.filter(Boolean).length }))
      .sort((a, b) => b.columns - a.columns),
  );
  const header = found.find(({ columns }) => columns > 1) ?? found[0];
  return header ?? refuse("no-header", 'The sheets need a header row with a column called "name".', { line: 1 });
}

function readLines(text: string, separator: string, above: number): Line[] {
  const lines: Line[] = [];
  let line = above + 1;
  try {
    for (const cells of parse(text, {
      delimiter: separator,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: separator !== "\t",
    })) {
      lines.push({ line, cells: cells.map(plainCell) });
      line += cells.join("").split("\n").length;
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const open = text.split("\n").findIndex((each) => each.split('"').length % 2 === 0);
    refuse("not-csv", "A quote is opened here and never closed.", { line: above + Math.max(open, 0) + 1 });
  }
  return lines;
}

/** Spreadsheets keep a cell as text with a leading ' or with ="...". */
function plainCell(cell: string): string {
  return cell
    .trim()
    .replace(/^="(.*)"$/, "$1")
    .replace(/^'(?=[\d=+\-@])/, "")
    .replace(/\s+/g, " ");
}
