import type { Place } from "../../../basics/refusal.ts";
import { catNamed, damageOf } from "../fight/cats.ts";
import type { Bout, Move } from "./bout.ts";
import { type Fighter, statedOf } from "./fighters.ts";
import { saysOnly } from "./sense.ts";
import type { Turn } from "./turns.ts";

/** Before a move, settles the HP of any fighter that the move could put out, if that is still unknown. */
export function settleHealth(bout: Bout, turn: Turn, move: Move, place: Place): void {
  const unknown = bout.fighters.filter(({ build }) => build.maxHealth === undefined);
  const after = unknown.length > 0 ? bout.rehearse(move) : undefined;
  if (after === undefined) return;
  for (const fighter of unknown) {
    const cat = bout.cat(fighter);
    const own = fighter.author === turn.author;
    const takesFirst = own && (move.action.do === "attack" || move.action.do === "heal");
    const lost = Math.max(catNamed(after, fighter.name).lost, takesFirst ? cat.lost + damageOf(cat.blows) : 0);
    if (lost <= cat.lost || lost < (fighter.couldHave[0] ?? 0)) continue;
    const fightsOn =
      takesFirst || bout.next((later) => later.author === fighter.author && isFighting(later)) !== undefined;
    const falls = own && !takesFirst && tellsOfFall(bout, turn, fighter);
    if (fighter.build.kind === "predator") settlePredator(bout, fighter, { lost, fightsOn, falls, place });
    else settleCat(bout, fighter, { lost, fightsOn, falls, place });
  }
}

function isFighting({ lead, sense }: Turn): boolean {
  return (
    lead !== undefined &&
    !saysOnly(sense, "heal", "death-save") &&
    (sense.declared.length + sense.told.length > 0 || lead.modifier !== 0)
  );
}

function tellsOfFall(bout: Bout, turn: Turn, fighter: Fighter): boolean {
  const stated = statedOf(turn, bout.fighters).some(({ of, left }) => of === fighter && left === 0);
  const next = bout.next(({ author, lead }) => author === fighter.author && lead !== undefined);
  return stated || turn.sense.firm.has("fall") || (next !== undefined && saysOnly(next.sense, "death-save"));
}

interface Brink {
  lost: number;
  fightsOn: boolean;
  falls: boolean;
  place: Place;
}

function settleCat(bout: Bout, fighter: Fighter, { lost, fightsOn, falls, place }: Brink): void {
  const agreeing = fighter.couldHave.filter((health) => (fightsOn ? health > lost : health <= lost));
  if (fightsOn !== falls && agreeing.length > 0) {
    fighter.couldHave = agreeing;
    if (fightsOn && agreeing.length > 1) return;
    const how = fightsOn
      ? `fought on after losing ${lost}, so it was taken as ${agreeing[0]}`
      : `fell on losing ${lost}`;
    const message = `${fighter.name}'s HP is not given; it ${how}.`;
    bout.reading.note({ code: "assumed", message, fighter: fighter.name, ...place });
  }
  if (fighter.couldHave.every((health) => health <= lost)) know(bout, fighter, fighter.couldHave.at(-1) ?? lost);
  else askHealth(bout, fighter);
}

function settlePredator(bout: Bout, fighter: Fighter, { lost, fightsOn, falls, place }: Brink): void {
  if (fightsOn) return;
  const ask = `${fighter.name}'s HP is not given, and it has now lost ${lost}. Is it out?`;
  if (falls || bout.reading.choose({ topic: "out", place, ask, choices: ["yes", "no"] }) === "yes")
    know(bout, fighter, lost);
}

export function askHealth(bout: Bout, fighter: Fighter): void {
  const { name, place, couldHave } = fighter;
  const ask = `How many HP does ${name} have when unhurt?`;
  know(bout, fighter, Number(bout.reading.choose({ topic: "health", place, ask, choices: couldHave.map(String) })));
}

export function know(bout: Bout, fighter: Fighter, maxHealth: number): void {
  fighter.build.maxHealth = maxHealth;
  bout.learn(fighter);
}
