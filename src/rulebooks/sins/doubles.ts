import { isItem, type Kind } from "./moves.ts";
import { DOUBLE, TRIPLE } from "./schemas.ts";
import type { SinsMargin } from "./state.ts";

export type Assume = SinsMargin["assume"];

const LOW_DOUBLE = 5;

/** What the dice multiply the power of the action at this place in the turn by. */
export function bonusOf(faces: readonly number[], place: number, kind: Kind, assume: Assume): number {
  const face = faces.find((each, index) => faces.indexOf(each) < index);
  if (face === undefined) return 1;
  const triple = faces.length === 3 && faces.every((each) => each === face);
  const earned = triple ? tripleGoesTo(face, place, assume) : doubleGoesTo(faces, face, assume) === place;
  if (!earned) return 1;
  const multiplier = assume(triple ? "tripleMultiplier" : "doubleMultiplier");
  if (typeof multiplier === "number") return multiplier;
  return multiplier[isItem(kind) ? "item" : kind] ?? (triple ? TRIPLE : DOUBLE);
}

function doubleGoesTo(faces: readonly number[], face: number, assume: Assume): number {
  if (faces.length === 2 || assume("pairOfThree") === "first-or-second") return face <= LOW_DOUBLE ? 0 : 1;
  return face <= LOW_DOUBLE ? faces.indexOf(face) : faces.lastIndexOf(face);
}

function tripleGoesTo(face: number, place: number, assume: Assume): boolean {
  if (assume("tripleGoesTo") === "all") return true;
  if (face <= 3) return place === 0;
  return place === (face <= 7 ? 1 : 2);
}
