import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm, stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { refuse } from "../basics/refusal.ts";
import type { Table } from "../community/storage.ts";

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
  await checkReplaceable(path);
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

/** A slip of the hand must not put a backup in place of the store itself, or of any other file. */
async function checkReplaceable(path: string): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (found === undefined || (found.isFile() && found.size === 0)) return;
  const lines = linesOf(path);
  const first = await lines.next().catch(() => undefined);
  await lines.return(undefined);
  if (String(first?.value).includes(FORMAT)) return;
  refuse("unwritable-file", `${path} is there already, and is not a backup or an export; name another file.`);
}

export interface Dump {
  heading: Heading;
  batches(): AsyncIterable<Batch>;
}

/** Reads the file through once, so that a damaged one is refused before any of it is used. */
export async function openDump(path: string): Promise<Dump> {
  let heading = "";
  for await (const line of checkedLines(path)) heading ||= line;
  async function* batches(): AsyncGenerator<Batch> {
    for await (const line of checkedLines(path)) if (line !== heading) yield JSON.parse(line);
  }
  return { heading: JSON.parse(heading), batches };
}

/** Every line but the last, which must be their hash. */
async function* checkedLines(path: string): AsyncGenerator<string> {
  const hash = createHash("sha256");
  let held: string | undefined;
  for await (const line of linesOf(path)) {
    if (held === undefined && !line.includes(FORMAT)) damaged(path);
    if (held !== undefined) {
      hash.update(`${held}\n`);
      yield held;
    }
    held = line;
  }
  if (held !== JSON.stringify({ sha256: hash.digest("hex") })) damaged(path);
}

function damaged(path: string): never {
  return refuse("damaged-file", `${path} is not a whole Dicewarden backup or export. Nothing was changed.`);
}

/** Not with readline, which in later versions of Node also breaks at a U+2028 in a player's text. */
async function* linesOf(path: string): AsyncGenerator<string> {
  const input = createGunzip().setEncoding("utf8");
  const file = createReadStream(path).on("error", (error) => input.destroy(error));
  try {
    let begun = "";
    for await (const chunk of file.pipe(input)) {
      const lines = (chunk as string).split("\n");
      lines[0] = begun + lines[0];
      begun = lines.pop() ?? "";
      yield* lines;
    }
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall !== undefined)
      refuse("unreadable-file", `${path} cannot be read (${code === "ENOENT" ? "there is no such file" : code}).`);
    damaged(path);
  } finally {
    file.destroy();
  }
}
