import type { Books, Effect } from "../../../referee/books.ts";
import type { Ending } from "../../../referee/verdict.ts";
import { isLethal, principals, type State } from "../fight/state.ts";
import type { Sheet } from "../sheet.ts";
import { between, contractOn } from "./contracts.ts";

export function settle(state: State, ending: Ending, books: Books<Sheet>): Effect[] {
  if (ending.outcome === "void") return [];
  const dead = deadOf(state, ending);
  const detail = state.terms.level === undefined ? undefined : { level: state.terms.level };
  const deaths = dead.map((character): Effect => ({ on: { character }, mark: "dead", detail }));
  return state.type === "assassination" ? [...deaths, ...closeAttempt(state, dead, books)] : deaths;
}

/** It follows the ending, which staff may have overruled. Nobody dies of a forfeit or a disqualification. */
function deadOf(state: State, { outcome, winners }: Ending): string[] {
  if (!isLethal(state)) return [];
  const fought = state.fighters.filter(({ aside }) => !aside);
  if (outcome === "win") return fought.map(({ name }) => name).filter((name) => !winners.includes(name));
  const fellTogether = outcome === "tie" && fought.every(({ out }) => out === "beaten");
  return fellTogether ? fought.map(({ name }) => name) : [];
}

/** One consent and one contract are good for one attempt. A kill earns the bounty; a survivor knows the assassin. */
function closeAttempt(state: State, dead: readonly string[], books: Books<Sheet>): Effect[] {
  const { assassin, target } = principals(state);
  const on = between(assassin.name, target.name);
  const closed: Effect[] = [
    { on, clear: "contract" },
    { on, clear: "consent" },
  ];
  if (!dead.includes(target.name)) return [...closed, { on, mark: "seen" }];
  const contract = contractOn(books, assassin.name, target.name);
  if (contract === undefined || contract.bounty === 0) return closed;
  return [
    ...closed,
    { on: { group: contract.guild }, count: "gold", by: -contract.bounty },
    { on: { character: assassin.name }, count: "gold", by: contract.bounty },
  ];
}
