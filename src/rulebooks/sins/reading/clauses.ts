import { isSpell } from "../moves.ts";
import { type Cue, cueIn } from "./cues.ts";
import { tidy, withDigits, withoutSpeech } from "./text.ts";

export interface Clause {
  text: string;
  /** All that parts it from the clause before. */
  joint: string;
  cue: Cue | undefined;
}

/** An aside, unless it only gives a spell's MP. */
const ASIDE = /\(\((?! ?\d+ ?mp ?\))[^\n]{0,1000}?\)\)|[([]ooc\b[^\n)\]]{0,1000}[)\]]|^ ?ooc\b.*$/gim;
/** A fighter's own count of HP, MP or items. */
const STATUS =
  /(?:\bhp ?:? ?\d[\d,/]{0,12}|\b\d[\d,/]{0,12} ?hp)\W{1,4}(?:mp ?:? ?\d[\d/]{0,9}|\d[\d/]{0,9} ?mp)|\b\d{1,4} ?mp (?:left|remaining)|^ ?(?:items|inventory)\b.*$|^ ?mp ?: ?[\d/]+ ?$/gim;
const DEED = "(?:attacks?|blows?|strikes?|spells?|fireball|magic|swing|slash|punch|kick|hit|counter)(?: spell)?";
/** The opponent's blow that is still to come: "the next attack", "against the counter". */
const COMING = new RegExp(
  `\\b(?:xfoe's?|your|the|any|an) (?:next|incoming|coming) ${DEED}\\b|(?<=against )(?:xfoe's?|his|her|your|the|any|an?) ${DEED}\\b`,
  "gi",
);
/** Someone else's action, named in passing: "Bex's last attack", "from the blow", "through her guard". */
const THEIRS = new RegExp(
  `\\b(?:xfoe's?|your|(?:opponent|foe|enemy)'s|(?<!after )that|the(?= last (?!of))|(?:from|by|under|off|through|past|despite) (?:his|her|their|the))(?: (?!(?:with|and|then|an?|s?he|i|xself)\\b)\\w+){0,2}? (?:${DEED}|defen[cs]es?|guard|shield|barrier)\\b`,
  "gi",
);
/** "Is hit", "gets kicked" */
const SUFFERED = /\b(?:is|am|gets?|got|was|being) (?:hit|kicked|struck|cut|slashed|punched|stabbed|attacked)\b/gi;
/** Turns of phrase that sound like a hedge or a place in the order, and are neither. */
const MANNER =
  /\b(?:without (?:hesitat\w+|mercy|warning|pause|delay|a (?:word|sound))|(?:with|wast\w+|show\w+) no (?:time|mercy|hesitation)|the last of)\b/gi;
/** What parts one clause from the next. It is kept, as it says how they follow one another. */
const JOINT =
  /([.!?;,\n—]+|\b(?:and|then|but|before|after(?! th(?:at|is)| which)|while|(?<!twice )as(?! an? )|when|followed by|until|only to)\b)/i;
/** "Instead of attacking" */
const PASSED_OVER = /\b(?:instead of|rather than) (?:attack|defend|block|heal)(?:ing)?\b(?! (?:and|or)\b)/gi;
export const SENTENCE_END = /[.!?\n]/;
export const IN_SEQUENCE =
  /\b(?:then|before|after(?:wards)?|follow\w*|next(?! (?:turn|time|post|round))|again|another|finally|second|third|lastly)\b/i;
/** A clause that only prices the spell beside it: "spending 10 MP". */
export const PRICE =
  /^\W*(?:(?:xself|s?he|i|first|next|now|for|us\w+|spen[dt]\w*|cost\w*|burn\w*|pour\w*|put\w*|worth|at|a|of|it|that|which|with|all|each)\W+){0,6}(?:\d+ ?(?:mp|mana)|mp\W*\d+)(?:\W+(?:on|in|into|it|each)){0,3}\W*$/i;

/** A story's clauses, without speech, asides and what it says in passing of other actions. */
export function clausesIn(raw: string): Clause[] {
  const own = withDigits(withoutSpeech(tidy(raw)))
    .replace(ASIDE, " ")
    .replace(STATUS, " ")
    .replace(MANNER, " ")
    .replace(/\b(?:not before|only after)\b/gi, "first")
    .replace(PASSED_OVER, " ")
    .replace(SUFFERED, "staggers")
    .replace(COMING, "Xcoming")
    .replace(THEIRS, "Xthing");
  // "Surprise attack" names the turn, and is its action only when the post tells of no other.
  const besides = clausesOf(own.replace(/\bsurprise attack\b(?! spell)/gi, "surprise"));
  return besides.some(({ cue }) => cue !== undefined) ? besides : clausesOf(own);
}

function clausesOf(story: string): Clause[] {
  const clauses: Clause[] = [];
  let joint = ".";
  for (const [index, text] of story.split(JOINT).entries()) {
    if (index % 2 === 1 || !/\w/.test(text)) {
      joint += ` ${text}`;
      continue;
    }
    const clause = { text, joint, cue: cueIn(text) };
    const last = clauses.at(-1);
    if (last !== undefined && isOneSpell(last, clause)) {
      last.text += ` ${text}`;
      last.cue = cueIn(last.text);
    } else clauses.push(clause);
    joint = "";
  }
  return clauses;
}

/** "Hurls a bolt, spending 10 MP", "spends 10 MP and hurls a bolt". */
function isOneSpell(one: Clause, other: Clause): boolean {
  const prices = (price: Clause, { cue }: Clause): boolean =>
    PRICE.test(price.text) && cue?.mp === undefined && (cue?.kinds.slice(0, 2).some(isSpell) ?? false);
  return !IN_SEQUENCE.test(other.joint) && (prices(one, other) || prices(other, one));
}
