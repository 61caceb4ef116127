import { stringify } from "yaml";
import * as z from "zod";
import { sameName } from "../basics/names.ts";
import { attempt, Refusal, refuse } from "../basics/refusal.ts";
import { excerpt } from "../basics/wording.ts";
import { parseDocument } from "../referee/document.ts";
import type { Step } from "../referee/rulebook.ts";
import { type Fields, fit, nameSchema } from "../referee/schema.ts";
import { printable } from "../reports/page.ts";
import { type KeyFacts, keysOf } from "../reports/reference.ts";
import { MOST, type Option } from "./message.ts";
import { matching } from "./options.ts";

export const LONGEST_REASON = 1000;

// A command's options are the same for every server, so what a rulebook asks for is typed as keys and values.

const QUOTED_OR_KEY = /((?<=[\s:=[,])"(?:[^"\\\n]|\\.)*")|(^|[,{])([ \t]*[a-z][\w-]*)[ \t]*[:=][ \t]*/gim;

/**
 * Reads "target: 20, mods=true", or a form with a key on each line. A key with no value is left out.
 * Those that are `known` may have a phone's capitals, and a list among them needs no brackets.
 */
export function parseKeys(typed: string | undefined, known: readonly KeyFacts[] = []): Fields {
  // Comments are blanked, so that a refusal counts lines as the form does.
  const text = (typed ?? "").replace(/^[ \t]*#.*/gm, "").trimEnd();
  if (text === "") return {};
  const spaced = punctuated(text, known).replace(QUOTED_OR_KEY, (all, quoted, before, key) =>
    quoted ? all : `${before}${key}: `,
  );
  const oneLine = !spaced.includes("\n") && !spaced.startsWith("{");
  const value = attempt(() => parseDocument(oneLine ? `{ ${spaced}\n}` : spaced).value);
  if (value instanceof Refusal && !oneLine) throw value;
  if (value instanceof Refusal || !/^[^:]+: |^\{/.test(spaced) || typeof value !== "object" || Array.isArray(value))
    refuse("invalid-value", `Write "${excerpt(text)}" as keys and values, such as "${exampleOf(known)}".`);
  const entries: [string, unknown][] = [];
  for (const [key, each] of Object.entries(value as Fields)) {
    const last = entries.at(-1);
    if (each !== null || spaced.includes(`${key}:`)) entries.push([key, each]);
    else if (last !== undefined && keyCalled(known, last[0])?.schema.type === "array") last[1] = [last[1], key].flat();
    else refuse("invalid-value", `"${excerpt(key)}" needs a key, or a value. Write a list in square brackets: [a, b].`);
  }
  const fields = new Map<string, unknown>();
  for (const [key, each] of entries.filter(([, given]) => given !== null)) {
    const { name = key, schema } = keyCalled(known, key) ?? {};
    if (fields.has(name)) refuse("invalid-value", `"${excerpt(name)}" is given twice.`);
    fields.set(name, asMeant(each, schema));
  }
  return Object.fromEntries(fields);
}

const QUOTED_OR_LATER_KEY = /"(?:[^"\\]|\\.)*"|(?<=[^\s,:={[])[ \t]+(?=([a-z][\w-]*)[ \t]*[:=])/gi;

/** Puts in what one line left out: the commas of "a=1 b=2", the colons of "a 1, b 2", or the only key that is needed. */
function punctuated(text: string, known: readonly KeyFacts[]): string {
  if (text.includes("\n") || /^\s*\{\s*\}$/.test(text)) return text;
  const isKey = (word = ""): boolean => word !== "" && keyCalled(known, word) !== undefined;
  if (/[:=]/.test(text)) return text.replace(QUOTED_OR_LATER_KEY, (all, key) => (isKey(key) ? ", " : all));
  if (isKey(text.trim().split(" ")[0]))
    return text.replace(/(?<=^|,) *([\w-]+) /g, (all, key) => (isKey(key) ? `${all}: ` : all));
  const [only, other] = known.length === 1 ? known : known.filter(({ required }) => required);
  return only !== undefined && other === undefined ? `${only.name}: ${text}` : text;
}

function exampleOf(known: readonly KeyFacts[]): string {
  const names = known.length > 0 ? known.slice(0, 2).map(({ name }) => name) : ["key", "other"];
  return names.map((name) => `${name}: …`).join(", ");
}

function keyCalled(known: readonly KeyFacts[], typed: string): KeyFacts | undefined {
  return known.find(({ name }) => name === typed) ?? known.find(({ name }) => sameName(name, typed));
}

type Schema = KeyFacts["schema"];

const itemsOf = ({ items }: Schema): Schema | undefined =>
  typeof items === "object" && !Array.isArray(items) ? items : undefined;

function asMeant(value: unknown, schema: Schema | undefined): unknown {
  if (schema?.type === "array") {
    const items = typeof value === "string" ? parseNames(value) : [value].flat();
    return items.map((item) => asMeant(item, itemsOf(schema)));
  }
  if (typeof value !== "string") return value;
  if (schema?.type === "boolean" && /^(?:yes|no)$/i.test(value)) return /^y/i.test(value);
  const choices = schema?.enum ?? [];
  return choices.includes(value) ? value : (choices.find((each) => sameName(String(each), value)) ?? value);
}

/** The keys of a step or a procedure. */
export const keysFor = ({ fields }: Pick<Step, "fields"> = {}): KeyFacts[] =>
  fields === undefined ? [] : keysOf(fields);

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

/**
 * What has been typed so far, with each value or key that may follow. A choice shows just what it is: Discord puts
 * its label in the field, and typing goes on from there.
 */
export function suggestKeys(keys: readonly KeyFacts[], typed: string): Option[] {
  const [, before = "", last = ""] = /^(.*,)?([^,]*)$/s.exec(typed) ?? [];
  const [, key, value = ""] = /^([^:=]*)[:=](.*)$/s.exec(last) ?? [];
  const following = (start: string, begun: string): string[] => {
    const left = keys.filter(({ name }) => !start.includes(`${name}:`)).map(({ name }) => name);
    return matching(left, begun).map((name) => `${start}${name.value}:`);
  };
  const start = before && `${before} `;
  if (key === undefined) return matching(following(start, last), "");
  const { schema = {} } = keyCalled(keys, key.trim()) ?? {};
  const choices = schema.type === "boolean" ? [true, false] : ((itemsOf(schema) ?? schema).enum ?? []);
  const values = matching(choices.map(String), value).map((each) => `${start}${key.trim()}: ${each.value}`);
  const asTyped = value.trim() === "" ? [] : [typed, ...following(`${typed}, `, "")];
  return matching([...new Set([...values, ...asTyped])], "");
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
