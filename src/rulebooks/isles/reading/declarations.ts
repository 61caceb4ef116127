import { type Ability, type DiceSet, fitsAbility } from "../abilities.ts";
import type { Spell } from "../steps.ts";

/** What a turn can be spent on, as a step names it. */
export type Deed =
  | "combat"
  | "stealth"
  | "observe"
  | "destroy"
  | "rearm"
  | "dodge"
  | "cast"
  | "hamper"
  | "death-strike"
  | "pass"
  | "flee"
  | "fight"
  | "guards"
  | "forfeit";

/** An action stated in so many words: `[Magic: hold on Bex]`. */
export interface Declaration {
  deed: Deed;
  effect?: Spell | undefined;
  /** The kind of dice that a spell changes. */
  dice?: Ability | undefined;
  /** The die that is dodged, or with Roguery, the one that does damage. */
  die?: 1 | 2 | undefined;
  /** Whether Roguery dice are split, if it says. */
  split: boolean | undefined;
  /** The name as it was typed. */
  target?: string | undefined;
}

/** The seven kinds of dice by name. */
const KIND = "combat|stealth|detection|destruction|magic|death[ -]?strike|roguery|rougery";

function abilityNamed(word: string): Ability {
  const name = word.toLowerCase();
  if (name.startsWith("death")) return "death-strike";
  return name === "rougery" ? "roguery" : (name as Ability);
}

const DEEDS: Record<string, Deed> = {
  combat: "combat",
  stealth: "stealth",
  observe: "observe",
  observing: "observe",
  detection: "observe",
  destruction: "destroy",
  destroy: "destroy",
  rearm: "rearm",
  rearming: "rearm",
  dodge: "dodge",
  magic: "cast",
  cast: "cast",
  roguery: "hamper",
  rougery: "hamper",
  hamper: "hamper",
  deathstrike: "death-strike",
  pass: "pass",
  flee: "flee",
  fight: "fight",
  guards: "guards",
  bodyguards: "guards",
  forfeit: "forfeit",
};
const EFFECTS: Record<string, Spell> = {
  damage: "damage",
  boost: "boost",
  weaken: "weaken",
  hold: "hold",
  heal: "heal",
};
const DICE: Record<string, 1 | 2> = { first: 1, "1st": 1, "1": 1, second: 2, "2nd": 2, "2": 2 };
const FILLERS = [
  "and",
  "the",
  "die",
  "dice",
  "roll",
  "rolling",
  "using",
  "uses",
  "use",
  "with",
  "attack",
  "spell",
  "split",
  "unsplit",
  "my",
];

const lookUp = <T>(table: Record<string, T>, word: string): T[] =>
  Object.hasOwn(table, word) ? [table[word] as T] : [];

/** Short text in any brackets. */
const TAG = /[[({<]([^[\](){}<>\n]{4,120})[\])}>]/g;
/** What stands before a colon at the start of a line: "Stealth: slips behind her". */
const HEADING = /^([a-z ,]{4,30}):/i;
/** The word that brings in a target. */
const AIMED = /\s(?:at|on|against|vs\.?)\s/i;

/** The last declaration in a message: in brackets, as a heading, or as the whole of it. */
export function declarationIn(text: string): Declaration | undefined {
  const tags = [...text.matchAll(TAG)].map((match) => match[1] as string).reverse();
  for (const tag of [...tags, text.length < 60 ? text : "", HEADING.exec(text)?.[1] ?? ""]) {
    const declaration = tag.includes("?") ? undefined : parseDeclaration(tag);
    if (declaration !== undefined) return declaration;
  }
  return undefined;
}

function parseDeclaration(tag: string): Declaration | undefined {
  const [head = "", target] = tag.split(AIMED, 2);
  const words = head
    .toLowerCase()
    .replace(/death[ -]strike/, "deathstrike")
    .replace("re-arm", "rearm")
    .replace("no split", "unsplit")
    .replace(/\b\d{1,2}d\d{1,3}\b/g, "")
    // A sign is kept with its number, so that a mod such as "stealth +2" is no declaration.
    .match(/[+-]\d+|[\p{L}\p{N}]+/gu);
  const known = (word: string): boolean =>
    FILLERS.includes(word) || [DEEDS, EFFECTS, DICE].some((table) => Object.hasOwn(table, word));
  if (words === null || !words.every(known)) return undefined;
  const deeds = words.flatMap((word) => lookUp(DEEDS, word));
  const [effect] = words.flatMap((word) => lookUp(EFFECTS, word));
  const deed = deedOf(deeds, effect);
  if (deed === undefined) return undefined;
  const changed = words.find((word) => word !== "magic" && new RegExp(`^(?:${KIND})$`).test(word));
  const cutsMagic = words.lastIndexOf("magic") > words.indexOf("weaken") && effect === "weaken";
  return {
    deed,
    effect,
    dice: cutsMagic ? "magic" : changed === undefined ? undefined : abilityNamed(changed),
    die: words.flatMap((word) => lookUp(DICE, word))[0],
    split: words.includes("unsplit") ? false : words.includes("split") || undefined,
    target: target?.trim(),
  };
}

/** Rearming is told by the dice, so beside another deed it adds nothing. */
function deedOf(deeds: readonly Deed[], effect: Spell | undefined): Deed | undefined {
  const [first, ...others] = new Set(deeds.filter((deed) => deed !== "rearm"));
  if (first === "cast" && (effect !== undefined || others.length === 0)) return first;
  if (effect !== undefined && first !== "hamper") return undefined;
  if (others.length === 0) return first ?? deeds[0];
  const detecting = others.length === 1 && deeds.includes("observe") && deeds.includes("combat");
  return detecting ? "combat" : undefined;
}

/** "Stealth 2d30", "Stealth dice: 2d30" */
const KIND_THEN_DICE = new RegExp(`\\b(?<kind>${KIND})(?: dice)?[ :=(-]{1,3}(?<count>\\d)d(?<sides>\\d{1,3})\\b`, "gi");
/** "2d30 Stealth", "2d30 for Stealth" */
const DICE_THEN_KIND = new RegExp(`\\b(?<count>\\d)d(?<sides>\\d{1,3})(?: for | \\(| )(?<kind>${KIND})\\b`, "gi");

/** The kinds of dice that a message lists. A list keeps to the order that it starts in. */
export function diceListedIn(text: string): { ability: Ability; set: DiceSet; index: number }[] {
  const lists = [KIND_THEN_DICE, DICE_THEN_KIND].map((pattern) => [...text.matchAll(pattern)]);
  const [list = []] = lists.filter((each) => each.length > 0).sort((a, b) => (a[0]?.index ?? 0) - (b[0]?.index ?? 0));
  return list
    .map(({ groups = {}, index }) => ({
      ability: abilityNamed(groups.kind ?? ""),
      set: { count: Number(groups.count), sides: Number(groups.sides) },
      index,
    }))
    .filter(({ ability, set }) => fitsAbility(ability, set.count) && set.sides >= 1 && set.sides <= 100);
}

export function kindsNamedIn(text: string): Ability[] {
  return [...new Set(text.match(new RegExp(`\\b(?:${KIND})\\b`, "gi"))?.map(abilityNamed))];
}
