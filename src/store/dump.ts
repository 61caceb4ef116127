import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { Refusal, refuse } from "../basics/refusal.ts";
import type { Table } from "../community/storage.ts";
import { TABLES } from "./columns.ts";

// A backup and an export are the same kind of file: gzipped JSON lines, the same from either database.
// The first line is a heading, each further one a table's name with some rows, and the last a hash of the rest.

const FORMAT = "dicewarden-dump/1";

export interface Heading {
  kind: "backup" | "export";
  /** The store's version when it was written. */
  version: number;
  at: string;
}

/** Rows as the database holds them. */
export type Batch = [table: Table, rows: Record<string, unknown>[]];

/** The file appears whole, or not at all. */
export async function writeDump(path: string, heading: Heading, batches: AsyncIterable<Batch>): Promise<number> {
  const hash = createHash("sha256");
  const line = (value: unknown): string => {
    const text = `${JSON.stringify(value)}\n`;
    hash.update(text);
    return text;
  };
  let rows = 0;
  async function* lines(): AsyncGenerator<string> {
    yield line({ format: FORMAT, ...heading });
    for await (const batch of batches) {
      rows += batch[1].length;
      yield line(batch);
    }
    yield `${JSON.stringify({ sha256: hash.digest("hex") })}\n`;
  }
  const partial = `${path}.${process.pid}.partial`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, path);
    return rows;
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    return refuse(
      "unwritable-file",
      `${path} cannot be written (${code === "ENOENT" ? "there is no such folder" : code}).`,
    );
  }
}

/** Hands on the heading and then each batch, and refuses a damaged file at its end at the latest: so call it in a transaction. */
export async function readDump(
  path: string,
  begin: (heading: Heading) => Promise<void>,
  take: (batch: Batch) => Promise<void>,
): Promise<void> {
  const hash = createHash("sha256");
  let stage = "heading";
  for await (const { text, value } of linesOf(path)) {
    if (stage === "heading" && value?.format === FORMAT) await begin(value as unknown as Heading);
    else if (stage === "rows" && Array.isArray(value) && TABLES.includes(value[0]))
      await take(value as unknown as Batch);
    else if (stage === "rows" && value?.sha256 === hash.copy().digest("hex")) stage = "whole";
    else damaged(path);
    if (stage === "heading") stage = "rows";
    hash.update(`${text}\n`);
  }
  if (stage !== "whole") damaged(path);
}

function damaged(path: string): never {
  return refuse("damaged-file", `${path} is not a whole Dicewarden backup or export. Nothing was changed.`);
}

async function* linesOf(path: string): AsyncGenerator<{ text: string; value: Record<string, unknown> | null }> {
  const input = createGunzip();
  const file = createReadStream(path).on("error", (error) => input.destroy(error));
  try {
    for await (const text of createInterface({ input: file.pipe(input) })) yield { text, value: JSON.parse(text) };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall !== undefined)
      refuse("unreadable-file", `${path} cannot be read (${code === "ENOENT" ? "there is no such file" : code}).`);
    damaged(path);
  } finally {
    file.destroy();
  }
}
