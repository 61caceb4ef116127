/** The words by which a room names a type of match. */
import type { MatchType } from "../match-types.ts";

/** The more telling first: a "team death match" is a death match, and an AA's terms speak of the DM that may follow. */
const TYPE_WORDS: readonly (readonly [MatchType, words: RegExp, short?: RegExp])[] = [
  ["kidnap", /\bkidnap/i, /\bKA\b/],
  ["assassination", /\bassassinat/i, /\bAA\b/],
  ["aggress", /\baggress(?:or|ing|es)?\b|\bhome defen[cs]e\b/i],
  ["release-match", /\brelease[ -]match/i, /\bRM\b/],
  ["slave-match", /\bslave[ -](?:match|spar|mass)/i, /\bSM\b/],
  ["war-match", /\b(?:war|pow|ghost)[ -](?:match|melee)|^\W*war\b/i, /\bWM\b/],
  ["death-match", /\bdeath[ -]?match|\bto the death\b/i, /\bDM\b(?! me\b)/],
  ["honor-match", /\bhonou?r[ -]match/i, /\bHM\b/],
  ["tournament-mass", /\btourn(?:ament|ey)\b/i, /\bTMS\b/],
  ["team-spar", /\bteam[ -](?:mass[ -])?(?:spar|match|fight|ms\b)/i],
  ["brawl", /\bbrawl\b/i],
  ["mass-spar", /\bmass(?:[ -]spar)?\b|\bfree[ -]for[ -]all\b/i, /\b(?:MS|FFA)\b/],
  ["spar", /\bspar(?:s|ring)?\b/i],
];

/** Talk of a match that this one is not: "not a DM", "last week's brawl", "a DM after this". */
const ANOTHER_MATCH =
  /\b(?:not|isn['’]?t|ain['’]?t|no|never|than|last (?:night|week|time|month)|yesterday|tomorrow|tonight|later|after(?:wards?)?|earlier|ago|was|were|had|lost|won|remember|wish|rather|should|could|would|maybe|next (?:week|time)|someday)\b/i;

/** The reason for a match may tell of any other: "HM to 30, because he tried to kidnap her". */
const REASON = /\b(?:reason|because|since|for (?!sparring)\w+ing)\b.*/is;

export function typeIn(text: string): MatchType | undefined {
  return REASON.test(text) ? (namedType(text.replace(REASON, "")) ?? namedType(text)) : namedType(text);
}

function namedType(text: string): MatchType | undefined {
  const clauses = text.split(/[,;.!\n(]| - |(?=\b(?:no|not)\b)/i).filter((clause) => !ANOTHER_MATCH.test(clause));
  // In lower case, "hm" and "dm" are types only where terms follow them: "hm to 30".
  const opener = /^\W*([a-z]{2})(?= to \d| \d+ rounds|, no )/.exec(text)?.[1]?.toUpperCase() ?? "";
  const said = `${clauses.join("\n")}\n${opener}`;
  return TYPE_WORDS.find(([, words, short]) => words.test(said) || short?.test(said))?.[0];
}

/** The type that so many fighters can have meant. */
export function typeFor(said: MatchType | undefined, fighters: number, hasTeams: boolean): MatchType {
  const isSpar = said === undefined || ["spar", "mass-spar", "team-spar"].includes(said);
  if (fighters === 2) return isSpar || said === "tournament-mass" ? "spar" : said;
  if (isSpar) return hasTeams || said === "team-spar" ? "team-spar" : "mass-spar";
  // A team honor match is a war.
  return said === "honor-match" ? "war-match" : said;
}
