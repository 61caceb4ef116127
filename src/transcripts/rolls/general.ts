import { sum } from "../../dice/source.ts";
import { unmarked } from "./deal.ts";
import { type Asked, askedIn, DICE, isPossible, type Matcher, type Shown, spanOf, TAKEN } from "./matcher.ts";

const ROLLED = /\broll(?:ed|s|ing)\b|\b(?:got|results?|threw|throws)\b|🎲|:game_die:/i;
const ALL_DICE = new RegExp(String.raw`(?<![\w])${DICE}(?<operators>[a-z!<>*/×]\w*)?`, "gi");
/** A number of its own: no part of a name, a time or a fraction. */
const NUMBER = /(?<![\p{L}\p{N}_#:/]|\d\.)[-−]?\d+(?![\p{L}\p{N}_]|[:/.]\d)|(?<=\D:)\d+\b/gu;
/** A number that is said to be the total, and one that counts something else ("in 5 seconds"). */
const TOTAL = /(?:total|sum|=)[^\d,+]{0,12}\d/i;
const OTHER_COUNT = /\d[- ]{1,2}(?:sec|min|hour|day|dic?e|side|time|success|xp|credit|point)/i;
const NOT_NUMBERS = /<[@#:a][^<>\s]{1,60}>|https?:\S+/g;

/** What may follow the dice among a player's words: a connective, then numbers to the end of the line. */
const CONNECTIVE = String.raw`[)\]*\x60]{0,3} {0,3}(?:[:=→⇒([]|[-=]>|(?:and )?(?:got|gets|rolled|rolls|results?)\b)`;
const NUMBERS = String.raw`(?:[-−+=:,.!|·→>()[\]{}*\x60\d ]|total|results?|rolls?|sum|and|for a|of){1,400}$`;

/** A bot that we have no sample of, in a message of its own. */
export const generalAnswer: Matcher = {
  id: "general",
  cue: /\d/,
  pattern: /^.+$/gs,
  read(match, voice) {
    if (voice.from !== "bot" || match[0].includes(TAKEN)) return undefined;
    const text = unmarked(withoutName(match[0], voice.roller)).replace(NOT_NUMBERS, " ");
    const named = [...text.matchAll(ALL_DICE)];
    const [first] = named;
    if (!first && !ROLLED.test(text)) return undefined;
    const asked = first ? askedIn(first) : voice.asked;
    if (!asked)
      return ROLLED.test(text) && voice.roller
        ? { ...spanOf(match), dice: "unreadable", roller: voice.roller }
        : undefined;
    const plain = named.every((dice) => dice[0] === first?.[0] && !dice.groups?.operators);
    // A reply that names the dice without the command's bonus may or may not have added it.
    const full =
      asked.modifier === 0 && voice.asked?.sides === asked.sides ? { ...asked, modifier: voice.asked.modifier } : asked;
    const dice = plain ? agreeing(full, text.replace(ALL_DICE, " ")) : undefined;
    return { ...spanOf(match), dice: dice ? [dice] : "unreadable", asked: full, roller: voice.roller };
  },
};

/** The same, as a line among a player's own words: `Rolled 2d6+1 → [3, 4] + 1 = 8`. */
export const generalLine: Matcher = {
  id: "general",
  cue: /d\d/i,
  pattern: new RegExp(
    String.raw`(?<verb>(?:🎲|\b(?:dice )?roll(?:ed|s|ing)?\b:?) {0,3}(?:an? )?)?[([*\x60]{0,3}(?<!\w)${DICE}(?<rest>${CONNECTIVE}${NUMBERS})`,
    "gim",
  ),
  read(match, { from }) {
    const { verb, rest = "" } = match.groups ?? {};
    const isRoll = ROLLED.test(`${verb} ${rest}`);
    if (from === "bot" || !/\d/.test(rest) || (from === "player" && !isRoll)) return undefined;
    const asked = askedIn(match);
    const dice = agreeing(asked, unmarked(rest));
    if (dice) return { ...spanOf(match), dice: [dice] };
    return isRoll && from === undefined ? { ...spanOf(match), dice: "unreadable", asked } : undefined;
  },
};

function withoutName(text: string, roller: string | undefined): string {
  return roller && /\p{L}/u.test(roller) && /(?<![\p{L}\d])\d/u.test(roller) ? text.replace(roller, " ") : text;
}

/** The faces, when every way to take the numbers as faces, bonus and total that adds up gives the same ones. */
function agreeing({ count, sides, modifier }: Asked, text: string): Shown | undefined {
  const numbers = (text.match(NUMBER) ?? []).map((number) => Number(number.replace("−", "-")));
  if (OTHER_COUNT.test(text) || count === 0) return undefined;
  const readings = new Map<string, Shown>();
  const consider = (terms: number[], total?: number): void => {
    const hasBonus = modifier !== 0 && terms.length === count + 1 && Math.abs(terms[count] ?? 0) === Math.abs(modifier);
    const dice = { sides, faces: hasBonus ? terms.slice(0, -1) : terms, modifier };
    if (dice.faces.length !== count || !isPossible(dice)) return;
    if (total === undefined || total === sum(dice.faces) + modifier) readings.set(dice.faces.join(), dice);
  };
  consider(numbers.slice(0, -1), numbers.at(-1));
  consider(numbers.slice(1), numbers[0]);
  // One number for 1d20+2 could be the face or the total.
  const lone = numbers.length === 1;
  if (lone ? modifier === 0 : !TOTAL.test(text)) consider(numbers);
  const [only, other] = readings.values();
  return other ? undefined : only;
}
