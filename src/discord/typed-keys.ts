import { stringify } from "yaml";
import * as z from "zod";
import { attempt, Refusal, refuse } from "../basics/refusal.ts";
import { excerpt } from "../basics/wording.ts";
import { parseDocument } from "../referee/document.ts";
import { type Fields, fit, nameSchema } from "../referee/schema.ts";
import { printable } from "../reports/page.ts";
import type { KeyFacts } from "../reports/reference.ts";
import { MOST, type Option } from "./message.ts";
import { matching } from "./options.ts";

export const LONGEST_REASON = 1000;

// A command's options are the same for every server, so what a rulebook asks for is typed as keys and values.

const QUOTED_OR_KEY = /((?<=[\s:=[,])"(?:[^"\\\n]|\\.)*")|(^|[,{])([ \t]*[a-z][\w-]*)[ \t]*[:=][ \t]*/gim;

/** Reads "target: 20, mods=true", or a form with a key on each line. A key with no value is left out. */
export function parseKeys(typed: string | undefined): Fields {
  // Comments are blanked, so that a refusal counts lines as the form does.
  const text = (typed ?? "").replace(/^[ \t]*#.*/gm, "").trimEnd();
  if (text === "") return {};
  const spaced = text.replace(QUOTED_OR_KEY, (all, quoted, before, key) => (quoted ? all : `${before}${key}: `));
  const oneLine = !spaced.includes("\n") && !spaced.startsWith("{");
  const value = attempt(() => parseDocument(oneLine ? `{ ${spaced}\n}` : spaced).value);
  if (value instanceof Refusal && !oneLine) throw value;
  if (value instanceof Refusal || !/^[^:]+: |^\{/.test(spaced) || typeof value !== "object" || Array.isArray(value))
    refuse("invalid-value", `Write "${excerpt(text)}" as keys and values, such as "size: large, perks: [a, b]".`);
  const entries = Object.entries(value as Fields);
  const bare = entries.find(([key, each]) => each === null && !spaced.includes(`${key}:`));
  if (bare !== undefined)
    refuse("invalid-value", `"${excerpt(bare[0])}" needs a key, or a value. Write a list in square brackets: [a, b].`);
  return Object.fromEntries(entries.filter(([, each]) => each !== null));
}

/** The keys on one line, as `parseKeys` reads them. */
export function makeKeys(fields: Fields): string {
  const line = stringify(fields, { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 });
  return line.trim().slice(1, -1);
}

/** A form with a line to fill for each key, under what it means. */
export function blankOf(keys: readonly KeyFacts[]): string {
  const lines = (withMeaning: boolean): string =>
    keys
      .map(({ name, values, required, meaning }) => {
        const note = `${withMeaning ? `${meaning} ` : ""}(${values}${required ? "; needed" : ""})`;
        return `# ${note.trim()}\n${name}: `;
      })
      .join("\n");
  return lines(true).length <= MOST.input / 2 ? lines(true) : lines(false);
}

/** What has been typed so far, and then the same with each key that may follow. */
export function suggestKeys(keys: readonly KeyFacts[], typed: string): Option[] {
  const [, before = "", last = ""] = /^(.*,)?([^,]*)$/s.exec(typed) ?? [];
  const midValue = /[:=]/.test(last);
  const start = midValue ? `${typed}, ` : before && `${before} `;
  const left = keys.filter(({ name }) => !start.includes(`${name}:`));
  const next = matching(
    left.map(({ name }) => name),
    midValue ? "" : last,
  ).map(({ value: name }) => ({
    value: `${start}${name}:`,
    label: `${start}${name}: (${left.find((key) => key.name === name)?.values})`,
  }));
  return midValue ? [{ label: typed, value: typed }, ...next] : next;
}

/** "Ash, Bex" */
export function parseNames(typed: string | undefined): string[] {
  return (typed ?? "")
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
}

/** A name, or a reason, within the limits that every door has. */
export function typedName(key: string, typed: string): string {
  return fit(nameSchema(), printable(typed), [key]);
}

export function typedReason(typed: string): string {
  return fit(z.string().max(LONGEST_REASON), typed, ["reason"]);
}
