import type { Ending } from "../referee/verdict.ts";
import { policiesOf, policyNamed } from "./policies.ts";
import { endingOf, namesIn, type Position } from "./position.ts";
import type { Odds, Settings } from "./result.ts";
import { checkSettings, Simulation } from "./simulation.ts";

/** A few seconds of arithmetic. */
const USUAL_WORK = 600_000_000;

/** The chances from a position: exact if the rulebook can say, and otherwise simulated. */
export function oddsOf(position: Position, settings: Settings = {}): Odds {
  const answer = exactOrSimulation(position, settings);
  if (!(answer instanceof Simulation)) return answer;
  for (let chunk = 0; answer.share < 1; chunk++) {
    answer.add(chunk, answer.play(chunk));
    if (settings.watch?.(answer.share) === false) break;
  }
  return answer.odds();
}

/** The exact answer, or else the simulation that is to find it. */
export function exactOrSimulation(position: Position, settings: Settings): Odds | Simulation {
  const { rulebook, setup, state } = position;
  checkSettings(settings);
  const usual = policyNamed(rulebook, settings.policy).name === policiesOf(rulebook)[0]?.name;
  const ending = endingOf(position);
  if (ending !== undefined) return certain(namesIn(position), ending);
  if (settings.simulate || !usual || rulebook.odds?.exact === undefined) return new Simulation(position, settings);
  const chances = rulebook.odds.exact(state, setup.options, settings.work ?? USUAL_WORK);
  if ("declined" in chances) {
    return new Simulation(position, settings, [`There is no exact answer, because ${chances.declined}.`]);
  }
  const { win, tie, rounds, edge, notes } = chances;
  return { method: "exact", win, tie, length: rounds, lengthIn: "rounds", edge, notes };
}

function certain(names: readonly string[], { outcome, winners, reason }: Ending): Odds {
  return {
    method: "exact",
    win: Object.fromEntries(names.map((name) => [name, winners.includes(name) ? 1 : 0])),
    tie: outcome === "tie" ? 1 : 0,
    ...(winners.length === 0 && outcome !== "tie" && { other: { [outcome]: 1 } }),
    length: 0,
    lengthIn: "moves",
    notes: [`The fight is over. ${reason}`],
  };
}
