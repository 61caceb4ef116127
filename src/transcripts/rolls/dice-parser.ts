import { deal } from "./deal.ts";
import { type Matcher, numbersIn, spanOf } from "./matcher.ts";

const FENCE = "```";
/** Copied outside its code block, the total has lost its "#". */
const TOTAL = String.raw`(?:${FENCE}\w{0,12}\s{1,4})?(?:#|^) ?(?<total>-?\d{1,15})\s{1,9}`;
const DETAILS = String.raw`Details: ?\[(?<sum>[^()\n]{1,200})(?<faces>\([\d\s(),]*)\](?:\s{0,4}${FENCE})?`;

/** `# 15` / `Details:[1d20 (15)]`, in a code block. It names nobody. */
export const diceParser: Matcher = {
  id: "dice-parser",
  cue: /Details:/,
  pattern: new RegExp(TOTAL + DETAILS, "gm"),
  read(match) {
    const { total, sum = "", faces = "" } = match.groups ?? {};
    return { ...spanOf(match), dice: deal(sum, numbersIn(faces), Number(total)) };
  },
};
