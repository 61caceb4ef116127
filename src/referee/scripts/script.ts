import * as z from "zod";
import { checkZone } from "../../basics/calendar.ts";
import { attempt, Refusal } from "../../basics/refusal.ts";
import { type Located, within } from "../document.ts";
import { type HouseRules, rulebookUnder } from "../house-rules.ts";
import type { Options, Rulebook, Shelf } from "../rulebook.ts";
import { type Fields, fit, type Path } from "../schema.ts";
import { parseOptions } from "../setup.ts";

const MAX_STEPS = 10_000;

/** What fight scripts and scene scripts have in common. */
export interface Script {
  document: Located;
  rulebook: Rulebook;
  options: Options;
  timezone: string;
  /** Every key of the script. */
  body: Fields;
}

/** A step that was turned down, counting from 1. Step 0 is the set-up. */
export interface Refused {
  step: number;
  code: string;
  message: string;
  line: number;
}

export class StepRefusal extends Refusal {
  readonly refused: Refused;

  constructor(step: number, { code, message, place }: Refusal) {
    super(code, message, place);
    this.refused = { step, code, message, line: place?.line ?? 1 };
  }
}

/** Does one step's work, and pins any refusal on that step. */
export function asStep<T>(document: Located, step: number, path: Path, work: () => T): T {
  const result = attempt(() => within(document, path, work));
  if (result instanceof Refusal) throw new StepRefusal(step, result);
  return result;
}

export function stepsSchema(): z.ZodType<unknown[]> {
  const steps = z.array(z.unknown()).max(MAX_STEPS).nullish();
  return steps.transform((list) => list ?? []);
}

export function headKeys(): z.ZodRawShape {
  return {
    title: z.coerce.string().optional(),
    rulebook: z.string(),
    options: z.record(z.string(), z.unknown()).nullish(),
    timezone: z.string().optional(),
    expect: z.record(z.string(), z.unknown()).nullish(),
  };
}

export function openScript(document: Located, shelf: Shelf, house?: HouseRules): Script {
  const body = fit(z.record(z.string(), z.unknown()), document.value, ["The script"]);
  const id = body.rulebook ?? house?.rulebook.id;
  if (typeof id !== "string") {
    // A misspelt "rulebook" is the likely cause, and only the whole list of keys can name it.
    const anyKeys = Object.fromEntries(
      ["type", "terms", "fighters", "characters", "steps"].map((key) => [key, z.any()]),
    );
    fit(z.strictObject({ ...headKeys(), ...anyKeys }), body);
  }
  const rulebook = rulebookUnder(house, shelf, String(id), ["rulebook"]);
  const head = fit(z.object(headKeys()), { ...body, rulebook: id }) as { options?: Fields; timezone?: string };
  const options = parseOptions(rulebook, { ...house?.options, ...head.options });
  return { document, rulebook, options, timezone: checkZone(head.timezone ?? "UTC"), body: { ...body, rulebook: id } };
}
