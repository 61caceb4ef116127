import { checkZone, parseTime } from "../basics/calendar.ts";
import { attempt, Refusal, refuse } from "../basics/refusal.ts";
import type { Ruling } from "../referee/verdict.ts";
import { shelf } from "../rulebooks/shelf.ts";
import { type TallyRequest, WrongRequest } from "../tally/request.ts";
import { parseSheets } from "../tally/sheets/sheets.ts";
import { tally } from "../tally/tally.ts";
import { MAX_TRANSCRIPT_BYTES } from "../transcripts/decode.ts";
import { readTranscript } from "../transcripts/read.ts";
import { askUntilRuled, atTerminal } from "./ask.ts";
import { inFile, readBytes, readDocument } from "./files.ts";
import { printRuling, readHouseRules } from "./rulings.ts";
import { type Format, fromFlag, isTerminal, WrongCall } from "./terminal.ts";

interface Flags {
  format: Format;
  rulebook?: string;
  type?: string;
  term?: string[];
  sheets?: string;
  rules?: string;
  timezone?: string;
  asOf?: string;
  answer?: string[];
}

export async function tallyCommand(paths: string[], flags: Flags): Promise<void> {
  const timezone = fromFlag("--timezone", () => checkZone(flags.timezone ?? "UTC"));
  const answers = new Map(fromFlag("--answer", () => pairs(flags.answer)));
  const request: TallyRequest = {
    rulebook: flags.rulebook,
    type: flags.type,
    terms: Object.fromEntries(fromFlag("--term", () => pairs(flags.term))),
    asOf: fromFlag("--as-of", () => parseAsOf(flags.asOf, timezone)),
    house: await readHouseRules(flags.rules),
    sheets:
      flags.sheets === undefined ? undefined : readDocument(flags.sheets, (text) => parseSheets(text, flags.sheets)),
    answers,
  };
  const files = readPages(paths.length > 0 ? paths : ["-"]);
  const only = paths.length === 1 ? (paths[0] as string) : "-";
  const settings = { ...request.house?.transcripts, timezone: flags.timezone && timezone };
  const transcript = inFile(only, () => readTranscript(files, settings));
  const rule = (): Ruling => {
    const ruling = attempt(() => tally(transcript, shelf, request));
    if (ruling instanceof WrongRequest) throw new WrongCall(ruling.code, ruling.message);
    return ruling instanceof Refusal ? inFile(only, () => refuse(ruling.code, ruling.message, ruling.place)) : ruling;
  };
  const asking = flags.format !== "json" && atTerminal();
  printRuling(asking ? askUntilRuled(rule, answers) : rule(), flags.format, timezone);
}

function readPages(paths: readonly string[]): { name: string; content: Uint8Array }[] {
  if (paths.includes("-") && isTerminal(0)) process.stderr.write("Paste the fight, then press Enter and Ctrl-D.\n");
  let total = 0;
  return paths.map((name) => {
    const content = readBytes(name, MAX_TRANSCRIPT_BYTES);
    total += content.length;
    if (total > MAX_TRANSCRIPT_BYTES) refuse("too-large", `With ${name}, the pages are over the limit of 100 MB.`);
    return { name, content };
  });
}

function pairs(given: readonly string[] = []): [string, string][] {
  return given.map((pair) => {
    const at = pair.indexOf("=");
    if (at < 1) refuse("not-a-pair", `"${pair}" needs a name, then =, then a value.`);
    return [pair.slice(0, at).trim(), pair.slice(at + 1)];
  });
}

function parseAsOf(typed: string | undefined, timezone: string): number | undefined {
  if (typed === undefined) return undefined;
  const at = typed === "now" ? Date.now() : parseTime(typed, timezone);
  return at ?? refuse("not-a-time", `"${typed}" is not a time; write it as 2026-03-14T21:00, or say now.`);
}
