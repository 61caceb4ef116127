import { bySize, deal, unmarked } from "./deal.ts";
import { type Matcher, numbersIn, spanOf } from "./matcher.ts";

const MENTION = String.raw`(?:^@(?<mention>[^\n,]{1,60}), {1,4})?`;
const COMMENT = String.raw`(?:'(?<comment>[^\n]{1,200}?)', {1,4})?`;
const RESULT = String.raw`\x60? {0,4}(?<![\d-])(?<total>-?\d{1,15}) {0,4}\x60? {0,4}⟵(?<sum>[^\n]+)`;
const FACES = /\[[^[\]]*\]/g;

/** `` 'dodge', ` 17 ` ⟵ [**6**, 5, 3, 3] 4d6 `` */
export const rollem: Matcher = {
  id: "rollem",
  cue: /⟵/,
  pattern: new RegExp(MENTION + COMMENT + RESULT, "gm"),
  read(match) {
    const { mention, comment, total, sum = "" } = match.groups ?? {};
    const faces = numbersIn(sum.match(FACES)?.join(" ") ?? "");
    const dice = bySize(deal(unmarked(sum).replace(FACES, ""), faces, Number(total)));
    return { ...spanOf(match), dice, roller: mention, label: comment };
  },
};
