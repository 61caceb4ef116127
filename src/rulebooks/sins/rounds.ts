import { counted } from "../../basics/wording.ts";
import { sum } from "../../dice/source.ts";
import { ITEMS, type Item, type Items, isItem, itemOf, KINDS, type Kind, NAMES } from "./moves.ts";

export const TYPES = [
  "first-round",
  "second-round",
  "third-round",
  "final-round",
  "sudden-death",
  "exhibition",
] as const;
export type Type = (typeof TYPES)[number];

/** What one type of match allows. */
export interface Round {
  name: string;
  health: number;
  mana: number;
  spellCap: number;
  actions: number;
  attack: number;
  /** Absent where there is no defending. */
  defence?: number;
  healing: boolean;
  itemsInAll: number;
  /** Sin Rage has no strength here: the rules print a question mark. */
  items: { [Name in Item]?: { strength?: number; most: number } };
}

export const ROUNDS: Record<Type, Round> = {
  "first-round": {
    name: "First Round",
    health: 1000,
    mana: 100,
    spellCap: 10,
    actions: 2,
    attack: 5,
    defence: 5,
    healing: false,
    itemsInAll: 5,
    items: { hp: { strength: 5, most: 5 }, attack: { strength: 10, most: 5 } },
  },
  "second-round": {
    name: "Second Round",
    health: 2000,
    mana: 200,
    spellCap: 20,
    actions: 2,
    attack: 5,
    defence: 5,
    healing: true,
    itemsInAll: 10,
    items: {
      hp: { strength: 5, most: 10 },
      attack: { strength: 10, most: 10 },
      mp: { strength: 5, most: 5 },
      "buffer-pass": { strength: 5, most: 5 },
    },
  },
  "third-round": {
    name: "Third Round",
    health: 3000,
    mana: 300,
    spellCap: 30,
    actions: 2,
    attack: 5,
    defence: 5,
    healing: true,
    itemsInAll: 15,
    items: {
      hp: { strength: 5, most: 15 },
      attack: { strength: 10, most: 15 },
      mp: { strength: 5, most: 10 },
      "buffer-pass": { strength: 5, most: 10 },
      "mp-attack": { strength: 10, most: 5 },
      "drain-hp": { strength: 5, most: 5 },
    },
  },
  "final-round": {
    name: "Final Round",
    health: 5000,
    mana: 500,
    spellCap: 50,
    actions: 3,
    attack: 10,
    defence: 10,
    healing: true,
    itemsInAll: 20,
    items: {
      hp: { strength: 10, most: 20 },
      attack: { strength: 20, most: 20 },
      mp: { strength: 10, most: 15 },
      "buffer-pass": { strength: 10, most: 15 },
      "mp-attack": { strength: 20, most: 10 },
      "drain-hp": { strength: 10, most: 5 },
      "drain-mp": { strength: 5, most: 5 },
      "sin-rage": { most: 1 },
    },
  },
  "sudden-death": {
    name: "Sudden Death",
    health: 250,
    mana: 25,
    spellCap: 10,
    actions: 1,
    attack: 5,
    healing: false,
    itemsInAll: 0,
    items: {},
  },
  exhibition: {
    name: "Exhibition",
    health: 10_000,
    mana: 1000,
    spellCap: 100,
    actions: 2,
    attack: 20,
    defence: 20,
    healing: true,
    itemsInAll: 0,
    items: {},
  },
};

export function allows(round: Round, kind: Kind): boolean {
  if (isItem(kind)) return round.items[itemOf(kind)] !== undefined;
  if (kind === "defence") return round.defence !== undefined;
  return kind !== "heal" || round.healing;
}

export function kindsIn(round: Round): Kind[] {
  return KINDS.filter((kind) => allows(round, kind));
}

/** Why these items may not be taken into the match, if they may not. */
export function packingFault(name: string, items: Items, round: Round): { code: string; message: string } | undefined {
  for (const item of ITEMS) {
    const count = items[item] ?? 0;
    const most = round.items[item]?.most ?? 0;
    if (count <= most) continue;
    const message = `${name} carries ${counted(count, NAMES[`item:${item}`])}, but ${round.name} allows ${most || "none"}.`;
    return { code: most === 0 ? "item-not-allowed" : "too-many-items", message };
  }
  const total = sum(ITEMS.map((item) => items[item] ?? 0));
  if (total <= round.itemsInAll) return undefined;
  const message = `${name} carries ${total} items, but ${round.name} allows ${round.itemsInAll} in all.`;
  return { code: "too-many-items", message };
}

export function summaryOf({ health, mana, spellCap, actions, itemsInAll }: Round): string {
  const items = itemsInAll === 0 ? "no items" : `up to ${itemsInAll} items`;
  return `${health} HP, ${mana} MP, at most ${spellCap} MP a spell, ${counted(actions, "action")} a turn, ${items}.`;
}
