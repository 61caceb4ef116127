import { sum } from "../../../dice/source.ts";
import type { Bout } from "../play/bout.ts";

export type Type =
  | { kind: "number" | "flag" | "dice" | "fighter" }
  /** `words` is all that it can be, where that is known; `literal` marks one that the formula spells out. */
  | { kind: "text"; words?: readonly string[] | undefined; literal?: boolean }
  /** `of` is absent for the empty list. */
  | { kind: "list"; of: Type | undefined }
  /** `of` is absent when the rows are of different kinds. */
  | { kind: "table"; of: Type | undefined; rows: ReadonlyMap<string, Type>; numbered: boolean; open: boolean };

export const NUMBER: Type = { kind: "number" };
export const FLAG: Type = { kind: "flag" };
export const TEXT: Type = { kind: "text" };
export const DICE: Type = { kind: "dice" };
export const FIGHTER: Type = { kind: "fighter" };
export const listOfType = (of: Type | undefined): Type => ({ kind: "list", of });

/** Dice count as their total where a number is wanted, and as their faces where a list is. */
export interface Rolled {
  faces: number[];
  total: number;
}

export function rolledOf(faces: number[]): Rolled {
  return { faces, total: sum(faces) };
}

/** Plain JSON, so that it can wait in a fight's state. A fighter or a table is its number. */
export type Value = number | boolean | string | Rolled | Value[];

/** What a running formula can reach. */
export interface Frame {
  bout: Bout;
  me: number;
  /** The values of names that steps have set. */
  slots: (Value | null)[];
}

export type Run<T = Value> = (frame: Frame) => T;

export interface Typed {
  type: Type;
  run: Run;
}

/** Something that every fighter has. */
export interface Trait {
  type: Type;
  get(bout: Bout, who: number): Value;
  /** Only for what steps may change. `adding` is set for `+=` and `-=`. */
  set?(bout: Bout, who: number, value: Value, adding: boolean): void;
}

/** A formula that cannot go on, in play. The cause ends the sentence "The formula failed: ...". */
export class Failure extends Error {}

export function fail(cause: string): never {
  throw new Failure(cause);
}

const KIND_NAMES = {
  number: "a number",
  flag: "true or false",
  text: "a word",
  dice: "dice",
  fighter: "a fighter",
  list: "a list",
  table: "a table",
};

export function makeType(type: Type): string {
  if (type.kind !== "list" || type.of === undefined) return KIND_NAMES[type.kind];
  return `a list of ${{ text: "words", flag: "true or false" }[type.of.kind as string] ?? `${type.of.kind}s`}`;
}

/** Past this, a type forgets which words it can be, to keep loading quick. */
const MOST_WORDS = 200;

/** The one type that holds both, if there is one. */
export function either(a: Type, b: Type): Type | undefined {
  if (a === b) return a;
  if (a.kind === "text" && b.kind === "text") {
    const words = a.words && b.words && [...new Set([...a.words, ...b.words])];
    return words !== undefined && words.length <= MOST_WORDS ? { kind: "text", words } : TEXT;
  }
  if (a.kind === "list" && b.kind === "list") {
    if (a.of === undefined || b.of === undefined) return a.of === undefined ? b : a;
    const of = either(a.of, b.of);
    return of && listOfType(of);
  }
  if (a.kind === "table" && b.kind === "table") return eitherTable(a, b);
  return a.kind === b.kind ? a : undefined;
}

const namesDice = (type: Type): boolean =>
  type.kind === "text" && (type.words?.every((word) => /^\d*d\d/i.test(word)) ?? false);

/** The same for the rows of a table, where a plain number may stand among dice. */
export function eitherRow(a: Type, b: Type): Type | undefined {
  if (a.kind === "number" && namesDice(b)) return b;
  return b.kind === "number" && namesDice(a) ? a : either(a, b);
}

export type TableType = Type & { kind: "table" };

function eitherTable(a: TableType, b: TableType): Type | undefined {
  const rows = new Map(a.rows);
  for (const [name, type] of b.rows) {
    const both = eitherRow(rows.get(name) ?? type, type);
    if (both === undefined) return undefined;
    rows.set(name, both);
  }
  const of = a.of && b.of && eitherRow(a.of, b.of);
  const [numbered, open] = [a.numbered || b.numbered, a.open || b.open];
  // A row that is found by number or by `else` has no name to give its kind.
  return of === undefined && (numbered || open) ? undefined : { kind: "table", of, rows, numbered, open };
}

/** The formula as one of the wanted kind, if it can stand for one. */
export function converted(typed: Typed, wanted: Type): Typed | undefined {
  const { type, run } = typed;
  if (type.kind === "dice" && wanted.kind === "number") {
    return { type: NUMBER, run: (frame) => (run(frame) as Rolled).total };
  }
  if (type.kind === "dice" && wanted.kind === "list" && (wanted.of?.kind ?? "number") === "number") {
    return { type: listOfType(NUMBER), run: (frame) => (run(frame) as Rolled).faces };
  }
  if (type.kind === "number" && wanted.kind === "dice") {
    return { type: DICE, run: (frame) => ({ faces: [], total: run(frame) as number }) };
  }
  if (type.kind === "list" && type.of?.kind === "number" && wanted.kind === "dice") {
    return { type: DICE, run: (frame) => rolledOf(run(frame) as number[]) };
  }
  const both = either(type, wanted);
  const mixesRows = wanted.kind === "table" && wanted.of !== undefined && both?.kind === "table" && !both.of;
  return both === undefined || mixesRows ? undefined : typed;
}

/** So that 0.1 + 0.2 is 0.3, and -0 is 0. */
export function tidy(number: number): number {
  return (Number.isInteger(number) ? number : Math.round(number * 1e9) / 1e9) + 0;
}
