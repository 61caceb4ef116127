import { excerpt } from "../../../basics/wording.ts";
import { makeLimit } from "../../../dice/limits.ts";
import { Misfit, type Path } from "../../../referee/schema.ts";
import { isFields } from "../../../referee/scripts/compare.ts";
import { LIMITS } from "../limits.ts";
import { either, eitherRow, FLAG, listOfType, makeType, NUMBER, type Type, type Value } from "./types.ts";

export interface Table {
  name: string;
  words: Map<string, Value>;
  /** In rising order, and none overlaps another. */
  ranges: { from: number; to: number; value: Value; key: string }[];
  otherwise: Value | undefined;
}

export function lookUp({ words, ranges, otherwise }: Table, key: Value): Value | undefined {
  if (typeof key !== "number") return words.get(String(key)) ?? otherwise;
  let [low, high] = [0, ranges.length - 1];
  while (low <= high) {
    const middle = (low + high) >> 1;
    const range = ranges[middle] as Table["ranges"][number];
    if (key < range.from) high = middle - 1;
    else if (key > range.to) low = middle + 1;
    else return range.value;
  }
  return otherwise;
}

const FIGURE = String.raw`(-?\d+(?:\.\d+)?)`;
const RANGE = new RegExp(`^${FIGURE}(?: ?(?:-|–|\\.\\.|to) ?${FIGURE}|( ?\\+| or more)|( or less))?$`);

/** `7`, `1-5`, `15+`, `4 or less` */
function parseRange(key: string): { from: number; to: number } | undefined {
  const [, first, last, up, down] = RANGE.exec(key) ?? [];
  if (first === undefined) return undefined;
  return { from: down ? -Infinity : Number(first), to: up ? Infinity : Number(last ?? first) };
}

interface Cell {
  type: Type;
  value: Value;
}

function misfit(message: string, path: Path): never {
  throw new Misfit("invalid-table", message, path);
}

/** Adds the table, and those inside it, to `tables`. Its value is its place there. */
export function compileTable(written: Record<string, unknown>, path: Path, tables: Table[]): Cell {
  const table: Table = { name: path.slice(1).join(" › "), words: new Map(), ranges: [], otherwise: undefined };
  const value = tables.push(table) - 1;
  const { columns, ...entries } = written;
  if (Object.keys(entries).length > LIMITS.tableRows)
    misfit(`A table can have at most ${makeLimit(LIMITS.tableRows)} rows.`, path);
  const rows = new Map<string, Type>();
  const types: Type[] = [];
  for (const [key, entry] of Object.entries(entries)) {
    const at = [...path, key];
    const cell = compileCell(columns === undefined ? entry : underColumns(columns, entry, at), at, tables);
    const range = parseRange(key);
    types.push(cell.type);
    if (range !== undefined) table.ranges.push({ ...range, value: cell.value, key });
    else if (key === "else") table.otherwise = cell.value;
    else if (/^[<>≤≥]|^(?=[-\d,/ ]+$)[-\d]+[-,/ ]/.test(key))
      misfit(`Write a range as 1-5, 15+ or "4 or less", not "${excerpt(key)}".`, at);
    else {
      table.words.set(key, cell.value);
      rows.set(key, cell.type);
    }
  }
  if (types.length === 0) misfit(`The table ${table.name} has no rows.`, path);
  checkRanges(table, path);
  const [numbered, open] = [table.ranges.length > 0, table.otherwise !== undefined];
  const of = types.reduce<Type | undefined>((all, type) => all && eitherRow(all, type), types[0]);
  if (of === undefined && (numbered || open)) {
    const kinds = [...new Set(types.map(makeType))];
    const mix = kinds.length > 1 ? kinds.join(" and ") : "columns of different kinds";
    misfit(`The rows of ${table.name} must be of one kind, but it has ${mix}.`, path);
  }
  return { type: { kind: "table", of, rows, numbered, open }, value };
}

function underColumns(columns: unknown, row: unknown, path: Path): Record<string, unknown> {
  const names = Array.isArray(columns) ? columns.map(String) : [];
  if (names.length === 0 || new Set(names).size < names.length) {
    misfit("columns must be a list of different words or ranges.", [...path.slice(0, -1), "columns"]);
  }
  if (!Array.isArray(row) || row.length !== names.length) {
    misfit(`This row must be a list of ${names.length} values, one for each column.`, path);
  }
  return Object.fromEntries(names.map((name, index) => [name, row[index]]));
}

function checkRanges({ ranges }: Table, path: Path): void {
  ranges.sort((a, b) => (a.from < b.from ? -1 : 1));
  for (const [index, { from, to, key }] of ranges.entries()) {
    const before = ranges[index - 1];
    if (from > to) misfit(`The range ${key} runs backwards.`, [...path, key]);
    if (before !== undefined && before.to >= from) misfit(`The rows ${before.key} and ${key} overlap.`, [...path, key]);
  }
}

function compileCell(value: unknown, path: Path, tables: Table[]): Cell {
  if (typeof value === "number") {
    if (!(Math.abs(value) <= LIMITS.number)) misfit(`A number can be at most ${makeLimit(LIMITS.number)}.`, path);
    return { type: NUMBER, value };
  }
  if (typeof value === "boolean") return { type: FLAG, value };
  if (typeof value === "string") {
    if (value.length > LIMITS.textLength) misfit(`A text can have at most ${LIMITS.textLength} characters.`, path);
    return { type: { kind: "text", words: [value] }, value };
  }
  if (isFields(value)) return compileTable(value, path, tables);
  if (!Array.isArray(value)) return misfit("A row must hold a number, a word, true or false, a list or a table.", path);
  if (value.length > LIMITS.listLength) misfit(`A list can have at most ${makeLimit(LIMITS.listLength)} items.`, path);
  const cells = value.map((item, index) => compileCell(item, [...path, index], tables));
  const kinds = new Set(cells.map(({ type }) => type.kind));
  if (kinds.size > 1 || kinds.has("list") || kinds.has("table")) {
    misfit("A list in a table must be all numbers or all words. For a row of mixed values, name the columns.", path);
  }
  const of = cells.reduce<Type | undefined>((all, { type }) => all && either(all, type), cells[0]?.type);
  return { type: listOfType(of), value: cells.map((cell) => cell.value) };
}
