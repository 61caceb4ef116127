import type { Tables } from "../community/rows.ts";
import type { Table } from "../community/storage.ts";

type Row = Record<string, unknown>;

/** JSON is kept as text, since PostgreSQL's jsonb would reorder it, and truth as 0 or 1, since SQLite has no other. */
const CODED: { [T in Table]: { [Column in keyof Tables[T]]?: "json" | "truth" } } = {
  accounts: { founder: "truth" },
  tokens: {},
  links: {},
  communities: { options: "json", transcripts: "json", defaultsWaitForStaff: "truth", hideOdds: "truth" },
  rulebooks: {},
  members: { banned: "truth" },
  characters: { aliases: "json", sheets: "json" },
  scenes: { chain: "json" },
  fights: {
    chain: "json",
    cast: "json",
    setup: "json",
    state: "json",
    held: "json",
    imposed: "json",
    summary: "json",
    clock: "json",
  },
  seats: {},
  entries: { repeat: "json" },
  texts: { prose: "json", hidden: "truth" },
  postings: { effects: "json", reversed: "truth" },
  pages: { subject: "json", counts: "json", marks: "json" },
  challenges: { terms: "json", fighters: "json", agreed: "json" },
  submissions: { ruling: "json", fights: "json" },
  tasks: { open: "truth" },
  log: { detail: "json" },
  tournaments: { terms: "json", bracket: "json", bouts: "json" },
  places: { keys: "json" },
  identities: {},
  channels: {},
  memos: { value: "json" },
  letters: { body: "json", givenUp: "truth" },
  counters: {},
};

export const TABLES = Object.keys(CODED) as Table[];

/** The columns that tell a table's rows apart, and order them. */
export function keyOf(table: Table): string[] {
  return table === "entries" || table === "texts" ? ["record", "index"] : ["id"];
}

export function encodeValue(table: Table, column: string, value: unknown): unknown {
  if (value === null || value === undefined) return null;
  const coding = (CODED[table] as Row)[column];
  if (coding === "json") return JSON.stringify(value);
  if (coding === "truth") return value ? 1 : 0;
  return typeof value === "string" ? storable(value) : value;
}

/** PostgreSQL's text cannot hold a NUL. */
export function storable(text: string): string {
  return text.replaceAll("\0", "\ufffd");
}

export function encode(table: Table, row: object): Row {
  const encoded: Row = {};
  for (const [column, value] of Object.entries(row)) encoded[column] = encodeValue(table, column, value);
  return encoded;
}

export function decode<T extends Table>(table: T, row: Row): Tables[T] {
  for (const [column, coding] of Object.entries(CODED[table])) {
    const value = row[column];
    if (value !== null && value !== undefined)
      row[column] = coding === "json" ? JSON.parse(value as string) : value === 1;
  }
  return row as unknown as Tables[T];
}
