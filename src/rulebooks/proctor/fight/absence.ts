/** Missing a turn, leaving, and being ruled out. */
import { MINUTE, makeTime } from "../../../basics/calendar.ts";
import { refuse } from "../../../basics/refusal.ts";
import { counted } from "../../../basics/wording.ts";
import { findFighter } from "../../../referee/setup.ts";
import { MATCH_TYPES } from "../match-types.ts";
import { type Fighter, inAttempt, namesOf, type State } from "../state.ts";
import type { ActionNamed, ProctorAction } from "../steps.ts";
import { giveUpGo, requireTurn, takePlace } from "./claim.ts";
import type { DeskPlay, Play } from "./play.ts";
import { awaited } from "./turns.ts";

const TURNS_MISSED_TO_DIE = 3;
const TIME_LIMIT = "A fighter must begin their action within the time limit, or lose the turn.";

export function markAbsent(play: DeskPlay, name: string): void {
  if (play.state.fighters.length === 2) {
    refuse("not-allowed", "The punt rule is for mass and team matches; one-on-one, a fighter passes or leaves.");
  }
  requireTurn(play, name);
  missTurn(play, name, "absent", "A fighter who is not in the room on their turn is skipped, and is still a target.");
}

export function timeOut(play: DeskPlay, { by, at }: ActionNamed<"time-out">): void {
  if (play.state.terms.timeLimitMinutes === undefined) refuse("not-allowed", "The terms set no time limit.");
  requireTurn(play, by);
  const deadline = deadlineOf(play.state);
  if (at !== undefined && deadline !== undefined && at < deadline) {
    refuse("too-early", `${by} has until ${makeTime(deadline)}.`);
  }
  missTurn(play, by, "time-out", TIME_LIMIT);
}

function missTurn(play: Play, by: string, why: "absent" | "time-out", rule: string): void {
  const { status, extraDice } = play.fighter(by);
  if (status === "out" || extraDice !== undefined) {
    giveUpGo(play, by);
    return;
  }
  takePlace(play, by);
  play.emit({
    kind: "missed",
    by,
    why,
    counts: why === "absent" || play.desk.assume("timeOut") === "missed-turn",
    rule,
  });
  const fighter = play.fighter(by);
  const { type, terms } = play.state;
  if (MATCH_TYPES[type].lethal) {
    if (fighter.missedTurns < TURNS_MISSED_TO_DIE) return;
    const dead = leavingKills(play, fighter);
    const rule = `Missing ${TURNS_MISSED_TO_DIE} turns of a death match is the same as leaving it.`;
    play.emit({ kind: "departed", name: by, how: "removed", dead, rule });
  } else if (fighter.missedInARow > terms.puntRounds) {
    const rule = `A fighter still away after ${counted(terms.puntRounds, "round")} is taken off the list, and earns nothing.`;
    play.emit({ kind: "departed", name: by, how: "removed", dead: false, rule });
  }
}

/** Someone who was put out may go when they like, and keeps what they earned. */
export function leave(play: Play, name: string): void {
  const fighter = play.fighter(name);
  if (fighter.status === "in") {
    const dead = leavingKills(play, fighter);
    const rule = dead ? "Leaving this match before it is over is death." : "A fighter who leaves earns nothing.";
    play.emit({ kind: "departed", name, how: "left", dead, rule });
  } else if (fighter.honorStrike !== undefined || fighter.extraDice !== undefined) giveUpGo(play, name);
  else if (fighter.status !== "out") refuse("already-out", `${name} is no longer in the match.`);
}

function leavingKills({ state, desk }: Play, { role, cornered }: Fighter): boolean {
  const { type, terms } = state;
  if (!MATCH_TYPES[type].lethal || inAttempt(state)) return false;
  if (type === "aggress") return role === "offender" && (terms.offence === "attack" || terms.secondOffence);
  return state.format !== "single" || cornered || desk.assume("leavingSingleDeathMatch") === "death";
}

export function disqualify(play: Play, name: string): void {
  const { status } = play.fighter(name);
  if (status !== "in" && status !== "out") refuse("already-out", `${name} is no longer in the match.`);
  const rule = "The proctor may disqualify a fighter, who then earns nothing.";
  play.emit({ kind: "departed", name, how: "disqualified", dead: false, rule });
}

export function warn(play: Play, { fighter, reason }: ActionNamed<"warn">): void {
  const name = findFighter(namesOf(play.state.fighters), fighter);
  const { warnings } = play.fighter(name);
  if (warnings < play.state.terms.warnings) play.emit({ kind: "warned", name, warning: warnings + 1, reason });
  else disqualify(play, name);
}

export function deadlineOf({ clock, terms, phase }: State): number | undefined {
  if (clock === undefined || terms.timeLimitMinutes === undefined || phase !== "fighting") return undefined;
  return clock + Math.round(terms.timeLimitMinutes * MINUTE);
}

/** An action that was let through late still counts: only a time-out takes the turn away. */
export function reportLateness({ state, desk }: Play, { by, at }: ProctorAction): void {
  const deadline = deadlineOf(state);
  if (deadline === undefined || at === undefined || at <= deadline) return;
  if (!namesOf(awaited(state)).includes(by)) return;
  const message = `${by} acted after the time limit, which ran out at ${makeTime(deadline)}. The action stands.`;
  desk.finding({ code: "late-post", fighter: by, message, rule: TIME_LIMIT });
}
