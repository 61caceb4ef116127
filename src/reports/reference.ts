import * as z from "zod";
import type { Rulebook, Step } from "../referee/rulebook.ts";
import { type Shape, schemaOf } from "../referee/schema.ts";
import { STAFF_STEPS } from "../referee/staff.ts";
import { plainValue } from "./pages.ts";

/** One key of a sheet, the terms, the house options or a step. */
export interface KeyFacts {
  name: string;
  values: string;
  required: boolean;
  default?: unknown;
  meaning: string;
  /** The default is our assumption, not the community's word. */
  assumed: boolean;
  /** What a form for it is built from. */
  schema: JsonSchema;
}

export interface StepFacts {
  name: string;
  summary: string;
  by: NonNullable<Step["by"]>;
  keys: KeyFacts[];
}

/** All that the docs and the `rulebooks` command say about a rulebook, taken from its schemas. */
export interface Reference extends Pick<Rulebook, "id" | "version" | "name" | "summary" | "types" | "leftToStaff"> {
  sheet: KeyFacts[];
  terms: KeyFacts[];
  steps: StepFacts[];
  procedures: StepFacts[];
  options: KeyFacts[];
}

export function referenceOf(rulebook: Rulebook): Reference {
  const { id, version, name, summary, types, leftToStaff } = rulebook;
  return {
    id,
    version,
    name,
    summary,
    types,
    sheet: keysOf(rulebook.sheet),
    terms: keysOf(rulebook.terms),
    steps: stepsOf({ ...rulebook.steps, ...STAFF_STEPS }),
    procedures: stepsOf(rulebook.procedures),
    leftToStaff,
    options: keysOf(rulebook.options),
  };
}

function stepsOf(steps: Record<string, Step>): StepFacts[] {
  return Object.entries(steps).map(([name, { summary, by = "fighter", fields }]) => ({
    name,
    summary,
    by,
    keys: fields === undefined ? [] : keysOf(fields),
  }));
}

type JsonSchema = z.core.JSONSchema.JSONSchema;

export function keysOf(shape: Shape): KeyFacts[] {
  return Object.entries(schemaOf(shape).shape).map(([name, schema]) => {
    const { $schema: _, ...json } = z.toJSONSchema(schema as z.ZodType, { io: "input", unrepresentable: "any" });
    const unset = z.safeParse(schema, undefined);
    const fallback = json.default ?? unset.data;
    return {
      name,
      values: valuesOf(json),
      required: !unset.success,
      ...(fallback !== undefined && { default: fallback }),
      meaning: json.description ?? "",
      assumed: json.assumed === true,
      schema: json,
    };
  });
}

function valuesOf(schema: JsonSchema | boolean | undefined): string {
  if (typeof schema !== "object") return "any";
  const branches = schema.anyOf ?? schema.oneOf;
  if (branches !== undefined) return [...new Set(branches.map(valuesOf))].join("; or ");
  if (schema.enum !== undefined) return schema.enum.map(plainValue).join(", ");
  if (schema.const !== undefined) return plainValue(schema.const);
  switch (schema.type) {
    case "boolean":
      return "true, false";
    case "integer":
    case "number":
      return rangeOf(schema);
    case "array":
      return `a list of ${[schema.items ?? schema.prefixItems].flat().map(valuesOf).join(", ")}`;
    case "object":
      return schema.properties === undefined ? "a table" : `{${Object.keys(schema.properties).join(", ")}}`;
    case "null":
      return "none";
    default:
      return "text";
  }
}

function rangeOf({ minimum, maximum }: JsonSchema): string {
  const [least, most] = [minimum, maximum].map((bound) => (Math.abs(bound ?? Infinity) < 1e9 ? bound : undefined));
  if (least === undefined) return most === undefined ? "a number" : `up to ${most}`;
  return most === undefined ? `${least} or more` : `${least} to ${most}`;
}
