/** What the next score line says about an attack: each way of reading it is played on, to see which comes to that line. */
import { attempt, Refusal } from "../../../basics/refusal.ts";
import { blankPapers, observingDesk, seenDice } from "../../../referee/desk.ts";
import { evolve } from "../evolve.ts";
import { decide } from "../fight/decide.ts";
import { turnsNow } from "../fight/turns.ts";
import type { State } from "../state.ts";
import type { Attack } from "./attacks.ts";
import type { ScoreLine } from "./beats.ts";
import { aimsOf, type Plan, plansFor, withRemedy } from "./plans.ts";
import { poolsOf, type Table } from "./table.ts";

/** Past these, a score line is too far off to be traced back, and the reader is asked instead. */
const MOST_ATTACKS_BETWEEN = 16;
const MOST_TRIALS = 3000;

/** The state that a plan leads to. Nothing is recorded. */
export function tryPlan(from: State, { actions }: Plan, attack: Attack): State {
  return actions.reduce((state, action) => {
    const dice = seenDice(action.do === "attack" ? poolsOf(attack.rolls) : [], action.by);
    const desk = observingDesk(blankPapers(), state.options, dice, attack.post);
    const events = state.ending === undefined ? attempt(() => decide(state, action, desk)) : [];
    return events instanceof Refusal ? state : events.reduce(evolve, state);
  }, from);
}

/** The next score line, as it stands after any correction, and the attacks before it. */
function nextLine({ match, at }: Table): { line: ScoreLine; between: Attack[] } | undefined {
  const between: Attack[] = [];
  let line: ScoreLine | undefined;
  for (let ahead = at + 1; ahead < match.beats.length && between.length <= MOST_ATTACKS_BETWEEN; ahead++) {
    const beat = match.beats[ahead];
    if (line !== undefined && beat?.kind !== "score" && beat?.kind !== "call" && beat?.kind !== "claim") break;
    if (beat?.kind === "attack") between.push(beat);
    if (beat?.kind === "score") line = beat;
  }
  return line && { line, between };
}

/** The plans that can lead to the next score line; nothing, if there is none to go by. */
export function plansThatFit(table: Table, attack: Attack, plans: readonly Plan[]): Plan[] | undefined {
  const next = nextLine(table);
  if (next === undefined) return undefined;
  let trials = 0;
  const leadsThere = (state: State, from: number): boolean => {
    const slips = table.board.slipsIn(next.line.scores, state);
    const later = next.between[from];
    if (later === undefined) return slips.length === 0;
    const hasOvershot = slips.some(({ by }) => by < 0) && !state.terms.healing && !state.terms.selfies;
    if (hasOvershot || trials++ > MOST_TRIALS) return false;
    return likelyPlans(table, state, later).some((plan) => leadsThere(tryPlan(state, plan, later), from + 1));
  };
  const fitting = plans.filter((plan) => leadsThere(tryPlan(table.state, plan, attack), 0));
  return trials > MOST_TRIALS ? undefined : fitting;
}

function likelyPlans(table: Table, state: State, attack: Attack): Plan[] {
  const { clarity, told, others } = aimsOf(state, attack);
  const aims = clarity === "open" ? [...told, ...others] : told;
  const plans = (aims.length > 0 ? aims : [[]]).flatMap((targets) => plansFor(table, state, attack, targets));
  if (turnsNow(state).some(({ name }) => name === attack.by)) return plans;
  return [
    ...plans.map((plan) => withRemedy(plan, "stands")),
    ...plans.slice(0, 1).map((plan) => withRemedy(plan, "retracted")),
  ];
}

/** Those whose figure rises on a score line that follows this attack alone, by whatever amount. */
export function chargedNext(table: Table): string[] {
  const next = nextLine(table);
  if (next === undefined || next.between.length > 0) return [];
  const slips = table.board.slipsIn(next.line.scores, table.state);
  return slips.filter(({ by }) => by > 0).map(({ name }) => name);
}
