import { sameName } from "../basics/names.ts";
import { refuse } from "../basics/refusal.ts";
import { excerpt, suggestion } from "../basics/wording.ts";
import { inspect } from "../odds/inspection/inspect.ts";
import { inspectionPage } from "../reports/inspection.ts";
import { TEMPLATES } from "../rulebooks/files.ts";
import { readDocument } from "./files.ts";
import { type Format, fromFlag, print, printJson, printPages, WrongCall } from "./terminal.ts";

export function newRulebookCommand(typed: string | undefined, { list }: { list?: boolean }): void {
  if (list) {
    const rows = TEMPLATES.map(({ id, summary }) => ({ lead: id, lines: [summary] }));
    const summary = ["Start from one with: dicewarden rulebook new TEMPLATE > rules.yaml"];
    printPages(
      [{ headline: "Rulebook templates", tone: "plain", summary, sections: [{ heading: "Templates", rows }] }],
      "text",
    );
    return;
  }
  const template = TEMPLATES.find(({ id }) => typed === undefined || sameName(id, typed));
  const ids = TEMPLATES.map(({ id }) => id);
  if (template === undefined)
    throw new WrongCall(
      "unknown-template",
      `There is no template "${excerpt(typed ?? "")}"${suggestion(typed ?? "", ids)}`,
    );
  print(template.text);
}

interface Flags {
  format: Format;
  fights?: string;
  seed?: string;
}

export function checkRulebookCommand(path: string, flags: Flags): void {
  const fights = fromFlag("--fights", () => wholeNumber(flags.fights, 2, 1_000_000));
  const seed = fromFlag("--seed", () => wholeNumber(flags.seed, 0, 2 ** 32 - 1));
  const inspection = readDocument(path, (text) => inspect(text, { fights, seed }));
  if (!inspection.ok) process.exitCode = 1;
  if (flags.format === "json") printJson(inspection);
  else printPages([inspectionPage(inspection)], flags.format);
}

function wholeNumber(typed: string | undefined, least: number, most: number): number | undefined {
  if (typed === undefined) return undefined;
  const number = /^\d+$/.test(typed) ? Number(typed) : -1;
  return number >= least && number <= most
    ? number
    : refuse("invalid-value", `give a whole number from ${least} to ${most}.`);
}
