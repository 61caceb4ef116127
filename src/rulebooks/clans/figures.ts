export const SKILLS = ["str", "dex", "bot", "per"] as const;
export type Skill = (typeof SKILLS)[number];

export const SKILL_NAMES = { str: "Strength", dex: "Dexterity", bot: "Botany", per: "Perception" } as const;

/** The modifier of each level, from 1 to 5. */
export const MODIFIERS = [-2, 0, 1, 2, 3];
export const TOP_LEVEL = 5;
/** The level of a skill that a sheet leaves out: it adds nothing. */
export const PLAIN_LEVEL = 2;

export function modifierAt(level: number): number {
  return MODIFIERS[level - 1] ?? 0;
}

export interface Age {
  name: string;
  /** In moons. A boundary belongs to the older age. */
  from: number;
  health: number;
  damageDie?: number;
  /** The four levels of a new character, lowest first. */
  spread: readonly number[];
}

const KIT: Age = { name: "a kit", from: 0, health: 10, spread: [1, 1, 1, 2] };

export const AGES: readonly Age[] = [
  KIT,
  { name: "an apprentice", from: 6, health: 20, damageDie: 6, spread: [1, 1, 2, 2] },
  { name: "a young warrior", from: 18, health: 30, damageDie: 8, spread: [2, 2, 2, 3] },
  { name: "a warrior", from: 36, health: 40, damageDie: 8, spread: [2, 2, 3, 3] },
  { name: "a senior warrior", from: 84, health: 50, damageDie: 10, spread: [3, 4, 4, 5] },
  { name: "an elder", from: 132, health: 50, damageDie: 10, spread: [3, 3, 4, 4] },
];

export function ageAt(moons: number): Age {
  return AGES.findLast(({ from }) => moons >= from) ?? KIT;
}

const ARMOUR = {
  kit: 6,
  apprentice: 8,
  herbalist: 10,
  queen: 10,
  elder: 10,
  doctor: 10,
  nurse: 10,
  hunter: 12,
  cavalry: 12,
  courier: 12,
  caretaker: 12,
  guard: 14,
  rockhound: 14,
} as const;

export type PlainRank = keyof typeof ARMOUR;
export type Rank = PlainRank | "deputy" | "leader" | "predator";

export const PLAIN_RANKS = Object.keys(ARMOUR) as PlainRank[];
export const RANKS: readonly Rank[] = [...PLAIN_RANKS, "deputy", "leader", "predator"];

/** Every armour class that a cat can have. */
export const ARMOUR_CLASSES = [6, 8, 10, 11, 12, 13, 14, 15, 16];

export function armourOf(rank: Rank | undefined, formerRank?: PlainRank): number | undefined {
  if (rank === undefined || rank === "predator") return undefined;
  if (rank !== "deputy" && rank !== "leader") return ARMOUR[rank];
  return formerRank && ARMOUR[formerRank] + (rank === "deputy" ? 1 : 2);
}

export const HEALING_DICE = [6, 8, 12, 20];

export function healingDieOf(rank: Rank | undefined): number {
  if (rank === "apprentice") return 6;
  if (rank === "nurse") return 12;
  return rank === "doctor" ? 20 : 8;
}

/** The most XP that a cat can log in one thread. */
export const THREAD_XP = 64;
