import { findFighter } from "../../../referee/setup.ts";
import type { Cat, Event, Harm, Position, State } from "../kinds.ts";

export function catNamed({ cats }: Position, typed: string, code?: string): Cat {
  const names = cats.map(({ name }) => name);
  return cats[names.indexOf(findFighter(names, typed, code))] as Cat;
}

export function isStanding({ status }: Cat): boolean {
  return status === "fighting";
}

export function isKnockedOut({ status }: Cat): boolean {
  return status !== "fighting" && status !== "forfeited" && status !== "disqualified";
}

export function foesOf({ cats }: Position, cat: Cat): Cat[] {
  return cats.filter((other) => other.side !== cat.side && isStanding(other));
}

/** The cats that it would think of healing, itself first. */
export function friendsOf({ cats }: Position, cat: Cat): Cat[] {
  return [cat, ...cats.filter((other) => other.side === cat.side && other !== cat && isStanding(other))];
}

/** HP left after so much more damage, if its HP is known. */
export function healthOf({ build, lost }: Cat, damage = 0): number | undefined {
  if (build.maxHealth === undefined) return undefined;
  return Math.min(build.maxHealth, Math.max(0, build.maxHealth - lost - damage));
}

export function damageOf(hits: Harm["hits"]): number {
  return hits.reduce((total, { damage }) => total + damage, 0);
}

export function harmOf(cat: Cat, hits: Harm["hits"]): Harm {
  return { hits, health: healthOf(cat, damageOf(hits)) };
}

/** The fall of a cat with no HP left. */
export function fallAt(health: number | undefined, cat: Cat, { terms }: State): Event[] {
  if (health !== 0) return [];
  const status = terms.deathSaves && cat.build.kind !== "predator" ? "dying" : "out";
  return [{ kind: "fall", by: cat.name, status, rule: "A fighter at 0 HP is out of the fight." }];
}
