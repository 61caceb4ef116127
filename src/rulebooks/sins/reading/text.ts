/** No post of a real match is longer. Of a longer one the two ends are read, where declarations stand. */
const LONGEST = 20_000;

const UNITS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";

/** A number from 1 to 100 in words: "forty-two". */
const SPELT = new RegExp(
  `\\b(?:(?:one|a) hundred|(${TENS.replaceAll(" ", "|")})(?:[- ](${UNITS.split(" ", 9).join("|")}))?|(${UNITS.replaceAll(" ", "|")}))\\b`,
  "gi",
);

/** Where one emote ends and the next begins: "*slashes* *raises shield*". */
const BETWEEN_EMOTES = /(?<!\*)\* \*(?!\*)|:: ::/g;
/** In double quotes, or in single ones that close after a stop, as an apostrophe does not. */
const SPEECH = /"[^"\n]{0,1000}"|(?<!\S)'[^\n]{1,300}?[.,!?]'(?!\w)/g;

/** A post's text without emphasis marks, odd spaces and curly quotes. */
export function tidy(text: string): string {
  const kept = text.length > LONGEST ? `${text.slice(0, LONGEST / 2)}\n${text.slice(-LONGEST / 2)}` : text;
  return kept
    .replace(BETWEEN_EMOTES, ", ")
    .replace(/[*~`]|::/g, " ")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[^\S\n]+/g, " ");
}

export function withoutSpeech(text: string): string {
  return text.replace(SPEECH, ". ");
}

export function withDigits(text: string): string {
  const value = (list: string, word = ""): number => list.split(" ").indexOf(word.toLowerCase()) + 1;
  return text.replace(SPELT, (_, tens?: string, unit?: string, small?: string) => {
    if (tens !== undefined) return String((value(TENS, tens) + 1) * 10 + value(UNITS, unit));
    return String(small === undefined ? 100 : value(UNITS, small));
  });
}

/** Puts a stand-in for each name, so that "Blaze" is no spell and the 99 of "Ash99" is no figure. Case counts. */
export function masked(text: string, standIns: readonly (readonly [name: string, standIn: string])[]): string {
  let left = text;
  for (const [name, standIn] of standIns.toSorted((a, b) => b[0].length - a[0].length)) {
    const literal = tidy(name)
      .trim()
      .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    if (!/\p{L}/u.test(literal) || !left.includes(tidy(name).trim())) continue;
    left = left.replace(new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, "gu"), standIn);
  }
  return left;
}

/** One case-blind pattern of whole words, from alternatives that are set apart by commas. */
export function anyOf(alternatives: string): RegExp {
  return new RegExp(`(?<!\\w)(?:${alternatives.trim().split(/,\s+/).join("|")})(?!\\w)`, "i");
}
