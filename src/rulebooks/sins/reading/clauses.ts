import { isItem, KINDS } from "../moves.ts";
import { ITEM_TERMS, type Slot } from "./declared.ts";
import { anyOf } from "./text.ts";

/** How far a clause can be trusted: it uses the rules' own word, a common word for the same thing, or merely hints. */
export type Footing = "named" | "plain" | "loose";

export interface Cue extends Slot {
  footing: Footing;
}

/** "10 MP", "MP: 10" */
const AMOUNT = /\b(\d{1,4})[ -]?(?:(?:points? )?of (?:\w+ )?)?(?:mp|mana)\b|\bmp ?[:=]? ?(\d{1,4})\b/i;

const FOE = "xfoe|him|her|them|you|(?:his|her|their|my|the) (?:opponent|foe|enemy|rival)";
const WEAPON = "(?:\\w+ )?(?:sword|blade|axe|fists?|hammer|katana|scythe|spear|staff|claws|daggers?|mace|club)";
const BLOW =
  "slash(?:es|ed|ing)?|stab(?:s|bed|bing)?|punch(?:es|ed|ing)?|kick(?:s|ed|ing)?|strik(?:es?|ing)|struck|swing(?:s|ing)?|swung|thrust(?:s|ing)?|lung(?:es?|ed|ing)|hit(?:s|ting)?|slic(?:es?|ed|ing)|hack(?:s|ed|ing)?|smash(?:es|ed|ing)?|bash(?:es|ed|ing)?|jab(?:s|bed|bing)?|cut(?:s|ting)?|slam(?:s|med|ming)?|lash(?:es|ed|ing) out|swip(?:es?|ed|ing)|headbutts?|tackl(?:es?|ed|ing)";
const WARD = "block(?:s|ed|ing)?|parr(?:y|ies|ied|ying)|dodg(?:es?|ed|ing)|guard(?:s|ed|ing)?|brac(?:es?|ed|ing)";
/** The end of a clause, perhaps after an adverb. */
const CLOSE = "(?: \\w+ly| hard| again| twice| once more| low| high)? ?$";

function makeWords() {
  return {
    items: ITEM_TERMS.map(([pattern, kind]) => ({ pattern: anyOf(pattern), kind })),
    item: anyOf("items?, potions?, elixirs?, ethers?, vials?, flasks?, tonics?, herbs?, bandages?, salves?"),
    swallowed: anyOf("drinks?, drank, drinking, quaffs?, gulps?, swallows?, eats?, chugs?, downs, swigs?, sips?"),
    thrown: anyOf("bombs?, grenades?, shurikens?, darts?, throwing \\w+, scrolls?, pouch, satchel, belt, pocket, bag"),
    spell: anyOf("spells?"),
    magic: anyOf(`magic\\w*, casts?, casting, chant\\w*, conjur\\w+, summon\\w*, incantation, fire\\w*, flam\\w+,
      lightning, thunder\\w*, ice, icy, frost\\w*, bolts?, blast\\w*, beams?, energy, arcane, hex, curse, inferno`),
    healing: anyOf("heal\\w*, cur(?:es?|ed|ing|a), mend\\w*, restor\\w+, recover\\w*, regenerat\\w+, wounds"),
    heals: anyOf(`heal(?:s|ed|ing)?(?: \\w+self| (?:his|her|their|my) wounds| spell| for.*|${CLOSE})`),
    harmful: anyOf(
      `attack\\w*, atk, offensive, fireballs?, (?:at|on|against|into|towards?) (?:${FOE})(?! ?self| own), xfoe`,
    ),
    attack: anyOf("attack(?:s|ed|ing)?"),
    blow: anyOf(`${BLOW}, atk, blows?, charg\\w+, shoots?, throws?, hurls?, claws, bites?, elbows?, uppercut, flurry`),
    // "Strikes a pose" and "hits the ground" are no attacks: a blow needs a target or a weapon, or to stand alone.
    aimedBlow: anyOf(
      `(?:${BLOW})(?:${CLOSE}| (?:\\w+ )?(?:at|into) (?:${FOE})| (?:xfoe|him|them|you)(?! (?:off|an?)\\b)| (?:with )?(?:his|her|their|my|an?) ${WEAPON})`,
    ),
    defence: anyOf("defend(?:s|ed|ing)?, defen[cs]e, defensive(?:ly)?"),
    ward: anyOf(
      `${WARD}, shield\\w*, evad\\w+, ducks?, ducking, sidestep\\w*, deflect\\w*, cover, barrier, wards?, protect\\w*`,
    ),
    // "Blocks the blow" may only be the story of the last turn, so a ward with an object merely hints.
    firmWard: anyOf(`(?:${WARD}|shields?)(?: \\w+self)?${CLOSE}, tak(?:es?|ing) cover,
      (?:rais\\w+|lift\\w*|puts? up|brings? up|behind) (?:his|her|their|my|an?) (?:\\w+ )?(?:shield|guard)`),
    lowered: anyOf(
      "lower\\w*, drop\\w* (?:his|her|their|my), lets?, break\\w*, broken?, shatter\\w*, fad\\w+, crumbl\\w+",
    ),
  };
}

let built: ReturnType<typeof makeWords> | undefined;

function words(): ReturnType<typeof makeWords> {
  built ??= makeWords();
  return built;
}

/** The one action that a clause tells of, if it tells of any. */
export function cueIn(clause: string): Cue | undefined {
  const [, before, after] = AMOUNT.exec(clause) ?? [];
  const mp = Number(before ?? after) || undefined;
  return itemCue(clause, mp) ?? spellCue(clause, mp) ?? bodilyCue(clause);
}

function itemCue(clause: string, mp: number | undefined): Cue | undefined {
  const { items, item, swallowed, thrown, healing, spell } = words();
  const named = items.filter(({ pattern }) => pattern.test(clause)).map(({ kind }) => kind);
  const alone = mp === undefined && !spell.test(clause);
  if (named.length > 0) return { kinds: named, footing: named.length === 1 && alone ? "named" : "loose" };
  const anyItem = KINDS.filter(isItem);
  if (swallowed.test(clause) || (item.test(clause) && healing.test(clause))) {
    return { kinds: ["item:hp", "item:mp"], footing: item.test(clause) && alone ? "plain" : "loose" };
  }
  if (item.test(clause)) return { kinds: anyItem, footing: alone ? "plain" : "loose" };
  return thrown.test(clause) && alone ? { kinds: [...anyItem, "attack"], footing: "loose" } : undefined;
}

function spellCue(clause: string, mp: number | undefined): Cue | undefined {
  const { spell, magic, healing, heals, harmful, defence, ward } = words();
  const [heal, harm] = [healing.test(clause), harmful.test(clause)];
  const wards = defence.test(clause) || ward.test(clause);
  if (mp !== undefined || spell.test(clause)) {
    if (wards) return { kinds: ["defence", "spell", "heal"], mp, footing: "loose" };
    if (heal === harm) return { kinds: ["spell", "heal"], mp, footing: "plain" };
    return { kinds: [heal ? "heal" : "spell"], mp, footing: spell.test(clause) ? "named" : "plain" };
  }
  if (heal) return { kinds: ["heal", "item:hp"], footing: heals.test(clause) && !harm ? "plain" : "loose" };
  if (!magic.test(clause)) return undefined;
  // A Defence may be magical and costs no MP, and a burning sword may be a plain Attack.
  return { kinds: wards ? ["defence", "spell", "attack"] : ["spell", "attack", "defence", "heal"], footing: "loose" };
}

function bodilyCue(clause: string): Cue | undefined {
  const { attack, blow, aimedBlow, defence, ward, firmWard, lowered } = words();
  const strikes = attack.test(clause) || blow.test(clause);
  const wards = defence.test(clause) || ward.test(clause);
  const footing = (named: RegExp, plain: RegExp): Footing => {
    if (lowered.test(clause)) return "loose";
    if (named.test(clause)) return "named";
    return plain.test(clause) ? "plain" : "loose";
  };
  if (strikes && wards) return { kinds: ["attack", "defence"], footing: "loose" };
  if (strikes) return { kinds: ["attack"], footing: footing(attack, aimedBlow) };
  return wards ? { kinds: ["defence"], footing: footing(defence, firmWard) } : undefined;
}
