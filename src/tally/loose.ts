import * as z from "zod";
import { attempt, Refusal, refuse } from "../basics/refusal.ts";
import { excerpt } from "../basics/wording.ts";
import { parseDocument } from "../referee/document.ts";
import type { Fields } from "../referee/schema.ts";
import { spellingOf } from "../referee/spelling.ts";

const TRUTHS = new Map([
  ...["true", "yes", "y", "on", "x", "1"].map((word) => [word, true] as const),
  ...["false", "no", "n", "off", "0"].map((word) => [word, false] as const),
]);

/** A number as spreadsheets print it: 1200, 1,200, 1 200 or 3.0. */
const WHOLE_NUMBER = /^([+-]?\d+|[+-]?\d{1,3}(?:[, ]\d{3})+)(?:[.,]0{1,2})?$/;
const POINTED_THOUSANDS = /^[1-9]\d{0,2}(?:\.\d{3})+$/;

/** "Extra Small" is `extra-small`. */
const slug = (text: string): string => text.toLowerCase().replace(/[\s_]+/g, "-");

/**
 * A cell or a flag's value is always text. This gives the first thing it could mean that the schema takes,
 * or else the likeliest, for the schema to complain about.
 */
export function fromText(schema: z.core.$ZodType, typed: string): unknown {
  const text = typed.trim();
  const digits = WHOLE_NUMBER.exec(text.normalize("NFKC"))?.[1]?.replace(/[, ]/g, "");
  const number = digits === undefined ? (/^-?\d*\.\d{1,2}$/.test(text) ? Number(text) : undefined) : Number(digits);
  const items = text.split(/[,;|]/).flatMap((item) => item.trim() || []);
  const spelling = spellingOf(schema);
  const meanings: (() => unknown)[] = [
    // A list in JSON, as an exported roster has it, is not split at its commas.
    () => (/^\[["{]/.test(text) ? asYaml(text) : undefined),
    () => spelling?.parse(text),
    () => text,
    () => number,
    () => TRUTHS.get(text.toLowerCase()),
    () => slug(text),
    () => items,
    () => items.map(slug),
    () => asYaml(text),
    () => asYaml(`[${text}]`),
    () => asYaml(`{${text}}`),
  ];
  for (const meaning of meanings) {
    const value = meaning();
    if (value !== undefined && z.safeParse(schema, value).success) return value;
  }
  if (spelling) refuse("unreadable-cell", `"${excerpt(text)}" cannot be read; write it as "${spelling.example}".`);
  const whole = text.replaceAll(".", "");
  if (POINTED_THOUSANDS.test(text) && z.safeParse(schema, Number(whole)).success)
    refuse(
      "unreadable-cell",
      `The point in "${excerpt(text)}" could mark thousands or a fraction; if it is ${excerpt(whole)}, write that.`,
    );
  return number ?? (/^-?\d+\.\d+$/.test(text) ? Number(text) : text);
}

function asYaml(text: string): unknown {
  const document = attempt(() => parseDocument(text));
  return document instanceof Refusal ? undefined : document.value;
}

/** Values as a flag or a hand-made file gives them: text may stand for a number, and null for a key left out. */
export function fromTexts(shape: z.ZodRawShape, given: Fields): Fields {
  const filled = Object.entries(given).filter(([, value]) => value !== null);
  const meant = (key: string, value: unknown): unknown =>
    typeof value === "string" && Object.hasOwn(shape, key) ? fromText(shape[key] as z.core.$ZodType, value) : value;
  return Object.fromEntries(filled.map(([key, value]) => [key, meant(key, value)]));
}
