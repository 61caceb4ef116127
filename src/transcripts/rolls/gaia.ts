import { askedIn, type Matcher, nameBefore, numbersIn, shown, spanOf } from "./matcher.ts";

/** `Ash rolled 2 20-sided dice:` / `1, 9` / `Total: 10 (2-40)` */
export const gaia: Matcher = {
  id: "gaia",
  cue: /Total:/,
  pattern:
    /\brolled\s+(?<count>\d+)\s+(?<sides>\d+)-\s*sided\s+dice:(?<faces>[\d\s,]+)Total:\s*\d+(?:\s*\(\d+\s*-\s*\d+\))?/g,
  read(match) {
    const dice = [shown(askedIn(match), numbersIn(match.groups?.faces ?? ""))];
    return { ...spanOf(match), ...nameBefore(match), dice };
  },
};

/** `Ash generated a random number between 1 and 100 ... 7!` is one die, when it starts at 1. */
export const gaiaNumber: Matcher = {
  id: "gaia",
  cue: /random/,
  pattern: /\bgenerated\s+a\s+random\s+number\s+between\s+(\d+)\s+and\s+(\d+)\s*(?:\.\.\.|…)\s*(\d+)!?/g,
  read(match) {
    const [, lowest, highest, number] = match;
    const die = { sides: Number(highest), faces: [Number(number)], modifier: 0 };
    return { ...spanOf(match), ...nameBefore(match), dice: Number(lowest) === 1 ? [die] : "unreadable" };
  },
};
