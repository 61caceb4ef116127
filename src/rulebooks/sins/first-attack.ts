import { refuse } from "../../basics/refusal.ts";
import { findFighter } from "../../referee/setup.ts";
import { type Event, type SinsAction, type SinsDesk, type State, sidesOf } from "./state.ts";

export const GUESS_DIE = 100;

export function guess(state: State, by: string, number: number, desk: SinsDesk): Event[] {
  const [own, theirs] = sidesOf(state, by);
  if (state.next !== null) refuse("out-of-turn", "The first attack is already decided.");
  if (own.guess !== null) refuse("out-of-turn", `${by} has already guessed ${own.guess}.`);
  if (theirs.guess === number) {
    refuse("same-guess", `${theirs.name} has already guessed ${number}, so ${by} must pick another number.`);
  }
  const guessed: Event = { kind: "guess", by, number };
  if (theirs.guess === null) return [guessed];

  const faces: number[] = [];
  let [ownMiss, theirMiss] = [0, 0];
  while (ownMiss === theirMiss) {
    const [face = 0] = desk.roll("first attack", 1, GUESS_DIE);
    faces.push(face);
    [ownMiss, theirMiss] = [Math.abs(number - face), Math.abs(theirs.guess - face)];
  }
  const exact = Math.min(ownMiss, theirMiss) === 0;
  const surprise = exact && (faces.length === 1 || desk.assume("exactOnReroll"));
  return [guessed, { kind: "first-attack", faces, next: ownMiss < theirMiss ? by : theirs.name, surprise }];
}

export function takeUp(state: State, action: SinsAction & { do: "take-up" }): Event[] {
  if (state.next !== null) refuse("already-begun", "The match has begun, so it cannot be taken up from elsewhere.");
  const names = state.fighters.map(({ name }) => name);
  const standings = action.standings.map(({ name, health, mana, buffer = 0 }) => {
    const [fighter] = sidesOf(state, findFighter(names, name));
    return { name: fighter.name, health: health ?? fighter.health, mana: mana ?? fighter.mana, buffer };
  });
  if (standings.filter(({ health }) => health === 0).length > 1) {
    refuse("invalid-position", "Both fighters cannot be at 0 HP: the match ends when the first falls.");
  }
  return [{ kind: "taken-up", next: findFighter(names, action.next), surprise: action.surprise, standings }];
}
