import { refuse } from "../../../basics/refusal.ts";
import { sum } from "../../../dice/source.ts";
import { SPOTS_AT } from "../ranks.ts";
import type { Doing } from "../steps.ts";
import { aim, landBlow } from "./blows.ts";
import { rollDice } from "./dice.ts";
import type { Play } from "./play.ts";
import { type Fighter, principals, type State, withRole } from "./state.ts";

const HITS_AT = 25;
const KILLS_AT = 20;

export function readyGuards(state: State): Fighter[] {
  return withRole(state, "guard").filter(({ out }) => out === undefined);
}

/** What the fight waits for, as a sentence for someone who tried something else. */
export function awaited(state: State): string {
  const { assassin, target } = principals(state);
  switch (state.stage) {
    case "initiative":
      return "Initiative is not settled yet.";
    case "perception":
      return `The initiative is tied, so ${target.name} rolls perception.`;
    case "strike":
      return `It is for ${assassin.name} to roll the Death Strike.`;
    case "choice":
      return `It is for ${target.name} to flee, fight or call the bodyguards.`;
    case "unseen":
      return `It is for ${assassin.name} to flee or fight.`;
    case "fight":
      return `It is ${state.waiting[0]}'s turn to attack.`;
  }
}

function requireStage(state: State, by: string, stages: Partial<Record<State["stage"], Fighter["role"]>>): void {
  if (state.type !== "assassination") {
    refuse("not-an-assassination", "That step belongs to an assassination; to give up another fight, forfeit.");
  }
  const role = stages[state.stage];
  if (role === undefined || withRole(state, role)[0]?.name !== by) refuse("out-of-turn", awaited(state));
}

export function perceive(play: Play, by: string): void {
  requireStage(play.state, by, { perception: "target" });
  const rank = play.fighter(by).rank ?? play.desk.assume("unranked");
  const [face] = play.desk.roll("perception", 1, 20) as [number];
  play.record({ kind: "perception", by, face, rank, needs: SPOTS_AT[rank] });
  play.record({ kind: "stage", stage: face >= SPOTS_AT[rank] ? "choice" : "strike" });
}

export function strike(play: Play, action: Doing<"death-strike">): void {
  const { by } = action;
  const { state } = play;
  requireStage(state, by, { strike: "assassin" });
  const { assassin } = principals(state);
  const target = aim(play, assassin, action.target);
  const pool = rollDice(play, { fighter: assassin, before: state, rearming: false }, "death-strike");
  const faces = [...pool.faces];
  const result = faces.every((face) => face >= KILLS_AT) ? "kill" : sum(faces) >= HITS_AT ? "hit" : "botch";
  play.record({ kind: "strike", by, target: target.name, faces, result });
  if (result === "botch") play.record({ kind: "stage", stage: "choice" });
  if (result !== "hit") return;
  landBlow(play, { by, ability: "death-strike", pools: [pool] }, target);
  play.record({ kind: "order", order: [by, target.name] });
}

function endInEscape(play: Play, reason: string): void {
  const rule = "An assassin who has been seen goes home empty-handed, and may not try again.";
  play.record({ kind: "end", ending: { outcome: "escape", winners: [], reason, rule } });
}

export function flee(play: Play, by: string): void {
  const { state } = play;
  // The assassin's flight may be written out even where the house takes it for granted.
  const gone = state.stage === "unseen" && state.ending?.outcome === "escape";
  if (state.ending !== undefined && !gone) refuse("fight-over", "The fight is already over.");
  requireStage(state, by, { choice: "target", unseen: "assassin" });
  play.record({ kind: "chose", by, choice: "flee" });
  if (!gone) endInEscape(play, `${by} fled, so there is no match.`);
}

export function standAndFight(play: Play, by: string): void {
  requireStage(play.state, by, { choice: "target", unseen: "assassin" });
  play.record({ kind: "chose", by, choice: "fight" });
  if (play.state.stage === "unseen") fightGuards(play, "assassin");
  else play.record({ kind: "order", order: [by, principals(play.state).assassin.name], opening: "new-initiative" });
}

export function callGuards(play: Play, by: string): void {
  requireStage(play.state, by, { choice: "target" });
  if (readyGuards(play.state).length === 0) refuse("no-bodyguards", `${by} has no bodyguards here: flee or fight.`);
  const assassin = principals(play.state).assassin.name;
  const [face] = play.desk.roll("bodyguards", 1, 20) as [number];
  const first = face <= 6 ? "guards" : face <= 13 ? "assassin" : "unseen";
  play.record({ kind: "guards", by, assassin, face, first });
  if (first !== "unseen") {
    fightGuards(play, first);
    return;
  }
  play.record({ kind: "stage", stage: "unseen" });
  if (play.desk.assume("unseenAssassin") === "flees")
    endInEscape(play, `The bodyguards did not see ${assassin}, who fled.`);
}

function fightGuards(play: Play, first: "guards" | "assassin"): void {
  const assassin = principals(play.state).assassin.name;
  const guards = readyGuards(play.state).map(({ name }) => name);
  const order = first === "guards" ? [...guards, assassin] : [assassin, ...guards];
  play.record({ kind: "order", order, opening: guards.length > 1 ? "new-initiative" : undefined });
}
