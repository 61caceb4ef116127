import { CsvError, parse } from "csv-parse/browser/esm/sync";

/** The library is slow on a row of another width than the first. With more of them than this, it is no table. */
const MOST_RAGGED = 50_000;

export interface CsvRow {
  /** Where it starts. */
  line: number;
  cells: string[];
}

/** The rows that are not blank, however ragged; or the line at which the text, with so many lines `above` it, stops being CSV. */
export function splitCsv(text: string, separator: string, above: number): CsvRow[] | { brokenAt: number } {
  const rows: CsvRow[] = [];
  let ragged = 0;
  const keep = (cells: string[], { lines }: { lines: number }): null => {
    rows.push({ line: above + lines + 1 - cells.join("").split("\n").length, cells });
    if (cells.length === rows[0]?.cells.length || ++ragged <= MOST_RAGGED) return null;
    throw new CsvError("CSV_RECORD_INCONSISTENT_FIELDS_LENGTH", "Too many ragged rows", {} as never, { lines });
  };
  const { stackTraceLimit } = Error;
  // The library makes an error for each ragged row, and its stack trace costs ten times the row.
  Error.stackTraceLimit = 0;
  try {
    parse(text, {
      delimiter: separator,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      ltrim: separator !== "\t",
      on_record: keep,
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { brokenAt: above + (Number(error.lines) || 1) };
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
