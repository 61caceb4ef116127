import { bySize, deal, unmarked } from "./deal.ts";
import { type Matcher, nameBefore, numbersIn, type Shown, type Sighting, spanOf } from "./matcher.ts";

const ROLL = "Roll:(?<faces>[^=A-Za-z]+)";
const REQUEST = String.raw`Request:(?<request>[^\n]{1,200}?)\s${ROLL}`;
const RESULT = String.raw`(?:Result:|=)[\s*\x60]{0,9}(?<total>-?\d+)[*\x60]*`;
const REASON = String.raw`(?:\s{1,9}Reason:(?<reason>[^\n]*))?`;
/** What a request holds beside its dice: the command, a leading "(label)" and a "! comment". */
const REQUESTED = /^(?:[/!]r(?:oll)? )?(?:\((?<label>[^()\d][^()]*)\))?(?<sum>[^!#]*)(?:[!#](?<comment>.*))?$/;
/** Newer versions put the label after the request: `` `1d20` **dodge**: ``. */
const LABELLED = /^(\s?\x60[^\x60]*\x60) \*\*([^*]+)\*\*:$/;
/** They also print dropped dice a second time, struck through: `[17, 4] ~~[4]~~`. */
const DROPPED = /(?<=\]) \[[^[\]]*\]/g;
const ROLL_ABOVE = /Roll:[^\n]*\n$/;
const LONGEST_LINE = 300;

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
    // Each part of `1d20; 1d8` has a line, and only the first has the name.
    const follows = ROLL_ABOVE.test(match.input.slice(Math.max(0, match.index - LONGEST_LINE), match.index));
    const { start, roller } = follows ? { start: match.index, roller: undefined } : nameBefore(match);
    return {
      ...spanOf(match),
      start,
      dice: diceIn(sum, faces, total),
      roller: nameIn(roller),
      label: unmarked(reason ?? comment ?? label ?? "").trim(),
      follows,
    };
  },
};

const SETS_ASKED = /^(?<roller>[^\n]{0,80}?) ?Request: \x60?\d{1,2} (?<sum>[^\n\x60]{1,200})\x60?$/gm;
const LONGEST_ANSWER = 2000;

/** The answer to `2 1d20+1`: its request, then ``**Set 1**: Roll: `[7]` = **8**`` for each, and their total. */
export const diceMaidenSets: Matcher = {
  id: "dice-maiden-sets",
  cue: /Set 1/,
  pattern: new RegExp(String.raw`^\*{0,2}Set (?<set>\d\d?)\*{0,2}: ${ROLL}${RESULT}(?:\n\*{0,2}Total: .*)?`, "gm"),
  read(match) {
    const { index, input, groups: { set, faces = "", total } = {} } = match;
    const request = [...input.slice(Math.max(0, index - LONGEST_ANSWER), index).matchAll(SETS_ASKED)].at(-1);
    if (request === undefined) return undefined;
    const { roller, sum = "" } = request.groups ?? {};
    const start = set === "1" && input.endsWith(`${request[0]}\n`, index) ? index - request[0].length - 1 : index;
    return { ...spanOf(match), start, dice: diceIn(sum, faces, total), roller: nameIn(roller), follows: set !== "1" };
  },
};

const nameIn = (lead = ""): string => lead.replace(/^(?:🎲|:game_die:)|\*\*/g, "").trim();

function diceIn(asked: string, faces: string, total: string | undefined): Sighting["dice"] {
  // `+d20` is advantage, and `-d20` disadvantage.
  const sum = asked.replace(/^\s*([-+])(d(?:\d+|%))/, (_, sign, die) => `2${die} k${sign === "-" ? "l" : ""}1`);
  const dealt = (text: string): Shown[] | "unreadable" =>
    deal(sum, numbersIn(text.match(/\[[^[\]]*\]/g)?.join(" ") ?? ""), Number(total));
  const dice = dealt(faces);
  return bySize(dice === "unreadable" ? dealt(unmarked(faces).replace(DROPPED, "")) : dice);
}
