/** Copies written out field by field: a spread of objects this size took four fifths of a move's time. */
import type { Fighter, State } from "./state.ts";

/** Optional fields too, so that the compiler names any that a copy leaves out. */
type Whole<T> = { [Field in keyof Required<T>]: T[Field] };

/** Its list of fighters is its own; the fighters on it are still shared. */
export function copyState(state: State): Whole<State> {
  return {
    type: state.type,
    format: state.format,
    goal: state.goal,
    honorStrike: state.honorStrike,
    terms: state.terms,
    options: state.options,
    proctor: state.proctor,
    fighters: state.fighters.slice(),
    phase: state.phase,
    order: state.order,
    round: state.round,
    overtime: state.overtime,
    clock: state.clock,
    fingerprint: state.fingerprint,
    diceRolled: state.diceRolled,
    ending: state.ending,
  };
}

export function copyFighter(fighter: Fighter): Whole<Fighter> {
  return {
    name: fighter.name,
    side: fighter.side,
    role: fighter.role,
    dice: fighter.dice,
    health: fighter.health,
    healthStated: fighter.healthStated,
    score: fighter.score,
    damage: fighter.damage,
    taken: fighter.taken,
    status: fighter.status,
    dead: fighter.dead,
    initiative: fighter.initiative,
    playedIn: fighter.playedIn,
    attackedIn: fighter.attackedIn,
    outIn: fighter.outIn,
    honorStrike: fighter.honorStrike,
    hadHonorStrike: fighter.hadHonorStrike,
    extraDice: fighter.extraDice,
    reroll: fighter.reroll,
    items: fighter.items,
    stated: fighter.stated,
    mayShift: fighter.mayShift,
    missedTurns: fighter.missedTurns,
    missedInARow: fighter.missedInARow,
    warnings: fighter.warnings,
    wantsTruce: fighter.wantsTruce,
    aims: fighter.aims,
    lookedFor: fighter.lookedFor,
    aware: fighter.aware,
    hadFirstStrike: fighter.hadFirstStrike,
    cornered: fighter.cornered,
  };
}
