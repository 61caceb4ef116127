import { refuse } from "../basics/refusal.ts";
import type { Located } from "../referee/document.ts";
import type { Fight } from "../referee/fight.ts";
import type { HouseRules } from "../referee/house-rules.ts";
import type { Shelf } from "../referee/rulebook.ts";
import { playFightScript } from "../referee/scripts/fight-script.ts";
import { asStep, openScript } from "../referee/scripts/script.ts";

/** The fight of a script, where its steps stop. */
export function scriptFight(document: Located, shelf: Shelf, house?: HouseRules): Fight {
  const script = asStep(document, 0, [], () => openScript(document, shelf, house));
  if ("characters" in script.body) {
    const place = { line: document.lineOf(["characters"]) };
    refuse("not-a-fight", "Odds are for one fight: give the script `fighters`, not `characters`.", place);
  }
  return playFightScript(script);
}
