import * as z from "zod";
import { foldName } from "../../basics/names.ts";
import { attempt, Refusal, refuse } from "../../basics/refusal.ts";
import { countColumn } from "../../referee/balances.ts";
import type { Character, Effect } from "../../referee/books.ts";
import { blankPapers, marginOf } from "../../referee/desk.ts";
import { Ledger } from "../../referee/ledger.ts";
import { type Fields, fit, nameSchema, schemaOf } from "../../referee/schema.ts";
import type { Balance } from "../../referee/upkeep.ts";
import { columnsOf } from "../../tally/sheets/columns.ts";
import { rosterSchema } from "../../tally/sheets/roster.ts";
import { readTable } from "../../tally/sheets/table.ts";
import { tidy } from "../../transcripts/decode.ts";
import { usernames } from "../people/communities.ts";
import type { CharacterRow } from "../rows.ts";
import { newId } from "../secrets.ts";
import type { Reads } from "../storage.ts";
import { type Hall, logDeed, need, type Visit } from "../visit.ts";
import { openBooks, post } from "./books.ts";
import { Cast, MAX_ALIASES, MAX_CHARACTERS, parseSheet } from "./characters.ts";

export function balancesOf({ rulebook }: Hall<Reads>): Balance[] {
  return [countColumn("xp", "xp", ["experience", "exp", "total xp"]), ...(rulebook.upkeep?.balances ?? [])];
}

/** A roster's columns: who the character is, what is kept on its sheet, and what is kept in the books. */
export function rosterShape(hall: Hall<Reads>): z.ZodRawShape {
  const { name, aliases, ...sheet } = rosterSchema(hall.rulebook).shape;
  const kept = Object.entries(sheet).filter(([key]) => !hall.rulebook.upkeep?.fleeting?.includes(key));
  const player = nameSchema()
    .optional()
    .meta({ headings: ["played by", "player name", "mun", "username"] });
  const inBooks = balancesOf(hall).flatMap(({ columns }) => Object.entries(schemaOf(columns).shape));
  return { name, aliases, player, ...Object.fromEntries([...kept, ...inBooks]) };
}

interface RosterRow {
  line: number;
  name: string;
  /** What the row was read as, or else why it cannot be taken. */
  player?: string | undefined;
  aliases?: string[];
  sheet?: Fields;
  balances?: Fields;
  error?: string;
}

export interface RosterReport {
  imported: boolean;
  rows: RosterRow[];
  /** Columns that no rule reads, players who are not members, and whatever was assumed. */
  notes: string[];
}

/** A row whose cells make sense. */
interface Entry {
  line: number;
  character: Character<Fields>;
  aliases: string[];
  player: string | undefined;
  balances: Fields;
}

/** Takes every row or none. A preview changes nothing. */
export async function importRoster(visit: Visit, csv: string, preview: boolean): Promise<RosterReport> {
  need(visit, "staff");
  const { entries, bad, notes } = readRows(visit, csv);
  const [cast, members, books] = [await Cast.of(visit), await membersByName(visit), await openBooks(visit)];
  // One row may name another, as a servant's names an owner.
  const together = new Ledger([...books.characters(), ...entries.map(({ character }) => character)], books);
  const characters: CharacterRow[] = [];
  const effects: Effect[] = [];
  const read = entries.map((entry): RosterRow => {
    const { line, character, aliases, player, balances } = entry;
    const { name } = character;
    const taken = attempt(() => {
      const opened = openBalances(visit, entry, together);
      const owner = members.get(foldName(player ?? "")) ?? null;
      const sheets = [{ since: visit.now, sheet: opened.sheet }];
      const row: CharacterRow = {
        id: newId(),
        community: visit.community.id,
        name,
        aliases,
        owner,
        sheets,
        standing: "active",
      };
      cast.add(row);
      characters.push(row);
      effects.push(...opened.effects);
      const unowned = player !== undefined && owner === null;
      const remarks = [
        ...opened.notes,
        ...(unowned ? [`${player} is not a member, so ${name} is nobody's for now.`] : []),
      ];
      notes.push(...remarks.map((remark) => `Line ${line}: ${remark}`));
      return opened.sheet;
    });
    return taken instanceof Refusal
      ? { line, name, error: taken.message }
      : { line, name, player, aliases, sheet: taken, balances };
  });
  const rows = [...read, ...bad].sort((a, b) => a.line - b.line);
  if (preview || rows.some(({ error }) => error !== undefined)) return { imported: false, rows, notes };
  await visit.db.insert("characters", ...characters);
  const deed = await logDeed(visit, "import-roster", visit.community.id, "", { characters: rows.length, effects });
  await post(visit, books, effects, deed);
  return { imported: true, rows, notes };
}

function readRows(hall: Hall<Reads>, csv: string): { entries: Entry[]; bad: RosterRow[]; notes: string[] } {
  const { headings, rows, faults, passedOver } = readTable(tidy(csv));
  if (rows.length + faults.length === 0) refuse("no-sheets", "There are no characters in this roster.");
  if (rows.length > MAX_CHARACTERS) refuse("too-many", `A community has at most ${MAX_CHARACTERS} characters.`);
  const shape = rosterShape(hall);
  const [schema, columns] = [z.strictObject(shape), columnsOf(shape, headings)];
  const inBooks = new Set(balancesOf(hall).flatMap((balance) => Object.keys(schemaOf(balance.columns).shape)));
  const entries: Entry[] = [];
  const bad = faults.map(({ line, name, message }): RosterRow => ({ line, name, error: message }));
  for (const { fields, place } of rows) {
    const entry = attempt((): Entry => {
      const { name, aliases = [], player, ...values } = fit(schema, columns.sheetOf(fields)) as Character<Fields>;
      const part = (ofBooks: boolean): Fields =>
        Object.fromEntries(Object.entries(values).filter(([key]) => inBooks.has(key) === ofBooks));
      const also = [aliases].flat() as string[];
      if (also.length > MAX_ALIASES) refuse("too-many", `A character has at most ${MAX_ALIASES} aliases.`);
      const character = { ...fit(schemaOf(hall.rulebook.sheet), part(false)), name };
      return { line: place.line, character, aliases: also, player: player as string | undefined, balances: part(true) };
    });
    if (entry instanceof Refusal) bad.push({ line: place.line, name: String(fields.name), error: entry.message });
    else entries.push(entry);
  }
  const notes = [
    ...columns.unused.map((heading) => `No rule reads the column "${heading}".`),
    ...passedOver.map(
      ({ line, text }) =>
        `Line ${line}: "${text}" is taken for a heading or a total, not a character. If it is one, fill in another of its cells.`,
    ),
  ];
  return { entries, bad, notes };
}

/** What a row puts in the books, and the sheet that is left. */
function openBalances(
  hall: Hall<Reads>,
  { character, balances }: Entry,
  books: Ledger,
): { sheet: Fields; effects: Effect[]; notes: string[] } {
  const papers = blankPapers();
  const effects: Effect[] = [];
  let left: Character<object> = character;
  for (const balance of balancesOf(hall)) {
    const opened = balance.open(left, balances, books, marginOf(papers, hall.options));
    effects.push(...opened.effects);
    left = opened.sheet ?? left;
  }
  const { name, ...sheet } = left;
  return { sheet: parseSheet(hall, name, sheet), effects, notes: papers.notes.map(({ message }) => message) };
}

async function membersByName({ db, community }: Hall<Reads>): Promise<Map<string, string>> {
  const accounts = (await db.list("members", { community: community.id })).map(({ account }) => account);
  const nameOf = await usernames(db, accounts);
  return new Map(accounts.map((account) => [foldName(nameOf(account) ?? account), account]));
}
