import { bySize, deal, unmarked } from "./deal.ts";
import { type Matcher, nameBefore, numbersIn, type Shown, spanOf } from "./matcher.ts";

const REQUEST = String.raw`Request:(?<request>[^\n]{1,200}?)\sRoll:(?<faces>[^=A-Za-z]+)`;
const RESULT = String.raw`(?:Result:|=)[\s*\x60]{0,9}(?<total>-?\d+)[*\x60]*`;
const REASON = String.raw`(?:\s{1,9}Reason:(?<reason>[^\n]*))?`;
/** What a request holds beside its dice: the command, a leading "(label)" and a "! comment". */
const REQUESTED = /^(?:[/!]r(?:oll)? )?(?:\((?<label>[^()\d][^()]*)\))?(?<sum>[^!#]*)(?:[!#](?<comment>.*))?$/;
/** Newer versions put the label after the request: `` `1d20` **dodge**: ``. */
const LABELLED = /^(\s?\x60[^\x60]*\x60) \*\*([^*]+)\*\*:$/;
/** They also print dropped dice a second time, struck through: `[17, 4] ~~[4]~~`. */
const DROPPED = /(?<=\]) \[[^[\]]*\]/g;

/** ``Ash Request: `[3d6]` Roll: `[6, 4, 1]` Result: `11` ``, and ``🎲 **Ash** Request: `1d20` Roll: `[8]` = **8**`` */
export const diceMaiden: Matcher = {
  id: "dice-maiden",
  cue: /Request:/,
  pattern: new RegExp(REQUEST + RESULT + REASON, "g"),
  read(match) {
    const { request = "", faces = "", total, reason } = match.groups ?? {};
    const [, asked = request, named] = LABELLED.exec(request) ?? [];
    const {
      label = named,
      sum = "",
      comment,
    } = REQUESTED.exec(unmarked(asked).replace(/[[\]]/g, "").trim())?.groups ?? {};
    const { start, roller = "" } = nameBefore(match);
    const dealt = (text: string): Shown[] | "unreadable" =>
      deal(sum, numbersIn(text.match(/\[[^[\]]*\]/g)?.join(" ") ?? ""), Number(total));
    const dice = dealt(faces);
    return {
      ...spanOf(match),
      start,
      dice: bySize(dice === "unreadable" ? dealt(unmarked(faces).replace(DROPPED, "")) : dice),
      roller: roller.replace(/^(?:🎲|:game_die:)|\*\*/g, "").trim(),
      label: unmarked(reason ?? comment ?? label ?? "").trim(),
    };
  },
};
