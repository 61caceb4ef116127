import { isItem, KINDS, type Kind } from "../moves.ts";
import type { Slot } from "./declared.ts";
import { words } from "./words.ts";

/** How far words can be trusted: they are the rules' own, common ones for the same thing, or merely a hint. */
export type Footing = "named" | "plain" | "loose";

export interface Cue extends Slot {
  footing: Footing;
}

/** "10 MP", "MP: 10" */
const AMOUNT = /\b(\d{1,4})[ -]?(?:(?:points? )?of (?:\w+ )?)?(?:mp|mana)\b|\bmp ?[:=]? ?(\d{1,4})\b/i;
const HARMLESS: readonly Kind[] = ["defence", "heal", "item:hp", "item:mp"];

/** The one action that a clause tells of, if it tells of any. */
export function cueIn(clause: string): Cue | undefined {
  const [, before, after] = AMOUNT.exec(clause) ?? [];
  const mp = Number(before ?? after) || undefined;
  return itemCue(clause, mp) ?? spellCue(clause, mp) ?? magicCue(clause) ?? bodilyCue(clause) ?? hostileCue(clause);
}

function itemCue(clause: string, mp: number | undefined): Cue | undefined {
  const { items, item, swallowed, thrown, healing, health, mana, spell } = words();
  const named = items.filter(({ pattern }) => pattern.test(clause)).map(({ kind }) => kind);
  const alone = mp === undefined && !spell.test(clause);
  if (named.length > 0) return { kinds: named, footing: named.length === 1 && alone ? "named" : "loose" };
  const footing = item.test(clause) && alone ? "plain" : "loose";
  if (swallowed.test(clause) || (item.test(clause) && healing.test(clause))) {
    if (health.test(clause) === mana.test(clause)) return { kinds: ["item:hp", "item:mp"], footing };
    return { kinds: [health.test(clause) ? "item:hp" : "item:mp"], footing };
  }
  const anyItem = KINDS.filter(isItem);
  if (item.test(clause)) return { kinds: anyItem, footing };
  return thrown.test(clause) && alone ? { kinds: [...anyItem, "attack"], footing } : undefined;
}

function spellCue(clause: string, mp: number | undefined): Cue | undefined {
  const { spell, attackSpell, healingSpell, element, healing, ownBody, harmful, defence, ward } = words();
  if (mp === undefined && !spell.test(clause)) return undefined;
  if (attackSpell.test(clause) !== healingSpell.test(clause)) {
    return { kinds: [attackSpell.test(clause) ? "spell" : "heal"], mp, footing: "named" };
  }
  if (defence.test(clause) || ward.test(clause)) return { kinds: ["defence", "spell", "heal"], mp, footing: "loose" };
  const heals = healing.test(clause);
  const harms = harmful.test(clause) || (element.test(clause) && !ownBody.test(clause));
  if (heals === harms) return { kinds: ["spell", "heal"], mp, footing: "plain" };
  return { kinds: [heals ? "heal" : "spell"], mp, footing: spell.test(clause) ? "named" : "plain" };
}

/** Healing or magic with no word of a spell or its MP. */
function magicCue(clause: string): Cue | undefined {
  const { magic, healing, heals, harmful, defence, ward, firmWard } = words();
  const harms = harmful.test(clause);
  if (healing.test(clause)) {
    return { kinds: ["heal", "item:hp"], footing: heals.test(clause) && !harms ? "plain" : "loose" };
  }
  if (!magic.test(clause)) return undefined;
  // A Defence may be magical and costs no MP, and a burning sword may be a plain Attack.
  if (!defence.test(clause) && !ward.test(clause)) {
    return { kinds: harms ? ["spell", "attack"] : ["spell", "attack", "defence", "heal"], footing: "loose" };
  }
  const shelters = !harms && (defence.test(clause) || firmWard.test(clause));
  return shelters ? undefined : { kinds: ["defence", "spell", "attack"], footing: "loose" };
}

function bodilyCue(clause: string): Cue | undefined {
  const { attack, blow, aimedBlow, defence, ward, firmWard, lowered } = words();
  const strikes = attack.test(clause) || blow.test(clause) || aimedBlow.test(clause);
  const wards = defence.test(clause) || ward.test(clause);
  const footing = (named: RegExp, plain: RegExp): Footing => {
    if (lowered.test(clause)) return "loose";
    if (named.test(clause)) return "named";
    return plain.test(clause) ? "plain" : "loose";
  };
  // "Throws up a barrier" has only the look of a blow.
  const hasBlow = attack.test(clause) || aimedBlow.test(clause) || !firmWard.test(clause);
  if (strikes && wards && hasBlow) return { kinds: ["attack", "defence"], footing: "loose" };
  if (wards) return { kinds: ["defence"], footing: footing(defence, firmWard) };
  return strikes ? { kinds: ["attack"], footing: footing(attack, aimedBlow) } : undefined;
}

function hostileCue(clause: string): Cue | undefined {
  const { atTheFoe, idle } = words();
  if (!atTheFoe.test(clause) || idle.test(clause)) return undefined;
  return { kinds: KINDS.filter((kind) => !HARMLESS.includes(kind)), footing: "loose" };
}
