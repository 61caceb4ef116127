import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { StorageDown } from "../community/storage.ts";
import { migrate } from "./migrate.ts";
import type { Store } from "./store.ts";

export const DATABASE_FILE = "dicewarden.db";

const NO_SQLITE =
  "SQLite's module (better-sqlite3) is not built for this version of Node. Install a C++ compiler and Python, and " +
  "install Dicewarden again; or set DATABASE_URL to use PostgreSQL. Tallying, rolling and odds work without it";

export interface StoreSettings {
  /** The folder of the SQLite file. */
  data: string;
  /** Selects PostgreSQL. */
  databaseUrl?: string | undefined;
}

/** Opens the store, and brings it up to this version. */
export async function openStore({ data, databaseUrl }: StoreSettings): Promise<Store> {
  const store = databaseUrl ? (await import("./postgres.ts")).openPostgres(databaseUrl) : await openFile(data);
  try {
    await store.write((db, connection) => migrate(db, connection, store.dialect));
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

async function openFile(folder: string): Promise<Store> {
  try {
    // It holds password hashes, and the keys of dice not yet rolled.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new StorageDown(`the folder cannot be made (${(error as NodeJS.ErrnoException).code})`);
  }
  try {
    return (await import("./sqlite.ts")).openSqlite(join(folder, DATABASE_FILE));
  } catch (error) {
    throw isMissingBinding(error) ? new StorageDown(NO_SQLITE, { cause: error }) : error;
  }
}

/** The module was left out, was never compiled, or was compiled for another Node. */
function isMissingBinding(error: unknown): boolean {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === "MODULE_NOT_FOUND" || code === "ERR_DLOPEN_FAILED" || /locate the bindings file/.test(message);
}
