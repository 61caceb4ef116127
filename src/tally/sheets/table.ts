import { foldName } from "../../basics/names.ts";
import { refuse } from "../../basics/refusal.ts";
import { type CsvRow, splitCsv } from "../../transcripts/csv.ts";
import type { SheetRow } from "./sheets.ts";

/** What the column of names may be called, the surest first. */
const NAME_HEADINGS = ["name", "charactername", "character", "fighter", "cat", "lion", "screenname"];
const SEPARATORS = ["\t", ";", ",", "|", ":"];
/** A title and notes may stand above the header, but not without end. */
const MOST_LINES_ABOVE = 50;
const MOST_LINES = 50_000;
const UNCLOSED = "A quote is opened here and never closed.";
const TOO_MANY_CELLS = "This row has more cells than the header; put quotes around a cell that holds the separator.";

interface Line extends CsvRow {
  unclosed?: boolean;
}

export interface Table {
  headings: string[];
  rows: SheetRow[];
  /** The rows that could not be split into their cells. */
  faults: { line: number; name: string; code: string; message: string }[];
  /** The rows with something in them that were taken for a heading, a note or a total. */
  passedOver: { line: number; text: string }[];
}

/** The rows of a table as a spreadsheet saves it. The column of names comes out as `name`. */
export function parseTable(text: string): SheetRow[] {
  const { rows, faults } = readTable(text);
  const [fault] = faults;
  return fault === undefined ? rows : refuse(fault.code, fault.message, { line: fault.line });
}

/** The same, where one bad row must not hide the others. */
export function readTable(text: string): Table {
  const { separator, above } = findHeader(text);
  const texts = text.split("\n");
  // A spreadsheet may save all its empty rows.
  const end = texts.findLastIndex((line) => /[^\s,;]/.test(line)) + 1;
  if (end > MOST_LINES) refuse("too-large", "The table has over 50,000 lines.", { line: MOST_LINES + 1 });
  const [header, ...lines] = readLines(texts.slice(above, end), separator, above) as [Line, ...Line[]];
  if (header.unclosed) refuse("not-csv", UNCLOSED, { line: header.line });
  const folded = header.cells.map(foldName);
  const nameAt = NAME_HEADINGS.map((heading) => folded.indexOf(heading)).find((at) => at >= 0) ?? 0;
  const headings = header.cells.map((heading, at) => (at === nameAt ? "name" : heading));
  const twice = headings.find((heading, at) => heading !== "" && folded.indexOf(folded[at] ?? "") !== at);
  if (twice !== undefined) refuse("repeated-column", `Two columns are called "${twice}".`, { line: header.line });
  const table: Table = { headings: headings.filter(Boolean), rows: [], faults: [], passedOver: [] };
  for (const { line, cells, unclosed } of lines) {
    const name = cells[nameAt] ?? "";
    if (unclosed) table.faults.push({ line, name, code: "not-csv", message: UNCLOSED });
    else if (!isCharacter(cells, folded)) {
      if (/[^\s:-]/.test(name) && foldName(name) !== folded[nameAt]) table.passedOver.push({ line, text: name });
    } else if (cells.slice(headings.length).some(Boolean)) {
      table.faults.push({ line, name, code: "too-many-cells", message: TOO_MANY_CELLS });
    } else table.rows.push(rowOf({ line, cells }, headings));
  }
  return table;
}

/** Not an empty row, a heading or note on a row of its own, the header again, a row of dashes, or a total. */
function isCharacter(cells: readonly string[], header: readonly string[]): boolean {
  const filled = cells.filter((cell) => /[^\s:-]/.test(cell));
  if (filled.length < Math.min(2, header.filter(Boolean).length) || /^(?:sub|grand )?totals?:?$/i.test(filled[0] ?? ""))
    return false;
  return cells.some((cell, at) => foldName(cell) !== (header[at] ?? ""));
}

function rowOf({ line, cells }: Line, headings: readonly string[]): SheetRow {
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

function readLines(texts: readonly string[], separator: string, above: number): Line[] {
  const stray = strayQuotesIn(texts, separator);
  // Such a line is read without its quotes, so that it cannot swallow the rows below it.
  const mended = texts.map((text, at) => (stray.has(at) ? text.replaceAll('"', "") : text));
  const lines = splitCells(mended.join("\n"), separator, above) ?? refuse("not-csv", UNCLOSED, { line: above + 1 });
  return lines.map((each) => ({ ...each, unclosed: stray.has(each.line - above - 1) }));
}

/** The lines that open a quoted cell which the next quote does not close, as it does for a cell of several lines. */
function strayQuotesIn(texts: readonly string[], separator: string): Set<number> {
  const stray = new Set<number>();
  let open: number | undefined;
  for (const [at, text] of texts.entries()) {
    for (const { startsCell, endsCell } of quotesIn(text, separator)) {
      const closes = open !== undefined && (endsCell || open === at);
      if (open !== undefined && !closes) stray.add(open);
      open = startsCell && !closes ? at : undefined;
    }
  }
  return open === undefined ? stray : stray.add(open);
}

function quotesIn(text: string, separator: string): { startsCell: boolean; endsCell: boolean }[] {
  // A doubled quote is a character of its cell, or an empty cell.
  const parts = `${separator}${text}${separator}`.replaceAll('""', "").replaceAll(" ", "").split('"');
  return parts.slice(1).map((after, at) => ({
    startsCell: parts[at]?.endsWith(separator) === true,
    endsCell: after.startsWith(separator),
  }));
}

/** Nothing, if a quote is left open. */
function splitCells(text: string, separator: string, above: number): Line[] | undefined {
  const rows = splitCsv(text, separator, above);
  return "brokenAt" in rows ? undefined : rows.map(({ line, cells }) => ({ line, cells: cells.map(plainCell) }));
}

/** Spreadsheets keep a cell as text with a leading ' or with ="...". */
function plainCell(cell: string): string {
  return cell
    .trim()
    .replace(/^="(.*)"$/, "$1")
    .replace(/^'(?=[\d=+\-@])/, "")
    .replace(/\s+/g, " ");
}
