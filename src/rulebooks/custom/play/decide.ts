import { attempt, refuse } from "../../../basics/refusal.ts";
import { counted, listOf } from "../../../basics/wording.ts";
import type { Desk, Margin } from "../../../referee/desk.ts";

import type { Rules } from "../compile/rules.ts";
import { Bout, isFailure, NeedsDice } from "./bout.ts";
import { choose } from "./choose.ts";
import { deadlineOf, skip, timeOut } from "./clock.ts";
import { leave } from "./ending.ts";
import { takeInitiative } from "./initiative.ts";
import { canTake } from "./legal.ts";
import { actionOf, land, reactionsOpen, slotsFor, takeAction } from "./moves.ts";
import type { CustomAction, CustomEvent, Pending, State } from "./state.ts";
import { awaited, carryOn, claimTurn } from "./turns.ts";

export function decide(rules: Rules, state: State, action: CustomAction, desk: Desk): CustomEvent[] {
  const bout = new Bout(rules, state, desk);
  const who = state.cast.findIndex(({ name }) => name === action.by);
  bout.actor = who;
  if (bout.fighter(who).out !== null) refuse("out-of-turn", `${action.by} is out of the fight.`);
  const before = awaited(bout);
  const deadline = deadlineOf(state);
  const overdue = deadline !== undefined && action.at !== undefined && action.at > deadline;
  let { at } = action;
  if (action.do === "forfeit") leave(bout, [who], "forfeit", `${action.by} forfeits.`);
  else if (action.do === "time-out") {
    if (!before.includes(who)) refuse("out-of-turn", `The fight is not waiting for ${action.by}.`);
    timeOut(bout, overdue ? before : [who], desk);
    if (overdue) at = deadline;
  } else if (overdue) postLate(bout, action, desk);
  else if (act(bout, action, desk) === "sealed") return bout.events;
  if (rules.definition.turns.order === "secret") bout.lenient = desk;
  carryOn(bout);
  // Those who were already awaited get no more time.
  const { round, clock } = state.course;
  const timed = state.posts.time > 0;
  if (
    timed &&
    (clock === null || round !== bout.course.round || overdue || awaited(bout).some((each) => !before.includes(each)))
  ) {
    bout.course.clock = at ?? null;
  }
  return close(bout);
}

export function close(bout: Bout): CustomEvent[] {
  const { score } = bout.rules;
  for (let who = 0; score !== undefined && who < bout.fighters.length; who++) {
    const now = bout.guarded(() => score(bout.frame(who))) ?? bout.fighter(who).score;
    if (now !== bout.fighter(who).score) bout.draft(who).score = now;
  }
  return bout.close();
}

/** Those who were awaited are timed out first. Their own late post counts for nothing, though its dice have been rolled. */
function postLate(bout: Bout, action: CustomAction, desk: Desk): void {
  const late = awaited(bout);
  if (late.includes(bout.actor) && !desk.blank && bout.rules.definition.turns.order !== "secret") {
    const goBack = bout.bookmark();
    attempt(() => act(bout, action, desk));
    goBack();
  }
  timeOut(bout, late, desk);
  if (late.includes(bout.actor)) return;
  if (bout.rules.definition.turns.order === "secret") bout.lenient = desk;
  carryOn(bout);
  if (awaited(bout).includes(bout.actor) && bout.lenient === undefined) act(bout, action, desk);
}

function act(bout: Bout, action: CustomAction, desk: Desk): "sealed" | undefined {
  const who = bout.actor;
  const { stalled, stage, pending } = bout.course;
  const waiting = awaited(bout);
  if (!waiting.includes(who)) {
    const chosen = bout.sealed.some(({ by }) => by === who) ? `${action.by} has already chosen. ` : "";
    refuse(
      "out-of-turn",
      `${chosen}The fight is waiting for ${listOf(waiting.map((each) => bout.nameOf(each)))}, not ${action.by}.`,
    );
  }
  const due = stalled ? "continue" : stage === "initiative" ? "initiative" : undefined;
  if (due !== undefined || action.do === "continue" || action.do === "initiative") {
    if (action.do !== due)
      refuse(
        "out-of-turn",
        due ? `${action.by} must first take the step "${due}".` : `The step "${action.do}" is not due now.`,
      );
    if (due === "initiative") takeInitiative(bout, who);
    return undefined;
  }
  // In a transcript, a turn that went by without a roll that counts is simply lost.
  if (
    desk.observed &&
    action.do === "pass" &&
    (pending !== null || !bout.rules.actions.some(({ name }) => name === "pass"))
  ) {
    bout.say(`${action.by} does nothing that counts.`);
    skip(bout, who, true);
    return undefined;
  }
  if (pending === null) return takeTurn(bout, action, desk);
  react(bout, pending, action);
  return undefined;
}

function react(bout: Bout, pending: Pending, action: CustomAction): void {
  const attack = actionOf(bout, pending);
  const move = attack.reactions.find(({ name }) => name === action.do);
  if (move === undefined) {
    const open = reactionsOpen(bout, pending).map(({ name }) => name);
    const asked = `${bout.nameOf(pending.by)}'s ${attack.label}`;
    refuse("out-of-turn", `${action.by} must first answer ${asked} with ${listOf(open, "or")}.`);
  }
  land(bout, pending, { move, choice: choose(bout, bout.actor, move, action, slotsFor(pending)) });
}

function mustPass(bout: Bout, who: number): boolean {
  return !bout.rules.actions.some((move) => !move.free && canTake(bout.frame(who), move));
}

function takeTurn(bout: Bout, action: CustomAction, desk: Desk): "sealed" | undefined {
  const who = bout.actor;
  const { rules, state } = bout;
  const move = rules.actions.find(({ name }) => name === action.do);
  if (move === undefined && action.do !== "pass")
    refuse("out-of-turn", `${action.by} has nothing to answer with "${action.do}".`);
  if (move?.free === false && action.words !== undefined && action.words < state.posts.words) {
    const message = `${action.by}'s post has ${counted(action.words, "word")}, and needs ${state.posts.words}.`;
    desk.breach({ code: "short-post", message, fighter: action.by });
  }
  if (bout.course.stage === "anyone") {
    claimTurn(bout, who);
    if (!awaited(bout).includes(who)) return undefined;
  }
  if (action.do === "pass" && mustPass(bout, who)) {
    bout.say(`${action.by} can do nothing, and passes.`);
    bout.course.waiting = bout.course.waiting.filter((other) => other !== who);
    return undefined;
  }
  if (move === undefined) refuse("not-allowed", `${action.by} may pass only when nothing else can be done.`);
  const choice = choose(bout, who, move, action);
  if (rules.definition.turns.order !== "secret" || move.free) {
    takeAction(bout, choice);
    return undefined;
  }
  const sealed = { ...choice, at: action.at ?? null };
  bout.sealed = [...bout.sealed, sealed];
  bout.events.push({ kind: "sealed", round: bout.course.round, by: action.by, choice: sealed });
  return awaited(bout).length > 0 ? "sealed" : undefined;
}

/** Goes on as far as it can with no dice. If that is not to someone's turn, a fighter must take the step `continue`. */
export function carryOnWithoutDice(bout: Bout, mayFail: boolean): void {
  const goBack = bout.bookmark();
  try {
    carryOn(bout);
  } catch (error) {
    if (!(error instanceof NeedsDice || (!mayFail && isFailure(error)))) throw error;
    goBack();
    bout.course.stalled = true;
  }
}

export function disqualify(rules: Rules, state: State, fighter: string, margin: Margin): CustomEvent[] {
  const bout = new Bout(rules, state);
  const who = state.cast.findIndex(({ name }) => name === fighter);
  if (![null, "beaten"].includes(bout.fighter(who).out))
    refuse("invalid-ruling", `${fighter} has already left the fight.`);
  const before = awaited(bout);
  leave(bout, [who], "default", `${fighter} is disqualified.`, "Staff may disqualify a fighter.");
  bout.lenient = margin;
  carryOnWithoutDice(bout, false);
  // A ruling has no time, so whoever is now awaited starts the clock with their post.
  if (awaited(bout).some((each) => !before.includes(each))) bout.course.clock = null;
  return close(bout);
}
