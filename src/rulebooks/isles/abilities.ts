import * as z from "zod";
import { HIGHEST_FACE } from "../common/hit-chart.ts";

/** The seven kinds of dice, and what players call them. */
export const ABILITY_NAMES = {
  combat: "Combat",
  stealth: "Stealth",
  detection: "Detection",
  destruction: "Destruction",
  magic: "Magic",
  "death-strike": "Death Strike",
  roguery: "Roguery",
} as const;

export type Ability = keyof typeof ABILITY_NAMES;

export interface DiceSet {
  count: number;
  sides: number;
}

export function abilities(): Ability[] {
  return Object.keys(ABILITY_NAMES) as Ability[];
}

/** A count, a "d" and the sides: 2d38. */
const DICE_SET = /^(\d{1,2}) ?d ?(\d{1,4})$/i;

export function parseSet(text: string): DiceSet {
  const [, count, sides] = DICE_SET.exec(text) ?? [];
  return { count: Number(count), sides: Number(sides) };
}

export function makeSet({ count, sides }: DiceSet): string {
  return `${count}d${sides}`;
}

/** Outsiders bring Combat dice of their own, so only the other kinds have a fixed count. */
export function fitsAbility(ability: Ability, count: number): boolean {
  if (ability === "combat") return count >= 1 && count <= 10;
  return count === (ability === "death-strike" ? 3 : 2);
}

export function setSchema(ability: Ability): z.ZodString {
  const example = ability === "death-strike" ? "three dice, such as 3d30" : "two dice, such as 2d30";
  const scorable = (text: string): boolean => parseSet(text).sides >= 1 && parseSet(text).sides <= HIGHEST_FACE;
  return z
    .string({ error: `must be ${example}` })
    .trim()
    .toLowerCase()
    .refine(
      (text) => fitsAbility(ability, parseSet(text).count),
      ability === "combat" ? "must look like 2d38, with 1 to 10 dice" : `must be ${example}`,
    )
    .refine(scorable, `must have 1 to ${HIGHEST_FACE} sides, where the hit chart ends`);
}
