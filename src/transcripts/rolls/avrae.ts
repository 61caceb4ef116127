import { deal, unmarked } from "./deal.ts";
import { type Matcher, numbersIn, type Sighting, spanOf } from "./matcher.ts";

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
    // A paste may run the mention and the result together on one line.
    const [, inline, label = ""] = /^(?:(@.+?) *(?::game_die:|🎲))?(.*)$/.exec(unmarked(comment)) ?? [];
    return {
      ...spanOf(match),
      dice: diceIn(sum, total),
      roller: (mention ?? inline)?.replace(/^@/, ""),
      label: label.trim() === "Result" ? "" : label.trim(),
    };
  },
};

const REPEATS =
  /^(?:(?<mention>@[^\n]{1,60}|<@!?\d+>)\n)?(?:(?<comment>[^\n]{1,200}): )?Rolling \d+ iterations(?:, DC -?\d+)?\.\.\.$/m;
/** The lines of one answer are never more than this far from its heading. */
const LONGEST_ANSWER = 1500;

/** The answer to `!rr`: `Rolling 2 iterations...`, then ``1d20 (15) + 1 = `16` `` for each. */
export const avraeRepeats: Matcher = {
  id: "avrae-repeats",
  cue: /iterations/,
  pattern: /^(?<sum>\d{0,9}d[\d%][^\n(=]{0,20}\([^\n=]{1,400})= `?(?<total>-?\d+)`?$(?:\n[^\n]{1,40} total\.$)?/gm,
  read(match) {
    const { index, input, groups: { sum = "", total } = {} } = match;
    const heading = REPEATS.exec(input.slice(Math.max(0, index - LONGEST_ANSWER), index));
    // A long answer shows only its first roll.
    if (heading === null || input.startsWith("\n[", spanOf(match).end)) return undefined;
    const follows = !input.endsWith("...\n", index);
    const { mention, comment: label } = heading.groups ?? {};
    return { ...spanOf(match), dice: diceIn(sum, total), roller: mention?.replace(/^@/, ""), label, follows };
  },
};

function diceIn(sum: string, total: string | undefined): Sighting["dice"] {
  const plain = unmarked(sum).replace(ANNOTATION, "");
  return deal(plain.replace(FACES, ""), numbersIn(plain.match(FACES)?.join(" ") ?? ""), Number(total));
}
