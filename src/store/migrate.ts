import { sql } from "kysely";
import { refuse } from "../basics/refusal.ts";
import type { Writes } from "../community/storage.ts";
import { MIGRATIONS } from "./migrations/index.ts";
import type { Connection } from "./queries.ts";
import type { Dialect } from "./store.ts";

export const STORE_VERSION = MIGRATIONS.length;

/** Runs the migrations that are still to run, up to a version, in the caller's transaction. */
export async function migrate(
  db: Writes,
  connection: Connection,
  dialect: Dialect,
  upTo = STORE_VERSION,
): Promise<void> {
  await db.lock("migrations");
  await sql`create table if not exists migrations (version integer primary key)`.execute(connection);
  const done = (await connection.selectFrom("migrations").selectAll().execute()).length;
  checkVersion(done, "store");
  for (const [index, migration] of MIGRATIONS.slice(0, upTo).entries()) {
    if (index < done) continue;
    for (const statement of migration(dialect)) await sql.raw(statement).execute(connection);
    await connection
      .insertInto("migrations")
      .values({ version: index + 1 })
      .execute();
  }
}

export function checkVersion(version: number, what: string): void {
  if (version <= STORE_VERSION) return;
  refuse(
    "too-new",
    `The ${what} is of version ${version}, and this Dicewarden knows up to ${STORE_VERSION}; update Dicewarden.`,
  );
}
