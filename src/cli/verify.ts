import { counted, listOf } from "../basics/wording.ts";
import { MAX_RECORD_BYTES, parseRecord } from "../record/parse.ts";
import { type Verification, verify } from "../record/verify.ts";
import type { Page } from "../reports/page.ts";
import { shelf } from "../rulebooks/shelf.ts";
import { decodeExactly } from "../transcripts/decode.ts";
import { inFile, readBytes } from "./files.ts";
import { type Format, printJson, printPages } from "./terminal.ts";

export function verifyCommand(path: string, { format, receipt = [] }: { format: Format; receipt?: string[] }): void {
  const bytes = readBytes(path, MAX_RECORD_BYTES);
  const verification = verify(
    inFile(path, () => parseRecord(decodeExactly(bytes))),
    shelf,
    receipt,
  );
  if (!verification.ok) process.exitCode = 1;
  if (format === "json") printJson(verification);
  else printPages([pageOf(verification, receipt.length)], format);
}

function pageOf({ ok, entries, dice, problems, rulesChanged, notes, result }: Verification, receipts: number): Page {
  const rows = (lines: readonly string[]): { lines: string[] }[] => lines.map((line) => ({ lines: [line] }));
  if (!ok) {
    const sections = [{ heading: "Problems", rows: rows(problems.map(({ message }) => message)) }];
    return { headline: "This record does not hold", tone: "bad", summary: [], sections };
  }
  const winners = result?.winners.length ? ` for ${listOf(result.winners)}` : "";
  const summary = [
    `${counted(entries, "entry is", "entries are")} chained whole, and ${counted(dice, "die matches its key", "dice match their keys")}.`,
    receipts > 0
      ? `It holds ${counted(receipts, "receipt")} that you gave.`
      : "Give --receipt with your latest receipt to show that it was not cut short or rewritten.",
    ...(result === undefined ? [] : [`The result on record: ${result.outcome ?? "unfinished"}${winners}.`]),
    ...(rulesChanged === undefined ? [] : [rulesChanged]),
  ];
  const sections = notes.length > 0 ? [{ heading: "What it cannot prove", rows: rows(notes) }] : [];
  return { headline: "This record holds", tone: "good", summary, sections };
}
