import { aimIn } from "../../common/chat-room/aim.ts";
import { whoIsLabelled } from "../../common/chat-room/nicknames.ts";
import { opponentsOf, standing } from "../fight/state.ts";
import { type Guess, guessesAt, tried } from "./guesses.ts";
import { namedIn } from "./lineup.ts";
import type { Move } from "./moves.ts";
import type { Walk } from "./walk.ts";
import type { Rolled } from "./ways.ts";

/** Whom the words aim at, or else everyone whom they could. */
function targetsOf(walk: Walk, { by, words, lines }: Move): string[] {
  const opponents = opponentsOf(walk.state, walk.fighter(by)).map(({ name }) => name);
  const everyone = walk.state.fighters.map(({ name }) => name);
  const tagged = whoIsLabelled(words.declared?.target ?? "", everyone);
  if (words.declared?.target !== undefined && tagged.length === 1) return tagged;
  if (opponents.length === 1) return opponents;
  const { clarity, victims } = aimIn(lines.map(({ text }) => text).join("\n"), by, walk.scene.sighting.bout.names);
  if (clarity === "plain" || (clarity === "likely" && opponents.includes(victims[0] ?? ""))) return victims;
  return [...new Set([...victims.filter((name) => opponents.includes(name)), ...opponents])];
}

/** Every reading of a fight comes by most of the same positions, and guessing is most of its work. */
const guessed = new WeakMap<object, Map<string, Guess[]>>();
const MOST_KEPT = 2000;

/** The guesses at these deeds, one for each target that they could have. */
export function aimGuesses(walk: Walk, move: Move, deeds: readonly Rolled[]): Guess[] {
  const kept = guessed.get(walk.scene.sighting) ?? new Map<string, Guess[]>();
  guessed.set(walk.scene.sighting, kept);
  const { options: _, ...position } = walk.state;
  const key = JSON.stringify([move.by, move.last, move.pools, move.lines.map(({ text }) => text), deeds, position]);
  let guesses = kept.get(key);
  if (guesses === undefined) {
    const targets = targetsOf(walk, move);
    guesses = deeds.flatMap((deed) => aimGuess(walk, move, deed, targets));
    if (kept.size < MOST_KEPT) kept.set(key, guesses);
  }
  return guesses;
}

function aimGuess(walk: Walk, move: Move, deed: Rolled, targets: readonly string[]): Guess[] {
  const guesses = targets.flatMap((target, index) =>
    guessesAt(walk, move, deed, target).flatMap((guess) => {
      const aimed = "target" in guess.action && guess.action.target !== undefined;
      if (!aimed) return index === 0 ? [guess] : [];
      return [targets.length > 1 ? { ...guess, label: `${guess.label} at ${target}` } : guess];
    }),
  );
  return deed === "cast" ? guesses.flatMap((guess) => withPatients(walk, move, guess)) : guesses;
}

/** Healing goes to the mage, unless a tag or the words name a friend. */
function withPatients(walk: Walk, move: Move, guess: Guess): Guess[] {
  const { action } = guess;
  if (action.do !== "cast" || action.effect !== "heal") return [guess];
  const { side } = walk.fighter(move.by);
  const friends = standing(walk.state).filter((each) => each.side === side && each.name !== move.by);
  const { declared, action: told } = move.words;
  const named = namedIn(walk.scene, declared === undefined ? told : (declared.target ?? ""));
  const healed = friends
    .filter(({ name }) => named.includes(name))
    .map(({ name }) => tried(walk, { ...guess, action: { ...action, target: name }, label: `${guess.label} ${name}` }));
  return declared !== undefined && healed.length > 0 ? healed : [...healed, guess];
}
