import { refuse } from "../../../basics/refusal.ts";
import { sum } from "../../../dice/source.ts";
import type { Character } from "../../../referee/books.ts";
import type { Mod, Sheet } from "../sheet.ts";

const MOST_BONUS = { offense: 3, defense: 3, perception: 2, stealth: 2 };
const MOST_COMBAT_ITEMS = 2;

export function isCombatMod({ kind }: Mod): boolean {
  return kind === "offense" || kind === "defense";
}

/** No item may be this strong, whether it is used or not. */
export function checkItems({ name, mods }: Character<Sheet>): void {
  for (const { kind, bonus } of mods) {
    if (bonus > MOST_BONUS[kind]) {
      refuse("illegal-mods", `${name} has a +${bonus} ${kind} mod, but the most for one item is +${MOST_BONUS[kind]}.`);
    }
  }
}

/** What may be used together in one match. */
export function checkLoadout({ name, mods, shield }: Character<Sheet>): void {
  const illegal = (why: string): never => refuse("illegal-mods", `${name} ${why}.`);
  if (mods.filter(isCombatMod).length > MOST_COMBAT_ITEMS) {
    illegal("may use only two offense and defense items in a match, for +6 in all");
  }
  for (const kind of ["perception", "stealth"] as const) {
    const total = sum(mods.filter((mod) => mod.kind === kind).map(({ bonus }) => bonus));
    if (total > MOST_BONUS[kind]) illegal(`has +${total} in ${kind} mods, but the most is +${MOST_BONUS[kind]}`);
  }
  const held = mods.flatMap((mod) => mod.held ?? []);
  if (held.includes("two-handed") && held.length > 1) illegal("cannot hold anything beside a two-handed weapon");
  const weapons = held.filter((grip) => grip !== "shield").length;
  if (weapons > 1 && (shield || held.includes("shield"))) illegal("carries a shield, and so cannot use two weapons");
}
