import { signed } from "../../../basics/wording.ts";
import type { Figure } from "../../../referee/upkeep.ts";
import { ageAt, modifierAt, PLAIN_LEVEL, SKILL_NAMES, SKILLS } from "../figures.ts";
import type { ClansMargin } from "../kinds.ts";
import { buildOf, rankOf } from "../sheet.ts";
import { XP_TO_LEVEL } from "./growth.ts";
import { type ClansBooks, type Member, standingOf, woundsOf } from "./standing.ts";

export function figures(sheet: Member, books: ClansBooks, margin: ClansMargin): Figure[] {
  const cat = standingOf(books, sheet);
  const { kind, maxHealth = 0, armour, damageDie } = buildOf(cat);
  const lost = books.count(woundsOf(books, cat.name, margin), "hp-lost");
  const bySheet = "The sheet states it.";
  const byAge = kind === "predator" ? bySheet : `At ${cat.moons} moons, it has that of ${ageAt(cat.moons ?? 0).name}.`;
  const skills = SKILLS.map((skill): Figure => {
    const level = cat[skill] ?? PLAIN_LEVEL;
    const reached = cat[skill] === sheet[skill] ? "" : ", reached in play";
    const [xp, needed] = [books.count({ character: cat.name }, `xp-${skill}`), XP_TO_LEVEL[level - 1]];
    const next = needed === undefined || kind === "predator" ? [] : [`${xp} of ${needed} XP to the next.`];
    return {
      label: SKILL_NAMES[skill],
      value: signed(modifierAt(level)) || "+0",
      working: [`Level ${level}${reached}.`, ...next],
    };
  });
  return [
    {
      label: "HP",
      value: `${Math.max(0, maxHealth - lost)} of ${maxHealth}`,
      working: [byAge, ...(lost > 0 ? [`${lost} are lost until they are healed.`] : [])],
    },
    {
      label: "Armour",
      value: String(armour),
      working: [cat.armour === undefined ? `By its rank, ${rankOf(cat)}.` : bySheet],
    },
    ...(damageDie === undefined ? [] : [{ label: "Damage die", value: `d${damageDie}`, working: [byAge] }]),
    ...(kind === "predator" ? [] : skills),
  ];
}
