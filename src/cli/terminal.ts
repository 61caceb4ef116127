import { isatty } from "node:tty";
import colours from "picocolors";
import { attempt, makePlace, type Place, Refusal } from "../basics/refusal.ts";
import { type Page, printable } from "../reports/page.ts";
import { makeBBCode, makeMarkdown } from "../reports/posts.ts";
import { makeText, type Paint } from "../reports/text.ts";

export type Format = "text" | "json" | "bbcode" | "markdown" | "csv";

/** A fault in the command line itself, rather than in a file. */
export class WrongCall extends Refusal {}

/** Reads a flag's value, so that a refusal is the call's fault. */
export function fromFlag<T>(flag: string, read: () => T): T {
  const value = attempt(read);
  if (value instanceof Refusal) throw new WrongCall(value.code, `${flag}: ${value.message}`);
  return value;
}

export function paint(): Paint {
  const { NO_COLOR, FORCE_COLOR = "0", TERM } = process.env;
  return colours.createColors(!NO_COLOR && (FORCE_COLOR !== "0" || (isatty(1) && TERM !== "dumb")));
}

export function print(text: string): void {
  // A reader that stops early, such as `head`, is no fault.
  process.stdout.once("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    complain(`The result could not be written (${error.code}).`);
    process.exitCode = 1;
  });
  process.stdout.write(text);
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value, undefined, 2)}\n`);
}

export function printPages(pages: readonly Page[], format: Format): void {
  if (format === "bbcode") print(makeBBCode(pages));
  else if (format === "markdown") print(makeMarkdown(pages));
  else print(makeText(pages, { paint: paint(), width: Math.max(30, process.stdout.columns || Infinity) }));
}

export function complain(message: string, place: Partial<Place> = {}): void {
  const where = makePlace(place);
  process.stderr.write(`${printable(`dicewarden: ${where && `${where}: `}${message}`)}\n`);
}
