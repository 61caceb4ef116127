/** The terms that every chat-room game states in much the same words. */

export interface StatedTerms {
  target?: number;
  rounds?: number;
  selfies?: boolean;
  instants?: boolean;
  doubles?: boolean;
}

const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred".split(" ");
const NUMBER = `(\\d{1,4}|(?:${TENS.join("|")})(?:[- ]five)?|fifteen|${NUMBER_WORDS.join("|")})`;

/** A number that counts something else: "to 5 rounds", "to 30 health", "to 4d50", "to 10:30". */
const NOT_POINTS = String.raw`(?![\w%]|[:.]\d| ?(?:rounds?|rds?|rnds?|min|sec|hours?|days?|hp|health|xp|sides?|sided|dice|d\d|[ap]m|people|fighters|players)\b)`;
/** "to 50", "first to 30", "target: 40", "till 25" */
const TARGET = new RegExp(
  String.raw`\b(?:to(?: reach| hit| score)?|till?|until|target(?: score)?(?: is| of)?|goal(?: is)?)[ :=-]{1,3}(?:a |one (?=hundred))?${NUMBER}${NOT_POINTS}`,
  "i",
);
/** "30 points", "50-point spar" */
const POINTS = new RegExp(String.raw`(?<![+\w])${NUMBER}[ -]?(?:points?|pts?)\b`, "i");
/** "Spar, 20, no SIDs", "spar 2 30": a round number alone, straight after the word for the match. */
const BARE_TARGET = /\b(?:spar|match|duel)(?:[,:] ?| 2 | - )(\d[05]|100)(?= ?(?:[,;.](?!\d)|$| no\b))/i;
/** "5 rounds", "ten-round", "rounds: 5"; never the "1 round punt rule". */
const ROUNDS = new RegExp(
  String.raw`\b${NUMBER}[ -]?(?:rounds?|rds?|rnds?)\b(?! punt| only| hs| honou?r)|\brounds[:=] ?(\d{1,3})\b`,
  "i",
);

function numberOf(word: string): number {
  const [first = "", five] = word.toLowerCase().split(/[- ]/);
  if (TENS.includes(first)) return (TENS.indexOf(first) + 2) * 10 + (five === undefined ? 0 : 5);
  return first === "fifteen" ? 15 : NUMBER_WORDS.indexOf(first) + 1 || Number(first);
}

function goalIn(text: string): Pick<StatedTerms, "target" | "rounds"> {
  const rounds = ROUNDS.exec(text);
  const target = (TARGET.exec(text) ?? POINTS.exec(text) ?? BARE_TARGET.exec(text))?.[1];
  if (target !== undefined && numberOf(target) > 0) return { target: numberOf(target) };
  const count = numberOf(rounds?.[1] ?? rounds?.[2] ?? "0");
  return count > 0 ? { rounds: count } : {};
}

/** "make it 20", "raising the target to 40", "to 30 instead" */
const NEW_TARGET = new RegExp(
  String.raw`\b(?:make (?:it|that)(?: to)?|(?:chang|rais|extend|bump|lower|upp?|shorten)(?:e|ed|ing)? (?:it |that |this |the \w+ )?(?:up |down )?to|(?:go|play|fight|carry) on to|to(?= \w+ instead)) ${NUMBER}${NOT_POINTS}(?= ?(?:$|[,.;!?)^~]|points?|pts|then|instead|please|pls))`,
  "i",
);

/** The target that a message puts in place of another. */
export function newTargetIn(text: string): number | undefined {
  const target = numberOf(NEW_TARGET.exec(text)?.[1] ?? "0");
  return target > 0 && target % 5 === 0 ? target : undefined;
}

/** One term ends where the next begins: at punctuation, at "but", or at a fresh "no" or "with". */
const CLAUSE_END = /[,;.!|()\n]| - |\b(?:but|except)\b|(?=\b(?:no|without|with)\b(?! *(?:$|[,;.!|)])))/i;
const AGAINST =
  /\b(?:no|not|non|without|off|none|never|disallowed|banned|forbidden|barred|disabled)\b|n['’]t\b|\bw\/o\b|(?:^|\s)(?:0 |zero |-(?=\p{L}))/iu;
const FOR = /\b(?:allow(?:ed|ing)?|on|ok|okay|yes|with|permitted|legal|fine|enabled|count|in play)\b/i;
/** A verdict that follows its subject closes the clause: "selfies on doubles off". */
const AFTER_VERDICT = /(?<=\b(?:on|off|allowed|disallowed|ok|yes)) (?!in\b|for\b|any|first|last|1st|only)/i;

/** Whether the words allow or forbid a thing, or nothing if they do not speak of it. To name it is to allow it. */
export function stanceOn(subject: RegExp, text: string): boolean | undefined {
  if (!subject.test(text)) return undefined;
  const clauses = text
    .split(CLAUSE_END)
    .flatMap((clause) => clause.split(AFTER_VERDICT))
    .filter((clause) => clause.trim() !== "");
  const at = clauses.findLastIndex((clause) => subject.test(clause));
  const clause = clauses[at] ?? "";
  if (AGAINST.test(clause)) return false;
  if (FOR.test(clause) || !isBare(clause)) return true;
  return !isInForbiddenList(clauses, at);
}

/** A word or two alone, or joined by "or". */
function isBare(clause: string): boolean {
  return /^(?:(?:or|and|nor) )?[\w-]+(?: strikes?)?(?: (?:or|and|nor) [\w -]+)?$/i.test(clause.trim());
}

/** "no SIDs, mods or healing", "SIDs, mods and healing are off". A lone "no SIDs, mods" allows mods. */
function isInForbiddenList(clauses: readonly string[], at: number): boolean {
  const opener = clauses.findLastIndex((clause, index) => index < at && !isBare(clause));
  const closer = clauses.slice(at).find((clause) => !isBare(clause) || /\b(?:or|and|nor)\b/i.test(clause)) ?? "";
  if (!/\b(?:or|and|nor)\b/i.test(closer)) return false;
  return isBare(closer)
    ? /^\s*(?:no|without)\b/i.test(clauses[opener] ?? "")
    : /^\s*(?!no\b)/i.test(closer) && AGAINST.test(closer);
}

const SIDS = /\bS\.?I\.?D\.?(?:['’]?s)?\b/i;
/** Brackets that only spell the word out: "no SIDs (selfies, instants, doubles)". */
const SPELT_OUT = /\(selfies?\W+instants?\W+(?:(?:and|or) )?doubles\)/i;
const EACH_SID = {
  selfies: /\bselfies?\b|\bself[- ]inflict/i,
  instants: /\binstants?\b|\binsta[- ]?kills?\b/i,
  doubles: /\bdoubles\b/i,
};

/** What one message says of the target, the rounds and the SIDs. */
export function termsIn(text: string): StatedTerms {
  const terms: StatedTerms = goalIn(text);
  const plain = text.replace(/\bS\.I\.D\.?/gi, "SID").replace(SPELT_OUT, "");
  const all = stanceOn(SIDS, plain);
  for (const sid of ["selfies", "instants", "doubles"] as const) {
    const excepted = all !== undefined && new RegExp(`except[^,;.]{0,30}(?:${EACH_SID[sid].source})`, "i").test(plain);
    const allowed = excepted ? !all : (stanceOn(EACH_SID[sid], plain) ?? all);
    if (allowed !== undefined) terms[sid] = allowed;
  }
  return terms;
}

/** A word for a match, or for its dice. */
const MATCH =
  /\b(?:spars?|match(?:es)?|rematch|duels?|melee|brawl|fight|terms|MS|HM|SM|RM|DM|\d+d\d+|SIDs?|first to)\b/i;

/** A match to health has no goal to name, but has terms: "MS, no SIDs", "Death match, no mods". */
const TYPE_AND_TERMS =
  /^\W*(?:\w+ ){0,2}(?:spar|match|melee|brawl|MS|DM)\W+(?:no (?:SIDs?|mods|HS)|(?:SIDs?|selfies|doubles|mods) \w)/i;

export const ANOTHER_TIME = /\b(?:last (?:night|week|time|month)|yesterday|tomorrow|ago|after this|later|someday)\b/i;

/** The message sets a match up, as "Spar to 20" and "Rematch!" do, and does not merely ask about one. */
export function isHeading(text: string): boolean {
  if (!MATCH.test(text) || text.includes("?") || ANOTHER_TIME.test(text)) return false;
  if (TYPE_AND_TERMS.test(text)) return true;
  return (
    /\b(?:rematch|(?:mass|team|new|next|second) (?:spar|match))\b(?! is mine| I\b)/i.test(text) ||
    Object.keys(goalIn(text)).length > 0
  );
}
