import * as z from "zod";
import { foldName } from "../../basics/names.ts";
import { refuse } from "../../basics/refusal.ts";
import { nearest } from "../../basics/wording.ts";
import type { Fields } from "../../referee/schema.ts";
import { fromText } from "../loose.ts";
import { type Measure, measured } from "./units.ts";

/** What people put in a cell that has no value. */
const BLANK = /^(?:|-+|[–—]|n\/?a|none|null)$/i;

/** Where a column's cells go: a key of the sheet, or one part of a key, as `combat` is of `dice`. */
interface Column {
  key: string;
  part?: string;
}

export interface Columns {
  /** A row as a script would give it. */
  sheetOf(cells: Fields): Fields;
  /** The community's own columns, which no rule reads. */
  unused: string[];
}

/**
 * Matches a table's headings to a sheet's keys, whatever their case and spacing. A key's schema can name more
 * headings for itself with the metadata `headings`, and the columns that are joined by dashes to make it with `joins`.
 */
export function columnsOf(shape: z.ZodRawShape, headings: readonly string[]): Columns {
  const known = knownHeadings(shape);
  const columns = new Map(headings.map((heading) => [heading, known.get(foldName(heading))]));
  const unused = headings.filter((heading) => columns.get(heading) === undefined);
  const missing = Object.keys(shape).filter((key) => ![...columns.values()].some((column) => column?.key === key));
  for (const heading of unused) {
    const meant = nearest(
      foldName(heading),
      missing.filter((key) => key[0] === foldName(heading)[0]),
    );
    if (meant !== undefined) refuse("unknown-column", `There is no column "${heading}"; did you mean "${meant}"?`);
  }
  return { unused, sheetOf: (cells) => sheetOf(shape, columns, cells) };
}

interface Meta {
  headings?: string[];
  joins?: string[];
  measure?: Measure;
  /** Other words for some of its values. */
  spellings?: Record<string, string>;
}

const metaOf = (schema: z.core.$ZodType): Meta => (z.globalRegistry.get(schema) ?? {}) as Meta;

function knownHeadings(shape: z.ZodRawShape): Map<string, Column> {
  const known = new Map<string, Column>();
  for (const [key, schema] of Object.entries(shape)) {
    for (const part of metaOf(schema).joins ?? partsOf(schema)) {
      const singular = key.replace(/s$/, "");
      const headings = [part, key + part, part + key, singular + part, part + singular];
      for (const heading of headings) known.set(foldName(heading), { key, part });
    }
  }
  for (const [key, schema] of Object.entries(shape)) {
    for (const heading of [key, ...(metaOf(schema).headings ?? [])]) known.set(foldName(heading), { key });
  }
  return known;
}

function partsOf(schema: z.core.$ZodType): string[] {
  const json = z.toJSONSchema(schema as z.ZodType, { io: "input", unrepresentable: "any" });
  const names = typeof json.propertyNames === "object" ? json.propertyNames.enum : undefined;
  return names?.map(String) ?? Object.keys(json.properties ?? {});
}

function sheetOf(shape: z.ZodRawShape, columns: ReadonlyMap<string, Column | undefined>, cells: Fields): Fields {
  const sheet: Fields = {};
  const parts = new Map<string, Fields>();
  for (const [heading, column] of columns) {
    const text = String(cells[heading] ?? "");
    if (column === undefined || (BLANK.test(text) && (column.key !== "name" || text === ""))) continue;
    const { key, part } = column;
    const schema = shape[key] as z.core.$ZodType;
    const { measure, spellings = {} } = metaOf(schema);
    const plain = Object.entries(spellings).find(([word]) => foldName(word) === foldName(text))?.[1] ?? text;
    if (part === undefined) sheet[key] = fromText(schema, measure ? measured(text, heading, measure) : plain);
    else parts.set(key, { ...parts.get(key), [part]: fromText(z.number(), text) });
  }
  for (const [key, values] of parts) {
    const { joins } = metaOf(shape[key] as z.core.$ZodType);
    sheet[key] ??= joins === undefined ? values : joins.map((part) => values[part] ?? "").join("-");
  }
  return sheet;
}
