/** The choices of an assassination or a kidnap: to strike, to stay, to fight or to flee. */
import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import { inAttempt, namesOf, standing } from "../state.ts";
import type { ActionNamed, ProctorAction } from "../steps.ts";
import { leave } from "./absence.ts";
import { attack, strike } from "./attack.ts";
import { hasStruck, mayChoose, playing, unseenBy } from "./attempt-phases.ts";
import { giveUpGo } from "./claim.ts";
import { rollInitiative } from "./initiative.ts";
import type { DeskPlay } from "./play.ts";

/**
 * A fight with a clock is being played now, so it waits for a roll that someone is entitled to.
 * A log, or a script with no times, tells what happened: a roll that is not in it was not made.
 */
function goOnWithout({ desk }: DeskPlay, { at }: ProctorAction, names: readonly string[], roll: string): void {
  if (names.length === 0) return;
  if (at !== undefined && !desk.observed) refuse("out-of-turn", `${listOf(names)} may make ${roll} first.`);
  desk.note({ code: "roll-waived", message: `${listOf(names)} did not make ${roll}, which is taken as waived.` });
}

function goOnWithoutPerception(play: DeskPlay, action: ProctorAction): void {
  const watchers = play.state.fighters.filter((fighter) => unseenBy(play.state, fighter).length > 0);
  goOnWithout(play, action, namesOf(watchers), "a perception roll");
}

export function attackInAttempt(play: DeskPlay, action: ActionNamed<"attack">): void {
  const { role, status, hadFirstStrike } = play.fighter(action.by);
  if (play.state.phase !== "stalking") {
    engage(play, action);
    attack(play, action);
  } else if (role === "assassin" && status === "in" && !hadFirstStrike) {
    goOnWithoutPerception(play, action);
    strike(play, action);
  } else refuse("out-of-turn", `${action.by} cannot attack yet: each assassin has one strike first, unless spotted.`);
}

/** Rolling initiative says that the attempt has come to an open fight. */
export function initiativeInAttempt(play: DeskPlay, action: ActionNamed<"initiative">): void {
  const agreed = action.at === undefined || play.desk.observed;
  if (!agreed) refuse("out-of-turn", "There is no initiative until the target's side chooses to fight.");
  play.emit({ kind: "phase", phase: "initiative" });
  rollInitiative(play, action.by);
}

export function standAndFight(play: DeskPlay, action: ActionNamed<"fight">): void {
  const { role, status, cornered } = play.fighter(action.by);
  const mayStay = play.state.phase === "escaping" && role === "assassin" && status === "in" && !cornered;
  if (mayStay) play.emit({ kind: "stayed", by: action.by });
  else engage(play, action);
}

function requireChoice(play: DeskPlay, { by }: ProctorAction): void {
  const { state } = play;
  if (!inAttempt(state) || state.phase === "stalking" || !mayChoose(state, play.fighter(by))) {
    refuse("out-of-turn", `The choice is not ${by}'s: it is the target's, once an assassin is spotted or has struck.`);
  }
}

function engage(play: DeskPlay, action: ProctorAction): void {
  requireChoice(play, action);
  const { state, desk } = play;
  const assassins = playing(state, "assassin");
  goOnWithout(play, action, namesOf(assassins.filter(({ cornered }) => !cornered)), "an escape roll");
  play.emit({ kind: "engaged", by: action.by });
  if (!hasStruck(state) || desk.assume("afterTheStrike") === "initiative") {
    play.emit({ kind: "phase", phase: "initiative" });
    return;
  }
  const defenders = standing(state).filter(({ role, name }) => role !== "assassin" && name !== action.by);
  play.emit({ kind: "round", round: state.round + 1 });
  play.emit({ kind: "order", order: [action.by, ...namesOf([...defenders, ...assassins])] });
}

export function flee(play: DeskPlay, action: ProctorAction): void {
  requireChoice(play, action);
  if (play.fighter(action.by).role !== "target") refuse("not-allowed", "Only the target's flight ends an attempt.");
  const rule = "A target who spots the attempt, or survives its first strike, may flee.";
  play.end({ outcome: "escape", winners: [], reason: `${action.by} fled.`, rule });
}

export function leaveAttempt(play: DeskPlay, action: ActionNamed<"leave">): void {
  const { role } = play.fighter(action.by);
  const stalking = play.state.phase === "stalking";
  if (role === "target") {
    if (stalking) refuse("cannot-refuse", `${action.by} cannot refuse the attempt, or flee before knowing of it.`);
    flee(play, action);
  } else if (role === "assassin" && (!stalking || hasStruck(play.state))) {
    refuse("cannot-refuse", `${action.by} is exposed, and can only get away by an escape roll.`);
  } else leave(play, action.by);
}

export function passInAttempt(play: DeskPlay, by: string): void {
  const fighter = play.fighter(by);
  const assassins = unseenBy(play.state, fighter);
  const mayStrike = play.state.phase === "stalking" && fighter.role === "assassin" && fighter.status === "in";
  if (assassins.length > 0) play.emit({ kind: "perception-waived", by, assassins });
  else if (mayStrike && !fighter.hadFirstStrike) giveUpGo(play, by);
  else refuse("out-of-turn", `${by} has no roll to give up.`);
}
