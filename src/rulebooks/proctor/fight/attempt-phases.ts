/** How an assassination or a kidnap moves along before it comes to an open fight. */
import { listOf } from "../../../basics/wording.ts";
import type { Role } from "../sheet.ts";
import { type Fighter, isDecided, namesOf, type State, sideOf, standing } from "../state.ts";
import { lastStanding } from "./endings.ts";
import type { Play } from "./play.ts";

export function playing(state: State, role: Role): Fighter[] {
  return standing(state).filter((fighter) => fighter.role === role);
}

export function hasStruck(state: State): boolean {
  return state.fighters.some(({ attackedIn }) => attackedIn > 0);
}

/** The assassins for whom a target or bodyguard still has a perception roll. There is none after a strike. */
export function unseenBy(state: State, { role, status, lookedFor }: Fighter): string[] {
  if (role === "assassin" || status !== "in" || hasStruck(state)) return [];
  return namesOf(playing(state, "assassin")).filter((name) => !lookedFor.includes(name));
}

/** The target, and any bodyguard who knows of the attempt. */
export function mayChoose(state: State, { role, status, aware }: Fighter): boolean {
  return status === "in" && (role === "target" || (role === "bodyguard" && (aware || hasStruck(state))));
}

export function advanceAttempt(play: Play): void {
  subdue(play);
  const { state } = play;
  const assassins = playing(state, "assassin");
  const target = state.fighters.find(({ role }) => role === "target");
  const gone = state.fighters.filter(({ role, status }) => role === "assassin" && ["escaped", "left"].includes(status));
  if (assassins.length === 0 && gone.length > 0) {
    play.end({ outcome: "escape", winners: [], reason: `${listOf(namesOf(gone))} got away.` });
  } else if (target !== undefined && target.status !== "in" && assassins[0] !== undefined) {
    endWithoutTarget(play, target, assassins[0]);
  } else if (isDecided(state)) play.end(lastStanding(state));
  else if (state.phase === "stalking") {
    const exposed =
      state.fighters.some(({ aware }) => aware) || assassins.every(({ hadFirstStrike }) => hadFirstStrike);
    if (exposed) play.emit({ kind: "phase", phase: "escaping" });
  } else if (state.phase === "escaping" && assassins.every(({ cornered }) => cornered)) {
    play.emit({ kind: "phase", phase: "choosing" });
  }
}

function subdue(play: Play): void {
  const [target] = playing(play.state, "target");
  if (play.state.type !== "kidnap" || target === undefined || !hasStruck(play.state)) return;
  if (target.damage * 2 < target.health) return;
  const rule = "A kidnapper's first strike subdues a target at half health.";
  play.emit({ kind: "out", name: target.name, dead: false, subdued: true, rule });
}

function endWithoutTarget(play: Play, { name, status, dead }: Fighter, assassin: Fighter): void {
  const winners = namesOf(sideOf(play.state, assassin.side));
  if (status === "out") {
    play.end({ outcome: "win", winners, reason: `The first strike ${dead ? "killed" : "subdued"} ${name}.` });
  } else {
    play.end({
      outcome: "default",
      winners,
      reason: `${name} was disqualified.`,
      rule: "A disqualified fighter loses.",
    });
  }
}
