import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { StorageDown, type Writes } from "../community/storage.ts";
import { storable } from "./columns.ts";
import { type Connection, queriesOn } from "./queries.ts";
import type { Store } from "./store.ts";

/** The classes of error that mean "not now": connection, rollback, resources, operator, system; a read-only standby; time-outs. */
const OUTAGES = /^(?:08|40|53|57|58|25006|25P0[34]|55P03)/;

export function openPostgres(url: string): Store {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5_000,
    query_timeout: 30_000,
    keepAlive: true,
    // A server that hangs must not hold a community's lock for ever.
    idle_in_transaction_session_timeout: 120_000,
    // Our bigints are times, which a number holds exactly.
    types: {
      getTypeParser: (oid: number) => (oid === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(oid)),
    } as pg.CustomTypesConfig,
  });
  // A lost connection fails its own query. Unheard, its event would end the process.
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const connection: Connection = new Kysely({ dialect: new PostgresDialect({ pool: guarded(pool) }) });
  const { find, list } = queriesIn(connection);
  return {
    dialect: "postgres",
    find,
    list,
    write: (work) => connection.transaction().execute((own) => work(queriesIn(own), own)),
    snapshot: (work) =>
      connection
        .transaction()
        .setIsolationLevel("repeatable read")
        .execute((own) => work(queriesIn(own), own)),
    close: () => pool.end(),
  };
}

function ignore(): void {}

function queriesIn(connection: Connection): Writes {
  return queriesOn(connection, "postgres", async (name) => {
    await sql`select pg_advisory_xact_lock(hashtextextended(current_schema() || ${storable(name)}, 0))`.execute(
      connection,
    );
  });
}

/** The pool, with every failure that is not the statement's own fault reported as an outage. */
function guarded(pool: pg.Pool): PostgresPool {
  const down = (error: Error): StorageDown =>
    new StorageDown(error.message || String((error as NodeJS.ErrnoException).code), { cause: error });
  const wrappers = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  const wrap = (client: pg.PoolClient): PostgresPoolClient => {
    let outage: StorageDown | undefined;
    const query = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
      // A rollback would only wait out a second time-out. Dropping the connection rolls back too.
      if (outage !== undefined) throw outage;
      return client.query(text, values).catch((error: Error) => {
        if (error instanceof pg.DatabaseError && !OUTAGES.test(error.code ?? "")) throw error;
        outage = down(error);
        throw outage;
      });
    };
    return { query, release: () => client.release(outage !== undefined) } as unknown as PostgresPoolClient;
  };
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect().catch((error: Error) => Promise.reject(down(error)));
      const wrapper = wrappers.get(client) ?? wrap(client);
      wrappers.set(client, wrapper);
      return wrapper;
    },
  };
}
