import { parseRecord } from "../../../../src/record/parse.ts";
import { verify } from "../../../../src/record/verify.ts";
import type { Page } from "../../../../src/reports/page.ts";
import { verificationPage } from "../../../../src/reports/verification.ts";
import { shelf } from "../../../../src/rulebooks/shelf.ts";
import { same } from "../../forms/offer.ts";
import type { Entry } from "../bout.ts";

const facesOf = (entry: object | undefined): unknown =>
  (entry as Pick<Entry, "rolls"> | undefined)?.rolls?.map(({ sides, faces }) => [sides, faces]) ?? [];

/** A sound record is not enough: it must hold the reader's own receipts, and the dice that the page has shown. */
export function checkRecord(text: string, own: readonly string[], shown: readonly Entry[]): Page {
  const record = parseRecord(text);
  const receipts = [...new Set([...own, ...shown.flatMap(({ receipt }) => receipt ?? [])])];
  const verification = verify(record, shelf, receipts);
  const other = shown.find((entry) => !same(facesOf(entry), facesOf(record.entries[entry.index])));
  if (other === undefined || !verification.ok) return verificationPage(verification, own.length || receipts.length);
  const message = `Entry ${other.index} has other dice than this page shows.`;
  return verificationPage(
    { ...verification, ok: false, problems: [{ code: "wrong-face", entry: other.index, message }] },
    0,
  );
}
