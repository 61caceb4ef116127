import { bySize, deal, unmarked } from "./deal.ts";
import { type Matcher, nameBefore, numbersIn, spanOf } from "./matcher.ts";

const REQUEST = String.raw`Request:(?<request>[^\n]{1,200}?)\sRoll:(?<faces>[^=A-Za-z]+)`;
const RESULT = String.raw`(?:Result:|=)[\s*\x60]{0,9}(?<total>-?\d+)[*\x60]*`;
const REASON = String.raw`(?:\s{1,9}Reason:(?<reason>[^\n]*))?`;
/** What a request holds beside its dice: the command, a leading "(label)" and a "! comment". */
const REQUESTED = /^(?:[/!]r(?:oll)? )?(?:\((?<label>[^()\d][^()]*)\))?(?<sum>[^!#]*)(?:[!#](?<comment>.*))?$/;

/** ``Ash Request: `[3d6]` Roll: `[6, 4, 1]` Result: `11` ``, and ``🎲 **Ash** Request: `1d20` Roll: `[8]` = **8**`` */
export const diceMaiden: Matcher = {
  id: "dice-maiden",
  cue: /Request:/,
  pattern: new RegExp(REQUEST + RESULT + REASON, "g"),
  read(match) {
    const { request = "", faces = "", total, reason } = match.groups ?? {};
    const { label, sum = "", comment } = REQUESTED.exec(unmarked(request).replace(/[[\]]/g, "").trim())?.groups ?? {};
    const { start, roller = "" } = nameBefore(match);
    const bracketed = faces.match(/\[[^[\]]*\]/g)?.join(" ") ?? "";
    return {
      ...spanOf(match),
      start,
      dice: bySize(deal(sum, numbersIn(bracketed), Number(total))),
      roller: roller.replace(/^(?:🎲|:game_die:)|\*\*/g, "").trim(),
      label: unmarked(reason ?? comment ?? label ?? "").trim(),
    };
  },
};
