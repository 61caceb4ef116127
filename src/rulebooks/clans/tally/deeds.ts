/** What a d20 can be rolled for. */
const ROLLED_DEEDS = ["attack", "dodge", "counter", "heal", "death-save"] as const;
export type RolledDeed = (typeof ROLLED_DEEDS)[number];
export type Deed = RolledDeed | "take" | "forfeit" | "stop" | "grapple" | "death" | "scar";

export const SKILL_OF = { attack: "str", counter: "str", dodge: "dex", heal: "bot" } as const;

export function isRolledDeed(deed: string): deed is RolledDeed {
  return (ROLLED_DEEDS as readonly string[]).includes(deed);
}

/** What a roll's label or an `Action:` line says. "Str" alone could be either of two deeds. */
export interface Declared {
  deeds: Deed[];
  /** The words after the deed, where its target is named. */
  rest: string;
}

/** The first of these in a label is its deed, so "dodge attack" is a dodge. */
const DEED_WORDS: [Deed, RegExp][] = [
  ["death-save", /\bdeath[- ]?sav\w*|\bsaving throw|\bsave\b/i],
  ["counter", /\bcounter\w*/i],
  ["attack", /\battack(?:s|ing)?\b|\batk\b|\bto[- ]hit\b|\b(?:strike|swipe|bite|lunge|pounce|slash)s?\b/i],
  ["dodge", /\b(?:dodg|evad|avoid|duck|sidestepp?)(?:e?s?|ing)\b/i],
  ["heal", /\bheal(?:s|ing)?\b/i],
];

/** These count only when no deed above is named: "take the hit, then attack" is an attack. */
const LESSER_WORDS: [Deed[], RegExp][] = [
  [["attack", "counter"], /\bstr(?:ength)?\b/i],
  [["dodge"], /\bdex(?:terity)?\b/i],
  [["heal"], /\bbot(?:any)?\b/i],
  [["dodge", "counter"], /\bdefen[dcs]\w*|\bblock\w*|\bparry/i],
  [["take"], /\btak(?:es?|ing)\b|\bpass(?:es)?\b/i],
  [["forfeit"], /\b(?:forfeit|yield|flee|surrender)s?\b/i],
  [["stop"], /\bstops?\b/i],
  [["grapple"], /\bgrapples?\b/i],
  [["scar"], /\bscar\b/i],
  [["death"], /\bdeath\b/i],
];

/** "no dodge", "can't counter", "instead of dodging": the deed that follows is not the one taken. */
const DENIED =
  /(?:\b(?:no|not|cannot|cant|wont|dont|skip(?:s|ping)?|instead of|rather than|without|after|against|vs\.?)|n['’]t) (?:an? |the )?\w+(?:['’]s \w+)?/gi;
/** "dex to avoid the counter", "block Bex's attack": a blow that is the other cat's. */
const THEIR_BLOW =
  /(?<!\b(?:for|on) )(?:\b(?:the|that|this|his|her|their|incoming)|['’]s) (?:attack|counter(?:[- ]?attack)?|strike|swipe|bite|lunge|pounce|slash)\b/gi;
/** "strike back" is said of a counter, and of an attack after taking a blow. */
const BACK = /^ (?:\w+ )?back\b/i;
/** What stands between two deeds that a label offers both of: "dodge and counter". */
const BESIDE = /(?:[,/&+]|\b(?:and|then|so|or)) ?$/i;

export function readLabel(label: string | undefined): Declared | undefined {
  if (label === undefined) return undefined;
  const text = label.replace(DENIED, (denial) => (/^(?:against|vs)/i.test(denial) ? keepName(denial) : ""));
  return deedsIn(text.replace(THEIR_BLOW, "")) ?? deedsIn(text);
}

function deedsIn(text: string): Declared | undefined {
  const found = DEED_WORDS.flatMap(([deed, words]) => {
    const match = words.exec(text);
    return match ? [{ deed, from: match.index, to: match.index + match[0].length }] : [];
  });
  const [first, ...later] = found.sort((a, b) => a.from - b.from);
  if (first === undefined) {
    const lesser = LESSER_WORDS.find(([, words]) => words.test(text));
    return lesser && { deeds: lesser[0], rest: text };
  }
  const rest = text.slice(first.to);
  if (first.deed === "attack" && BACK.test(rest)) return { deeds: ["attack", "counter"], rest };
  const beside = later.filter(({ from }) => BESIDE.test(text.slice(0, from)));
  return { deeds: [first, ...beside].map(({ deed }) => deed), rest };
}

/** "vs Bex" names a target, but "vs attack" names the other cat's deed. */
function keepName(phrase: string): string {
  return DEED_WORDS.some(([, words]) => words.test(phrase)) ? "" : phrase;
}

/** `Action: attack Bex`, at the start of a line or of a part of a header. */
const ACTION_LINE = /(?:^|[|([•·.] ?)[\s*_>`~-]{0,9}(?:action|move)[*_]{0,3} ?[:=][*_ ]{0,4}([^|\n]{1,100})/i;

const DEED = "attack|dodge|counter(?:[- ]?attack)?|heal|take(?: (?:the )?(?:hit|damage|it))?|pass|death[- ]save";
const WAY_OUT = "forfeit|yield|grapple";
/** A line or a bracket with nothing but deeds and a name: `[Dodge]`, `Take the hit, then attack Bex`. */
const BARE_DEED = new RegExp(`^(?:(?:${DEED})(?:,| and| then){1,3} )?(?:${DEED}|${WAY_OUT})\\b(?<rest>.*)$`, "i");
const ONLY_A_NAME = /^(?::? (?:(?:on|at|vs\.?|->|→) )?(?:self|@?\p{Lu}[\p{L}'’-]*(?: \p{Lu}[\p{L}'’-]*){0,2}))?$/u;
const BRACKETED = /[[(]{1,2}([^[\]()\n]{4,60})[\])]/g;

export function readDeclaration(line: string): Declared | undefined {
  const stated = ACTION_LINE.exec(line)?.[1];
  if (stated !== undefined) return readLabel(stated);
  const brackets = [...line.matchAll(BRACKETED)].map((match) => match[1] ?? "");
  for (const part of line.length > 80 ? brackets : [line, ...brackets]) {
    const bare = part.replace(/^[\s*_`~>:-]+|[\s*_`~.!:]+$/g, "");
    const rest = BARE_DEED.exec(bare)?.groups?.rest;
    if (rest !== undefined && ONLY_A_NAME.test(rest)) return readLabel(bare);
  }
  return undefined;
}
