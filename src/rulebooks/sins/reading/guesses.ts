import { GUESS_DIE } from "../first-attack.ts";
import { tidy, withDigits } from "./text.ts";

/** The numbers that a post could be guessing. */
export interface Guessed {
  numbers: number[];
  /** The post says that it is a guess, or says little else. */
  sure: boolean;
}

/** Numbers that are no guess: the die and its range, a round, a page, a gauge, a count of items. */
const OTHER_NUMBERS =
  /\b1 ?(?:and|to|-|–) ?100\b|\b100[- ]?sided|\b(?:round|page|post|match) #?\d+|\b\d+ ?(?:x ?)?\+?(?:[hm]p|db|atk|attack|items?|potions?|drain|sin rage|defen[cs]es?|min(?:ute)?s?|sec(?:ond)?s?)\b|\b(?:[hm]p|atk|x)[ :(]{0,3}\d+/gi;
/** "One" is mostly a pronoun: "this one", "one more". */
const PRONOUN =
  /\b(?:this|that|no|the|an?|good|which|any|every|next|easy|last) one\b(?! hundred)|\bone (?:of|more|day|who|last)\b/gi;
/** A whole number that stands by itself. */
const NUMBER = /(?<![\p{L}\p{N}_]|\d[.,:/])\d{1,3}(?![\p{L}\p{N}_%]|[.,:/]\d)/gu;
/** The words that lead up to a guess, and those that follow one. */
const BEFORE =
  /\b(?:guess\w*|pick\w*|choos\w+|chose|choice|go(?:es|ing)? (?:with|for)|says?|take|calls?|bet|number|make (?:it|that)|try)\b\D{0,25}$/i;
const AFTER = /^\W{0,3}(?:is my|it is|for me|sounds)\b/i;
const SHORT_POST = 25;

export function guessesIn(raw: string): Guessed {
  const text = withDigits(tidy(raw).replace(PRONOUN, " ")).replace(OTHER_NUMBERS, " ");
  const found = [...text.matchAll(NUMBER)].filter(([digits]) => Number(digits) >= 1 && Number(digits) <= GUESS_DIE);
  const cued = ({ index, 0: digits }: RegExpExecArray): boolean =>
    BEFORE.test(text.slice(Math.max(0, index - 40), index)) || AFTER.test(text.slice(index + digits.length));
  // The likeliest come first.
  const numbers = [...found.filter(cued).reverse(), ...found].map(([digits]) => Number(digits));
  return { numbers: [...new Set(numbers)], sure: found.some(cued) || (found.length > 0 && text.length <= SHORT_POST) };
}
