import * as z from "zod";
import { nestsDeeperThan } from "../basics/nesting.ts";
import { refuse } from "../basics/refusal.ts";
import { lineOfJsonFault, unwrapped } from "../basics/wrapping.ts";
import { fit } from "../referee/schema.ts";
import { FORMAT, type RecordFile } from "./entries.ts";

export const MAX_RECORD_BYTES = 100 * 1024 * 1024;
const MAX_NESTING = 64;

/** Checks the shape that the verifier leans on. Everything else in an entry is covered by its hash. */
export function parseRecord(text: string): RecordFile {
  const value = parseJson(text);
  const format = typeof value === "object" && value !== null && "format" in value ? value.format : undefined;
  if (format !== FORMAT) {
    const cause =
      typeof format === "string" && format.startsWith("dicewarden-record/")
        ? "is of a newer format; update Dicewarden"
        : "is not a fight's record; save the one at /api/v1/fights/ID/record";
    refuse("not-a-record", `This file ${cause}.`);
  }
  if (nestsDeeperThan(value, MAX_NESTING))
    refuse("too-deep", `This file nests over ${MAX_NESTING} deep, which no record does.`);
  const entry = z.looseObject({ index: z.int(), hash: z.string(), previous: z.string().nullable() });
  const prose = z.strictObject({ index: z.int(), salt: z.string(), text: z.string() });
  fit(
    z.strictObject({ format: z.string(), head: z.string(), entries: z.array(entry).min(1), texts: z.array(prose) }),
    value,
  );
  return value as RecordFile;
}

function parseJson(saved: string): unknown {
  const bare = saved.trim();
  if (bare === "") refuse("not-a-record", "This file is empty; save the record again.");
  // A record that opens with its brace is left as it is, since its texts are hashed.
  const text = bare.startsWith("{") ? bare : unwrapped(bare);
  try {
    return JSON.parse(text);
  } catch (error) {
    const line = lineOfJsonFault(text, error);
    const above = saved.slice(0, saved.search(/\S/)).split("\n").length - 1;
    const place = line === undefined ? undefined : { line: above + line };
    return refuse("not-a-record", "This is not a whole JSON file; save the record again.", place);
  }
}

/** Whether a sealed entry has what its kind needs. Only a forger who sealed it again could fail this. */
export function entryShape(): z.ZodType {
  const key = z.string().regex(/^[0-9a-f]{64}$/);
  const pool = z.object({ sides: z.int().min(1).max(1_000_000), faces: z.array(z.number()).max(10_000) });
  const drawn = {
    action: z.object({ by: z.string(), do: z.string() }),
    key,
    nonce: z.string().nullable(),
    rolls: z.array(pool),
  };
  const opening = { commitment: key, rulebook: z.string(), source: z.string().optional() };
  const secret = z.object({ index: z.int(), salt: z.string(), action: drawn.action });
  const secrecy = { events: z.array(z.unknown()), sealed: key.optional(), opens: z.array(secret).optional() };
  const index = z.int().min(1);
  return z.discriminatedUnion("kind", [
    z.object({ kind: z.enum(["fight", "scene"]), index: z.literal(0), ...opening }),
    z.object({ kind: z.literal("action"), index, ...drawn, ...secrecy }),
    z.object({ kind: z.literal("procedure"), index, ...drawn }),
    z.object({ kind: z.literal("notice"), index, text: z.string(), lapses: z.array(index).optional() }),
  ]);
}
