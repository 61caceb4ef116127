import { listOf } from "../../../basics/wording.ts";
import type { Ending } from "../../../referee/verdict.ts";
import { settleInitiative } from "./initiative.ts";
import type { Ruling } from "./play.ts";
import { type Fighter, healthOf, isLethal, isStanding, type State, scoreOf, standing } from "./state.ts";

/** What follows any action: who is out, whether that ends the fight, and whose turn it is. */
export function carryOn(play: Ruling): void {
  if (play.state.ending !== undefined) return;
  for (const { name } of standing(play.state).filter((fighter) => healthOf(fighter) === 0)) {
    play.record({ kind: "out", target: name, how: "beaten", dead: isLethal(play.state) });
  }
  const ending = lastSideStanding(play) ?? targetReached(play.state);
  if (ending !== undefined) play.record({ kind: "end", ending });
  else if (play.state.stage === "initiative") settleInitiative(play);
  else if (play.state.stage === "fight") findNextTurn(play);
}

function lastSideStanding({ state, events }: Ruling): Ending | undefined {
  const sides = new Set(standing(state).map(({ side }) => side));
  if (sides.size > 1) return undefined;
  if (sides.size === 0) return { outcome: "tie", winners: [], reason: "The last fighters fell together." };
  const winners = state.fighters.filter(({ side, aside }) => sides.has(side) && !aside).map(({ name }) => name);
  const last = events.filter((event) => event.kind === "out").findLast(({ target }) => !winners.includes(target));
  if (last?.how === "forfeit")
    return { outcome: "forfeit", winners, reason: `${last.target} gave up.`, rule: last.rule };
  if (last?.how === "disqualified") {
    return { outcome: "default", winners, reason: `${last.target} was disqualified.`, rule: last.rule };
  }
  const losers = state.fighters.filter(({ name, aside }) => !aside && !winners.includes(name)).map(({ name }) => name);
  const reason = `${listOf(losers)} ${losers.length > 1 ? "are" : "is"} ${isLethal(state) ? "dead" : "out"}.`;
  const rule = state.guarded ? "Nobody dies in a fight with bodyguards." : undefined;
  return { outcome: "win", winners, reason, rule };
}

function onPoints(state: State, why: string): Ending {
  const [leader, other] = state.fighters.toSorted((a, b) => scoreOf(state, b) - scoreOf(state, a)) as [
    Fighter,
    Fighter,
  ];
  const [high, low] = [scoreOf(state, leader), scoreOf(state, other)];
  if (high === low) return { outcome: "tie", winners: [], reason: `Both have ${high} ${why}.` };
  return { outcome: "win", winners: [leader.name], reason: `${leader.name} leads ${high} to ${low} ${why}.` };
}

/** There is no honor strike: the first to the target wins there and then. */
function targetReached(state: State): Ending | undefined {
  const { target } = state.terms;
  if (target === undefined || state.fighters.every((fighter) => scoreOf(state, fighter) < target)) return undefined;
  return onPoints(state, `in a duel to ${target}`);
}

function findNextTurn(play: Ruling): void {
  while (play.state.ending === undefined) {
    const { round, waiting } = play.state;
    const [name, ...rest] = waiting;
    if (name === undefined) {
      endRound(play);
      continue;
    }
    const fighter = play.fighter(name);
    if (isStanding(fighter) && fighter.heldIn !== round) return;
    if (isStanding(fighter)) play.record({ kind: "turn-lost", by: name, rule: "A hold takes away one attack." });
    play.record({ kind: "turn", turn: { round, waiting: rest } });
  }
}

function endRound(play: Ruling): void {
  const { round, order, terms } = play.state;
  if (round >= (terms.rounds ?? Number.POSITIVE_INFINITY)) {
    const ending = onPoints(play.state, `after round ${round}`);
    if (ending.outcome === "win" || play.desk.assume("tiedSingle") === "stands") {
      play.record({ kind: "end", ending });
      return;
    }
    play.record({ kind: "extra-round" });
  }
  play.record({ kind: "turn", turn: { round: round + 1, waiting: order } });
}
