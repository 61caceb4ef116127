import { AGES, type Skill } from "../figures.ts";
import { buildOf, type Sheet } from "../sheet.ts";
import { SKILL_OF } from "./deeds.ts";
import { type ClansReading, type Fighter, statedOf } from "./fighters.ts";
import { saidIn, saysOnly } from "./sense.ts";
import { counts, isDamageDie, totalOf } from "./throws.ts";
import type { Turn } from "./turns.ts";
import { PREDATOR } from "./vocabulary.ts";

/** The value that more than half of the votes give. */
function mostly(votes: readonly number[]): number | undefined {
  const middle = votes.toSorted((a, b) => a - b)[Math.floor(votes.length / 2)];
  return votes.filter((vote) => vote === middle).length * 2 > votes.length ? middle : undefined;
}

/** Fills in what the sheet leaves open from the header, the stated HP and the dice. */
export function learnBuild(
  fighter: Fighter,
  all: readonly Fighter[],
  turns: readonly Turn[],
  reading: ClansReading,
): void {
  const { name: _, modifiers, health: bare, ...stated } = fighter.header;
  const sheet: Sheet = { ...stated, ...fighter.sheet };
  if (isPredator(fighter, sheet, turns, reading)) sheet.rank = "predator";
  const build = buildOf(sheet);
  build.modifiers = { ...modifiers, ...build.modifiers };
  for (const skill of ["str", "dex", "bot"] as const) {
    const declared = modifiersOf(
      fighter.turns.filter(({ sense }) => sense.declared.length > 0),
      skill,
    );
    const settled = build.modifiers[skill] ?? (declared.length > 2 ? mostly(declared) : undefined);
    if (settled !== undefined) build.modifiers[skill] = settled;
    const seen = new Set(modifiersOf(fighter.turns, skill));
    fighter.habits[skill] = settled ?? (seen.size === 1 ? [...seen][0] : undefined);
  }
  if (build.kind === "cat") build.damageDie ??= damageDieOf(fighter.turns);
  if (build.maxHealth === undefined) {
    const statements = turns.flatMap((turn) => statedOf(turn, all)).filter(({ of }) => of === fighter);
    build.maxHealth = mostly(statements.flatMap(({ max }) => max || []));
  }
  const ages = AGES.filter(({ damageDie }) => build.damageDie === undefined || damageDie === build.damageDie);
  fighter.couldHave = build.kind === "predator" ? [] : [...new Set(ages.map(({ health }) => health))];
  // A bare figure is the whole HP only where the rank bears it out: "apprentice | 20 HP".
  if (ages.some(({ name, health }) => health === bare && name.endsWith(` ${sheet.rank}`))) build.maxHealth ??= bare;
  if (fighter.couldHave.length === 1) build.maxHealth ??= fighter.couldHave[0];
  fighter.build = build;
}

function modifiersOf(turns: readonly Turn[], skill: Skill): number[] {
  return turns.flatMap(({ lead, sense }) => {
    const said = saidIn(sense);
    const certain = said.length > 0 && said.every((deed) => SKILL_OF[deed as keyof typeof SKILL_OF] === skill);
    return certain && lead?.modifier !== undefined && counts(lead) ? [lead.modifier] : [];
  });
}

/** A d6 or a d8 could be a healing die, unless its words, its modifier or a second die say otherwise. */
function damageDieOf(turns: readonly Turn[]): number | undefined {
  const rolled = turns.flatMap(({ follow: [die], sense }) => {
    if (die === undefined || !counts(die) || !isDamageDie(die) || saidIn(sense).includes("heal")) return [];
    const unlikeHealing = die.modifier !== 0 || die.sides === 10 || die.faces.length === 2;
    return [{ die, certain: saysOnly(sense, "attack", "counter") || unlikeHealing }];
  });
  const certain = rolled.filter((each) => each.certain);
  const votes = certain.length > 0 || rolled.length < 3 ? certain : rolled;
  return mostly(votes.flatMap(({ die }) => die.sides ?? []));
}

/** A fighter that hits and never rolls damage, in a story about a predator, may be that predator. */
function isPredator(fighter: Fighter, { rank, moons }: Sheet, turns: readonly Turn[], reading: ClansReading): boolean {
  if (rank !== undefined || moons !== undefined) return rank === "predator";
  if (fighter.turns.some(({ follow }) => follow.length > 0)) return false;
  const isBeast = (alias: string): boolean => PREDATOR.exec(alias)?.[0] === alias.replace(/^(?:the|an?) /i, "");
  if (fighter.aliases.some(isBeast)) return true;
  // Staff roll for it under their own name: "fox attack".
  if (fighter.turns.some(({ lead }) => PREDATOR.exec(lead?.label?.replace(/^the /i, "") ?? "")?.index === 0))
    return true;
  const strikes = fighter.turns.some(
    ({ lead, sense }) => lead && totalOf(lead) >= 6 && !saysOnly(sense, "dodge", "counter"),
  );
  const spoken =
    reading.given.type === "encounter" || turns.some(({ texts }) => texts.some(({ text }) => PREDATOR.test(text)));
  if (!strikes || !spoken) return false;
  const ask = `${fighter.name} never rolls damage. Is it a predator or a cat?`;
  return reading.choose({ topic: "predator", place: fighter.place, ask, choices: ["predator", "cat"] }) === "predator";
}
