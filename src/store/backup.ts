import { sql } from "kysely";
import { refuse } from "../basics/refusal.ts";
import type { Held } from "../community/rows.ts";
import type { Table, Writes } from "../community/storage.ts";
import { encode, keyOf, TABLES } from "./columns.ts";
import { type Batch, type Dump, type Heading, openDump, writeDump } from "./dump.ts";
import { checkVersion, migrate, STORE_VERSION } from "./migrate.ts";
import type { Connection } from "./queries.ts";
import type { Store } from "./store.ts";

/** A submission holds a whole transcript. */
const batchSize = (table: Table): number => (table === "submissions" ? 2 : 200);

/** A table's rows in order, a batch at a time, without the keys of dice not yet rolled or the moves not yet revealed. */
export async function* batchesOf(
  connection: Connection,
  table: Table,
  only?: [column: string, value: string],
): AsyncGenerator<Batch> {
  const key = keyOf(table);
  for (let last: unknown[] | undefined; ; ) {
    let query = connection
      .selectFrom(table as string)
      .selectAll()
      .limit(batchSize(table));
    if (only !== undefined) query = query.where(only[0], "=", only[1]);
    if (last !== undefined)
      query = query.where(sql<boolean>`(${sql.join(key.map((column) => sql.ref(column)))}) > (${sql.join(last)})`);
    for (const column of key) query = query.orderBy(column);
    const rows = await query.execute();
    if (rows.length === 0) return;
    last = key.map((column) => rows.at(-1)?.[column]);
    yield [table, rows.map((row) => withoutSecrets(table, row))];
  }
}

function withoutSecrets(table: Table, row: Batch[1][number]): Batch[1][number] {
  // The hash of a request could be tried against each move in turn.
  if (table === "entries")
    return String(row.text).includes('"sealed":"') ? { ...row, repeat: null, repeatKey: null } : row;
  if (table === "fights" && row.held !== null) {
    const { without } = JSON.parse(String(row.held)) as Held;
    return { ...row, ...encode("fights", { ...without, held: { moves: [], without }, chain: null }) };
  }
  return "chain" in row ? { ...row, chain: null } : row;
}

export function headingOf(kind: Heading["kind"]): Heading {
  return { kind, version: STORE_VERSION, at: new Date().toISOString() };
}

/** A file that is whole, of this kind, and of a version that we know. */
export async function openCopy(path: string, wanted: Heading["kind"]): Promise<Dump> {
  const dump = await openDump(path);
  const { kind, version } = dump.heading;
  if (kind !== wanted)
    refuse(
      "other-kind",
      kind === "export" ? "This is one community's export: use import." : "This is a whole backup: use restore.",
    );
  checkVersion(version, "file");
  return dump;
}

/** Writes the whole store as it is at one moment, while it goes on being used. Gives the number of rows. */
export function backUp(store: Store, path: string): Promise<number> {
  return store.snapshot((_, connection) => {
    async function* everything(): AsyncGenerator<Batch> {
      for (const table of TABLES) yield* batchesOf(connection, table);
    }
    return writeDump(path, headingOf("backup"), everything());
  });
}

export async function insertBatch(connection: Connection, [table, rows]: Batch): Promise<void> {
  if (rows.length > 0)
    await connection
      .insertInto(table as string)
      .values(rows)
      .execute();
}

/** Puts a backup in place of all that the store holds, or changes nothing. An older backup is migrated as it goes in. */
export function restore(
  store: Store,
  { heading, batches }: Dump,
  replace: boolean,
  afterwards: (db: Writes) => Promise<void>,
): Promise<void> {
  return store.write(async (db, connection) => {
    if (!replace && ((await db.find("accounts", {})) || (await db.find("fights", {})))) {
      refuse(
        "not-empty",
        "This store is in use. Restore into an empty one, or add --replace to lose all that is in it.",
      );
    }
    for (const table of [...TABLES, "migrations"]) await connection.schema.dropTable(table).execute();
    await migrate(db, connection, store.dialect, heading.version);
    for await (const batch of batches()) await insertBatch(connection, batch);
    await migrate(db, connection, store.dialect);
    await afterwards(db);
  });
}
