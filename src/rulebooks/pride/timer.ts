import { HOUR, MINUTE } from "../../basics/calendar.ts";
import { refuse } from "../../basics/refusal.ts";
import { counted } from "../../basics/wording.ts";
import { CHALLENGES, type FightType } from "./challenges.ts";
import { defaults, type Fault, leave } from "./ending.ts";
import type { Minutes } from "./evolve.ts";
import { type Lion, type PrideMargin, type State, standing } from "./state.ts";
import type { PrideAction } from "./steps.ts";
import { mayPost, nextUp } from "./turns.ts";

export function refuseWaiver(type: FightType): void {
  if (type === "pride-challenge") refuse("no-waiver", "The timer cannot be waived in a pride challenge.");
}

export function timerWaived(state: State): boolean {
  return state.terms.deadlineHours === 0 || standing(state).every(({ waives }) => waives);
}

export function deadlineOf(state: State): number | undefined {
  if (state.clock === undefined || timerWaived(state)) return undefined;
  return state.clock + Math.round(state.terms.deadlineHours * HOUR);
}

export function isOverdue(state: State, at: number | undefined): boolean {
  return at !== undefined && at > (deadlineOf(state) ?? Infinity);
}

export function due(state: State): { at: number; action: PrideAction } | undefined {
  const at = state.ending === undefined ? deadlineOf(state) : undefined;
  const lion = nextUp(state);
  return at === undefined || lion === undefined ? undefined : { at, action: { by: lion.name, do: "time-out" } };
}

function timerRule({ terms }: State): string {
  return `A lion that does not post within ${counted(terms.deadlineHours, "hour")} of the last post defaults.`;
}

/** "73 hours 5 minutes" */
function makeSpan(span: number): string {
  const minutes = Math.ceil(span / MINUTE);
  const hours = counted(Math.floor(minutes / 60), "hour");
  return minutes % 60 === 0 ? hours : `${hours} ${counted(minutes % 60, "minute")}`;
}

function mayStayAway(state: State, lion: Lion, margin: PrideMargin): boolean {
  if (!state.terms.summons || lion.answered || lion.side === state.firstSide) return false;
  return (CHALLENGES[state.type].summons ?? margin.assume("otherSummons")) === "ignorable";
}

/** A lion's time has run out with no post. The next lion's time starts then. */
export function timeOut(minutes: Minutes, lion: Lion, at: number | undefined, margin: PrideMargin): void {
  const { state } = minutes;
  const clock = isOverdue(state, at) ? deadlineOf(state) : undefined;
  if (mayStayAway(state, lion, margin)) {
    const rule = "A lion that is not in the thread need not answer this kind of summons.";
    leave(minutes, lion, { how: "stayed-away", why: `${lion.name} did not answer the summons.`, rule, clock }, margin);
    return;
  }
  const within = `within ${counted(state.terms.deadlineHours, "hour")}`;
  const message = `${lion.name} did not post ${clock === undefined ? "in time" : within}.`;
  defaults(minutes, lion, [{ code: "late-post", message, rule: timerRule(state) }], margin, clock);
}

/** Times out those whom this lion was waiting for, and then says whether it is late itself. */
export function runTimer(minutes: Minutes, lion: Lion, at: number | undefined, margin: PrideMargin): Fault | undefined {
  while (minutes.state.ending === undefined && isOverdue(minutes.state, at)) {
    const { state } = minutes;
    const first = nextUp(state) as Lion;
    // Until dice are rolled, a summons that could have been ignored can also be answered at leisure.
    if (state.reached === 0 && mayStayAway(state, first, margin)) return undefined;
    if (!waitsFor(state, lion, first)) {
      const message = `${lion.name} posted ${makeSpan((at ?? 0) - (state.clock ?? 0))} after the last fight post.`;
      return { code: "late-post", message, rule: timerRule(state) };
    }
    timeOut(minutes, first, at, margin);
  }
  return undefined;
}

/** Before the lions have an order, any of them could have posted. */
function waitsFor(state: State, lion: Lion, first: Lion): boolean {
  if (first.name === lion.name) return false;
  const couldPost = mayPost(state).some(({ name }) => name === lion.name);
  return !couldPost || state.lastPoster === lion.name || state.order.includes(first.name);
}
