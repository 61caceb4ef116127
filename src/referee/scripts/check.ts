import type { Located } from "../document.ts";
import type { HouseRules } from "../house-rules.ts";
import type { Shelf } from "../rulebook.ts";
import type { Fields } from "../schema.ts";
import { differences, isFields } from "./compare.ts";
import { type Played, play } from "./play.ts";
import type { SceneRuling } from "./scene-script.ts";

export interface Checked {
  title: string | undefined;
  line: number;
  /** Empty when the script gave what it expects. */
  problems: string[];
}

/** Plays a script and compares what came of it with its `expect`. */
export function check(document: Located, shelf: Shelf, house?: HouseRules): Checked {
  const body = isFields(document.value) ? document.value : {};
  const title = body.title === undefined ? undefined : String(body.title);
  return { title, line: document.lineOf([]), problems: problemsOf(body, play(document, shelf, house)) };
}

function problemsOf(body: Fields, played: Played): string[] {
  const { refused, ...expected } = isFields(body.expect) ? body.expect : {};
  if ("refused" in played) {
    const { step, code, message, line } = played.refused;
    const wanted = { ...expected, refused: isFields(refused) ? refused : { step: refused ?? null } };
    const problems = differences(wanted, played);
    const cause = `${step === 0 ? "the set-up" : `step ${step}`} (line ${line}) was refused (${code}): ${message}`;
    return problems.length === 0 ? [] : [cause, ...(refused === undefined ? [] : problems)];
  }
  if (refused !== undefined) return [`expected a refusal (${JSON.stringify(refused)}), but every step was taken`];
  const inSteps = "steps" in played ? stepExpectations(body, played) : [];
  if (Object.keys(expected).length === 0 && inSteps.length === 0)
    return ["it has no expect, so nothing can be checked"];
  return [...inSteps.flat(), ...differences(expected, "steps" in played ? played : played.fights[0])];
}

/** The differences of each step of a scene that has an `expect` of its own. */
function stepExpectations(body: Fields, scene: SceneRuling): string[][] {
  const written = Array.isArray(body.steps) ? body.steps : [];
  return scene.steps.flatMap(({ step, fight, result }) => {
    const expected = (written[step - 1] as Fields).expect;
    const actual = fight === undefined ? result : scene.fights[fight - 1];
    return expected === undefined ? [] : [differences(expected, actual, [`step ${step}`])];
  });
}
