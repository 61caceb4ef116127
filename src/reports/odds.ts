import { makeLimit } from "../dice/limits.ts";
import type { Odds } from "../odds/result.ts";
import type { Swings } from "../odds/swings.ts";
import { makeCsv } from "./csv.ts";
import type { Page, Row } from "./page.ts";

const OTHERS: Record<string, string> = {
  tie: "A tie",
  escape: "An escape",
  void: "Void",
  endless: "No end",
  stuck: "Stuck",
  default: "A default",
  forfeit: "A forfeit",
};

/** "47.2%". What can happen is never shown as 0%, nor what can fail as 100%. */
export function percent(chance: number, decimals = 1): string {
  const least = 10 ** -decimals;
  if (chance <= 0 || chance >= 1 - 1e-12) return chance <= 0 ? "0%" : "100%";
  if (chance * 100 < least / 2) return `<${least.toFixed(decimals)}%`;
  return chance * 100 >= 100 - least / 2
    ? `>${(100 - least).toFixed(decimals)}%`
    : `${(chance * 100).toFixed(decimals)}%`;
}

/** A difference between two chances: "+3.1". */
export function points(difference: number): string {
  const size = Math.abs(difference * 100).toFixed(1);
  return size === "0.0" ? size : `${difference > 0 ? "+" : "-"}${size}`;
}

/** A bar that is so many letters long at 1, drawn to an eighth of a letter. */
export function bar(share: number, length = 30): string {
  const eighths = Math.round(share * length * 8);
  return "█".repeat(eighths >> 3) + (["", ..."▏▎▍▌▋▊▉"][eighths % 8] ?? "");
}

export function marginText(margin: number): string {
  return `${(Math.ceil(margin * 1000) / 10).toFixed(1)} points`;
}

/** Each fighter's chance to win, then each other way to end. */
export function endingsOf({ win, tie, other = {} }: Odds): [name: string, chance: number][] {
  const rest = Object.entries(tie > 0 ? { tie, ...other } : other);
  return [
    ...Object.entries(win),
    ...rest.map(([outcome, chance]): [string, number] => [OTHERS[outcome] ?? outcome, chance]),
  ];
}

export function oddsPage(title: string, odds: Odds): Page {
  const row = (lead: string, chance: number): Row => ({
    lead,
    lines: [`${percent(chance).padEnd(6)} ${bar(chance, 24)}`.trim()],
  });
  const rows = endingsOf(odds).map(([lead, chance]) => row(lead, chance));
  const notes = [...factsOf(odds), ...odds.notes].map((note) => ({ lines: [note] }));
  return {
    headline: `Odds: ${title}`,
    tone: "plain",
    summary: [methodOf(odds)],
    sections: [
      { heading: "Chance to win", rows },
      { heading: "Notes", rows: notes },
    ],
  };
}

export function methodOf({ method, runs = 0, policy, margin = 0, seed }: Odds): string {
  if (method === "exact") return "Exact.";
  const how = `Simulated: ${makeLimit(runs)} fights, played as "${policy}", with seed ${seed}.`;
  return `${how} Each chance is right to within ${marginText(margin)}, 19 times in 20.`;
}

export function factsOf({ length, lengthIn, edge, win }: Odds): string[] {
  const mean = Number(length.toFixed(1));
  const lasts = lengthIn === "rounds" ? `ends in round ${mean}` : `takes ${mean} more moves`;
  const shared = Object.values(win).reduce((all, chance) => all + chance, 0) > 1 + 1e-9;
  return [
    ...(shared ? ["A side wins together, so each of its fighters has the side's whole chance."] : []),
    ...(length > 0 ? [`On average the fight ${lasts}.`] : []),
    ...(edge === undefined || points(edge) === "0.0"
      ? []
      : [`Going first is worth ${points(edge)} points to ${Object.keys(win)[0]}.`]),
  ];
}

export function oddsCsv({ win, tie, other = {}, method, margin }: Odds): string {
  const rows = [
    ...Object.entries(win).map(([name, chance]) => ["win", name, chance]),
    ...Object.entries({ tie, ...other }).map(([outcome, chance]) => [outcome, undefined, chance]),
  ];
  return makeCsv([
    ["outcome", "fighter", "chance", "method", "margin"],
    ...rows.map((row) => [...row, method, margin]),
  ]);
}

export function swingsPage({ points: moves, luck, margin, notes }: Swings): Page {
  const rows = moves.map(({ move, text, win }): Row => {
    const chances = Object.entries(win).map(([name, chance]) => `${name} ${percent(chance)}`);
    return {
      lead: move === 0 ? "Start" : `Move ${move}`,
      lines: [chances.join(", ")],
      aside: move === 0 ? undefined : text,
    };
  });
  return {
    headline: "How the chances moved",
    tone: "plain",
    summary:
      margin === undefined ? ["Exact."] : [`Simulated, to within ${marginText(margin)}, 19 times in 20.`, ...notes],
    sections: [
      { heading: "Chance to win", rows },
      { heading: "Luck", rows: luck.map(({ words }) => ({ lines: [words] })) },
    ],
  };
}
