import { refuse } from "../../../basics/refusal.ts";
import { MODIFIERS, PLAIN_LEVEL } from "../figures.ts";
import type { Cat, ClansDesk, Event, PostAction, State } from "../kinds.ts";
import { rollHealing } from "../skills.ts";
import { catNamed, fallAt, healthOf, isStanding } from "./cats.ts";
import { modifierFor } from "./check.ts";
import { afterTaking } from "./take.ts";

export function levelOf(modifier: number): number {
  return MODIFIERS.indexOf(modifier) + 1 || PLAIN_LEVEL;
}

export function heal(state: State, cat: Cat, action: PostAction & { do: "heal" }, desk: ClansDesk): Event[] {
  if (cat.build.kind === "predator") refuse("predator-heal", `${cat.name} is a predator, and only cats heal.`);
  const target = catNamed(state, action.target ?? cat.name, "invalid-target");
  if (!isStanding(target)) {
    refuse("invalid-target", `${target.name} is out of the fight, and cannot be healed until it is over.`);
  }
  return afterTaking(state, cat, (hurt) => {
    const level = levelOf(modifierFor(cat, "bot", action, desk));
    const die = desk.seen("healing")?.sides ?? cat.build.healingDie ?? 8;
    const remedy = rollHealing(level, die, desk);
    const health = healthOf(target, (target === cat ? hurt : 0) - remedy.restores);
    return [{ kind: "heal", by: cat.name, target: target.name, ...remedy, health }, ...fallAt(health, target, state)];
  });
}
