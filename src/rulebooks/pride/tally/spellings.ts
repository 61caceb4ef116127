import type { FightType } from "../challenges.ts";
import type { PoolName } from "../pools.ts";

const IN_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
const ROMAN = "o i ii iii iv v vi vii viii ix x".split(" ");
const ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

const NUMBER = String.raw`(?:\d{1,2}|${[...IN_WORDS, ...ROMAN].join("|")})(?![\p{L}\d])`;
/** What follows a round's number: "/ 3", "of III", "out of three", "(of 3)", "/ ?". */
const TOTAL = String.raw`(?: ?\(?(?:\/|\\|(?:out )?of) ?(?<total>${NUMBER}|\?+)\)?)?`;

/** The ways to name a round: "Round: #2 / 3" or "R2/3", "second round" or "final round", and a bare "2/3". */
const ROUNDS = [
  String.raw`\b(?:(?:round|rnd|rd)[ :.#(\[–—-]{0,4}|r(?=\d))(?<number>${NUMBER}|final|last)${TOTAL}`,
  String.raw`\b(?<number>${ORDINALS.join("|")}|final|last|\d(?:st|nd|rd|th)) round\b${TOTAL}`,
  String.raw`(?<=^|[|•·(\[] ?)(?<number>\d|[iv]{1,3}) ?(?:\/|of) ?(?<total>[3457]|iii|iv|v|vii)(?=$| ?[|•·)\]])`,
].map((source) => new RegExp(source, "iu"));

function numberOf(written: string | undefined): number | undefined {
  const word = written?.toLowerCase() ?? "";
  if (/^\d/.test(word)) return Number.parseInt(word, 10);
  return [IN_WORDS, ROMAN, ORDINALS].map((list) => list.indexOf(word)).find((index) => index >= 0);
}

export function findRound(
  line: string,
): { round: number | undefined; rounds: number | undefined; rest: string } | undefined {
  for (const pattern of ROUNDS) {
    const { number, total } = pattern.exec(line)?.groups ?? {};
    if (number !== undefined)
      return { round: numberOf(number), rounds: numberOf(total), rest: line.replace(pattern, " | ") };
  }
  return undefined;
}

/** How footers name each type. A plain "maim" could be either. */
const TYPES: [string, FightType[]][] = [
  ["death[- ]?match|dm|(?:to the )?death", ["death-match"]],
  ["pride[- ](?:challenge|uprising|takeover)|(?:control of )?the (?:pride|throne|crown)", ["pride-challenge"]],
  [String.raw`major[- ]maim(?:ing)?|maim(?:ing)?\W{1,3}major`, ["major-maim"]],
  [String.raw`minor[- ]maim(?:ing)?|maim(?:ing)?\W{1,3}minor`, ["minor-maim"]],
  ["maim(?:ing)?", ["minor-maim", "major-maim"]],
  ["imprison(?:ment)?|prisoner|capture", ["imprisonment"]],
  ["freedom|to free", ["freedom"]],
  ["theft|steal(?:ing)?", ["theft"]],
  ["(?:force[- ])?claim(?:ing)?", ["claim"]],
  ["rank", ["rank"]],
  ["dominance|dom", ["dominance"]],
  ["(?:practi[cs]e |friendly )?spar(?:ring)?|practi[cs]e", ["spar"]],
];

/** The words that may lead up to a type: "Challenge type:", "fighting for a". */
const LEAD = String.raw`(?:(?:challenge|fight|fighting|match|battle|type|stakes?|reason|multi-lion|for|in|to|an?|the|\S+['’]s)\b[ :-]{1,3}){0,4}`;
const ANY_TYPE = String.raw`(?:${TYPES.map(([source]) => `(${source})`).join("|")})s?\b(?: (?:challenge|match|fight|attempt))?`;
const STARTS_WITH_TYPE = new RegExp(`^${LEAD}${ANY_TYPE}`, "i");
const ENDS_WITH_TYPE = new RegExp(` ${LEAD}${ANY_TYPE}$`, "i");

/** The type that a piece of a footer starts or ends with, and the piece without it. */
export function findType(text: string, where: "start" | "end"): { types: FightType[]; rest: string } | undefined {
  const match = (where === "start" ? STARTS_WITH_TYPE : ENDS_WITH_TYPE).exec(text);
  const types = TYPES.find((_, index) => match?.[index + 1] !== undefined)?.[1];
  if (match === null || types === undefined) return undefined;
  return { types, rest: (where === "start" ? text.slice(match[0].length) : text.slice(0, match.index)).trim() };
}

export type Label = PoolName | "escape";

export const LABEL_WORD = "(?:hits?|attacks?|dodges?|defen[cs]e|luck|escape(?: attempts?)?)(?: (?:rolls?|dice|die))?";
const LABEL_WORDS = new RegExp(String.raw`(?<!\p{L})${LABEL_WORD}(?!\p{L})`, "giu");
const BY_INITIAL: Record<string, Label> = { h: "hits", a: "hits", d: "dodges", l: "luck", e: "escape" };

/** What a roll is for. On a one-line footer the nearest word, which is the last, is its own. */
export function labelOf(written: string | undefined): Label | undefined {
  const word = written?.normalize("NFKC").match(LABEL_WORDS)?.at(-1);
  return word === undefined ? undefined : BY_INITIAL[word.charAt(0).toLowerCase()];
}
