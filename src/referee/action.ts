import * as z from "zod";
import { parseTime } from "../basics/calendar.ts";
import { excerpt, suggestion } from "../basics/wording.ts";
import type { Action, Rulebook, Step } from "./rulebook.ts";
import { fit, Misfit, nameSchema, schemaOf } from "./schema.ts";
import { STAFF_STEPS } from "./staff.ts";

const allSteps = new WeakMap<Rulebook, Record<string, Step>>();

export function stepsOf(rulebook: Rulebook): Record<string, Step> {
  const steps = allSteps.get(rulebook) ?? { ...rulebook.steps, ...STAFF_STEPS };
  allSteps.set(rulebook, steps);
  return steps;
}

const commonKeys = () => ({
  by: nameSchema(),
  do: z.string(),
  at: z.union([z.string(), z.number()]).optional(),
  words: z.int().min(0).optional(),
  faces: z.array(z.number()).max(10_000).default([]),
});

const schemas = new WeakMap<Step, z.ZodObject>();

/** A step as a script gives it: the action, and the faces that it rolls. */
export function parseStep(
  steps: Record<string, Step>,
  raw: unknown,
  timezone?: string,
): { action: Action; faces: number[] } {
  const { faces, at, ...action } = fit(stepSchema(steps, raw), raw) as z.output<
    z.ZodObject<ReturnType<typeof commonKeys>>
  >;
  return { action: at === undefined ? action : { ...action, at: parseAt(at, timezone) }, faces };
}

export function parseAt(at: string | number, timezone?: string, key = "at"): number {
  const time = typeof at === "string" ? parseTime(at, timezone) : undefined;
  if (time !== undefined) return time;
  const message = `${key} must be a time such as 2026-03-14T21:00:00Z, but is "${excerpt(String(at))}".`;
  throw new Misfit("invalid-value", message, [key]);
}

export function findStep<S>(steps: Record<string, S>, name: string): S {
  if (Object.hasOwn(steps, name)) return steps[name] as S;
  const message = `There is no step "${excerpt(name)}"${suggestion(name, Object.keys(steps))}`;
  throw new Misfit("unknown-step", message, ["do"]);
}

function stepSchema(steps: Record<string, Step>, raw: unknown): z.ZodObject {
  const name = typeof raw === "object" && raw !== null && "do" in raw ? raw.do : undefined;
  if (typeof name !== "string") return schemaOf(commonKeys);
  const step = findStep(steps, name);
  const schema = schemas.get(step) ?? z.strictObject({ ...commonKeys(), ...step.fields?.() });
  schemas.set(step, schema);
  return schema;
}
