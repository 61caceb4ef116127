import { isSpell } from "../moves.ts";
import { type Cue, cueIn, type Footing } from "./clauses.ts";
import type { Slot } from "./declared.ts";
import { tidy, withDigits, withoutSpeech } from "./text.ts";

/** The actions that a post tells of, in order, and how far the whole can be trusted. */
export interface Told {
  slots: Slot[];
  footing: Footing;
}

/** An aside, unless it only gives a spell's MP. */
const ASIDE = /\(\((?! ?\d+ ?mp ?\))[^\n]{0,1000}?\)\)|[([]ooc\b[^\n)\]]{0,1000}[)\]]|^ ?ooc\b.*$/gim;
/** A fighter's own count of HP, MP or items. */
const STATUS =
  /(?:\bhp ?:? ?\d[\d,/]{0,12}|\b\d[\d,/]{0,12} ?hp)\W{1,4}(?:mp ?:? ?\d[\d/]{0,9}|\d[\d/]{0,9} ?mp)|\b\d{1,4} ?mp (?:left|remaining)|^ ?(?:items|inventory)\b.*$|^ ?mp ?: ?[\d/]+ ?$/gim;
/** Someone else's action, named in passing: "Bex's last attack", "from the blow", "through her guard". */
const THEIRS =
  /\b(?:xfoe's?|your|(?:opponent|foe|enemy)'s|the(?= (?:last|next|incoming|coming))|(?:from|by|under|against|off|through|past|of|despite) (?:his|her|their|the|that))(?: \w+){0,2}? (?:attacks?|blows?|strikes?|spells?|fireball|magic|defen[cs]es?|guard|shield|barrier|swing|slash|punch|kick|hit)(?: spell)?\b/gi;
/** What parts one clause from the next. It is kept, as it says how they follow one another. */
const JOINT = /([.!?;,\n—]+|\b(?:and|then|but|before|after(?! that)|while|as|when|followed by|until|only to)\b)/i;
const IN_SEQUENCE = /\b(?:then|before|after(?:wards)?|follow\w*|next|again|another|finally|second|third|lastly)\b/i;
const DENIED =
  /(?:\b(?:not|never|cannot|instead of|rather than|no time to|unable to|refus\w+ to)|n't)(?: bother\w*| even| to)* (?:attack|defend|block|dodg|cast|heal|us|strik|guard|parr|drink)/i;
/** What may not have happened, or not in this turn. */
const HEDGED =
  /n't\b|\b(?:not|never|no|nor|or|without|instead|rather|feint\w*|feign\w*|pretend\w*|fak\w+|if|unless|would|could|might|should|had|was|were|been|(?:next|last|previous) (?:turn|time|post|round)|earlier|later|remember\w*|recall\w*|thinks?|thought|consider\w*|wish\w*|wants?|plans?|almost|nearly|about to|threaten\w*|read(?:y|ies)|prepar\w+|waits?|waiting|expect\w*|watch\w*|sees?|saves?|saving|keeps?|away|tempted|forg[eo]\w*|skip\w*|stops?|abandon\w*|dares?|the (?:attack|spell)|that (?:attack|spell))\b/i;
/** The opponent is the one who acts. */
const BY_THE_FOE = /^ ?(?:xfoe|you|(?:his|her|their|my|the) (?:opponent|foe|enemy|rival))\b/i;
/** The name or pronoun that a clause starts with, when a verb follows it. */
const SUBJECT =
  /^ ?(?:([Ss]?[Hh]e)|(?!Then|Next|Now|Finally|First|It|They|The|An?\b|His|Her|\w+ly\b|\w+ing\b)([A-Z]\w+))(?:'s \w+| \w+(?:s|ed)\b)/;
const REPEATED =
  /\b(?:(twice|x ?2|2 times|2 (?:\w+ )?(?:attacks|strikes|slashes|punches|spells|potions|items))|(thrice|x ?3|3 times|3 (?:\w+ )?(?:attacks|strikes|slashes|punches|spells|potions|items)))\b/i;
/** A clause that only prices the spell beside it: "spending 10 MP". */
const PRICE =
  /^\W*(?:(?:for|using|uses|spend\w*|cost\w*|burn\w*|worth|at|a|of|it|that|which|with|all|each)\W+)*(?:\d+ ?(?:mp|mana)|mp\W*\d+)(?:\W+(?:on|in|into|it|each))*\W*$/i;

interface Clause {
  text: string;
  /** All that parts it from the clause before. */
  joint: string;
}

interface Story {
  cues: Cue[];
  /** Something makes the order or the count unsafe. */
  shaky: boolean;
  /** Some clause tells of nothing that we know: it may be flavour, or an action in words of its own. */
  hasFlavour: boolean;
  /** Two actions stand together with no word to say that one follows the other. */
  unlinked: boolean;
  /** A word of sequence has come since the last action. */
  linked: boolean;
  subjects: Set<string>;
}

/** Reads a story in which the teller is "Xself" and the opponent "Xfoe". */
export function toldIn(raw: string): Told {
  const own = withDigits(withoutSpeech(tidy(raw)))
    .replace(ASIDE, " ")
    .replace(STATUS, " ")
    .replace(THEIRS, "Xthing");
  const read = (text: string): Story => {
    const story: Story = {
      cues: [],
      shaky: false,
      hasFlavour: false,
      unlinked: false,
      linked: false,
      subjects: new Set(),
    };
    for (const clause of clausesOf(text)) takeClause(story, clause);
    return story;
  };
  // "Surprise attack" names the turn, and is its action only when the post tells of no other.
  const besides = read(own.replace(/\bsurprise attack\b(?! spell)/gi, "surprise"));
  const story = besides.cues.length > 0 ? besides : read(own);
  return { slots: story.cues.map(({ kinds, mp }) => ({ kinds, mp })), footing: footingOf(story) };
}

function footingOf({ cues, shaky, hasFlavour, unlinked, subjects }: Story): Footing {
  const severalAct =
    (subjects.has("he") && subjects.has("she")) || [...subjects].filter((each) => !/^s?he$/.test(each)).length > 1;
  if (shaky || severalAct || cues.some(({ footing }) => footing === "loose")) return "loose";
  if (cues.every(({ footing }) => footing === "named")) return "named";
  return hasFlavour && unlinked ? "loose" : "plain";
}

function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = [];
  let joint = ".";
  for (const [index, piece] of text.split(JOINT).entries()) {
    if (index % 2 === 1 || !/\w/.test(piece)) joint += ` ${piece}`;
    else {
      clauses.push({ text: piece, joint });
      joint = "";
    }
  }
  return clauses;
}

function takeClause(story: Story, { text, joint }: Clause): void {
  const last = story.cues.at(-1);
  story.linked ||= IN_SEQUENCE.test(joint) || IN_SEQUENCE.test(text);
  const cue = cueIn(text);
  if (cue === undefined) {
    story.hasFlavour = true;
    // "Then he melts into the wall" is likely an action, though we cannot say which.
    story.shaky ||= last !== undefined && /\b(?:then|before|followed)\b/i.test(joint);
  } else if (PRICE.test(text)) {
    if (last?.mp !== undefined || !last?.kinds.some(isSpell)) story.shaky = true;
    else Object.assign(last, { mp: cue.mp, kinds: last.kinds.filter(isSpell) });
  } else if (DENIED.test(text)) story.shaky ||= /\b(?:just|only|merely)\b/i.test(text);
  else if (BY_THE_FOE.test(text)) story.shaky = true;
  else {
    story.shaky ||= HEDGED.test(text) || isOutOfOrder(text, joint, last === undefined);
    takeAction(story, cue, text);
  }
}

function takeAction(story: Story, cue: Cue, text: string): void {
  const last = story.cues.at(-1);
  if (last !== undefined && !story.linked) {
    story.unlinked = true;
    // "Lunges and slashes" is one attack told twice as often as it is two.
    story.shaky ||= cue.kinds.some((kind) => last.kinds.includes(kind));
  }
  const [, pronoun, name] = SUBJECT.exec(text) ?? [];
  const subject = pronoun?.toLowerCase() ?? name;
  if (subject !== undefined) story.subjects.add(subject);
  const [, twice, thrice] = REPEATED.exec(text) ?? [];
  story.cues.push(cue);
  if (twice ?? thrice) story.cues.push({ ...cue });
  if (thrice) story.cues.push({ ...cue });
  story.linked = false;
}

/** "Attacks after defending", "Before attacking, he defends", "but first", and two things at once. */
function isOutOfOrder(text: string, joint: string, isFirst: boolean): boolean {
  const opensSentence = /[.!?\n]/.test(joint);
  if (/\bbefore\b/i.test(joint)) return opensSentence;
  if (isFirst) return /\b(?:last|second|finally|finish\w*|ends?|ending)\b/i.test(text);
  if (/\bafter\b/i.test(joint)) return true;
  return (
    /\b(?:while|as|when)\b/i.test(joint) ||
    /\b(?:first|having|already|beforehand|open\w*|start\w*|begin\w*)\b/i.test(text)
  );
}
