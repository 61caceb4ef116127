import { fstatSync, writeSync } from "node:fs";
import { styleText } from "node:util";
import { attempt, makePlace, type Place, Refusal, refuse } from "../basics/refusal.ts";
import { type Page, printable } from "../reports/page.ts";
import { makeBBCode, makeMarkdown } from "../reports/posts.ts";
import { makeText, type Paint } from "../reports/text.ts";
import { whenReady } from "./files.ts";

export type Format = "text" | "json" | "bbcode" | "markdown" | "csv";

/** A fault in the command line itself, rather than in a file. */
export class WrongCall extends Refusal {}

/** Reads a flag's value, so that a refusal is the call's fault. */
export function fromFlag<T>(flag: string, read: () => T): T {
  const value = attempt(read);
  if (value instanceof Refusal) throw new WrongCall(value.code, `${flag}: ${value.message}`);
  return value;
}

export function isTerminal(descriptor: 0 | 1 | 2): boolean {
  const stream = (["stdin", "stdout", "stderr"] as const)[descriptor];
  return fstatSync(descriptor).isCharacterDevice() && process[stream].isTTY === true;
}

export function paint(): Paint {
  const { NO_COLOR, FORCE_COLOR = "0", TERM } = process.env;
  const coloured = !NO_COLOR && (FORCE_COLOR !== "0" || (isTerminal(1) && TERM !== "dumb"));
  const style = (name: keyof Paint) => (text: string) =>
    coloured ? styleText(name, text, { validateStream: false }) : text;
  return { bold: style("bold"), dim: style("dim"), green: style("green"), yellow: style("yellow"), red: style("red") };
}

/** Node's streams take longer to load than a small result takes to print, so only a terminal gets them. */
export function print(text: string): void {
  if (isTerminal(1)) {
    process.stdout.write(text);
    return;
  }
  const bytes = Buffer.from(text);
  try {
    for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(1, bytes, done));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A reader that stops early, such as `head`, is no fault. Windows calls that EOF.
    if (code !== "EPIPE" && code !== "EOF") refuse("unwritable-file", `The result could not be written (${code}).`);
  }
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value, undefined, 2)}\n`);
}

export function printPages(pages: readonly Page[], format: Format): void {
  if (format === "bbcode") print(makeBBCode(pages));
  else if (format === "markdown") print(makeMarkdown(pages));
  else
    print(
      makeText(pages, { paint: paint(), width: Math.max(30, (isTerminal(1) && process.stdout.columns) || Infinity) }),
    );
}

export function complain(message: string, place: Partial<Place> = {}): void {
  const where = makePlace(place);
  process.stderr.write(`${printable(`dicewarden: ${where && `${where}: `}${message}`)}\n`);
}
