import Database from "better-sqlite3";
import { CompiledQuery, Kysely, SqliteDialect } from "kysely";
import { StorageDown, type Writes } from "../community/storage.ts";
import { type Connection, queriesOn } from "./queries.ts";
import type { Store } from "./store.ts";

/**
 * A commit is on the disk before it is acknowledged, which on a Mac takes `fullfsync`. Erased text is overwritten, also in
 * whole pages that come free.
 */
export const PRAGMAS = ["journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "secure_delete = ON"];

const OUTAGES = /^SQLITE_(?:FULL|IOERR|CANTOPEN|BUSY|LOCKED|READONLY|NOMEM|CORRUPT|NOTADB|PROTOCOL)/;
const STATEMENTS_KEPT = 500;
const OPENING_PATIENCE = 5_000;
const JOBS_A_COMMIT = 100;

interface Job {
  work(db: Writes, connection: Connection): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export function openSqlite(path: string): Store {
  const database = open(path);
  const connection = connect(database);
  const reads = queriesOn(connection, "sqlite", alone);
  const waiting: Job[] = [];
  let committing: Promise<void> | undefined;

  // Writes that arrive together share one commit, since waiting for the disk is most of what a write costs.
  async function commitAll(): Promise<void> {
    while (waiting.length > 0) {
      await new Promise(setImmediate);
      const jobs = waiting.splice(0, JOBS_A_COMMIT);
      try {
        await connection.connection().execute((own) => commitTogether(jobs, own, database));
      } catch (error) {
        for (const { reject } of jobs) reject(asOutage(error));
      }
    }
    committing = undefined;
  }

  return {
    dialect: "sqlite",
    find: (table, where) => reads.find(table, where).catch(rethrow),
    list: (table, where, range) => reads.list(table, where, range).catch(rethrow),
    write: <R>(work: (db: Writes, connection: Connection) => Promise<R>) =>
      new Promise<R>((resolve, reject) => {
        waiting.push({ work, resolve, reject });
        committing ??= commitAll();
      }),
    async snapshot(work) {
      const reader = connect(open(path));
      try {
        await reader.executeQuery(CompiledQuery.raw("begin"));
        return await work(queriesOn(reader, "sqlite", alone), reader);
      } catch (error) {
        return rethrow(error);
      } finally {
        await reader.destroy();
      }
    },
    async close() {
      await committing;
      database.close();
    },
  };
}

/** SQLite has one writer at a time, so there is nobody to wait for. */
const alone = async (): Promise<void> => {};

function open(path: string): Database.Database {
  try {
    const database = new Database(path);
    for (const pragma of PRAGMAS) setPatiently(database, pragma);
    return database;
  } catch (error) {
    return rethrow(error);
  }
}

/** When two processes turn a new file to WAL at once, SQLite tells one that it is busy, without the usual wait. */
function setPatiently(database: Database.Database, pragma: string): void {
  for (const giveUp = Date.now() + OPENING_PATIENCE; ; ) {
    try {
      database.pragma(pragma);
      return;
    } catch (error) {
      const busy = error instanceof Database.SqliteError && error.code.startsWith("SQLITE_BUSY");
      if (!busy || Date.now() > giveUp) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

function connect(database: Database.Database): Connection {
  const statements = new Map<string, Database.Statement>();
  const prepare = (text: string): Database.Statement => {
    if (statements.size >= STATEMENTS_KEPT) statements.clear();
    const statement = statements.get(text) ?? database.prepare(text);
    statements.set(text, statement);
    return statement;
  };
  return new Kysely({ dialect: new SqliteDialect({ database: { prepare, close: () => database.close() } }) });
}

/** A job that throws is undone alone. If the disk fails, all of them are. */
async function commitTogether(jobs: readonly Job[], own: Connection, database: Database.Database): Promise<void> {
  const db = queriesOn(own, "sqlite", alone);
  const answers: (() => void)[] = [];
  try {
    database.exec("begin immediate");
    for (const { work, resolve, reject } of jobs) {
      database.exec("savepoint job");
      try {
        const result = await work(db, own);
        answers.push(() => resolve(result));
      } catch (error) {
        if (isOutage(error)) throw error;
        database.exec("rollback to job");
        answers.push(() => reject(error));
      }
      database.exec("release job");
    }
    database.exec("commit");
  } catch (error) {
    if (database.inTransaction) database.exec("rollback");
    throw error;
  }
  for (const answer of answers) answer();
}

function isOutage(error: unknown): error is Error {
  return error instanceof Database.SqliteError && OUTAGES.test(error.code);
}

function asOutage(error: unknown): unknown {
  return isOutage(error) ? new StorageDown(error.message, { cause: error }) : error;
}

function rethrow(error: unknown): never {
  throw asOutage(error);
}
