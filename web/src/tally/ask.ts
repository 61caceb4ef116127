import type { Fields } from "../../../src/referee/schema.ts";

/** A page of the transcript. Its bytes are read only in the worker. */
export interface Source {
  /** Tells two files of one name apart. */
  serial: number;
  name: string;
  content: Blob;
}

/** House rules, a rulebook or sheets. */
export interface Paper {
  name: string;
  text: string;
}

/** What the user says in place of what was worked out. */
export interface Corrections {
  rulebook?: string | undefined;
  type?: string | undefined;
  terms?: Fields | undefined;
  /** House options, and the rulebook that they belong to. */
  options?: { rulebook: string; values: Fields } | undefined;
  /** Sheets typed on the page, where there is no file of them. */
  fighters?: (Fields & { name: string })[] | undefined;
  timezone?: string | undefined;
  asOf?: number | undefined;
}

export interface Answer {
  id: string;
  ask: string;
  choice: string;
}

export interface Ask {
  sources: Source[];
  rules: Paper | undefined;
  sheets: Paper | undefined;
  corrections: Corrections;
  answers: Answer[];
  /** Which of the fights to show. */
  fight: number;
}

let serials = 0;

export function sourceOf(name: string, content: Blob | string): Source {
  return { serial: serials++, name, content: new Blob([content]) };
}
