/** What a balance table varies, and how that changes a script. */
import * as z from "zod";
import { sameName } from "../basics/names.ts";
import { refuse } from "../basics/refusal.ts";
import { excerpt, suggestion } from "../basics/wording.ts";
import { parseDocument } from "../referee/document.ts";
import type { Rulebook } from "../referee/rulebook.ts";
import { type Fields, type Json, type Shape, schemaOf } from "../referee/schema.ts";

export interface Axis {
  /** `type`, `terms.KEY`, `options.KEY`, `NAME.KEY` for a fighter's sheet, or `all.KEY` for everyone's. */
  key: string;
  /** With none, all that the key may be, if that is a short list. */
  values: Json[];
}

export interface AxisKey {
  key: string;
  label: string;
  values?: Json[] | undefined;
  /** It is made of parts, which follow it in the list. */
  whole?: boolean;
}

export const MOST_CELLS = 400;
const RANGE = /^(-?\d{1,9})\.\.(-?\d{1,9})(?::(\d{1,9}))?$/;
const DICE = /^\s*(\d+)\s?d\s?(\d+)\s*$/i;
/** The parts of dice such as 4d50, which are varied as if they were keys of their own. */
const PARTS = ["count", "sides"];

/** Reads `Asha.size=small,large`, `Ash.sides=40..90:10`, or a bare `options.tie`. */
export function parseAxis(text: string): Axis {
  const [key = "", ...rest] = text.split("=");
  const listed = parseDocument(`values: [${rest.join("=")}]`).value as { values: Json[] };
  return { key: key.trim(), values: listed.values.flatMap((value) => rangeOf(value) ?? [value]) };
}

function rangeOf(value: Json): Json[] | undefined {
  const [, from, to, by = "1"] = (typeof value === "string" && RANGE.exec(value)) || [];
  if (from === undefined) return undefined;
  const length = Math.floor(Math.abs(Number(to) - Number(from)) / Number(by)) + 1;
  if (!(length <= MOST_CELLS)) {
    refuse("too-many-cells", `${value} is more than ${MOST_CELLS} values; give a step, as in 10..100:10.`);
  }
  const step = Number(by) * (Number(to) < Number(from) ? -1 : 1);
  return Array.from({ length }, (_, index) => Number(from) + index * step);
}

/** All that can be varied in a fight between these fighters. */
export function axisKeys(rulebook: Rulebook, names: readonly string[]): AxisKey[] {
  const keysOf = (owner: string, shape: Shape): AxisKey[] =>
    Object.entries(schemaOf(shape).shape).flatMap(([name, schema]) => {
      const own = { key: `${owner}.${name}`, label: `${owner}: ${name}`, values: choicesOf(schema) };
      const isHand = name === "dice" && z.safeParse(schema, "2d20").success;
      const parts = isHand ? PARTS : partsOf(schema).map((part) => `${name}.${part}`);
      const inner = parts.map((part) => ({ key: `${owner}.${part}`, label: `${owner}: ${part}` }));
      return [{ ...own, whole: !isHand && parts.length > 0 }, ...inner];
    });
  return [
    ...[...names, "all"].flatMap((name) => keysOf(name, rulebook.sheet)),
    ...keysOf("terms", rulebook.terms),
    ...keysOf("options", rulebook.options),
    { key: "type", label: "type", values: Object.keys(rulebook.types) },
  ];
}

/** The keys within a key. Of dice, it is the sides that are worth varying. */
function partsOf(schema: z.core.$ZodType): string[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return partsOf(schema.unwrap());
  }
  const areDice = (part: z.core.$ZodType): boolean => ["2d20", "3d20"].some((dice) => z.safeParse(part, dice).success);
  const parts = schema instanceof z.ZodObject ? Object.entries<z.core.$ZodType>(schema.shape) : [];
  return parts.map(([name, part]) => (areDice(part) ? `${name}.sides` : name));
}

function choicesOf(schema: z.core.$ZodType): Json[] | undefined {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return choicesOf(schema.unwrap());
  if (schema instanceof z.ZodBoolean) return [false, true];
  return schema instanceof z.ZodEnum ? [...schema.options] : undefined;
}

/** The axis with its key as the script spells it and its values filled in, and the way to the key in a script. */
export function resolveAxis(axis: Axis, rulebook: Rulebook, names: readonly string[]): Axis & { path: string[] } {
  const keys = axisKeys(rulebook, names);
  const leads = ({ key }: AxisKey): boolean => `${axis.key}.`.toLowerCase().startsWith(`${key}.`.toLowerCase());
  const known = keys.find(leads);
  if (known === undefined) {
    const owners = [...names, "all", "terms", "options"];
    const owner = owners.find((each) => sameName(each, axis.key.split(".")[0] ?? ""));
    const near = keys.map(({ key }) => key).filter((key) => key.startsWith(`${owner}.`));
    const hint = owner ? suggestion(axis.key, near) : `; begin with ${owners.join("., ")}. or write type.`;
    return refuse("unknown-key", `There is nothing called "${excerpt(axis.key)}" to vary${hint}`);
  }
  const deeper = axis.key.slice(known.key.length);
  const values = axis.values.length > 0 || deeper !== "" ? axis.values : (known.values ?? []);
  if (values.length === 0) refuse("invalid-value", `Give the values of ${known.key} to try, as in ${known.key}=1,2,3.`);
  const dot = known.key.lastIndexOf(".");
  const head = dot < 0 ? [known.key] : [known.key.slice(0, dot), known.key.slice(dot + 1)];
  return { key: known.key + deeper, values, path: [...head, ...deeper.split(".").slice(1)] };
}

/** The script with one value changed. */
export function withValue(script: Fields, [owner = "", ...path]: readonly string[], value: Json): Fields {
  if (path.length === 0 || owner === "terms" || owner === "options")
    return put(script, [owner, ...path], value) as Fields;
  const fighters = (script.fighters as Fields[]).map((fighter) =>
    owner === "all" || sameName(String(fighter.name), owner) ? put(fighter, path, value) : fighter,
  );
  return { ...script, fighters };
}

function put(holder: unknown, [key, ...path]: readonly string[], value: Json): unknown {
  if (key === undefined) return value;
  if (Array.isArray(holder) && holder[Number(key) - 1] !== undefined) {
    return holder.with(Number(key) - 1, put(holder[Number(key) - 1], path, value));
  }
  if (typeof holder === "string" && DICE.test(holder) && PARTS.includes(key)) {
    return holder.replace(DICE, (_, count, sides) => (key === "count" ? `${value}d${sides}` : `${count}d${value}`));
  }
  const fields = typeof holder === "object" ? (holder as Fields | null) : undefined;
  if (PARTS.includes(key) && typeof fields?.dice === "string") return put(fields, ["dice", key], value);
  return { ...fields, [key]: put(fields?.[key], path, value) };
}
