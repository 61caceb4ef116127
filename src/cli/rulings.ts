import * as z from "zod";
import { type HouseRules, parseHouseRules } from "../referee/house-rules.ts";
import type { Ruling } from "../referee/verdict.ts";
import { makeStandingsCsv } from "../reports/csv.ts";
import { pagesOf } from "../reports/pages.ts";
import { shelf } from "../rulebooks/shelf.ts";
import { readDocument } from "./files.ts";
import { type Format, print, printJson, printPages } from "./terminal.ts";

// Compiling a schema pays in a server, but a command uses each only a few times.
z.config({ jitless: true });

export function readHouseRules(path: string | undefined): HouseRules | undefined {
  return path === undefined ? undefined : readDocument(path, (text) => parseHouseRules(text, shelf));
}

export function printRuling(ruling: Ruling, format: Format, timezone?: string): void {
  if (format === "json") printJson(ruling);
  else if (format === "csv") print(makeStandingsCsv(ruling));
  else printPages(pagesOf(ruling, timezone), format);
}
