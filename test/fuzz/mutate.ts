import { seededDice } from "../../src/dice/random.ts";

const NUMBERS = ["0", "-1", "1", "2", "20", "100", "101", "999", "10001", "1e9", "0.5", "9".repeat(30), "NaN", ""];
const TOKENS = [
  ..."\n \t\r:,.-+*/\\#&<>[]{}()\"'`|=!?@%~_",
  ..."\0\u00a0\u200b\u2028\u202e\ufeff\ud800🦁İßé“’—",
  ...["d", "d20", "kh", "null", "true", "__proto__", "constructor", "toString", "*a", "&a ", "---\n", "[]", "{}"],
  ...["<div>", "</div>", "<b>", "<br>", "&#0;", "[quote]", "[/quote]", "**", "~~", "@everyone", "12:00", " vs "],
];

/** Damages a sample as a careless hand or a hostile one would. The same seed gives the same damage. */
export function mutator(seed, samples, longestRun) {
  const dice = seededDice(seed);
  const below = (limit) => dice.roll("", 1, Math.max(1, Math.floor(limit)))[0] - 1;
  const pick = (list) => list[below(list.length)];
  const splice = (text, length, put) => {
    const at = below(text.length + 1);
    return text.slice(0, at) + put(text.slice(at, at + length)) + text.slice(at + length);
  };
  const onMatch = (text, pattern, put) => {
    const match = pick([...text.matchAll(pattern)]);
    return match ? text.slice(0, match.index) + put(match[0]) + text.slice(match.index + match[0].length) : text;
  };
  const anyMatch = (text, pattern) => pick(text.match(pattern) ?? [""]);
  const [NUMBER, WORD, LINE] = [/\d+/g, /[\p{L}-]+/gu, /^.*\n/gm];
  // A long run of one thing is what makes a pattern backtrack.
  const run = (piece) => piece.repeat(below(longestRun / (piece.length || 1)) + 1);

  const damages = [
    (text) => splice(text, below(40), () => ""),
    (text) => splice(text, below(2), () => pick(TOKENS)),
    (text) => splice(text, 1 + below(8), run),
    (text) => splice(text, 0, () => run(pick(TOKENS) + pick(["", " ", "1", "a"]))),
    (text) => text.slice(0, below(text.length)),
    (text) => onMatch(text, NUMBER, () => pick(NUMBERS)),
    (text) => onMatch(text, NUMBER, () => String(below(100))),
    (text) => onMatch(text, WORD, () => anyMatch(pick([text, pick(samples)]), WORD)),
    (text) => onMatch(text, WORD, () => pick(TOKENS)),
    (text) => text.replaceAll(anyMatch(text, WORD) || "\0", pick(TOKENS)),
    (text) => onMatch(text, LINE, () => ""),
    (text) => onMatch(text, LINE, (line) => line.repeat(2 + below(3))),
    (text) => onMatch(text, LINE, (line) => anyMatch(pick([text, pick(samples)]), LINE) + line),
  ];
  return () => {
    let text = pick(samples);
    for (let times = 1 + below(4); times > 0; times--) text = pick(damages)(text);
    return text;
  };
}
