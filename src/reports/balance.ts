import { sum } from "../dice/source.ts";
import type { Balance, Cell } from "../odds/balance.ts";
import type { Odds } from "../odds/result.ts";
import type { Json } from "../referee/schema.ts";
import { makeCsv } from "./csv.ts";
import { marginText, percent, points } from "./odds.ts";
import { printable } from "./page.ts";

/** Marks a cell of the heat map, whose text is given, by its chance. */
export type Shade = (text: string, chance: number) => string;

const BLOCKS = [..." ░▒▓█"];

const labelOf = (value: Json): string => printable(typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
const otherOf = ({ other = {} }: Odds): number => sum(Object.values(other));

export function balanceCsv({ fighters, axes, cells }: Balance): string {
  const wins = fighters.map((name) => `${name} wins`);
  const rest = ["tie", "other", "length", "length in", "edge of going first", "method", "runs", "margin", "refused"];
  const rows = cells.map(({ at, odds, refused }) => [
    ...at.map((value) => (typeof value === "number" ? value : labelOf(value))),
    ...fighters.map((name) => odds?.win[name]),
    ...[odds?.tie, odds && otherOf(odds), odds?.length, odds?.lengthIn, odds?.edge],
    ...[odds?.method, odds?.runs, odds?.margin, refused],
  ]);
  return makeCsv([[...axes.map(({ key }) => key), ...wins, ...rest], ...rows]);
}

export function balanceText(balance: Balance): string {
  const { fighters, axes, cells } = balance;
  const answers = cells.flatMap(({ odds }) => odds ?? []);
  const columns: [string, (odds: Odds) => string][] = [
    ...fighters.map((name): (typeof columns)[number] => [name, ({ win }) => percent(win[name] ?? 0)]),
    ["Tie", ({ tie }) => percent(tie)],
    [answers[0]?.lengthIn === "moves" ? "Moves" : "Rounds", ({ length }) => length.toFixed(1)],
    ["Going first", ({ edge }) => (edge === undefined ? "-" : points(edge))],
  ];
  if (answers.some(otherOf)) columns.splice(-2, 0, ["Other", (odds) => percent(otherOf(odds))]);
  if (answers.some(({ margin }) => margin))
    columns.push(["Within", ({ margin }) => (margin ? `±${points(margin).slice(1)}` : "exact")]);
  const head = [...axes.map(({ key }) => key), ...columns.map(([heading]) => heading)].map(printable);
  const rows = cells.map(({ at, odds }) => [
    ...at.map(labelOf),
    ...columns.map(([, show]) => (odds ? show(odds) : "-")),
  ]);
  const legend = `"Going first" is the points that it adds to ${fighters[0]}'s chance to win.`;
  return framed(balance, aligned([head, ...rows], axes.length), legend);
}

/** The first fighter's chance to win, with the first axis down and the second across. */
export function heatMap(balance: Balance, shade: Shade = withBlocks): string {
  const { fighters, axes, cells } = balance;
  const [down, across] = axes;
  const heads = across?.values.map(labelOf) ?? [""];
  const width = Math.max(4, ...heads.map(({ length }) => length));
  const leads = down?.values.map(labelOf) ?? [];
  const margin = Math.max(...leads.map(({ length }) => length));
  const draw = ({ odds }: Cell): string => {
    const chance = odds?.win[fighters[0] ?? ""];
    return chance === undefined ? `${"-".padStart(width)}   ` : shade(percent(chance, 0).padStart(width), chance);
  };
  const rows = leads.map((lead, row) => {
    const drawn = cells.slice(row * heads.length, (row + 1) * heads.length).map(draw);
    return `${lead.padEnd(margin)}  ${drawn.join("")}`;
  });
  const head = `${"".padEnd(margin)}  ${heads.map((each) => `${each.padStart(width)}   `).join("")}`;
  const legend = `${fighters[0]}'s chance to win. Down: ${down?.key}.${across ? ` Across: ${across.key}.` : ""}`;
  return framed(
    balance,
    [...(across ? [head] : []), ...rows].map((line) => line.trimEnd()),
    legend,
  );
}

function withBlocks(text: string, chance: number): string {
  return `${text}${BLOCKS[Math.min(BLOCKS.length - 1, Math.floor(chance * BLOCKS.length))]?.repeat(2)} `;
}

/** The first columns are words, and the rest figures. */
function aligned(rows: readonly string[][], words: number): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string =>
    cell[column < words ? "padEnd" : "padStart"](widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join("  "));
}

function framed({ title, cells }: Balance, lines: readonly string[], legend: string): string {
  const answers = cells.flatMap(({ odds }) => odds ?? []);
  const widest = answers.reduce((most, odds) => ((odds.margin ?? 0) > (most?.margin ?? 0) ? odds : most), answers[0]);
  const method = widest?.margin
    ? `Simulated, played as "${widest.policy}". Each chance is right to within ${marginText(widest.margin)}, 19 times in 20.`
    : "Exact.";
  const refusals = cells.flatMap(({ at, refused }) => (refused ? [`${at.map(labelOf).join(", ")}: ${refused}`] : []));
  const more = refusals.length > 10 ? [`${refusals.length - 10} more have no answer.`] : [];
  const foot = [legend, ...(widest ? [method, ...widest.notes] : []), ...refusals.slice(0, 10), ...more];
  return `${[printable(`Balance: ${title}`), "", ...lines, "", ...foot.map(printable)].join("\n")}\n`;
}
