import * as z from "zod";
import { type HouseRules, isRulebookFile, parseHouseRules } from "../referee/house-rules.ts";
import type { Ruling } from "../referee/verdict.ts";
import { makeStandingsCsv } from "../reports/csv.ts";
import { pagesOf } from "../reports/pages.ts";
import { shelf } from "../rulebooks/shelf.ts";
import { inFile, readDocument } from "./files.ts";
import { type Format, print, printJson, printPages } from "./terminal.ts";

// Compiling a schema pays in a server, but a command uses each only a few times.
z.config({ jitless: true });

/** House rules, or a whole rulebook file. The formula language is loaded only for that. */
export async function readHouseRules(path: string | undefined): Promise<HouseRules | undefined> {
  if (path === undefined) return undefined;
  const text = readDocument(path, String);
  const parse = isRulebookFile(text) ? (await import("../rulebooks/files.ts")).parseRules : parseHouseRules;
  return inFile(path, () => parse(text, shelf));
}

export function printRuling(ruling: Ruling, format: Format, timezone?: string): void {
  if (format === "json") printJson(ruling);
  else if (format === "csv") print(makeStandingsCsv(ruling));
  else printPages(pagesOf(ruling, timezone), format);
}
