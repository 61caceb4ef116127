import { type Clause, clausesIn, IN_SEQUENCE, PRICE, SENTENCE_END } from "./clauses.ts";
import { type Cue, cueIn } from "./cues.ts";
import { words } from "./words.ts";

/** A clause that is, or may be, one of the turn's actions. */
export interface Beat {
  /** Absent for words that we do not know: they may be flavour, or an action told in a way of its own. */
  cue: Cue | undefined;
  /** A word such as "then" sets it apart from the beat before. */
  isNext: boolean;
}

export interface Story {
  /** In the order in which they happened. */
  beats: Beat[];
  /** Something makes the order, or who acts, unsafe. */
  shaky: boolean;
}

/** A clause of nothing but a name and a word of sequence or manner: "After that", "Quickly". */
const BARE = /^\W*(?:(?:xself|s?he|i|first|second|third|next|now|after|afterwards|that|this|surprise|\w+ly)\b\W*)*$/i;
const DENIED =
  /(?:\b(?:not|never|cannot|instead of|rather than|no time to|unable to|refus\w+ to)|n't)(?: bother\w*| even| to)* (?:attack|defend|block|dodg|cast|heal|us|strik|guard|parr|drink)/i;
/** "Will heal next turn" */
const PUT_OFF = /(?:\bwill|'ll) (?:\w+ ){1,4}next (?:turn|time|post|round)\b/i;
/** What may not have happened, or not in this turn. */
const HEDGED =
  /n't\b|\b(?:not|never|no|nor|or|without|instead|rather|feint\w*|feign\w*|pretend\w*|fak\w+|if|unless|would|could|might|should|ha[ds]|have|pockets?|reach\w* for|reserve|was|were|been|(?:next|last|previous) (?:turn|time|post|round)|earlier|later|remember\w*|recall\w*|thinks?|thought|consider\w*|wish\w*|wants?|plans?|almost|nearly|about to|threaten\w*|expect\w*|watch\w*|sees?|saves?|saving|away|tempted|forg[eo]\w*|skip\w*|stops?|abandon\w*|dares?|(?<!on |press(?:es|ed)? )the (?:attack|spell))\b/i;
/** Getting ready is all that a Defence is. Any other action has not happened yet. */
const NOT_YET = /\b(?:read(?:y|ies|ied|ying)|prepar\w+|waits?|waiting|keeps?)\b/i;
/** The opponent is the one who acts. */
const BY_THE_FOE = /^ ?(?:xfoe|you|(?:his|her|their|my|the) (?:opponent|foe|enemy|rival))\b/i;
/** A thing acts, and it may be the opponent's: "The sword cuts". */
const BY_A_THING = /^ ?(?:the|his|her|their|its) (?!.*\bxfoe\b)/i;
/** Either fighter may be the one who acts: "She kicks him". */
const PRONOUNS_ONLY = /^ ?s?he \w+(?: at)? (?:him|her)\b/i;
/** The name or pronoun that a clause starts with, when a verb follows it. */
const SUBJECT =
  /^ ?(?:([Ss]?[Hh]e)|(?!Then|Next|Now|Finally|First|After|It|They|The|An?\b|I\b|His|Her|\w+ly\b|\w+ing\b)([A-Z]\w+))(?:'s \w+| \w+(?:s|ed)\b)/;
/** "Twice", "x2", "3 times", "2 quick slashes" */
const REPEATED =
  /\b(?:(twice|thrice)(?! as)|x ?([23])|([23]) (?:times|(?:\w+ )?(?:attacks|strikes|slashes|punches|kicks|blows|spells|potions|items)))\b/i;
/** Reads a story in which the teller is "Xself" and the opponent "Xfoe". */
export function storyIn(raw: string): Story {
  const clauses = clausesIn(raw);
  const inverted = isToldBackwards(clauses);
  const beats = beatsOf(clauses);
  const shaky = isUnclearWhoActs(clauses) || (!inverted && isOutOfOrder(clauses));
  return { beats: inverted ? beats.reverse() : beats, shaky };
}

function beatsOf(clauses: readonly Clause[]): Beat[] {
  const beats: Beat[] = [];
  let [isNext, hedged] = [false, false];
  for (const clause of clauses) {
    const { text, joint } = clause;
    isNext ||= IN_SEQUENCE.test(joint) || IN_SEQUENCE.test(text);
    // A hedge reaches on through its sentence: "thinks of attacking and defending".
    if (SENTENCE_END.test(joint) || /\b(?:then|but)\b/i.test(joint)) hedged = false;
    if (isNoAction(clause)) continue;
    const own = BY_THE_FOE.test(text) ? undefined : clause.cue;
    hedged ||= own !== undefined && isHedged(text, own);
    const cue: Cue | undefined = own && (hedged || PRICE.test(text)) ? { ...own, footing: "loose" } : own;
    beats.push({ cue, isNext });
    for (let time = 1; time < timesIn(text); time++) beats.push({ cue, isNext: true });
    isNext = false;
  }
  return beats;
}

function isNoAction({ text, cue }: Clause): boolean {
  if (cue === undefined) return BARE.test(text) || words().idle.test(text);
  const denial = text.search(DENIED);
  return PUT_OFF.test(text) || (denial >= 0 && cueIn(text.slice(0, denial)) === undefined);
}

function isHedged(text: string, { kinds, mp }: Cue): boolean {
  if (mp === undefined && BY_A_THING.test(text)) return true;
  return HEDGED.test(text) || (NOT_YET.test(text) && kinds[0] !== "defence");
}

function timesIn(text: string): number {
  const [said = "1"] = REPEATED.exec(text)?.slice(1).filter(Boolean) ?? [];
  return Number(said.replace(/twice/i, "2").replace(/thrice/i, "3"));
}

/** Two people act, or the opponent does and the sentence goes on, or "does not just attack" denies nothing. */
function isUnclearWhoActs(clauses: readonly Clause[]): boolean {
  const subjects = new Set<string>();
  const says = (pattern: RegExp): boolean => clauses.some(({ text }) => pattern.test(text));
  if (says(/^ ?he /i) && says(/^ ?she /i) && says(PRONOUNS_ONLY)) return true;
  for (const [index, { text, cue }] of clauses.entries()) {
    const next = clauses[index + 1];
    const goesOn = next !== undefined && !SENTENCE_END.test(next.joint) && !/^ ?(?:xself|i)\b/i.test(next.text);
    if (BY_THE_FOE.test(text) && goesOn && (cue !== undefined || next.cue !== undefined)) return true;
    if (cue === undefined || BY_THE_FOE.test(text)) continue;
    if (DENIED.test(text) && /\b(?:just|only|merely)\b/i.test(text)) return true;
    const [, pronoun, name] = SUBJECT.exec(text) ?? [];
    if (cue.footing !== "loose") subjects.add(pronoun?.toLowerCase() ?? name ?? "");
  }
  const names = [...subjects].filter((each) => !/^(?:s?he)?$/.test(each));
  return (subjects.has("he") && subjects.has("she")) || names.length > 1;
}

/** Just two actions, the later one first: "attacks after defending", "Before attacking, he defends", "but first". */
function isToldBackwards(clauses: readonly Clause[]): boolean {
  const [one, other, ...more] = clauses.filter(({ cue }) => cue !== undefined);
  if (one === undefined || other === undefined || more.length > 0) return false;
  if (clauses.indexOf(other) !== clauses.indexOf(one) + 1 || SENTENCE_END.test(other.joint)) return false;
  if (opensWithBefore(one)) return other.joint.trim() === ",";
  return /^\W*after\W*$/i.test(other.joint) || (/\bbut\b/i.test(other.joint) && /^ ?first\b/i.test(other.text));
}

function opensWithBefore({ joint }: Clause): boolean {
  return SENTENCE_END.test(joint) && /\bbefore\b/i.test(joint);
}

/** Other signs that the actions are not told in their order, or happen at once. */
function isOutOfOrder(clauses: readonly Clause[]): boolean {
  const firstAction = clauses.findIndex(({ cue }) => cue !== undefined);
  return clauses.some((clause, index) => {
    const { text, joint, cue } = clause;
    const looksBack = opensWithBefore(clause) || (/\bafter\b/i.test(joint) && !SENTENCE_END.test(joint));
    if (looksBack && (cue !== undefined || !isNoAction(clause))) return true;
    // "He attacks. But first, he defends."
    if (cue === undefined) return firstAction >= 0 && index > firstAction && /^ ?(?:first|that) ?$/i.test(text);
    if (index === firstAction) return /\b(?:last|lastly|second|finally|finish\w*|ends?|ending)\b/i.test(text);
    if (/\b(?:after|while|as|when)\b/i.test(joint)) return true;
    return /\b(?:first|having|already|beforehand|open(?:s|ed)|start\w*|begin\w*)\b/i.test(text);
  });
}
