import { sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import { excerpt } from "../../../basics/wording.ts";
import { sum } from "../../../dice/source.ts";
import type { Mod } from "../sheet.ts";
import type { Fighter, Item } from "../state.ts";
import type { Play } from "./play.ts";

const FAILS: Record<Mod["kind"], string> = {
  offense: "An offense mod fails when its roll shows a 1, and does nothing for the rest of the match.",
  defense: "A defense mod fails against a die at its maximum, and does nothing for the rest of the match.",
  perception: "A perception mod fails when its roll shows a 1, and does nothing for the rest of the attempt.",
  stealth: "A stealth mod fails when an escape roll shows a 1, and cannot be used for 24 hours.",
};

export function labelOf({ name, bonus, kind }: Mod): string {
  return `+${bonus} ${name ?? `${kind} mod`}`;
}

export function bonusOf(items: readonly Item[]): number {
  return sum(items.map(({ bonus }) => bonus));
}

export function numbersOf(items: readonly Item[]): number[] {
  return items.map(({ number }) => number);
}

export function working(fighter: Fighter, kind: Mod["kind"]): Item[] {
  return fighter.items.filter((item) => item.kind === kind && item.failedIn === undefined);
}

/** The items of a kind that have not failed, and are stated for this round. */
export function inUse(fighter: Fighter, kind: Mod["kind"], round: number): Item[] {
  const { stated, items } = fighter;
  if (items.length === 0) return items;
  return working(fighter, kind).filter(({ number }) => stated?.round !== round || stated.items.includes(number));
}

/** The items that a step names, by number, name or kind. */
export function itemsNamed(play: Play, by: string, names: readonly (string | number)[]): Item[] {
  if (names.length > 0 && !play.state.terms.mods) refuse("illegal-mods", "The terms allow no mods.");
  const { items } = play.fighter(by);
  const answersTo = ({ number, kind, name }: Item, given: string | number): boolean =>
    typeof given === "number" ? given === number : sameName(given, kind) || sameName(given, name ?? kind);
  const unknown = names.find((given) => !items.some((item) => answersTo(item, given)));
  if (unknown !== undefined) {
    const message = `${by} did not declare the mod "${excerpt(String(unknown))}", and cannot switch once a match begins.`;
    refuse("illegal-mods", message);
  }
  return items.filter((item) => names.some((given) => answersTo(item, given)));
}

export function stateMods(play: Play, by: string, names: readonly (string | number)[]): void {
  play.emit({ kind: "stated", by, items: numbersOf(itemsNamed(play, by, names)) });
}

/** The first of the items fails. Gives those that still work. */
export function failFirst(play: Play, owner: string, [item, ...rest]: readonly Item[]): Item[] {
  if (item !== undefined) {
    play.emit({ kind: "item-failed", owner, item: item.number, label: labelOf(item), rule: FAILS[item.kind] });
  }
  return rest;
}

/** What the offense items carried by this roll add to it. At most one of a fighter's fails in a round. */
export function offenseOn(play: Play, by: string, carried: readonly number[], faces: readonly number[]): number {
  if (carried.length === 0) return 0;
  const attacker = play.fighter(by);
  const items = working(attacker, "offense").filter(({ number }) => carried.includes(number));
  const oneHasFailed = attacker.items.some(({ kind, failedIn }) => kind === "offense" && failedIn === play.state.round);
  return bonusOf(faces.includes(1) && !oneHasFailed ? failFirst(play, by, items) : items);
}

/** What the target's defense items take off this roll. At most one fails against it. */
export function defenseAgainst(play: Play, target: string, faces: readonly number[], sides: number): number {
  const items = inUse(play.fighter(target), "defense", play.state.round);
  if (items.length === 0) return 0;
  return bonusOf(faces.includes(sides) ? failFirst(play, target, items) : items);
}
