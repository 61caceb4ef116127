import type { Place } from "../../basics/refusal.ts";
import type { Fields } from "../../referee/schema.ts";

/** One character as the file has it, before any rulebook has looked at it. */
export interface SheetRow {
  place: Place;
  fields: Fields;
}

export interface Sheets {
  rows: SheetRow[];
  /** From a spreadsheet: every value is text, and a column may be the community's own. */
  cells: boolean;
}
