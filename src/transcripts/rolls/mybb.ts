import { askedIn, DICE, type Matcher, numbersIn, shown, spanOf } from "./matcher.ts";
import { readSum } from "./sum.ts";

/** `Rolling 3d6+20: 4 + 1 + 6 + 20 = 31`. Its sum may be off, so only the faces are read. */
export const mybb: Matcher = {
  id: "mybb",
  cue: /Rolling/i,
  pattern: new RegExp(String.raw`Rolling\s+${DICE}\s*:\s*(?=\d)`, "gi"),
  read(match) {
    const asked = askedIn(match);
    const { faces, end } = readSum(match.input, spanOf(match).end, asked);
    // The plugin prints one die for 0d20.
    return { start: match.index, end, dice: [shown(asked, asked.count === 0 ? [] : faces)] };
  },
};

/** `5d20 rolled for a total of: 49 (18, 11, 7, 12, 1)` */
export const mybbTotal: Matcher = {
  id: "mybb-total",
  cue: /total/i,
  pattern: new RegExp(
    String.raw`(?<!\d)${DICE}\s+rolled\s+for\s+a\s+total\s+of:?\s*-?\d+\s*\((?<faces>[\d\s,]*)\)`,
    "gi",
  ),
  read(match) {
    const asked = askedIn(match);
    return { ...spanOf(match), dice: [shown(asked, asked.count === 0 ? [] : numbersIn(match.groups?.faces ?? ""))] };
  },
};
