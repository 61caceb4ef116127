import { attempt, Refusal } from "../../src/basics/refusal.ts";
import { parseRoll } from "../../src/dice/notation.ts";
import { roll } from "../../src/dice/roll.ts";
import { scriptedDice } from "../../src/dice/scripted.ts";

/** Rolls with exactly these faces. */
export function rolled(typed, faces) {
  const dice = scriptedDice(faces);
  const results = roll(parseRoll(typed), dice);
  dice.finish();
  return results;
}

/** Why a roll is refused on reading, before it has any dice to roll. */
export function refusalOf(typed) {
  const result = attempt(() => parseRoll(typed));
  if (result instanceof Refusal) return result;
  throw new Error(`"${typed}" was read as ${JSON.stringify(result)}`);
}
