import type { Ending } from "../../referee/verdict.ts";
import { CHALLENGES } from "./challenges.ts";
import type { Lion, PrideMargin, State } from "./state.ts";

/** What a finished fight leaves a lion with, for the rest of the thread. */
export interface Aftermath {
  won: boolean;
  lost: boolean;
  tired: boolean;
  wounded: boolean;
}

export function aftermathOf(state: State, ending: Ending, lion: Lion, margin: Pick<PrideMargin, "assume">): Aftermath {
  const { how, round = state.reached } = lion.left ?? {};
  const winner = ending.winners.includes(lion.name);
  // A lion that defaults is out even if its side then wins, unless staff gave the fight another result.
  const putOut = (how === "default" || how === "forfeit") && ending === state.ending;
  const gotClear = how !== undefined && how !== "default" && how !== "forfeit";
  const beaten = putOut || (ending.winners.length > 0 && !winner && !gotClear);
  const barred = how === "withdrew" && round === 1 && margin.assume("earlyForfeit") === "barred";
  return {
    won: winner && !putOut,
    lost: beaten || barred,
    tired: ending.outcome !== "void" && how !== "withdrew" && Math.min(round, state.reached) >= 2,
    wounded: beaten && CHALLENGES[state.type].wound !== undefined,
  };
}
