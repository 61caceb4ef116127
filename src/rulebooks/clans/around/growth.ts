import * as z from "zod";
import { sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import type { Effect, Subject } from "../../../referee/books.ts";
import { nameSchema } from "../../../referee/schema.ts";
import { type Age, ageAt, SKILL_NAMES, SKILLS, type Skill, TOP_LEVEL } from "../figures.ts";
import { levelSchema, MOST_MOONS, wholeBuildOf } from "../sheet.ts";
import {
  ableCat,
  type ClansBooks,
  earn,
  grown,
  levelIn,
  livingCat,
  owesSpread,
  procedure,
  standingOf,
  trySkill,
} from "./standing.ts";

/** The XP that takes a skill from level 1, 2, 3 and 4 to the next. */
export const XP_TO_LEVEL = [8, 16, 32, 64];

type Levels = Partial<Record<Skill, number | undefined>>;

export function checkSpread(name: string, age: Age, levels: Levels): void {
  const given = SKILLS.flatMap((skill) => levels[skill] ?? []).sort((a, b) => a - b);
  if (given.join() === age.spread.join()) return;
  const instead = given.length < SKILLS.length ? "give str, dex, bot and per" : `not ${listOf(given)}`;
  refuse("wrong-spread", `As ${age.name}, ${name} places the levels ${listOf(age.spread)}: ${instead}.`);
}

/** The XP counter starts again at each new level. */
function setLevel(books: ClansBooks, character: string, skill: Skill, level: number): Effect[] {
  const count = `xp-${skill}`;
  return [grown(books, character, skill, level), { on: { character }, count, by: -books.count({ character }, count) }];
}

export const create = procedure({
  summary: "Checks a new cat's sheet: its four levels must be the spread for its age.",
  decide({ by }, books) {
    const cat = livingCat(books, by);
    if (books.mark({ character: by }, "created")) refuse("already-created", `${by} has already been made.`);
    const { maxHealth, armour } = wholeBuildOf(cat);
    const age = ageAt(cat.moons ?? 0);
    checkSpread(by, age, cat);
    return {
      working: `${by} is ${age.name}, with ${maxHealth} HP and armour ${armour}.`,
      result: { health: maxHealth, armour },
      effects: [{ on: { character: by }, mark: "created" }],
    };
  },
});

export const ageUp = procedure({
  summary:
    "Makes a cat older. At a new age, its player places that age's spread. In a community the calendar does the ageing.",
  fields: () => ({
    moons: z
      .number()
      .min(0)
      .max(MOST_MOONS)
      .optional()
      .describe("The new age. Without it, the age that it has reached."),
    str: levelSchema("str"),
    dex: levelSchema("dex"),
    bot: levelSchema("bot"),
    per: levelSchema("per"),
  }),
  decide(step, books, desk) {
    const { by } = step;
    const cat = livingCat(books, by);
    const { moons: was = 0, spreadFrom = was } = cat;
    const { moons = was } = step;
    if (step.moons === undefined && !owesSpread(cat)) {
      refuse("not-older", `${by} is still ${ageAt(was).name}, so there is no new spread to place.`);
    }
    if (step.moons !== undefined && moons <= was) refuse("not-older", `${by} is already ${was} moons old.`);
    const age = ageAt(moons);
    const levels = Object.fromEntries(SKILLS.map((skill) => [skill, levelIn(cat, skill)]));
    const effects = moons === was ? [] : [grown(books, by, "moons", moons)];
    if (cat.spreadFrom !== undefined) effects.push(grown(books, by, "spreadFrom", moons));
    if (age !== ageAt(spreadFrom)) {
      checkSpread(by, age, step);
      for (const skill of SKILLS) {
        const [had, placed = had] = [levelIn(cat, skill), step[skill]];
        if (placed === had || (placed < had && desk.assume("ageUp") === "keep-higher")) continue;
        levels[skill] = placed;
        effects.push(...setLevel(books, by, skill, placed));
      }
    } else if (SKILLS.some((skill) => step[skill] !== undefined)) {
      refuse("wrong-spread", `${by} is still ${age.name}, so there is no new spread to place.`);
    }
    const skills = SKILLS.map((skill) => `${SKILL_NAMES[skill]} ${levels[skill]}`);
    const working = `${by} is ${moons} moons old, ${age.name} with ${age.health} HP: ${listOf(skills)}.`;
    return { working, result: { moons, health: age.health, ...levels }, effects };
  },
});

export const skills = procedure({
  summary: "One post's skill rolls, each worth 1 XP whatever it shows.",
  fields: () => ({ skills: z.array(z.enum(SKILLS)).min(1).describe("One skill, or two different ones.") }),
  decide({ by, skills }, books, desk) {
    const cat = ableCat(books, by);
    if (skills.length > 2) refuse("too-many-skills", "A post can use two skills at most.");
    if (skills[0] === skills[1]) refuse("same-skill", "A post cannot roll the same skill twice.");
    const rolls = skills.map((skill) => ({ skill, ...trySkill(by, skill, levelIn(cat, skill), desk) }));
    const { xp, effects } = earn(books, by, Object.fromEntries(skills.map((skill) => [skill, 1])), desk);
    const capped = xp < skills.length ? ", as this thread's limit is reached" : "";
    return {
      working: `${rolls.map(({ working }) => working).join(" ")} ${xp} XP${capped}.`,
      result: { rolls: rolls.map(({ skill, total, success }) => ({ skill, total, success })), xp },
      effects,
    };
  },
});

export function levelsOwed(books: ClansBooks): { on: Subject; text: string }[] {
  return books.characters().flatMap((sheet) => {
    const on = { character: sheet.name };
    const xpIn = (skill: Skill): number => books.count(on, `xp-${skill}`);
    const practised = SKILLS.filter((skill) => xpIn(skill) > 0);
    if (practised.length === 0 || sheet.rank === "predator" || books.mark(on, "dead")) return [];
    const cat = standingOf(books, sheet);
    return practised
      .filter((skill) => xpIn(skill) >= (XP_TO_LEVEL[levelIn(cat, skill) - 1] ?? Infinity))
      .map((skill) => ({ on, text: `Level up: ${cat.name} has the XP for the next level of ${SKILL_NAMES[skill]}.` }));
  });
}

export const levelUp = procedure({
  summary: "Confirms a skill's next level, for 8, 16, 32 or 64 XP. Its counter starts again from 0.",
  by: "staff",
  fields: () => ({
    character: nameSchema("character").describe("The cat."),
    skill: z.enum(SKILLS).describe("The skill that goes up."),
  }),
  decide({ by, character, skill }, books) {
    const cat = livingCat(books, character);
    const whose = `${cat.name}'s ${SKILL_NAMES[skill]}`;
    if (sameName(by, cat.name)) refuse("own-character", `${cat.name} cannot confirm its own level.`);
    const level = levelIn(cat, skill);
    const needed = XP_TO_LEVEL[level - 1] ?? refuse("top-level", `${whose} is already level ${TOP_LEVEL}.`);
    const xp = books.count({ character: cat.name }, `xp-${skill}`);
    if (xp < needed) refuse("too-little-xp", `${whose} has ${xp} XP, and level ${level + 1} takes ${needed}.`);
    return {
      working: `${by} confirms ${whose} at level ${level + 1}. Its XP starts again from 0.`,
      result: { level: level + 1 },
      effects: setLevel(books, cat.name, skill, level + 1),
    };
  },
});
