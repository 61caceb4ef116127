import type { Desk, Margin } from "../../../referee/desk.ts";
import { findFighter } from "../../../referee/setup.ts";
import type { ProctorEvent } from "../events.ts";
import type { Options } from "../options.ts";
import { inAttempt, namesOf, type State } from "../state.ts";
import type { ProctorAction } from "../steps.ts";
import { assumeForXp } from "../xp.ts";
import { disqualify, leave, markAbsent, reportLateness, timeOut, warn } from "./absence.ts";
import { askTruce, join, mayOpen, openAggress } from "./aggress.ts";
import { attack } from "./attack.ts";
import { attackInAttempt, flee, initiativeInAttempt, leaveAttempt, passInAttempt, standAndFight } from "./attempt.ts";
import { perceive, rollEscape } from "./attempt-rolls.ts";
import { giveUpGo, requireTurn } from "./claim.ts";
import { rollInitiative } from "./initiative.ts";
import { stateMods } from "./mods.ts";
import { moveOn } from "./move-on.ts";
import { heal, shift } from "./other-turns.ts";
import { stateDice } from "./own-dice.ts";
import { type DeskPlay, Play } from "./play.ts";
import { takeUpPosition } from "./position.ts";
import { awaited } from "./turns.ts";

export function decide(state: State, action: ProctorAction, desk: Desk<Options>): ProctorEvent[] {
  const play = new Play(state, desk);
  if (action.do === "attack" || action.do === "shift" || action.do === "heal") reportLateness(play, action);
  if (inAttempt(state)) actInAttempt(play, action);
  else act(play, action);
  conclude(play);
  if (state.terms.timeLimitMinutes !== undefined && action.at !== undefined && turnHasMoved(play, state)) {
    play.emit({ kind: "clock", at: action.at });
  }
  return play.events;
}

export function ruleOut(state: State, fighter: string, margin: Margin<Options>): ProctorEvent[] {
  const play = new Play(state, margin);
  disqualify(play, fighter);
  conclude(play);
  // A ruling brings no time with it, and the next fighter must not inherit what was left of the last one's.
  if (state.clock !== undefined && turnHasMoved(play, state)) play.emit({ kind: "clock" });
  return play.events;
}

function conclude(play: Play): void {
  moveOn(play);
  if (play.state.ending !== undefined) assumeForXp(play.state, play.state.ending, play.desk);
}

function turnHasMoved({ state, events }: Play, before: State): boolean {
  const spent = events.some(({ kind }) => ["go", "missed", "order", "position"].includes(kind));
  return spent || awaited(state)[0]?.name !== awaited(before)[0]?.name;
}

function actInAttempt(play: DeskPlay, action: ProctorAction): void {
  switch (action.do) {
    case "initiative":
      return void initiativeInAttempt(play, action);
    case "attack":
      return void attackInAttempt(play, action);
    case "leave":
      return void leaveAttempt(play, action);
    case "pass":
      return void passInAttempt(play, action.by);
    default:
      return void act(play, action);
  }
}

function act(play: DeskPlay, action: ProctorAction): void {
  const { by } = action;
  switch (action.do) {
    case "initiative":
      return void rollInitiative(play, by);
    case "attack":
      if (mayOpen(play.state, play.fighter(by))) openAggress(play, by);
      return void attack(play, action);
    case "absent":
      return void markAbsent(play, by);
    case "skip":
      return void markAbsent(play, findFighter(namesOf(play.state.fighters), action.fighter));
    case "time-out":
      return void timeOut(play, action);
    case "leave":
      return void leave(play, by);
    case "pass":
      requireTurn(play, by);
      return void giveUpGo(play, by);
    case "shift":
      return void shift(play, action);
    case "heal":
      return void heal(play, action);
    case "state-mods":
      return void stateMods(play, by, action.mods);
    case "state-dice":
      return void stateDice(play, by, { count: action.count, sides: action.sides });
    case "perceive":
      return void perceive(play, action);
    case "escape":
      return void rollEscape(play, action);
    case "fight":
      return void standAndFight(play, action);
    case "flee":
      return void flee(play, action);
    case "truce":
      return void askTruce(play, by);
    case "join":
      return void join(play, action);
    case "warn":
      return void warn(play, action);
    case "position":
      return void takeUpPosition(play, action);
  }
}
