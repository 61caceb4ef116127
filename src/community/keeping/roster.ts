import * as z from "zod";
import { foldName } from "../../basics/names.ts";
import { attempt, Refusal, refuse } from "../../basics/refusal.ts";
import type { Character } from "../../referee/books.ts";
import { type Fields, fit, nameSchema, schemaOf } from "../../referee/schema.ts";
import type { Balances } from "../../referee/upkeep.ts";
import { makeCsv } from "../../reports/csv.ts";
import { columnsOf } from "../../tally/sheets/columns.ts";
import { rosterSchema } from "../../tally/sheets/roster.ts";
import { parseTable } from "../../tally/sheets/table.ts";
import { tidy } from "../../transcripts/decode.ts";
import { usernames } from "../people/communities.ts";
import type { CharacterRow } from "../rows.ts";
import { newId } from "../secrets.ts";
import type { Reads } from "../storage.ts";
import { type Hall, logDeed, need, type Visit } from "../visit.ts";
import { openBooks, post, quietMargin, sheetAt } from "./books.ts";
import { Cast, MAX_CHARACTERS } from "./characters.ts";

const XP_ALONE: Balances = {
  columns: () => ({ xp: z.int().min(0).optional() }),
  open: (character, { xp }) => (typeof xp === "number" ? [{ on: { character }, count: "xp", by: xp }] : []),
  read: (character, books) => ({ xp: books.count({ character }, "xp") }),
};

const balancesOf = ({ rulebook }: Hall<Reads>): Balances => rulebook.upkeep?.balances ?? XP_ALONE;

export interface RosterRow {
  line: number;
  name: string;
  /** What the row was read as, or else why it cannot be taken. */
  sheet?: Fields;
  balances?: Fields;
  error?: string;
}

export interface RosterReport {
  imported: boolean;
  rows: RosterRow[];
  /** Columns that no rule reads, and players who are not members. */
  notes: string[];
}

/** Takes every row or none. A preview changes nothing. */
export async function importRoster(visit: Visit, csv: string, preview: boolean): Promise<RosterReport> {
  need(visit, "staff");
  const { rows, characters, notes } = await readRoster(visit, csv);
  if (preview || rows.some(({ error }) => error !== undefined)) return { imported: false, rows, notes };
  await visit.db.insert("characters", ...characters);
  const books = await openBooks(visit);
  const effects = rows.flatMap(({ name, balances = {} }) =>
    balancesOf(visit).open(name, balances, books, quietMargin(visit)),
  );
  await post(
    visit,
    books,
    effects,
    await logDeed(visit, "import-roster", visit.community.id, "", { characters: rows.length }),
  );
  return { imported: true, rows, notes };
}

async function readRoster(
  visit: Visit,
  csv: string,
): Promise<Omit<RosterReport, "imported"> & { characters: CharacterRow[] }> {
  const table = parseTable(tidy(csv));
  if (table.length === 0) refuse("no-sheets", "There are no characters in this roster.");
  if (table.length > MAX_CHARACTERS) refuse("too-many", `A community has at most ${MAX_CHARACTERS} characters.`);
  const balanceShape = schemaOf(balancesOf(visit).columns).shape;
  const schema = rosterSchema(visit.rulebook).extend({ player: nameSchema().optional(), ...balanceShape });
  const columns = columnsOf(schema.shape, Object.keys(table[0]?.fields ?? {}));
  const [cast, members, books] = [await Cast.of(visit), await membersByName(visit), await openBooks(visit)];
  const characters: CharacterRow[] = [];
  const notes = columns.unused.map((heading) => `No rule reads the column "${heading}".`);
  const rows = table.map(({ fields, place: { line } }): RosterRow => {
    const read = attempt(() => {
      const { name, aliases = [], player, ...values } = fit(schema, columns.sheetOf(fields)) as Character<Fields>;
      const part = (inBooks: boolean): Fields =>
        Object.fromEntries(Object.entries(values).filter(([key]) => key in balanceShape === inBooks));
      const [sheet, balances] = [fit(schemaOf(visit.rulebook.sheet), part(false)), part(true)];
      // Tried now, so that a preview names the rows that the books would refuse.
      balancesOf(visit).open(name, balances, books, quietMargin(visit));
      const owner = members.get(foldName(String(player ?? ""))) ?? null;
      if (player !== undefined && owner === null)
        notes.push(`Line ${line}: ${player} is not a member, so ${name} is nobody's for now.`);
      const row = { id: newId(), community: visit.community.id, name, aliases: [aliases].flat() as string[], owner };
      characters.push({ ...row, sheets: [{ since: visit.now, sheet }], standing: "active" });
      cast.add(characters.at(-1) as CharacterRow);
      return { line, name, sheet, balances };
    });
    return read instanceof Refusal ? { line, name: String(fields.name), error: read.message } : read;
  });
  return { rows, characters, notes };
}

async function membersByName({ db, community }: Hall<Reads>): Promise<Map<string, string>> {
  const accounts = (await db.list("members", { community: community.id })).map(({ account }) => account);
  const nameOf = await usernames(db, accounts);
  return new Map(accounts.map((account) => [foldName(nameOf(account) ?? account), account]));
}

/** The roster as it is today, in the form that `importRoster` takes. */
export async function exportRoster(visit: Visit<Reads>): Promise<string> {
  const active = (await Cast.of(visit)).all.filter(({ standing }) => standing === "active");
  const [books, nameOf] = [
    await openBooks(visit),
    await usernames(
      visit.db,
      active.map(({ owner }) => owner),
    ),
  ];
  const { columns, read } = balancesOf(visit);
  const keys = [...Object.keys(schemaOf(visit.rulebook.sheet).shape), ...Object.keys(schemaOf(columns).shape)];
  const header = [...new Set(["name", "aliases", "player", ...keys])];
  const rows = active.map((row) => {
    const values: Fields = {
      ...sheetAt(visit, row, visit.now),
      ...read(row.name, books),
      aliases: row.aliases,
      player: nameOf(row.owner),
    };
    return header.map((key) => cellOf(values[key]));
  });
  // The mark makes Excel read it as UTF-8.
  return `\ufeff${makeCsv([header, ...rows])}`;
}

function cellOf(value: unknown): string | number | undefined {
  if (value === null || value === undefined) return undefined;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string" || typeof value === "number") return value;
  const plainList = Array.isArray(value) && value.every((item) => typeof item === "string" && !/[,;|]/.test(item));
  return plainList ? value.join(", ") : JSON.stringify(value);
}
