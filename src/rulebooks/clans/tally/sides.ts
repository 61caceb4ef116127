import { foldName } from "../../../basics/names.ts";
import type { ClansReading, Fighter } from "./fighters.ts";
import { attackedIn } from "./targets.ts";

/** Sides come from sheets and headers, then from who attacks whom. */
export function takeSides(fighters: readonly Fighter[], reading: ClansReading): void {
  const hunted = fighters.some(({ build }) => build.kind === "predator");
  if (hunted) {
    for (const each of fighters)
      each.side = each.sheet?.side ?? (each.build.kind === "predator" ? "predators" : "cats");
    return;
  }
  for (const fighter of fighters) fighter.side = fighter.name;
  if (fighters.length === 2) return;
  const stated = fighters.map(({ sheet, header }) => sheet?.side ?? sheet?.clan ?? header.clan);
  const known = stated.flatMap((side) => side ?? []);
  if (known.length === fighters.length && new Set(known.map(foldName)).size > 1) {
    for (const [index, fighter] of fighters.entries()) {
      fighter.side = known.find((side) => foldName(side) === foldName(known[index] ?? "")) ?? fighter.name;
    }
    return;
  }
  inferSides(fighters, reading);
}

function inferSides(fighters: readonly Fighter[], reading: ClansReading): void {
  const attacked = new Map(fighters.map((fighter) => [fighter, attackedIn(fighter.turns, fighter, fighters)]));
  const clash = (a: Fighter, b: Fighter): boolean =>
    Boolean(attacked.get(a)?.includes(b) || attacked.get(b)?.includes(a));
  const placed: Fighter[] = [];
  let waiting = [...fighters];
  while (waiting.length > 0) {
    const next = waiting.find((each) => placed.some((other) => clash(each, other))) ?? (waiting[0] as Fighter);
    const sides = [...new Set(placed.map(({ side }) => side))];
    const open = sides.filter((side) => !placed.some((other) => other.side === side && clash(next, other)));
    // A fight has two sides until someone is seen to fight both.
    const choices = sides.length < 2 || open.length === 0 ? [...open, next.name] : open;
    const ask = `Whose side is ${next.name} on? Its own name means that it is against the others named.`;
    const lastHope = sides.length === 1 && waiting.length === 1;
    next.side = lastHope ? next.name : reading.choose({ topic: "side", place: next.place, ask, choices });
    placed.push(next);
    waiting = waiting.filter((each) => each !== next);
  }
}
