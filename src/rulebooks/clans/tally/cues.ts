import { isAName, isCalled, type Named, type Naming, namingsIn } from "./names.ts";
import type { Clause } from "./story.ts";
import { type Cue, type Found, isFightingWord } from "./vocabulary.ts";

/** The cues in a cat's story that are about that cat. */
export interface Cues {
  firm: Set<Cue>;
  hedged: Set<Cue>;
  /** Some strike has no cat for its object. */
  unaimed: boolean;
  /** Some clause without a cue may tell of a blow. */
  unexplained: boolean;
}

export function cuesOf(clauses: readonly Clause[], self: Named, others: readonly Named[]): Cues {
  const cues: Cues = { firm: new Set(), hedged: new Set(), unaimed: false, unexplained: false };
  for (const [at, clause] of clauses.entries()) {
    const named = isAboutOthers(clause, self, others);
    if (named && !clause.subject?.inherited) continue;
    const theirs = named || isAnsweredBySelf(clause, clauses[at + 1], self);
    cues.unexplained ||= !theirs && mayStrike(clause, others);
    const mentions = clause.mentions.filter(({ from, to }) => !isAName(clause.text.slice(from, to), [self, ...others]));
    for (const mention of mentions) {
      const unsure = mention.hedged || theirs;
      const loose = mention.cue === "strike" && !unsure && !isAimed(clause.text, mention.to, others);
      cues.unaimed ||= loose;
      const doubtful = unsure || (loose && !isOwnBlow(clause, mention, self, others));
      cues[doubtful ? "hedged" : "firm"].add(mention.cue);
    }
  }
  return cues;
}

export function isAboutOthers({ subject }: Clause, self: Named, others: readonly Named[]): boolean {
  return subject !== undefined && !isCalled(self, subject.word) && others.some((each) => isCalled(each, subject.word));
}

/** In "She attacks, and Ash ducks", she is not Ash. */
function isAnsweredBySelf({ subject }: Clause, next: Clause | undefined, self: Named): boolean {
  if (subject !== undefined || next?.subject?.inherited !== false) return false;
  return /^(?:and|but|so) /i.test(next.text) && isCalled(self, next.subject.word);
}

/** "lets him lunge": the verb that follows is someone else's. */
const ANOTHERS_VERB = /\b(?:let(?:s|ting)?|mak(?:es?|ing)|made|him|them|her|the \w+) $/i;

/** A blow with no target is still one when the verb is a fighter's, and the cat is its subject by name. */
function isOwnBlow({ text, subject }: Clause, { from, to }: Found, self: Named, others: readonly Named[]): boolean {
  const before = text.slice(0, from);
  const own = subject !== undefined && isCalled(self, subject.word) && !ANOTHERS_VERB.test(before);
  return own && isFightingWord(text.slice(from, to)) && namingsIn(before, others).length === 0;
}

/** What a cat gets away from, or watches: "from Bex", "Bex's claws". */
const AWAY_FROM = /\b(?:from|past|of|by|under|letting|lets?|hoping|as|before) $/i;
const THEIR_WEAPON =
  /^['’]s? (?:\w+ )?(?:blow|attack|strike|swipe|swing|bite|claws|teeth|jaws|paws?|grip|reach|lunge)\b/i;
/** A second deed of the same cat's, unless it is only a sound or a thought. */
const GOES_ON = /^(?:and|then) (?!(?:then )?(?:hiss|snarl|growl|yowl|spit|spat|pray|hope|glare|roll|land|pant))/i;

/** "ducks and brings her head up into Bex's chin" may tell of a blow that we have no word for. */
function mayStrike({ text, mentions }: Clause, others: readonly Named[]): boolean {
  if (mentions.length > 0) return false;
  const isObject = ({ from, to }: Naming<Named>): boolean =>
    !AWAY_FROM.test(text.slice(0, from)) && !THEIR_WEAPON.test(text.slice(to));
  return GOES_ON.test(text) || namingsIn(text, others).some(isObject);
}

/** "at her", where the verb's phrase may already have taken the "at". */
const AT_SOMEONE = /^\w*\s?\b(?:at|for|on|onto|after) (?:him|her|them|his|their)\b(?! own)/i;
/** "into her flank", "a heavy paw at his head": a cat does not strike its own. */
const AT_A_BODY =
  /^(?: \S+){0,3}? (?:(?:at|in|into|across|down|along|on|onto|for|against|over) )?(?:his|her|their) (?!own )(?:\w+ )?(?:flanks?|side|scruff|neck|throat|shoulders?|belly|ribs|chest|muzzle|face|ears?|nose|spine|haunch(?:es)?)\b(?! (?:into|against|at|through|forward)\b)/i;
const NEXT_WORDS = /^(?: \S+){0,5}/;

/** A cat also bites off moss and kicks off the ground: such a verb is a strike only with a cat soon after it. */
function isAimed(clause: string, verbEnd: number, others: readonly Named[]): boolean {
  const lastWord = clause.lastIndexOf(" ", verbEnd - 1) + 1;
  const object = NEXT_WORDS.exec(clause.slice(verbEnd))?.[0] ?? "";
  return (
    AT_SOMEONE.test(clause.slice(lastWord)) ||
    AT_A_BODY.test(clause.slice(verbEnd)) ||
    namingsIn(object, others).length > 0
  );
}
