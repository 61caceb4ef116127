import { counted, listOf } from "../basics/wording.ts";
import type { Verification } from "../record/verify.ts";
import type { Page } from "./page.ts";

export function verificationPage(verification: Verification, receipts: number): Page {
  const { ok, entries, dice, problems, rulesChanged, notes, result } = verification;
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
      : "Give your latest receipt as well, to show that it was not cut short or rewritten.",
    ...(result === undefined ? [] : [`The result on record: ${result.outcome ?? "unfinished"}${winners}.`]),
    ...(rulesChanged === undefined ? [] : [rulesChanged]),
  ];
  const sections = notes.length > 0 ? [{ heading: "What it cannot prove", rows: rows(notes) }] : [];
  return { headline: "This record holds", tone: "good", summary, sections };
}
