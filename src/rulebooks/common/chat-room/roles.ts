/** The part that each name plays in a sentence: its victim, or someone who is named in passing. */
import type { Word } from "./mentions.ts";
import { verbOf } from "./verbs.ts";

export type Role = "victim" | "passing" | "unclear";

/** What points at a target: `target: Bex`, `@Bex`, `-> Bex`. */
export const POINTER = /^(?:target|targeting|@|->)$/;
export const STOP = /^(?:[,;.!?]|::+|then|but|while|as|before|after|when|until)$/;
/** After these a name is a landmark, a companion or a comparison. */
const ASIDE = /^(?:past|behind|beside|around|over|under|from|like|than|of|near|by|between|away|with|unlike|not)$/;
const NEGATION =
  /^(?:not|never|no|without|almost|nearly|instead|rather|would|refuses?|(?:don|doesn|won|didn|can)['’]?t|(?:pretend|feint|fake|think|consider|threaten|start|want)\w*)$/;
const OWNER = /^(?:a|an|the|his|her|its|my|their|that)$/;
const GOES = /^(?:go(?:es|ing)?|went|comes?|came)$/;
const BODY =
  /^(?:head|face|jaw|chin|nose|eyes?|ears?|neck|throat|skull|temple|mouth|teeth|shoulders?|arms?|wrists?|hands?|chest|ribs?|heart|gut|belly|stomach|side|flank|back|spine|hips?|legs?|thighs?|knees?|kneecaps?|shins?|ankles?|foot|feet|toes?|tail|wings?|body|torso|midsection|groin|hide|way|direction)$/;

/** A striking verb, and not the same word as a noun: "Bex's kick", "a punch". */
export function isStrike(words: readonly Word[], at: number): boolean {
  const before = words[at - 1];
  return verbOf(words[at]?.text ?? "") === "striking" && !before?.possessive && !OWNER.test(before?.text ?? "");
}

export function roleAt(words: readonly Word[], at: number): Role {
  const before = words[at - 1]?.text ?? "";
  const next = words.slice(at + 1, at + 4).map(({ text }) => text);
  if (POINTER.test(before)) return "victim";
  if (/^(?:after|for|at)$/.test(before) && GOES.test(words[at - 2]?.text ?? "")) return "victim";
  const owned = words[at]?.possessive === true;
  const ownsBody = owned && next.some((text) => BODY.test(text));
  if (owned && before === "to" && next[0] === "side") return "passing";
  if ((ASIDE.test(before) && !ownsBody) || /^(?:aside|away|alone)$/.test(next[0] ?? "")) return "passing";
  // "deals Bex a blow", but "tosses Bex a drink".
  if (/^an?$/.test(next[0] ?? "")) return next.some((text) => verbOf(text) === "striking") ? "victim" : "passing";
  const role = roleByVerb(words, at);
  if (!owned || ownsBody) return role;
  // Someone's sword or blow is not someone, unless it is what is struck at.
  return role === "victim" && /^(?:at|into|through)$/.test(before) ? "unclear" : "passing";
}

/** By the nearest verb that we know, in the same clause. */
function roleByVerb(words: readonly Word[], at: number): Role {
  const textAt = (index: number): string => words[index]?.text ?? "";
  const followsName = (words[at - 2]?.names.length ?? 0) > 0;
  if (followsName && textAt(at - 1) === "for") return "passing";
  // A comma or an "and" ends the clause, unless it only joins two names.
  for (let back = at - (followsName ? 2 : 1); back >= Math.max(0, at - 12); back--) {
    if (STOP.test(textAt(back)) || textAt(back) === "and") break;
    if (verbOf(textAt(back)) === "passing" && !OWNER.test(textAt(back - 1))) return "passing";
    if (isStrike(words, back)) return isCalledOff(words, back) ? "passing" : "victim";
  }
  return standsApart(words[at - 1]?.text, textAt(at + 1)) ? "passing" : "unclear";
}

/** The name is the subject of another clause, or is only spoken to: "as Bex watches", "Thanks, Bex". */
function standsApart(before: string | undefined, next: string): boolean {
  if (before === undefined) return next === ",";
  return before === "," ? !/^\p{L}/u.test(next) : /^(?:as|while|when|after|before|until)$/.test(before);
}

/** "does not hit", "instead of kicking", "pretends to stab" */
function isCalledOff(words: readonly Word[], verb: number): boolean {
  const lead = words.slice(Math.max(0, verb - 3), verb).map(({ text }) => text);
  const clause = lead.slice(lead.findLastIndex((text) => STOP.test(text) || text === "and") + 1);
  return clause.at(-1) !== "instead" && clause.some((text) => NEGATION.test(text));
}
