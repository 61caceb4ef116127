import { parseRecord } from "../../../../src/record/parse.ts";
import { type Verification, verify } from "../../../../src/record/verify.ts";
import { shelf } from "../../../../src/rulebooks/shelf.ts";
import { same } from "../../forms/offer.ts";
import type { Entry } from "../bout.ts";

const facesOf = (entry: object | undefined): unknown =>
  (entry as Pick<Entry, "rolls"> | undefined)?.rolls?.map(({ sides, faces }) => [sides, faces]) ?? [];

/** A sound record is not enough: it must hold the reader's own receipts, and the dice that the page has shown. */
export function checkRecord(text: string, receipts: readonly string[], shown: readonly Entry[]): Verification {
  const record = parseRecord(text);
  const verification = verify(record, shelf, [
    ...new Set([...receipts, ...shown.flatMap(({ receipt }) => receipt ?? [])]),
  ]);
  const other = shown.find((entry) => !same(facesOf(entry), facesOf(record.entries[entry.index])));
  if (other === undefined || !verification.ok) return verification;
  const message = `Entry ${other.index} has other dice than this page shows.`;
  return { ...verification, ok: false, notes: [], problems: [{ code: "wrong-face", entry: other.index, message }] };
}
