import * as z from "zod";
import { scriptedDice } from "../../dice/scripted.ts";
import { parseStep, stepsOf } from "../action.ts";
import { Fight } from "../fight.ts";
import { judge } from "../judge.ts";
import type { Rulebook } from "../rulebook.ts";
import { fit, type Path } from "../schema.ts";
import { parseSetup, type RawSetup } from "../setup.ts";
import type { Verdict } from "../verdict.ts";
import { asStep, headKeys, type Script, stepsSchema } from "./script.ts";

export type RawFight = RawSetup & { steps: unknown[] };

export function fightKeys(rulebook: Rulebook): z.ZodRawShape {
  const [only, other] = rulebook.source === undefined ? [] : Object.keys(rulebook.types);
  return {
    type: only === undefined || other !== undefined ? z.string() : z.string().default(only),
    terms: z.unknown().optional(),
    ...(rulebook.official !== undefined && { [rulebook.official]: z.unknown().optional() }),
    fighters: z.array(z.unknown()),
    steps: stepsSchema(),
  };
}

export function runFightScript(script: Script): Verdict {
  return judge(playFightScript(script));
}

/** The fight, where the script stops. */
export function playFightScript(script: Script): Fight {
  const { document, rulebook, options, body } = script;
  const { fight, steps } = asStep(document, 0, [], () => {
    const raw = fit(z.strictObject({ ...headKeys(), ...fightKeys(rulebook) }), body) as RawFight;
    const place = { line: document.lineOf(["fighters"]) };
    return { fight: new Fight(rulebook, parseSetup(rulebook, raw, options), place), steps: raw.steps };
  });
  playSteps(script, fight, steps, []);
  return fight;
}

/** `under` is where the fight stands in the script. */
export function playSteps({ document, timezone }: Script, fight: Fight, steps: readonly unknown[], under: Path): void {
  const known = stepsOf(fight.rulebook);
  for (const [index, raw] of steps.entries()) {
    const path = [...under, "steps", index];
    asStep(document, index + 1, path, () => {
      const { action, faces } = parseStep(known, raw, timezone);
      fight.play(action, scriptedDice(faces), { line: document.lineOf(path) });
    });
  }
}
