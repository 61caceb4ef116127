import { askedIn, DICE, type Matcher, shown, spanOf } from "./matcher.ts";
import { readSum } from "./sum.ts";

/** SMF's `Rolled 2d12+5 : 6, 11 + 5, total 22`, and PunBB's `Rolled (3d5) : 2 + 4 + 1 = 7`. */
export const smf: Matcher = {
  id: "smf",
  cue: /Rolled/,
  pattern: new RegExp(String.raw`Rolled\s+\(?${DICE}\)?\s*:\s*(?=\d)`, "g"),
  read(match) {
    const asked = askedIn(match);
    const { faces, end, totalled } = readSum(match.input, spanOf(match).end, asked);
    // Without its total, this may as well be another bot that prints the total alone.
    return totalled ? { start: match.index, end, dice: [shown(asked, faces)] } : undefined;
  },
};
