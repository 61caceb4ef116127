import { firstTables } from "./001-first-tables.ts";

/** A released migration is never changed: a change is one more at the end. */
export const MIGRATIONS = [firstTables];
