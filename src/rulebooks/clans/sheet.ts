import * as z from "zod";
import { refuse } from "../../basics/refusal.ts";
import type { Character } from "../../referee/books.ts";
import { nameSchema, type Parsed } from "../../referee/schema.ts";
import {
  ageAt,
  armourOf,
  healingDieOf,
  modifierAt,
  PLAIN_RANKS,
  RANKS,
  type Rank,
  SKILL_NAMES,
  SKILLS,
  type Skill,
  TOP_LEVEL,
} from "./figures.ts";

export const MOST_MOONS = 1000;

export function levelSchema(skill: Skill): z.ZodOptional<z.ZodInt> {
  return z
    .int()
    .min(1)
    .max(TOP_LEVEL)
    .optional()
    .describe(`${SKILL_NAMES[skill]} level, from 1 to 5.`)
    .meta({
      title: SKILL_NAMES[skill],
      headings: [SKILL_NAMES[skill], `${SKILL_NAMES[skill]} level`, `${skill} level`, `${skill} lvl`],
      measure: { units: { level: 1 } },
    });
}

export const sheet = () => ({
  moons: z
    .number()
    .min(0)
    .max(MOST_MOONS)
    .optional()
    .describe("Age, which gives HP and the damage die. Every cat needs it.")
    .meta({ headings: ["age", "age (moons)", "age in moons"], measure: { units: { moon: 1 } } }),
  spreadFrom: z
    .number()
    .min(0)
    .max(MOST_MOONS)
    .optional()
    .describe("The age whose spread its levels still follow, once it has outgrown that age."),
  rank: z
    .enum(RANKS)
    .optional()
    .describe("Gives armour and the healing die. Under 18 moons it follows from age.")
    .meta({ spellings: { app: "apprentice", "full doctor": "doctor" } }),
  formerRank: z.enum(PLAIN_RANKS).optional().describe("The rank that a deputy or a leader held before either office."),
  str: levelSchema("str"),
  dex: levelSchema("dex"),
  bot: levelSchema("bot"),
  per: levelSchema("per"),
  clan: nameSchema("group").optional().describe("The cat's clan. An outsider has none."),
  side: nameSchema().optional().describe("Whom it fights beside, if that is not its clan."),
  health: z
    .int()
    .min(1)
    .max(10_000)
    .optional()
    .describe("A predator's HP, or what a wounded cat starts with.")
    .meta({ headings: ["hp", "hit points"] }),
  armour: z
    .int()
    .min(1)
    .max(100)
    .optional()
    .describe("A predator's armour class, or a cat's in place of its rank's.")
    .meta({ headings: ["armor", "ac", "armour class", "armor class"] }),
  strModifier: z.int().min(-20).max(100).optional().describe("A predator's Strength modifier, in place of a level."),
});

export const terms = () => ({
  deathSaves: z.boolean().default(false).describe("A cat at 0 HP rolls death saves. Not in a duel."),
});

export type Sheet = Parsed<typeof sheet>;
export type Terms = Parsed<typeof terms>;

/** The figures that a fighter brings. Only a transcript with no sheet leaves HP, armour or a die unknown. */
export interface Build {
  kind: "cat" | "kit" | "predator";
  maxHealth?: number | undefined;
  armour?: number | undefined;
  damageDie?: number | undefined;
  healingDie?: number | undefined;
  modifiers: Partial<Record<Skill, number>>;
}

export function rankOf({ rank, moons }: Sheet): Rank | undefined {
  if (rank !== undefined || moons === undefined || moons >= 18) return rank;
  return moons < 6 ? "kit" : "apprentice";
}

/** As much as the sheet tells. */
export function buildOf(cat: Sheet): Build {
  const modifiers: Build["modifiers"] = {};
  for (const skill of SKILLS) {
    const level = cat[skill];
    if (level !== undefined) modifiers[skill] = modifierAt(level);
  }
  if (cat.rank === "predator") {
    if (cat.strModifier !== undefined) modifiers.str = cat.strModifier;
    return { kind: "predator", maxHealth: cat.health, armour: cat.armour, modifiers };
  }
  const age = cat.moons === undefined ? undefined : ageAt(cat.moons);
  const rank = rankOf(cat);
  return {
    kind: age !== undefined && age.damageDie === undefined ? "kit" : "cat",
    maxHealth: age?.health,
    armour: cat.armour ?? armourOf(rank, cat.formerRank),
    damageDie: age?.damageDie,
    healingDie: rank && healingDieOf(rank),
    modifiers,
  };
}

/** Refuses a sheet that leaves HP or armour open. */
export function wholeBuildOf(cat: Character<Sheet>): Build & { maxHealth: number } {
  const { name, rank, health } = cat;
  const build = buildOf(cat);
  const { maxHealth, armour } = build;
  if (rank === "predator" && (maxHealth === undefined || armour === undefined)) {
    refuse("incomplete-sheet", `${name} is a predator, so staff must give its health and its armour.`);
  }
  if (maxHealth === undefined) refuse("incomplete-sheet", `${name} needs an age in moons, which gives its HP.`);
  if (armour === undefined) {
    const missing = rank === undefined ? "a rank" : `the formerRank that it held before it was ${rank}`;
    refuse("incomplete-sheet", `${name} needs ${missing}, which gives its armour.`);
  }
  if (health !== undefined && health > maxHealth) {
    refuse("too-much-health", `${name} cannot have ${health} HP: a cat of its age has at most ${maxHealth}.`);
  }
  return { ...build, maxHealth };
}
