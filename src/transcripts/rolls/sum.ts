import { sum } from "../../dice/source.ts";
import { type Asked, bonusOf, matchAt } from "./matcher.ts";

const FIRST_TERM = /\d+/y;
/** `+ 11`, `, 11`, `- 2` or `+ -2`. */
const NEXT_TERM = /\s*(?:,|[-+−](?:\s*-)?)\s*\d+/y;
/** `= 49` or `, total 22`. */
const TOTAL = /\s*(?:=|,\s*total)\s*(-?\d+)/iy;

interface Sum {
  faces: number[];
  end: number;
  totalled: boolean;
}

/** The faces of a sum that is written out, with any bonus as its last term: `4 + 1 + 6 + 20 = 31`. */
export function readSum(text: string, from: number, { count, modifier }: Asked): Sum {
  const expected = Math.max(count, 1) + (modifier === 0 ? 0 : 1);
  const terms: number[] = [];
  let end = from;
  for (let term = matchAt(FIRST_TERM, text, end); term; term = matchAt(NEXT_TERM, text, end)) {
    // Once the sum is whole, "- 5 words" on the next line is the player's own.
    if (terms.length >= expected && term[0].includes("\n")) break;
    terms.push(bonusOf(term[0]));
    end += term[0].length;
  }
  const total = matchAt(TOTAL, text, end);
  // With no term to spare, the last is still the bonus if the total says so: a face is missing.
  const isBonus = terms.length > Math.max(count, 1) || (terms.length > 1 && Number(total?.[1]) === sum(terms));
  if (isBonus && terms.at(-1) === modifier) terms.pop();
  return { faces: terms, end: end + (total?.[0].length ?? 0), totalled: total !== null };
}
