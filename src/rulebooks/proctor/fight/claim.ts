import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import type { Go } from "../events.ts";
import { type Fighter, isDecided, namesOf } from "../state.ts";
import { moveOn } from "./move-on.ts";
import { type DeskPlay, Play } from "./play.ts";
import { awaited, goOf, mayGo, outrun, owingInitiative } from "./turns.ts";

const GO_NAMES: Record<Go, string> = {
  turn: "turn",
  "honor-strike": "honor strike",
  "extra-roll": "extra roll",
  "first-strike": "first strike",
};

export function nameOfGo(go: Go): string {
  return GO_NAMES[go];
}

/** Says why a fighter is out of turn, or nothing if they are not. One who cannot act at all is refused. */
export function outOfTurn(play: DeskPlay, name: string): string | undefined {
  if (play.state.phase === "initiative") {
    const owing = listOf(namesOf(owingInitiative(play.state)));
    refuse("out-of-turn", `The order is not settled: ${owing} must roll initiative first.`);
  }
  if (play.state.phase !== "fighting") refuse("out-of-turn", `${name} cannot do that until it comes to an open fight.`);
  if (mayGo(play.state, name)) return undefined;
  letLapse(play, name);
  const { state } = play;
  if (mayGo(state, name)) return undefined;
  const { status, honorStrike } = play.fighter(name);
  if (status !== "in" && honorStrike === undefined) refuse("out-of-turn", `${name} is no longer in the match.`);
  const whose = awaited(state).map((fighter) => `${fighter.name}'s ${nameOfGo(goOf(state, fighter))}`);
  const message = `It is ${listOf(whose, "or")}, not ${name}'s.`;
  return status === "in" && isDecided(state) ? refuse("out-of-turn", message) : message;
}

/** Refuses a fighter whose go it is not, and says what their go is. */
export function requireTurn(play: DeskPlay, name: string): Go {
  const why = outOfTurn(play, name);
  return why === undefined ? goOf(play.state, play.fighter(name)) : refuse("out-of-turn", why);
}

/** A fighter whose place on the list was not known takes it by acting. */
export function takePlace(play: Play, by: string): void {
  const { order, phase } = play.state;
  if (phase !== "fighting" || order.includes(by)) return;
  const next = awaited(play.state).find(({ extraDice }) => extraDice === undefined);
  const place = next === undefined ? -1 : order.indexOf(next.name);
  play.emit({ kind: "placed", by, place: place < 0 ? order.length : place });
}

export function useGo(play: Play, by: string): Go {
  const go = goOf(play.state, play.fighter(by));
  takePlace(play, by);
  play.emit({ kind: "go", by, go });
  return go;
}

export function giveUpGo(play: Play, by: string): void {
  play.emit({ kind: "passed", by, go: useGo(play, by) });
}

/** Passes over rolls that their owners were free not to make, if that brings the turn to this fighter. */
function letLapse(play: DeskPlay, name: string): void {
  const trial = new Play(play.state, play.desk);
  while (!mayGo(trial.state, name)) {
    const [next] = awaited(trial.state);
    if (trial.state.ending !== undefined || next === undefined || !mayLapse(trial, next)) return;
    giveUpGo(trial, next.name);
    moveOn(trial);
  }
  for (const event of trial.events) play.emit(event);
}

/** A log shows what was not taken by going on without it. Nobody waits for more from one who has reached the target. */
function mayLapse({ state, desk }: DeskPlay, { extraDice, honorStrike, reroll }: Fighter): boolean {
  if (desk.observed) return extraDice !== undefined || honorStrike !== undefined || reroll !== undefined;
  return extraDice !== undefined && outrun(state) !== undefined && state.options.doubleOnWinningRoll === "lapses";
}
