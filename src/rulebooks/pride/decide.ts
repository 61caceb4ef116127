import { makeTime } from "../../basics/calendar.ts";
import { sameName } from "../../basics/names.ts";
import { refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import { countIfDone, leave } from "./ending.ts";
import { Minutes } from "./evolve.ts";
import { join } from "./lineup.ts";
import { challenge, forfeit, post } from "./posting.ts";
import {
  type Lion,
  lionNamed,
  type PrideDesk,
  type PrideEvent,
  type PrideMargin,
  type State,
  standing,
} from "./state.ts";
import type { PrideAction } from "./steps.ts";
import { deadlineOf, refuseWaiver, timeOut, timerWaived } from "./timer.ts";
import { mayPost } from "./turns.ts";

export function decide(state: State, action: PrideAction, desk: PrideDesk): PrideEvent[] {
  const minutes = new Minutes(state);
  if (action.do === "join") {
    const sheet = action.fighter ?? { ...action, name: action.by };
    join(minutes, { ...sheet, name: sheet.name ?? action.by, side: sheet.side ?? action.side }, desk);
  } else if (action.do === "stop-clock") minutes.add({ kind: "clock-stopped" });
  else if (action.do === "go-on") goOn(minutes, action);
  else act(minutes, stillIn(state, action.by), action, desk);
  countIfDone(minutes, desk);
  return minutes.events;
}

export function disqualify(state: State, fighter: string, margin: PrideMargin): PrideEvent[] {
  const minutes = new Minutes(state);
  const rule = "A lion that is disqualified loses by default.";
  leave(minutes, stillIn(state, fighter), { how: "default", why: `${fighter} is disqualified.`, rule }, margin);
  countIfDone(minutes, margin);
  return minutes.events;
}

function stillIn(state: State, name: string): Lion {
  const lion = lionNamed(state, name);
  return lion.left === undefined ? lion : refuse("removed", `${name} is out of this fight.`);
}

function act(minutes: Minutes, lion: Lion, action: PrideAction, desk: PrideDesk): void {
  if (action.do === "challenge") challenge(minutes, lion, action, desk);
  else if (action.do === "forfeit") forfeit(minutes, lion, action, desk);
  else if (action.do === "waive") waive(minutes, lion);
  else if (action.do === "time-out") {
    if (!desk.observed) checkTimeIsUp(minutes.state, lion, action.at);
    timeOut(minutes, lion, action.at, desk);
  } else post(minutes, lion, action, desk);
}

function waive(minutes: Minutes, lion: Lion): void {
  refuseWaiver(minutes.state.type);
  if (lion.waives) refuse("already-agreed", `${lion.name} has already waived the timer.`);
  const byAll = standing(minutes.state).every((each) => each.waives || each === lion);
  minutes.add({ kind: "waived", lion: lion.name, byAll });
}

function checkTimeIsUp(state: State, lion: Lion, at: number | undefined): void {
  if (timerWaived(state)) refuse("not-late", "The timer was waived, so nobody can run out of time.");
  if (!mayPost(state).includes(lion)) refuse("not-late", `The fight is not waiting for ${lion.name}.`);
  const deadline = deadlineOf(state);
  if (deadline !== undefined && at !== undefined && at <= deadline) {
    refuse("not-late", `${lion.name} has until ${makeTime(deadline)} to post.`);
  }
}

/** Those who have yet to agree before a default is ignored: the lions, and whoever they fight over. */
export function yetToAgree(state: State): string[] {
  const lions = state.lions.filter(({ name, left }) => left === undefined || name === state.lastToLeave);
  const parties = lions.map(({ name }) => name);
  const { over } = state.terms;
  if (over !== undefined && !parties.some((name) => sameName(name, over))) parties.push(over);
  return parties.filter((name) => !state.agreed.includes(name));
}

function goOn(minutes: Minutes, { by, at }: PrideAction): void {
  if (minutes.state.ending?.outcome !== "default") refuse("no-default", "There is no default to ignore.");
  const awaited = yetToAgree(minutes.state);
  const party = awaited.find((name) => sameName(name, by));
  if (party === undefined) refuse("not-a-party", `Going on needs the word of ${listOf(awaited)}, not of ${by}.`);
  minutes.add({ kind: "agreed", party });
  if (awaited.length === 1) minutes.add({ kind: "resumed", at, rule: "Rewards still follow the default." });
}
