import { deal, unmarked } from "./deal.ts";
import { type Matcher, numbersIn, spanOf } from "./matcher.ts";

/** The die may be an emoji, its name, or lost in copying. */
const MENTION = String.raw`(?:^ *(?<mention>@[^\n]{1,60}?|<@!?\d+>) {0,9}(?::game_die:|🎲)?\s{1,9})?`;
const RESULT = String.raw`^(?<comment>[^\n]{1,200}?):\*{0,2} (?<sum>(?=[^\n]{0,40}?d[\d%][^\s(]{0,20} \()[^\n]+)\n`;
const TOTAL = String.raw`\s{0,9}\*{0,2}Total\*{0,2}:\*{0,2} *(?<total>-?\d+)`;
const FACES = /\([\d\s,!]*\)/g;
const ANNOTATION = /\[[^[\]]*\]/g;

/** `@Ash  :game_die:` / `**Result**: 1d20 (15) - 2` / `**Total**: 13`. A comment stands in place of `Result`. */
export const avrae: Matcher = {
  id: "avrae",
  cue: /Total/,
  pattern: new RegExp(MENTION + RESULT + TOTAL, "gm"),
  read(match) {
    const { mention, comment = "", sum = "", total } = match.groups ?? {};
    const plain = unmarked(sum).replace(ANNOTATION, "");
    const faces = numbersIn(plain.match(FACES)?.join(" ") ?? "");
    // A paste may run the mention and the result together on one line.
    const [, inline, label = ""] = /^(?:(@.+?) *(?::game_die:|🎲))?(.*)$/.exec(unmarked(comment)) ?? [];
    return {
      ...spanOf(match),
      dice: deal(plain.replace(FACES, ""), faces, Number(total)),
      roller: (mention ?? inline)?.replace(/^@/, ""),
      label: label.trim() === "Result" ? "" : label.trim(),
    };
  },
};
