import { makeRoll, parseRoll } from "../dice/notation.ts";
import { rollOdds } from "../dice/odds.ts";
import { rollOddsCsv, rollOddsPage } from "../reports/roll-odds.ts";
import { type Format, print, printJson, printPages } from "./terminal.ts";

export function rollOddsCommand(words: string[], { format }: { format: Format }): void {
  const parsed = parseRoll(words.join(" "));
  const [read, odds] = [makeRoll(parsed), rollOdds(parsed)];
  if (format === "json") printJson({ read, ...odds });
  else if (format === "csv") print(rollOddsCsv(odds));
  else printPages([rollOddsPage(read, odds)], format);
}
