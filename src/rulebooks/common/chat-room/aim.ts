/** Who is attacked in a piece of prose: the victim, not whoever is mentioned. */
import type { Names, Word } from "./mentions.ts";
import { verbOf } from "./verbs.ts";

export interface Aim {
  /** `plain`: one victim, and no other name. `likely`: one victim, on less. `open`: none, or several. */
  clarity: "plain" | "likely" | "open";
  /** Who may be attacked, in the order told. */
  victims: string[];
  /** Everyone named, in passing too. */
  named: string[];
  /** The parts of a split, where each is given its dice: `swats Joey (2d), then kicks Marco (1d)`. */
  parts: { target: string; dice: number }[];
}

type Role = "victim" | "passing" | "unclear";

const LONGEST_PROSE = 4000;
/** The one way to name a target that is never misread: `target: Bex`, `@Bex`, `-> Bex`. */
const POINTER = /^(?:target|targeting|@|->)$/;
const STOP = /^(?:[,;.!?]|::+|then|but|while|as|before|after|when|until)$/;
/** After these a name is a landmark, a companion or a comparison. */
const ASIDE = /^(?:past|behind|beside|around|over|under|from|like|than|of|near|by|between|away|with|unlike|not)$/;
const NEGATION = /^(?:not|never|no|without|almost|nearly|instead|rather|refuses?|(?:don|doesn|won|didn|can)['’]?t)$/;
const OWNER = /^(?:a|an|the|his|her|its|my|their|that)$/;
const BODY =
  /^(?:head|face|jaw|chin|nose|eyes?|ears?|neck|throat|skull|temple|mouth|teeth|shoulders?|arms?|wrists?|hands?|chest|ribs?|heart|gut|belly|stomach|side|flank|back|spine|hips?|legs?|thighs?|knees?|kneecaps?|shins?|ankles?|foot|feet|toes?|tail|wings?|body|torso|midsection|groin|hide)$/;
/** A victim whom the words point at without naming. */
const SOMEONE_ELSE = /^(?:other|another|someone|somebody|else|nearest|closest|whoever|next|instead|one)$/;
const DICE_MARK = /^(\d{1,2})(?:d\d{0,3}|dice|die)$/;

export function aimIn(text: string, attacker: string, names: Names): Aim {
  const told = text.slice(0, LONGEST_PROSE).replace(/\b(\d{1,2}) (d|dice|die)\b/gi, "$1$2");
  const read = (part: string): Word[] =>
    names.wordsOf(part).map((word) => (word.names.includes(attacker) ? without(word, attacker) : word));
  const all = read(told);
  const named = unique(all.flatMap((word) => word.names));
  const parts = partsIn(all);
  const pointed = all.filter((word, at) => word.names.length > 0 && POINTER.test(all[at - 1]?.text ?? ""));
  const declared = /\btarget ?[:=]/i.test(told) ? unique(pointed.flatMap((word) => word.names)) : [];
  if (declared.length === 1) return { clarity: "plain", victims: declared, named, parts };

  const action = actionIn(told);
  const words = action === told ? all : read(action);
  const { victims, plain } = victimsIn(words);
  if (victims.length === 0) return { clarity: "open", victims, named, parts };
  const clarity = victims.length > 1 ? "open" : plain && named.length === 1 ? "plain" : "likely";
  return { clarity, victims, named, parts };
}

const unique = (names: readonly string[]): string[] => [...new Set(names)];

function without(word: Word, name: string): Word {
  return { ...word, names: word.names.filter((each) => each !== name) };
}

/** What is done, without what is said or put aside. Where there are `::actions::`, the rest is speech. */
function actionIn(text: string): string {
  const told = text.replace(/\(\([^()]*\)\)|"[^"]*"|“[^”]*”/g, " . ");
  if (!told.includes("::")) return told;
  const acted = told.split("\n").filter((line) => line.includes("::"));
  const spans = acted.map((line) => {
    const [first, last] = [line.indexOf("::"), line.lastIndexOf("::")];
    return last - first > 3 && /\p{L}/u.test(line.slice(first, last)) ? line.slice(first, last) : line;
  });
  return spans.join(" . ");
}

function victimsIn(words: readonly Word[]): { victims: string[]; plain: boolean } {
  const mentions = words.flatMap((word, at) =>
    word.names.length > 0 ? [{ ...word, at, role: roleAt(words, at) }] : [],
  );
  const having = (role: Role): string[] => unique(mentions.flatMap((each) => (each.role === role ? each.names : [])));
  const [struck, unclear] = [having("victim"), having("unclear")];
  const after = words.slice((mentions.at(-1)?.at ?? 0) + 1);
  const turnsAway = after.some(({ text }) => SOMEONE_ELSE.test(text));
  const strikesAgain = after.some((_, at) => isStrike(after, at) && /^(?:at|the)$/.test(after[at + 1]?.text ?? ""));
  if (turnsAway) return { victims: [], plain: false };
  if (struck.length > 0) {
    // A name with an unknown verb, after the victim's, may be the true one: "shoves Bex aside and brains Cid".
    const lastStruck = mentions.findLast(({ role }) => role === "victim")?.at ?? 0;
    const later = mentions.filter(({ role, at }) => role === "unclear" && at > lastStruck);
    return { victims: unique([...struck, ...later.flatMap((each) => each.names)]), plain: !strikesAgain };
  }
  if (unclear.length > 0) return { victims: strikesAgain ? [] : unclear, plain: false };
  const strikesThem = after.some((_, at) => isStrike(after, at) && /^(?:him|them)$/.test(after[at + 1]?.text ?? ""));
  return { victims: strikesThem && having("passing").length === 1 ? having("passing") : [], plain: false };
}

/** A striking verb, and not the same word as a noun: "Bex's kick", "a punch". */
function isStrike(words: readonly Word[], at: number): boolean {
  const before = words[at - 1];
  return verbOf(words[at]?.text ?? "") === "striking" && !before?.possessive && !OWNER.test(before?.text ?? "");
}

function roleAt(words: readonly Word[], at: number): Role {
  const [before, next] = [words[at - 1]?.text ?? "", words.slice(at + 1, at + 4)];
  if (POINTER.test(before)) return "victim";
  const owned = words[at]?.possessive === true;
  const ownsBody = owned && next.some(({ text }) => BODY.test(text));
  if (ASIDE.test(before) && !ownsBody) return "passing";
  if (/^(?:aside|away|alone)$/.test(next[0]?.text ?? "")) return "passing";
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
  const isSubject = /^(?:as|while|when|after|before|until)$/.test(textAt(at - 1));
  return isSubject ? "passing" : "unclear";
}

/** "does not hit", "instead of kicking", "pretends to stab" */
function isCalledOff(words: readonly Word[], verb: number): boolean {
  const lead = words.slice(Math.max(0, verb - 3), verb).map(({ text }) => text);
  const clause = lead.slice(lead.findLastIndex((text) => STOP.test(text) || text === "and") + 1);
  if (clause.at(-1) === "instead") return false;
  return clause.some(
    (text) => NEGATION.test(text) || /^(?:pretend|feint|fake|think|consider|threaten|start)/.test(text),
  );
}

/** Each mark of dice goes with the name before it, or with the name after it if the first mark has none before. */
function partsIn(words: readonly Word[]): Aim["parts"] {
  const marks = words.flatMap(({ text }, at) => {
    const dice = DICE_MARK.exec(text)?.[1];
    return dice === undefined ? [] : [{ at, dice: Number(dice) }];
  });
  if (marks.length < 2) return [];
  const namesBetween = (from: number, to: number | undefined): Word[] =>
    words.slice(from, to).filter(({ names }) => names.length > 0);
  const leads = marks.every(
    ({ at }) => namesBetween(at + 1, at + 3).length > 0 && !STOP.test(words[at + 1]?.text ?? ""),
  );
  const parts = marks.flatMap(({ at, dice }, index) => {
    const word = leads ? namesBetween(at, marks[index + 1]?.at)[0] : namesBetween(marks[index - 1]?.at ?? 0, at).at(-1);
    return word?.names.length === 1 ? [{ target: word.names[0] as string, dice }] : [];
  });
  return parts.length === marks.length ? parts : [];
}
