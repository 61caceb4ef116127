import { attempt, Refusal } from "../../basics/refusal.ts";
import type { Located } from "../document.ts";
import type { HouseRules } from "../house-rules.ts";
import type { Shelf } from "../rulebook.ts";
import type { Ruling } from "../verdict.ts";
import { runFightScript } from "./fight-script.ts";
import { runSceneScript, type SceneRuling } from "./scene-script.ts";
import { asStep, openScript, type Refused, StepRefusal } from "./script.ts";

export type Played = Ruling | SceneRuling | { refused: Refused };

/** Runs a script. One with `fighters` is a fight; one with `characters` is a scene. */
export function play(document: Located, shelf: Shelf, house?: HouseRules): Played {
  const played = attempt(() => {
    const script = asStep(document, 0, [], () => openScript(document, shelf, house));
    return "characters" in script.body ? runSceneScript(script) : { fights: [runFightScript(script)] };
  });
  if (played instanceof StepRefusal) return { refused: played.refused };
  if (played instanceof Refusal) throw played;
  return played;
}
