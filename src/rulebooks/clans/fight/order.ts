import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import type { Cat, ClansMargin, State } from "../kinds.ts";
import { isStanding } from "./cats.ts";
import { ending } from "./ending.ts";

function yetToPost({ cats, posted }: State): Cat[] {
  return cats.filter((cat) => isStanding(cat) && !posted.includes(cat.name));
}

/** Those who must post before this cat may. Once the fight is over, the dying roll on by themselves. */
export function ahead(state: State, cat: Cat): Cat[] {
  const firstSave = cat.status === "dying" && cat.saves.successes + cat.saves.failures === 0;
  if (!state.posted.includes(cat.name) || firstSave || ending(state) !== undefined) return [];
  const waiting = yetToPost(state);
  if (state.posted.at(-1) !== cat.name) return state.options.postingOrder === "rounds" ? waiting : [];
  return waiting.length > 0 ? waiting : state.cats.filter((other) => other !== cat && isStanding(other));
}

/** Whether the fight waits for this cat, rather than merely allowing it to post again. */
export function isAwaited(state: State, cat: Cat): boolean {
  return !state.posted.includes(cat.name) || cat.blows.length > 0 || yetToPost(state).length === 0;
}

export function checkTurn(state: State, cat: Cat, margin: ClansMargin): void {
  const twiceRunning = state.posted.at(-1) === cat.name;
  if (!twiceRunning && state.posted.includes(cat.name) && yetToPost(state).length > 0) margin.assume("postingOrder");
  const names = ahead(state, cat).map(({ name }) => name);
  if (names.length === 0) return;
  const why = twiceRunning ? "has just posted, and a post has one action" : "has posted in this round";
  refuse("out-of-turn", `${cat.name} ${why}: ${listOf(names, twiceRunning ? "or" : "and")} must post first.`);
}

/** A round ends when someone posts for a second time. */
export function roundFor({ round, posted }: State, cat: Cat): number {
  return posted.includes(cat.name) ? round + 1 : round;
}
