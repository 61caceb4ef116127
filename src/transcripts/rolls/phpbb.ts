import { deal } from "./deal.ts";
import { type Matcher, numbersIn, rollerBefore, spanOf } from "./matcher.ts";

/** Dice with any operators, then more dice or numbers. */
const SUM = String.raw`(?<![\w+-])\d{0,9}d\d{1,9}[a-z\d!]{0,6}(?: ?[-+] ?[a-z\d]{1,12}){0,9}`;
const WORKING = String.raw`\[[\d\s,+[\]-]+`;

/** `Punch: 1d20+8: [16]+8 = 24`, and in a room `Ash rolled 1d20+8: [16] + 8 = 24` */
export const phpbb: Matcher = {
  id: "phpbb",
  cue: /\]/,
  pattern: new RegExp(String.raw`(?<sum>${SUM}):\s{0,9}(?<working>${WORKING})=\s{0,9}(?<total>-?\d+)`, "gi"),
  read(match, { from }) {
    const { sum = "", working = "", total } = match.groups ?? {};
    const faces = numbersIn(working.match(/\[[^[\]]*\]/g)?.join(" ") ?? "");
    const sighting = { ...spanOf(match), dice: deal(sum, faces, Number(total)) };
    return from === undefined ? sighting : { ...sighting, ...rollerBefore(match) };
  },
};
