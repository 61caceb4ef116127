import { type Asked, bonusOf, matchAt } from "./matcher.ts";

const FIRST_TERM = /\d+/y;
/** `+ 11`, `, 11`, `- 2` or `+ -2`. */
const NEXT_TERM = /\s*(?:,|[-+−](?:\s*-)?)\s*\d+/y;
/** `= 49` or `, total 22`. */
const TOTAL = /\s*(?:=|,\s*total)\s*-?\d+/iy;

/** The faces of a sum that is written out, with any bonus as its last term: `4 + 1 + 6 + 20 = 31`. */
export function readSum(text: string, from: number, { count, modifier }: Asked): { faces: number[]; end: number } {
  const expected = Math.max(count, 1) + (modifier === 0 ? 0 : 1);
  const terms: number[] = [];
  let end = from;
  for (let term = matchAt(FIRST_TERM, text, end); term; term = matchAt(NEXT_TERM, text, end)) {
    // Once the sum is whole, "- 5 words" on the next line is the player's own.
    if (terms.length >= expected && term[0].includes("\n")) break;
    terms.push(bonusOf(term[0]));
    end += term[0].length;
  }
  const isBonus = modifier === 0 ? terms.length > expected : terms.length > 1;
  if (isBonus && terms.at(-1) === modifier) terms.pop();
  return { faces: terms, end: end + (matchAt(TOTAL, text, end)?.[0].length ?? 0) };
}
