import { SKILL_NAMES, type Skill } from "../figures.ts";
import type { Cat, Check, ClansDesk, PostAction } from "../kinds.ts";
import { CRITICAL } from "../skills.ts";

export function modifierFor(cat: Cat, skill: Skill, action: PostAction, desk: ClansDesk): number {
  const modifier = cat.build.modifiers[skill] ?? action.modifier;
  if (modifier !== undefined) return modifier;
  const message = `${cat.name}'s sheet has no ${SKILL_NAMES[skill]}, so it was taken as level 2, which adds nothing.`;
  desk.note({ code: "assumed", message, fighter: cat.name });
  return 0;
}

/** A Strength roll. A natural 20 counts as at least 20, whatever the modifier. */
export function strengthCheck(face: number, modifier: number, faces = [face]): Check {
  const total = face === CRITICAL ? Math.max(CRITICAL, face + modifier) : face + modifier;
  const fumble = face === 1 || total <= 1;
  return { faces, face, modifier, total, critical: !fumble && total >= CRITICAL, fumble };
}

/** A contested d20. Advantage and disadvantage cancel each other. */
export function rollCheck(cat: Cat, skill: "str" | "dex", action: PostAction, desk: ClansDesk): Check {
  const disadvantage = "disadvantage" in action && action.disadvantage === true;
  // A grapple allows advantage; a player who rolled one die went without.
  const advantage = cat.advantage && (disadvantage || desk.seen(action.do)?.faces.length !== 1);
  const modifier = modifierFor(cat, skill, action, desk);
  const faces = desk.roll(action.do, advantage === disadvantage ? 1 : 2, 20);
  const face = disadvantage ? Math.min(...faces) : Math.max(...faces);
  if (skill === "str") return strengthCheck(face, modifier, faces);
  return { faces, face, modifier, total: face + modifier, critical: false, fumble: false };
}
