import type { Ruling } from "../referee/verdict.ts";
import { printable } from "./page.ts";

type Cell = string | number | undefined;

/** A row for each fighter of each fight. */
export function makeStandingsCsv({ fights }: Ruling): string {
  const header = "fight,rulebook,type,status,outcome,fighter,won,score,health,mana,xp,dice,findings".split(",");
  const rows = fights.flatMap(({ rulebook, type, status, outcome, winners, fighters, findings }, index) =>
    fighters.map(({ name, score, health, mana, xp, dice }): Cell[] => {
      const won = status === "finished" ? (winners.includes(name) ? "yes" : "no") : undefined;
      const codes = new Set(findings.filter(({ fighter = name }) => fighter === name).map(({ code }) => code));
      return [
        index + 1,
        rulebook,
        type,
        status,
        outcome,
        name,
        won,
        score,
        health,
        mana,
        xp,
        dice,
        [...codes].join(" "),
      ];
    }),
  );
  return makeCsv([header, ...rows]);
}

export function makeCsv(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => `${row.map(makeCell).join(",")}\r\n`).join("");
}

/** What a spreadsheet would run as a formula, or turn into a date (5-3-5) or a number (007, 1e5). */
const NOT_LEFT_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^\d+(?:[-/.:e]\d+)*$/;

function makeCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const plain = printable(cell);
  const text = NOT_LEFT_AS_TEXT.test(plain) ? `'${plain}` : plain;
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
