import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { onTestFinished } from "vitest";

/** A PostgreSQL server on which the tests may make databases. Without it they run on SQLite alone. */
const POSTGRES = process.env.TEST_DATABASE_URL;

export const DIALECTS = POSTGRES ? ["sqlite", "postgres"] : ["sqlite"];

/** A folder that goes when the test ends, or when `cleanUp` says. */
export function scratchFolder(cleanUp = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), "dicewarden-"));
  cleanUp(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function onPostgres(statement) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

/** The settings of a new, empty store. */
export async function emptyStore(dialect, cleanUp = onTestFinished) {
  const data = scratchFolder(cleanUp);
  if (dialect === "sqlite") return { data };
  const name = `dicewarden_test_${randomBytes(6).toString("hex")}`;
  await onPostgres(`create database ${name}`);
  cleanUp(() => onPostgres(`drop database ${name} with (force)`));
  return { data, databaseUrl: Object.assign(new URL(POSTGRES), { pathname: name }).href };
}
