import { type Place, refuse } from "../../basics/refusal.ts";
import { checkDocumentSize, type Located, parseDocument } from "../../referee/document.ts";
import type { Fields, Path } from "../../referee/schema.ts";
import { isFields } from "../../referee/scripts/compare.ts";
import { parseTable } from "./table.ts";

const MAX_SHEETS = 10_000;

/** One character as the file has it, before any rulebook has looked at it. */
export interface SheetRow {
  place: Place;
  fields: Fields;
}

export interface Sheets {
  rows: SheetRow[];
  /** From a spreadsheet: every value is text, and a column may be the community's own. */
  cells: boolean;
  /** Only some fighters are meant to have one. */
  partial?: boolean;
}

/** The first line that is not blank or a comment opens a list, a map, or a key. */
const YAML_START = /^(?:[[{]|-(?:\s|--|$)|%YAML|[^,;\t|]+:(?:\s|$))/;

/** YAML, JSON or CSV, told apart by the file's ending, or else by how it starts. */
export function parseSheets(text: string, file?: string): Sheets {
  checkDocumentSize(text);
  const first = /^[ \t]*([^#\s].*)/m.exec(text)?.[1] ?? "";
  const cells = /\.[ct]sv$/i.test(file ?? "") || !(/\.(?:ya?ml|json)$/i.test(file ?? "") || YAML_START.test(first));
  const rows = cells ? parseTable(text) : documentRows(parseDocument(text));
  if (rows.length === 0) refuse("no-sheets", "There are no characters in these sheets.");
  if (rows.length > MAX_SHEETS) refuse("too-large", `There are over ${MAX_SHEETS} sheets; keep those of this fight.`);
  return { cells, rows: file === undefined ? rows : rows.map((row) => ({ ...row, place: { ...row.place, file } })) };
}

/** A list of characters, the same under a key such as `fighters`, or each sheet under its character's name. */
function documentRows({ value, lineOf }: Located): SheetRow[] {
  const key = ["fighters", "characters", "sheets"].find((each) => isFields(value) && Object.hasOwn(value, each));
  const [under, all]: [Path, unknown] = key === undefined ? [[], value] : [[key], (value as Fields)[key]];
  const row = (sheet: unknown, path: Path, name?: string): SheetRow => {
    const place = { line: lineOf(path) };
    if (!isFields(sheet)) refuse("not-a-sheet", "A sheet must look like { name: Ash, dice: 4d50 }.", place);
    return { place, fields: name === undefined ? sheet : { name, ...sheet } };
  };
  if (Array.isArray(all)) return all.map((sheet, index) => row(sheet, [...under, index]));
  if (!isFields(all) || (Object.hasOwn(all, "name") && !isFields(all.name))) return [row(all, under)];
  return Object.entries(all).map(([name, sheet]) => row(sheet, [...under, name], name));
}
