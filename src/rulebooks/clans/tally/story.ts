import type { Post } from "../../../transcripts/post.ts";
import { type Declared, readDeclaration } from "./deeds.ts";
import { CHATTER, type Cue, type Found, findCues } from "./vocabulary.ts";

/** A cue in its clause. A hedged one may not be what the cat does now: a hope, a memory, the other cat's deed. */
interface Mention extends Found {
  hedged: boolean;
}

export interface Clause {
  text: string;
  /** The name that the clause is about, if it starts with one or goes on from one. */
  subject?: { word: string; inherited: boolean } | undefined;
  mentions: Mention[];
}

/** A piece of a player's text. */
export interface Told {
  post: Post;
  text: string;
  declared: Declared | undefined;
  clauses: Clause[];
  /** An `aside` is out of character by its marks, and `chatter` by its words. */
  voice: "story" | "chatter" | "aside";
}

/** No story is read past this; what a post does is said long before. */
const LONGEST_STORY = 20_000;

const ASIDES = /\(\([^\n]{0,500}?\)\)|[([]ooc\b[^\])\n]{0,500}[\])]|^ {0,3}(?:\/\/|ooc\b|\(\().*$/gim;
const SPEECH = /"[^"\n]{0,1000}"|“[^”\n]{0,1000}”/g;
const SENTENCE_END = /[.!?\n|]+/;
/** A clause ends at a mark, or before a joining word, which stays with the next clause. */
const CLAUSE_END =
  /[,;:—–()]| - | (?=(?:and|but|then|so|yet|as|while|when|before|after|if|until|unless|because|though|although|who|which|instead of|rather than|without|hoping|expecting)\b)/i;
const JOINER = /^(?:(?:and|but|then|so|yet|as|while|when|before|after|if|until|unless|because|though|although) )+/i;
const PRONOUN = /^(?:he|she|they|it|i|the|his|her|their|its)\b/i;
/** A clause that sets the scene, with a subject of its own: "as she lunges". */
const BACKGROUND =
  /^(?:(?:as|while|when|before|until|because|though|although) (?:he|she|they|it|the|his|her|their)\b|after\b|who\b|which\b)/i;

const REFUSED =
  /(?:\b(?:not|never|no|instead of|rather than|without|refus\w+ to|too (?:tired|weak|winded|dazed|proud) to)|n['’]t)\b/i;
/** "can't dodge in time" may tell of a dodge that was rolled and failed. */
const FAILED = /\b(?:can(?:not|['’]t)|could ?n|in time|enough|quite|manag|not only|no (?:time|room|choice))/i;
const UNSURE =
  /\b(?:if|unless|can|could|would|might|will|should|had|having|too \w+ to|unable|fail\w*|expect\w*|wait\w*|ready|prepar\w+|chance|opening|think\w*|thought|consider\w*|wonder\w*|remember\w*|watch\w*|sees?|seeing|saw|dar\w+|feint\w*|pretend\w*|tired of|done|about|near(?:ly)?|almost|close to|verge|threaten\w*|(?:hoping|hopes?) (?:that|he|she|they))\b|['’](?:ll|d)\b/i;
const ANOTHER_TIME = /\b(?:last|earlier|previous\w*|ago|next time|later|already)\b/i;
/** What makes the next word a noun: "the attack", "her clumsy swipe". */
const DETERMINER = /(?:\b(the|that|this|those|nice|good|great|lucky)|\b(his|her|their|its|my|your)|(['’]s)) (\w+ )?$/i;
const A_BLOW: readonly Cue[] = ["attack", "strike"];

export function tell(post: Post, whole: string): Told {
  const text = whole.slice(0, LONGEST_STORY);
  const lines = text.split("\n").map((line) => ({ line, declared: readDeclaration(line) }));
  const declared = lines.findLast((each) => each.declared)?.declared;
  const inCharacter = text.replace(ASIDES, " ").trim();
  const story = inCharacter.replace(SPEECH, ". ").replace(/[*_~`]|::/g, "");
  const talk = CHATTER.test(story) && story.length < 120;
  const clauses = story.split(SENTENCE_END).flatMap((sentence) => clausesOf(sentence, talk));
  if (inCharacter === "") return { post, text, declared, clauses, voice: "aside" };
  const brief = inCharacter.split(/\s+/, 3).length < 3 && !/^[*_:"“]/.test(inCharacter);
  return { post, text, declared, clauses, voice: talk || brief ? "chatter" : "story" };
}

function clausesOf(sentence: string, talk: boolean): Clause[] {
  let carried: string | undefined;
  return sentence.split(CLAUSE_END).flatMap((piece): Clause[] => {
    const text = piece.trim();
    if (text === "") return [];
    const body = text.replace(JOINER, "");
    const word = PRONOUN.test(body) ? undefined : /^@?(\p{Lu}[\p{L}\p{N}-]*)/u.exec(body)?.[1];
    if (word !== undefined || PRONOUN.test(body)) carried = word;
    const subject = carried === undefined ? undefined : { word: carried, inherited: word === undefined };
    const aside = talk || BACKGROUND.test(text) || ANOTHER_TIME.test(text);
    const mentions = findCues(text).flatMap((found, index) => weigh(text, found, index > 0, aside));
    return [{ text, subject, mentions }];
  });
}

function weigh(clause: string, found: Found, followsCue: boolean, aside: boolean): Mention[] {
  const before = clause.slice(Math.max(0, found.from - 80), found.from);
  const phrase = clause.slice(found.from, found.to);
  if (REFUSED.test(before)) return FAILED.test(clause) ? [{ ...found, hedged: true }] : [];
  const hedged = aside || UNSURE.test(before);
  const [determined, article, , possessor, between] = DETERMINER.exec(before) ?? [];
  // In "her claws rake" and "the tom lunges", the word between is the subject of a verb.
  const isVerb = between !== undefined && (/s $/.test(between) || /(?:s|ed|ing)$|\s/.test(phrase));
  // "the herbs", "a death save" and "her legs give out" are the cat's own, whatever comes before them.
  const isOwn = found.cue === "heal" || found.cue === "death-save" || (found.cue === "fall" && phrase.includes(" "));
  if (determined === undefined || isVerb || isOwn) {
    return [{ ...found, hedged }];
  }
  const theirs = article !== undefined || possessor !== undefined || followsCue || /\b(?:from|under|of) /.test(before);
  return theirs && (A_BLOW.includes(found.cue) || followsCue) ? [] : [{ ...found, hedged: true }];
}
