/** Who is attacked in a piece of prose: the victim, not whoever is mentioned. */
import type { Names, Word } from "./mentions.ts";
import { isStrike, POINTER, type Role, roleAt, STOP } from "./roles.ts";

export interface Aim {
  /** `plain`: one victim, and no other name. `likely`: one victim, on less. `open`: none, or several. */
  clarity: "plain" | "likely" | "open";
  /** Who may be attacked, in the order told. */
  victims: string[];
  /** Everyone named, in passing too. */
  named: string[];
  /** The parts of a split, where each is given its dice: `trips Ash (2d) and elbows Bex (1d)`. */
  parts: { target: string; dice: number }[];
}

const LONGEST_PROSE = 4000;
/** A victim whom the words point at without naming: "the other one", "whoever is nearest". */
const SOMEONE_ELSE =
  /\b(?:an)?other\b(?! (?:hand|fist|foot|arm|leg|side|time|blow|punch|kick)\b)|\b(?:someone|somebody|nearest|closest|whoever|the \w+ one)\b/;
/** The name that follows only describes the victim, or is the one who is spared. */
const BY_DESCRIPTION =
  /\b(?:(?:one|guy|man|woman|girl) (?:who|that)|whoever|(?:every|any)(?:one|body) (?:but|except)|back (?:on|to))\b/i;
/** The attacker takes a name back: "no wait, Cid", "((sorry, meant Cid))". */
export const SECOND_THOUGHTS = /\b(?:meant|I mean|no,? wait|make that|scratch that|correction)\b/i;
const THE_SAME = /^(?:him|her|his|them|their|it)$/;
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

  if (named.length > 1 && SECOND_THOUGHTS.test(told)) return { clarity: "open", victims: named, named, parts };
  const action = actionIn(told);
  const words = action === told ? all : read(action);
  if (BY_DESCRIPTION.test(action)) return { clarity: "open", victims: [], named, parts };
  const { victims, plain } = victimsIn(words, told.includes("::") || /^\s*\*/.test(told));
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
  const told = text.replace(/\(\([^()]*\)\)|"[^"]*"|“[^“”]*”/g, " . ");
  if (!told.includes("::")) return told;
  const acted = told.split("\n").filter((line) => line.includes("::"));
  const spans = acted.map((line) => {
    const [first, last] = [line.indexOf("::"), line.lastIndexOf("::")];
    return last - first > 3 && /\p{L}/u.test(line.slice(first, last)) ? line.slice(first, last) : line;
  });
  return spans.join(" . ");
}

/** Outside an `::action::` a name may be mere talk, so it takes a verb that we know. */
function victimsIn(words: readonly Word[], isActed: boolean): { victims: string[]; plain: boolean } {
  const mentions = words.flatMap((word, at) =>
    word.names.length > 0 ? [{ ...word, at, role: roleAt(words, at) }] : [],
  );
  const having = (role: Role, from = 0): string[] =>
    unique(mentions.flatMap((each) => (each.role === role && each.at >= from ? each.names : [])));
  const after = words.slice((mentions.at(-1)?.at ?? 0) + 1);
  const texts = after.map(({ text }) => text);
  if (SOMEONE_ELSE.test(texts.join(" "))) return { victims: [], plain: false };
  const struck = mentions.findLast(({ role }) => role === "victim");
  if (struck !== undefined) {
    const strikesAgain = after.some((_, at) => isStrike(after, at) && /^(?:at|the)$/.test(texts[at + 1] ?? ""));
    // A name with an unknown verb, after the victim's, may be the true one: "shoves Bex and brains Cid".
    return { victims: unique([...having("victim"), ...having("unclear", struck.at)]), plain: !strikesAgain };
  }
  const unclear = having("unclear");
  // In "greets Bex and gets to work" the blow is in another clause, and falls on Bex only if a pronoun says so.
  const nextClause = texts.findIndex((text, at) => /^(?:and|then|but|before|,)$/.test(text) && at < texts.length - 1);
  const turnsAway = nextClause >= 0 && !texts.slice(nextClause).some((text) => THE_SAME.test(text));
  if (unclear.length > 0) return { victims: turnsAway || (!isActed && words.length > 1) ? [] : unclear, plain: false };
  const strikesThem = after.some((_, at) => isStrike(after, at) && /^(?:him|them)$/.test(texts[at + 1] ?? ""));
  return { victims: strikesThem && having("passing").length === 1 ? having("passing") : [], plain: false };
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
