import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { StorageDown } from "../community/storage.ts";
import { migrate } from "./migrate.ts";
import type { Store } from "./store.ts";

export const DATABASE_FILE = "dicewarden.db";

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
  return (await import("./sqlite.ts")).openSqlite(join(folder, DATABASE_FILE));
}
