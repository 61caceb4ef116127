/**
 * A one-on-one match is two totals and a moment: whose go it is, what is owed, which mods still work. The totals are
 * kept by arithmetic. What follows a moment is asked of the rules, once for each kind of roll and standing of the totals.
 */
import { scriptedDice } from "../../../dice/scripted.ts";
import { quietDesk } from "../../../referee/desk.ts";
import { evolve } from "../evolve.ts";
import { decide } from "../fight/decide.ts";
import { defenseAgainst, inUse, numbersOf, offenseOn, working } from "../fight/mods.ts";
import { Play } from "../fight/play.ts";
import { awaited, diceNow, goOf } from "../fight/turns.ts";
import type { Hand } from "../hand.ts";
import type { Fighter, State } from "../state.ts";
import { KINDS_OF_MARKS, type Throw, throwsOf } from "./throws.ts";

/** How far each fighter has come: their points, or the damage that the other carries. */
export type Totals = [number, number];

/** A kind of roll, and what it adds to each total. */
export interface Outcome {
  chance: number;
  first: number;
  second: number;
  marks: number;
  faces: number[];
}

export interface Moment {
  /** One state that is at this moment. */
  state: State;
  by: string;
  outcomes: Outcome[];
  /** Once both totals are this high only the lead matters, so the lower one need rise no further. */
  leadOnlyFrom: number;
  /** No moment leads to one of an earlier stage. */
  stage: number;
}

export interface Sequel {
  /** Absent when the match is over. */
  moment: Moment | undefined;
  /** The place of the winner, or 2 for a tie. */
  result: number;
  /** The rounds that begin on the way. */
  rounds: number;
}

/** What a match comes to from one state. */
export interface Results {
  /** The first fighter's wins, the second's, and ties. */
  results: Float64Array;
  /** The round in which it ends, on average. */
  rounds: number;
}

/** A chance this small is dropped. A match has too few positions for those to add up to a digit that is shown. */
export const NEGLIGIBLE = 1e-18;

/** Above any total, yet a small whole number, which keeps the arithmetic fast. */
const UNREACHABLE = 2 ** 29;

/** Thrown when the model cannot go on. Its message is the reason. */
export class Uncovered extends Error {}

export function totalsOf({ goal, fighters }: State): Totals {
  const [first, second] = fighters as [Fighter, Fighter];
  return goal.to === "health" ? [second.damage, first.damage] : [first.score, second.score];
}

/** The totals at which something happens. */
export function limitsOf({ goal, fighters }: State): Totals {
  const [first, second] = fighters as [Fighter, Fighter];
  if (goal.to === "health") return [second.health, first.health];
  return goal.to === "points" ? [goal.target, goal.target] : [UNREACHABLE, UNREACHABLE];
}

/** Whether each total has reached its limit, and which is higher. */
const STANDINGS = 12;
export const KINDS = KINDS_OF_MARKS * STANDINGS;

/** All that the rules go by once a roll is scored, as a number under `KINDS`. */
export function kindOf(marks: number, first: number, second: number, firstLimit: number, secondLimit: number): number {
  const lead = first > second ? 8 : first < second ? 4 : 0;
  return marks * STANDINGS + lead + (first >= firstLimit ? 2 : 0) + (second >= secondLimit ? 1 : 0);
}

export class Moments {
  private readonly known = new Map<string, Moment>();
  private readonly throws = new Map<string, Throw[]>();
  private left: number;

  constructor(work: number) {
    this.left = work;
  }

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) throw new Uncovered("the match is too large to work out in full");
  }

  at(state: State): Moment {
    const roller = awaited(state)[0] as Fighter;
    const key = keyOf(state, roller);
    const moment = this.known.get(key) ?? {
      state,
      by: roller.name,
      outcomes: this.outcomesOf(state, roller),
      leadOnlyFrom: leadOnlyFrom(state),
      stage: state.overtime ? Infinity : state.goal.to === "rounds" ? state.round : 0,
    };
    this.known.set(key, moment);
    return moment;
  }

  /** Plays the roll through the rules. Their totals must be the ones that the arithmetic gave. */
  sequel({ state: sample, by }: Moment, before: Totals, { faces }: Outcome, after: Totals): Sequel {
    this.spend(5000);
    const state = withTotals(sample, before);
    const events = decide(state, { by, do: "attack" }, quietDesk(state.options, scriptedDice(faces)));
    const next = events.reduce(evolve, state);
    const rounds = next.round - state.round;
    if (next.ending !== undefined) {
      const winner = state.fighters.findIndex(({ name }) => next.ending?.winners.includes(name));
      return { moment: undefined, result: winner < 0 ? 2 : winner, rounds };
    }
    if (totalsOf(next).join() !== after.join())
      throw new Uncovered("the rules score a roll here in a way of their own");
    return { moment: this.at(next), result: 0, rounds };
  }

  private outcomesOf(state: State, roller: Fighter): Outcome[] {
    const hand = diceNow(roller) as Hand;
    const target = state.fighters.find((fighter) => fighter !== roller) as Fighter;
    const atRisk = { offense: working(roller, "offense").length > 0, defense: working(target, "defense").length > 0 };
    const key = JSON.stringify([hand, atRisk]);
    const throws = this.throws.get(key) ?? throwsOf(state, hand, atRisk, (work) => this.spend(work));
    this.throws.set(key, throws);
    this.spend(throws.length * 50);
    const bonuses = new Map<number, number>();
    const ownCost = costsOwnScore(state);
    return throws.map(({ chance, faces, hits, selfies, marks }) => {
      const bonus = bonuses.get(marks) ?? bonusOn(state, roller, target, faces, hand.sides);
      bonuses.set(marks, bonus);
      const blow = hits > 0 ? Math.max(0, hits + bonus) : 0;
      const [own, other] = ownCost ? [blow - selfies, 0] : [blow, selfies];
      const first = roller === state.fighters[0];
      return { chance, first: first ? own : other, second: first ? other : own, marks, faces };
    });
  }
}

function leadOnlyFrom(state: State): number {
  const { goal, overtime } = state;
  if (goal.to === "health" || costsOwnScore(state)) return UNREACHABLE;
  return goal.to === "points" && !overtime ? goal.target : 0;
}

function costsOwnScore({ terms, options, goal }: State): boolean {
  return terms.selfies && options.selfieInSingles === "own-score" && goal.to !== "health";
}

function bonusOn(state: State, roller: Fighter, target: Fighter, faces: readonly number[], sides: number): number {
  const play = new Play(state, quietDesk(state.options, scriptedDice([])));
  const carried = numbersOf(inUse(roller, "offense", state.round));
  return offenseOn(play, roller.name, carried, faces) - defenseAgainst(play, target.name, faces, sides);
}

function withTotals(state: State, totals: Totals): State {
  const fighters = state.fighters.map((fighter, place) =>
    state.goal.to === "health"
      ? { ...fighter, damage: totals[1 - place] as number }
      : { ...fighter, score: totals[place] as number },
  );
  return { ...state, fighters };
}

/** All of a state, other than the totals, that can tell on how the match goes on. */
function keyOf(state: State, roller: Fighter): string {
  const { round, overtime, goal, honorStrike } = state;
  const counted = goal.to === "rounds" && !overtime ? round : honorStrike === "first-round" && round === 1;
  const fighters = state.fighters.map((each) => [
    each.status,
    Math.max(-1, each.playedIn - round),
    honorStrike === "first-round" && each.playedIn === 0,
    honorStrike === "any-round" && each.attackedIn < round,
    each.honorStrike,
    each.hadHonorStrike,
    each.extraDice,
    each.stated?.round === round && each.stated.items,
    each.items.map(({ failedIn }) => failedIn === undefined),
    // One that has failed shields the others for the rest of the round.
    working(each, "offense").length > 0 &&
      each.items.some(({ kind, failedIn }) => kind === "offense" && failedIn === round),
  ]);
  return JSON.stringify([state.order, roller.name, goOf(state, roller), overtime, counted, fighters]);
}
