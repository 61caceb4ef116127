import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { attempt, Refusal, refuse } from "../basics/refusal.ts";
import { decode } from "../transcripts/decode.ts";

const MEGABYTE = 1024 * 1024;
/** For scripts, sheets and house rules. It leaves room for UTF-16. */
const MAX_DOCUMENT_BYTES = 4 * MEGABYTE;

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder; name the file inside it",
  EACCES: "you do not have permission to read it",
  EPERM: "you do not have permission to read it",
  EBUSY: "another program has it open; close it there",
};

/** A file's bytes, or standard input's for "-". Past the limit it stops reading. */
export function readBytes(path: string, limit: number): Uint8Array {
  const name = path === "-" ? "Standard input" : path;
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = openSync(path, "r");
    const bytes = readUpTo(descriptor, limit);
    return (
      bytes ?? refuse("too-large", `${name} is over the limit of ${Math.round(limit / MEGABYTE)} MB; split it up.`)
    );
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code = "" } = error as NodeJS.ErrnoException;
    return refuse("unreadable-file", `${name} cannot be read: ${CAUSES[code] ?? code}.`);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

function readUpTo(descriptor: number, limit: number): Uint8Array | undefined {
  const { size } = fstatSync(descriptor);
  if (size > limit) return undefined;
  const chunks: Buffer[] = [];
  let total = 0;
  while (total <= limit) {
    const chunk = readChunk(descriptor, Math.max(size - total, 65_536));
    if (chunk.length === 0) return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
    chunks.push(chunk);
    total += chunk.length;
  }
  return undefined;
}

/** Empty at the end of the input. */
export function readChunk(descriptor: number, most: number): Buffer {
  const chunk = Buffer.allocUnsafe(most);
  try {
    return chunk.subarray(
      0,
      whenReady(() => readSync(descriptor, chunk)),
    );
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EOF") return chunk.subarray(0, 0);
    throw error;
  }
}

/** Waits for a pipe or a terminal that was left non-blocking. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/** Does the work, and names the file in any refusal that names none. */
export function inFile<T>(path: string, work: () => T): T {
  const result = attempt(work);
  if (!(result instanceof Refusal)) return result;
  if (path === "-" || result.place?.file !== undefined || result.message.startsWith(path)) throw result;
  if (result.place === undefined) refuse(result.code, `${path}: ${result.message}`);
  return refuse(result.code, result.message, { ...result.place, file: path });
}

/** Reads a script, sheets or house rules. */
export function readDocument<T>(path: string, parse: (text: string) => T): T {
  const bytes = readBytes(path, MAX_DOCUMENT_BYTES);
  return inFile(path, () => parse(decode(bytes, path === "-" ? undefined : path)));
}
