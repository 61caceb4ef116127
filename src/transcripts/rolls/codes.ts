import { askedIn, DICE, type Matcher, spanOf } from "./matcher.ts";

const PLAIN_DICE = new RegExp(`^${DICE}$`, "i");

/** A forum's dice code that was never turned into numbers: `[roll=5d20]`, `[roll]2d12+5[/roll]`, `[roll=151]`. */
export const rawCode: Matcher = {
  id: "code",
  cue: /\[/,
  pattern: /\[(roll|dice)(?:=([^\]\n]{1,60}))?\](?:([^[\n]{0,60})\[\/\1\])?/gi,
  read(match) {
    const written = [match[2], match[3]].filter((part) => part !== undefined);
    if (!written.some((part) => /\d/.test(part))) return undefined;
    const dice = written.map((part) => PLAIN_DICE.exec(part.replace(/["' ]/g, ""))).find((found) => found !== null);
    return { ...spanOf(match), dice: "unrolled", asked: dice && askedIn(dice) };
  },
};
