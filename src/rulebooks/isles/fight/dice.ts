import { refuse } from "../../../basics/refusal.ts";
import { type Pool, sum } from "../../../dice/source.ts";
import { HIGHEST_FACE } from "../../common/hit-chart.ts";
import { ABILITY_NAMES, type Ability, type DiceSet, parseSet } from "../abilities.ts";
import type { Play } from "./play.ts";
import { type Fighter, type State, standing } from "./state.ts";

/** Everyone has Combat dice: a sheet without them gets the standard ones. */
export function hasDice(fighter: Fighter, ability: Ability): boolean {
  return ability === "combat" || fighter.dice[ability] !== undefined;
}

function requireDice(fighter: Fighter, ability: Ability): void {
  if (!hasDice(fighter, ability)) refuse("no-such-dice", `${fighter.name} has no ${ABILITY_NAMES[ability]} dice.`);
}

/** For dice that are not rolled yet. A transcript may show them only later. */
export function requireKnownDice({ desk }: Play, fighter: Fighter, ability: Ability): void {
  if (!desk.observed) requireDice(fighter, ability);
}

/** The sides that Destruction, Stealth botches and the spells of standing mages add or take away. */
export function extraSides(state: State, fighter: Fighter, ability: Ability): number {
  const spells = standing(state).flatMap(({ spell }) =>
    spell?.on === fighter.name && spell.ability === ability ? spell.sides : [],
  );
  const botches = ability === "stealth" && state.options.stealthPenalty === "sides" ? fighter.stealthBotches : 0;
  return sum(spells) + (ability === "combat" ? fighter.edge : 0) - botches;
}

/** What a fighter would roll now. Rearming costs one die, which can leave none. */
export function diceNow(state: State, fighter: Fighter, ability: Ability, rearming = false): DiceSet {
  const base = fighter.dice[ability] ?? parseSet(state.options.standardDice);
  let { count } = base;
  let sides = base.sides + extraSides(state, fighter, ability);
  if (ability === "stealth" && state.options.stealthPenalty === "dice") count -= fighter.stealthBotches;
  if (ability === "combat") {
    if (fighter.disarmed) count = state.options.disarmedDice === "one" ? 1 : count - 1;
    if (fighter.approach === "exposed" && state.round === 1) count -= 1;
    if (fighter.halved && state.options.rogueryHalving === "dice") count = Math.floor(count / 2);
    if (fighter.halved && state.options.rogueryHalving === "sides") sides = Math.floor(sides / 2);
  }
  return { count: Math.max(1, count) - (rearming ? 1 : 0), sides: Math.min(HIGHEST_FACE, Math.max(1, sides)) };
}

/** A fighter about to take a turn, with the state as it was when the turn came. */
export interface Actor {
  fighter: Fighter;
  before: State;
  rearming: boolean;
}

/** Refuses a roll that the fighter has no dice for. It rolls nothing. */
export function checkDice({ fighter, before, rearming }: Actor, ability: Ability): void {
  requireDice(fighter, ability);
  if (diceNow(before, fighter, ability, rearming).count === 0) {
    const left = `Rearming leaves ${fighter.name} no ${ABILITY_NAMES[ability]} die`;
    refuse("no-dice-left", `${left}: rearm alone, dodge, or use another kind of dice.`);
  }
}

export function rollDice({ desk }: Play, actor: Actor, ability: Ability): Pool {
  const { fighter, before, rearming } = actor;
  checkDice(actor, ability);
  if (ability === "combat") {
    if (fighter.dice.combat === undefined) desk.assume("standardDice");
    if (fighter.halved) desk.assume("rogueryHalving");
    if (fighter.disarmed && (fighter.dice.combat?.count ?? 0) > 2) desk.assume("disarmedDice");
  }
  const { count, sides } = diceNow(before, fighter, ability, rearming);
  return { sides, faces: desk.roll(ABILITY_NAMES[ability], count, sides) };
}
