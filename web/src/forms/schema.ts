import type * as z from "zod";
import type { KeyFacts } from "../../../src/reports/reference.ts";

export type Schema = z.core.JSONSchema.JSONSchema;
export type Values = Record<string, unknown>;
export type Path = readonly PropertyKey[];

/** A sheet, the terms, the house options or a step, as a rulebook's reference lists its keys. */
export function schemaOfKeys(keys: readonly KeyFacts[]): Schema {
  return {
    type: "object",
    properties: Object.fromEntries(keys.map((key) => [key.name, { ...key.schema, default: key.default }])),
    required: keys.filter((key) => key.required).map((key) => key.name),
  };
}

export function asSchema(part: unknown): Schema {
  return isValues(part) ? (part as Schema) : {};
}

export function isValues(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An object's keys. A table whose keys come from a fixed list counts as one. */
export function propertiesOf(schema: Schema): [name: string, schema: Schema][] | undefined {
  if (schema.properties) return Object.entries(schema.properties).map(([name, part]) => [name, asSchema(part)]);
  return asSchema(schema.propertyNames).enum?.map((name) => [String(name), asSchema(schema.additionalProperties)]);
}

/** The forms that a value may take. Each word of a fixed list is one of its own. */
export function branchesOf(schema: Schema): Schema[] {
  const branches = schema.anyOf ?? schema.oneOf;
  if (branches) return branches.flatMap(branchesOf);
  if (schema.enum) return schema.enum.map((word) => ({ const: word }));
  return schema.type === "null" ? [{ const: null }] : [schema];
}

export const isNumeric = ({ type }: Schema): boolean => type === "integer" || type === "number";

/** Whether a value has a branch's shape, however wrong its content. */
export function hasShape(branch: Schema, value: unknown): boolean {
  if ("const" in branch) return branch.const === value;
  if (branch.type === "array") return Array.isArray(value);
  if (branch.type !== "object") return typeof value === (isNumeric(branch) ? "number" : branch.type);
  return isValues(value) && Object.keys(value).every((key) => !branch.properties || key in branch.properties);
}

/** What stands for a value that has been asked for and not yet filled in. */
export function blankOf(schema: Schema): unknown {
  const [first = schema] = branchesOf(schema);
  if ("const" in first) return first.const;
  if (first.type === "boolean") return false;
  if (first.type === "array") return [];
  return first.type === "object" ? {} : "";
}

/** The values with one changed. An emptied key is left out, so that its default applies. */
export function withKey(values: Values, name: string, value: unknown): Values {
  return Object.fromEntries(Object.entries({ ...values, [name]: value }).filter(([, each]) => each !== undefined));
}
