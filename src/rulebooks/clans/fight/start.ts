import { sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Character } from "../../../referee/books.ts";
import type { Setup } from "../../../referee/rulebook.ts";
import type { Cat, ClansKinds, State } from "../kinds.ts";
import { type Sheet, wholeBuildOf } from "../sheet.ts";

export function start(written: Setup<ClansKinds>): State {
  const setup = written.type === "encounter" ? { ...written, fighters: written.fighters.map(asPredator) } : written;
  const { type, terms, options, fighters } = setup;
  if (fighters.length < 2) refuse("too-few-fighters", "A fight needs at least two fighters.");
  if (type === "duel" && fighters.length > 2) {
    refuse("too-many-fighters", "A duel is between two cats; with more, it is a battle.");
  }
  if (type === "duel" && terms.deathSaves) {
    refuse("no-death-saves", "Death saves are for a battle between clans or an encounter with a predator, not a duel.");
  }
  const predator = fighters.find(({ rank }) => rank === "predator");
  if (predator !== undefined && type !== "encounter") {
    refuse("wrong-type", `${predator.name} is a predator, so this fight is an encounter.`);
  }
  const sides = sidesOf(setup);
  const cats = fighters.map((fighter, index) => catOf(fighter, sides[index] ?? fighter.name));
  return { type, terms, options, cats, round: 1, posted: [], stopping: [] };
}

/** In an encounter, a fighter with HP and armour but no age or rank can only be the predator. */
function asPredator(fighter: Character<Sheet>): Character<Sheet> {
  const { moons, rank, health, armour } = fighter;
  const isBeast = moons === undefined && rank === undefined && health !== undefined && armour !== undefined;
  return isBeast ? { ...fighter, rank: "predator" } : fighter;
}

function sidesOf({ type, fighters }: Setup<ClansKinds>): string[] {
  const hunted = fighters.some(({ rank }) => rank === "predator");
  const written = fighters.map(({ name, side, clan, rank }) => {
    if (type === "duel") return name;
    if (hunted) return side ?? (rank === "predator" ? "predators" : "cats");
    if (fighters.length === 2) return side ?? name;
    return side ?? clan ?? refuse("no-side", `Say which side ${name} is on: give it a side or a clan.`);
  });
  const sides = written.map((side) => written.find((first) => sameName(first, side)) ?? side);
  if (new Set(sides).size < 2) refuse("one-side", "Everyone is on the same side; a fight needs two.");
  return sides;
}

function catOf(fighter: Character<Sheet>, side: string): Cat {
  const build = wholeBuildOf(fighter);
  return {
    name: fighter.name,
    side,
    clan: fighter.clan,
    build,
    lost: build.maxHealth - (fighter.health ?? build.maxHealth),
    dealt: 0,
    blows: [],
    status: "fighting",
    advantage: false,
    saves: { successes: 0, failures: 0 },
    uses: { str: 0, dex: 0, bot: 0, per: 0 },
  };
}
