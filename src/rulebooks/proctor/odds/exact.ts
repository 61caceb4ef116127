import { listOf } from "../../../basics/wording.ts";
import type { Chances, Declined } from "../../../referee/chances.ts";
import { evolve } from "../evolve.ts";
import { mayOpen } from "../fight/aggress.ts";
import { canShift } from "../fight/other-turns.ts";
import { initiativeSides, owingInitiative } from "../fight/turns.ts";
import type { Options } from "../options.ts";
import { type Fighter, inAttempt, namesOf, type State } from "../state.ts";
import { Flow } from "./flow.ts";
import { Moments, type Results, Uncovered } from "./moments.ts";
import { isRace, Race } from "./race.ts";

interface Opening {
  state: State;
  chance: number;
}

/** Two fighters who attack on every turn, under any terms and house options. */
export function exact(state: State, _options: Options, work: number): Chances | Declined {
  const declined = choiceIn(state);
  if (declined !== undefined) return { declined };
  const moments = new Moments(work);
  const openings = openingsOf(state).filter(({ chance }) => chance > 0);
  const race = isRace(state) ? new Race(moments, state) : undefined;
  let flows: Results[];
  try {
    const from = (opening: Opening): Results => race?.from(opening.state) ?? new Flow(moments, opening.state);
    flows = openings.length === 2 && areAlike(state) ? withMirror(from(openings[0] as Opening)) : openings.map(from);
  } catch (error) {
    if (error instanceof Uncovered) return { declined: error.message };
    throw error;
  }
  const mean = (value: (flow: Results) => number | undefined): number =>
    flows.reduce((total, flow, index) => total + (value(flow) ?? 0) * (openings[index]?.chance ?? 0), 0);
  const [ahead, behind] = flows.map(({ results }) => results[0] as number);
  return {
    win: Object.fromEntries(state.fighters.map(({ name }, place) => [name, mean(({ results }) => results[place])])),
    tie: mean(({ results }) => results[2]),
    rounds: mean(({ rounds }) => rounds),
    edge: ahead === undefined || behind === undefined ? undefined : ahead - behind,
    notes: notesOn(state),
  };
}

function areAlike({ fighters }: State): boolean {
  return (
    new Set(fighters.map((fighter) => JSON.stringify({ ...fighter, name: "", side: "", initiative: [] }))).size === 1
  );
}

/** Between equals, the other order is the same match with the names changed round. */
function withMirror(one: Results): Results[] {
  const [first = 0, second = 0, tie = 0] = one.results;
  return [one, { results: Float64Array.of(second, first, tie), rounds: one.rounds }];
}

function choiceIn(state: State): string | undefined {
  const { fighters, terms, goal, phase, order } = state;
  if (fighters.length > 2) return "the fighters choose their targets";
  if (inAttempt(state)) return "each side chooses whether to stay and fight";
  if (terms.healing && goal.to === "health") return "the fighters choose when to heal";
  if (fighters.some(({ dice }) => dice === undefined)) return "a fighter's dice are not known";
  if (fighters.some(({ reroll }) => reroll?.length)) return "a re-roll is owed";
  return phase === "fighting" && order.length < 2 ? "the order of play is not known" : undefined;
}

/** The match as it stands once the order is settled, for each order. */
function openingsOf(state: State): Opening[] {
  if (state.phase === "fighting") return [{ state, chance: 1 }];
  const order = namesOf(state.fighters);
  const chance = chanceToOpen(state);
  return [
    { state: evolve(state, { kind: "order", order, round: state.round }), chance },
    { state: evolve(state, { kind: "order", order: order.toReversed(), round: state.round }), chance: 1 - chance },
  ];
}

/** That the first fighter goes first. After a tie, both have the same chance again. */
function chanceToOpen(state: State): number {
  const [first, second] = state.fighters as [Fighter, Fighter];
  if (mayOpen(state, first) || mayOpen(state, second)) return mayOpen(state, first) ? 1 : 0;
  const owing = owingInitiative(state);
  if (owing.length !== 1) return 0.5;
  const face = (owing[0] === first ? second : first).initiative[owing[0]?.initiative.length ?? 0] ?? 0;
  const stands = Math.min(1, (face - 0.5) / initiativeSides(state));
  return owing[0] === first ? 1 - stands : stands;
}

function notesOn({ fighters }: State): string[] {
  const mods = fighters.some(({ items }) => items.length > 0) ? " and every mod that still works" : "";
  const shifters = namesOf(fighters.filter(canShift));
  const shifting = `${listOf(shifters)} could change from 2d to 4d, which only the way of playing "shift-first" does.`;
  return [
    `Both fighters are taken to attack on every turn, with all their dice${mods}.`,
    ...(shifters.length > 0 ? [shifting] : []),
  ];
}
