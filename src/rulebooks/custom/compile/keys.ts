import * as z from "zod";
import { excerpt, suggestion } from "../../../basics/wording.ts";
import { fit, type Path } from "../../../referee/schema.ts";
import type { KeyDefinition, Written } from "../file/definition.ts";
import { diceFault, parseNotation } from "../formula/dice.ts";
import { FLAG, listOfType, NUMBER, TEXT, type Type, type Value } from "../formula/types.ts";
import { LIMITS } from "../limits.ts";
import { flaw } from "./formula.ts";

/** A key of the sheet or the terms, or a choice that comes with a move. */
export interface Key {
  name: string;
  type: Type;
  schema: z.ZodType;
  fallback: Value | undefined;
  /** What there is to pick from, where the file lists it. */
  choices?: readonly (string | number)[];
  min?: Written | undefined;
  max?: Written | undefined;
}

type Spelt = Exclude<KeyDefinition, number | boolean | string | unknown[]>;

type Kind = Pick<Key, "type" | "schema" | "choices">;

const MOST = LIMITS.sheetNumber;

function spelt(given: KeyDefinition, isChoice: boolean): Spelt {
  if (Array.isArray(given)) return { choices: given, default: isChoice ? undefined : given[0] };
  return typeof given === "object" ? given : { default: given };
}

function canBeRolled(text: string): boolean {
  const notation = parseNotation(text);
  return notation !== undefined && diceFault(notation) === undefined;
}

export function compileKey(name: string, given: KeyDefinition, path: Path, isChoice = false): Key {
  const key = spelt(given, isChoice);
  const fallback = key.default ?? (key.several && []);
  const { type, schema, choices } = kindOf(key, path);
  if ((type !== NUMBER || choices) && (key.min ?? key.max) !== undefined)
    flaw("invalid-value", "Only a number has a min and a max.", path);
  if (fallback !== undefined) fit(schema, fallback, typeof given === "object" ? [...path, "default"] : path);
  const filled = fallback === undefined ? schema : schema.default(fallback);
  return {
    name,
    type,
    schema: filled.describe(key.about ?? ""),
    fallback,
    ...(choices && { choices }),
    min: key.min,
    max: key.max,
  };
}

function listedKind(choices: readonly (string | number)[], several: boolean, path: Path): Kind {
  if (choices.every((each) => typeof each === "number")) return { type: NUMBER, schema: z.literal(choices), choices };
  const words = choices.map((each) =>
    typeof each === "string" ? each : flaw("invalid-value", "The choices must be all words or all numbers.", path),
  );
  const [word, type] = [z.enum(words), { kind: "text", words } as const];
  if (!several) return { type, schema: word, choices };
  const once = (list: string[]): boolean => new Set(list).size === list.length;
  return { type: listOfType(type), schema: z.array(word).refine(once, "cannot have the same word twice"), choices };
}

function kindOf(key: Spelt, path: Path): Kind {
  const listed = key.choices ?? key.several;
  if (listed !== undefined) return listedKind(listed, key.choices === undefined, path);
  if (typeof key.default === "boolean") return { type: FLAG, schema: z.boolean() };
  if (typeof key.default === "string") {
    if (!canBeRolled(key.default)) {
      const hint = suggestion("", [
        "a number",
        "true or false",
        "dice such as 2d6",
        "a list of words such as [sword, axe]",
      ]);
      flaw(
        "invalid-value",
        `It cannot start as "${excerpt(key.default)}"${hint} A formula belongs under derived.`,
        path,
      );
    }
    return { type: TEXT, schema: z.string().trim().max(30).refine(canBeRolled, "must be dice such as 2d6 or 1d8+2") };
  }
  const [min, max] = [key.min, key.max].map((bound) => (typeof bound === "number" ? bound : undefined));
  if ((min ?? -MOST) > (max ?? MOST)) flaw("invalid-value", "Its min is above its max.", path);
  const whole = [key.default, min, max].every((number) => typeof number !== "number" || Number.isInteger(number));
  return { type: NUMBER, schema: (whole ? z.int() : z.number()).min(min ?? -MOST).max(max ?? MOST) };
}

export function shapeOf(keys: readonly Key[]): z.ZodRawShape {
  return Object.fromEntries(keys.map(({ name, schema }) => [name, schema]));
}
