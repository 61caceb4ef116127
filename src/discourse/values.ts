import { parse } from "yaml";
import type * as z from "zod";
import { foldName } from "../basics/names.ts";
import { nestsDeeperThan } from "../basics/nesting.ts";
import type { Fields } from "../referee/schema.ts";
import { splitAt, unquoted } from "./reading.ts";

const DEEPEST = 8;

export function truthOf(text: string): boolean | undefined {
  if (/^(?:yes|true|on)$/i.test(text)) return true;
  return /^(?:no|false|off)$/i.test(text) ? false : undefined;
}

function plain(typed: string): unknown {
  return /^[-+]?\d+(?:\.\d+)?$/.test(typed) ? Number(typed) : (truthOf(typed) ?? unquoted(typed));
}

/** `{attack: 1}` or `[a, b]`, as in a script. */
function structured(typed: string): unknown {
  if (typed.replace(/[^[{]/g, "").length > 100) return undefined;
  try {
    const value: unknown = parse(typed.replace(/[“”]/g, '"'), { maxAliasCount: 0, logLevel: "error" });
    return typeof value === "object" && !nestsDeeperThan(value, DEEPEST) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The first reading of a text that the schema takes. If it takes none, the rules will say what is wrong with the plainest. */
function readValue(typed: string, schema: z.ZodType | undefined): unknown {
  const items = splitAt(typed, ",");
  const nested = /^[[{]/.test(typed) ? structured(typed) : undefined;
  const readings = [
    nested,
    plain(typed),
    unquoted(typed),
    items.map(plain),
    items.map(unquoted),
    structured(`{${typed}}`),
  ];
  const possible = readings.filter((reading) => reading !== undefined);
  return possible.find((reading) => schema?.safeParse(reading).success) ?? possible[0];
}

/** A key in its schema's own spelling. */
export function keyAmong(typed: string, known: readonly string[]): string {
  return known.find((key) => foldName(key) === foldName(typed)) ?? typed;
}

export function fieldsOf(keys: Iterable<[string, string]>, shape: z.ZodRawShape): Fields {
  return Object.fromEntries(
    [...keys].map(([typed, text]) => {
      const key = keyAmong(typed, Object.keys(shape));
      return [key, readValue(text, Object.hasOwn(shape, key) ? (shape[key] as z.ZodType) : undefined)];
    }),
  );
}
