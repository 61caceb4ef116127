import { type Matcher, matchAt, nameBefore, numbersIn, shown, spanOf } from "./matcher.ts";

/** A further line of nothing but faces. */
const WRAPPED_FACES = /\s*\n *\d[\d ,\t]*(?=\n|$)/y;
const WORD = /[ \t]*\p{L}/uy;

/** `Ash rolled 4 90-sided dice: 41 36 23 44` */
export const aol: Matcher = {
  id: "aol",
  cue: /sided/i,
  pattern: /\b(?:has\s+)?rolled\s+(\d+)\s+(\d+)\s*(?:[-‐‑–]\s*)?sided\s+dic?e\b( ?:)?\s*(\d(?:[\d ,\t]*\d)?)/gi,
  read(match) {
    const [, count, sides, colon, printed = ""] = match;
    const asked = { count: Number(count), sides: Number(sides), modifier: 0 };
    const faces = numbersIn(printed);
    let { end } = spanOf(match);
    while (faces.length < asked.count) {
      const more = matchAt(WRAPPED_FACES, match.input, end);
      if (!more) break;
      for (const face of numbersIn(more[0])) faces.push(face);
      end += more[0].length;
    }
    // "I rolled 2 20-sided dice 3 times" is prose.
    if (!colon && matchAt(WORD, match.input, end)) return undefined;
    const { start, roller } = nameBefore(match);
    return { start, end, roller, dice: [shown(asked, faces)] };
  },
};

/** The host's roll line, cut short or garbled before its faces. */
export const aolBroken: Matcher = {
  id: "aol",
  cue: /rolled/i,
  pattern: /\b(?:has\s+)?rolled(?:\s+\d+\s+\d+\s*-[^\0]*|(?:\s+\d+){0,2}\s*$)/gi,
  read(match, { from, asked }) {
    return from === "bot" && (match[0].includes("-") || !asked)
      ? { ...spanOf(match), ...nameBefore(match), dice: "unreadable" }
      : undefined;
  },
};
