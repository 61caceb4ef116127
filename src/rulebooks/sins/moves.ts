export const ITEMS = ["hp", "attack", "mp", "buffer-pass", "mp-attack", "drain-hp", "drain-mp", "sin-rage"] as const;
export type Item = (typeof ITEMS)[number];
export type Items = { [Name in Item]?: number | undefined };

export type ItemKind = `item:${Item}`;
export type Kind = "attack" | "defence" | "spell" | "heal" | ItemKind;

/** One of a turn's actions. Only a spell has MP. */
export interface Move {
  kind: Kind;
  mp: number;
}

/** An action as a script writes it. */
export type WrittenMove = "attack" | "defence" | "defense" | { spell: number } | { heal: number } | { item: Item };

/** As the rules print them, and as a fighter declares them. */
export const NAMES: Record<Kind, string> = {
  attack: "Attack",
  defence: "Defence",
  spell: "Attack Spell",
  heal: "Healing Spell",
  "item:hp": "+HP item",
  "item:attack": "Atk item",
  "item:mp": "+MP item",
  "item:buffer-pass": "DB-pass item",
  "item:mp-attack": "MP Atk item",
  "item:drain-hp": "Drain HP item",
  "item:drain-mp": "Drain MP item",
  "item:sin-rage": "Sin Rage item",
};

export const KINDS = Object.keys(NAMES) as Kind[];

export function isSpell(kind: Kind): kind is "spell" | "heal" {
  return kind === "spell" || kind === "heal";
}

export function isItem(kind: Kind): kind is ItemKind {
  return kind.startsWith("item:");
}

export function itemOf(kind: ItemKind): Item {
  return kind.slice("item:".length) as Item;
}

export function regainsMp(kind: Kind): boolean {
  return kind === "item:mp" || kind === "item:drain-mp";
}

export function parseMove(written: WrittenMove): Move {
  if (typeof written === "string") return { kind: written === "attack" ? "attack" : "defence", mp: 0 };
  if ("spell" in written) return { kind: "spell", mp: written.spell };
  if ("heal" in written) return { kind: "heal", mp: written.heal };
  return { kind: `item:${written.item}`, mp: 0 };
}

export function writeMove({ kind, mp }: Move): WrittenMove {
  if (isItem(kind)) return { item: itemOf(kind) };
  if (kind === "spell") return { spell: mp };
  return kind === "heal" ? { heal: mp } : kind;
}

/** "Attack Spell (10 MP)" */
export function makeMove({ kind, mp }: Move): string {
  return isSpell(kind) ? `${NAMES[kind]} (${mp} MP)` : NAMES[kind];
}
