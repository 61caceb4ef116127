import { CsvError, parse } from "csv-parse/browser/esm/sync";

/** The cells of each row, however ragged; or the line, from 1, at which the text stops being CSV. */
export function splitCsv(text: string, separator: string): string[][] | { brokenAt: number } {
  const { stackTraceLimit } = Error;
  // The library makes an error for each short row, and its stack trace costs ten times the row.
  Error.stackTraceLimit = 0;
  try {
    return parse(text, {
      delimiter: separator,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: separator !== "\t",
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { brokenAt: Number(error.lines) || 1 };
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
