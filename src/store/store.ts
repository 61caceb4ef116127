import type { Reads, Storage, Writes } from "../community/storage.ts";
import type { Connection } from "./queries.ts";

export type Dialect = "sqlite" | "postgres";

/** Storage, and what migrations and backups need beside it. */
export interface Store extends Storage {
  readonly dialect: Dialect;
  write<R>(work: (db: Writes, connection: Connection) => Promise<R>): Promise<R>;
  /** Reads the store as it was at one moment, for as long as that takes, while others go on writing. */
  snapshot<R>(work: (db: Reads, connection: Connection) => Promise<R>): Promise<R>;
  close(): Promise<void>;
}
