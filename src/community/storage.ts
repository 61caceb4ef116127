import type { Tables } from "./rows.ts";

export type Table = keyof Tables;

/** A value, or a test of it. */
type Test<T> = T | { is: "<" | "<=" | ">" | ">=" | "!="; than: T } | { is: "in"; than: readonly T[] };
export type Where<T extends Table> = { [Column in keyof Tables[T]]?: Test<Tables[T][Column]> | undefined };

export interface Range<T extends Table> {
  /** By `id` when absent. */
  by?: (keyof Tables[T] & string)[];
  descending?: boolean;
  limit?: number;
  /** Fetches these columns alone. */
  only?: readonly (keyof Tables[T] & string)[];
}

export interface Reads {
  find<T extends Table>(table: T, where: Where<T>): Promise<Tables[T] | undefined>;
  list<T extends Table>(table: T, where: Where<T>, range?: Range<T>): Promise<Tables[T][]>;
}

/** One transaction. */
export interface Writes extends Reads {
  /** Waits for any other transaction, on any server, that holds this name. It is held to the end. */
  lock(name: string): Promise<void>;
  insert<T extends Table>(table: T, ...rows: Tables[T][]): Promise<void>;
  /** Gives how many rows it changed. */
  update<T extends Table>(table: T, where: Where<T>, changes: Partial<Tables[T]>): Promise<number>;
  remove<T extends Table>(table: T, where: Where<T>): Promise<number>;
}

/** The storage that the use cases need. */
export interface Storage extends Reads {
  /** All or nothing, and on disk when it resolves. The work must wait for nothing but the store. */
  write<R>(work: (db: Writes) => Promise<R>): Promise<R>;
}

/** The disk is full, or the database cannot be reached. Trying again later may work. */
export class StorageDown extends Error {}
