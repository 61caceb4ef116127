/** Settles what a turn's roll was for and at whom, and plays it. */
import { listOf } from "../../../basics/wording.ts";
import { ABILITY_NAMES, abilities, makeSet } from "../abilities.ts";
import { diceNow } from "../fight/dice.ts";
import { type State, standing } from "../fight/state.ts";
import { type Guess, ROLLED, type Rolled } from "./guesses.ts";
import type { Move } from "./moves.ts";
import { isRolled, openDeeds, openWays } from "./narrowing.ts";
import { aimGuess } from "./targets.ts";
import { gapAfter, spokenBy } from "./timeline.ts";
import type { Walk } from "./walk.ts";

const WRONG_DICE = "the wrong dice";

export function playMove(walk: Walk, move: Move): void {
  const { by, place } = move;
  const guess = settle(walk, move);
  if (guess === undefined) {
    reportWrongDice(walk, move);
    keepWords(walk, move);
    return;
  }
  if (guess.after !== undefined) for (const step of guess.learning) walk.take(step, [], place);
  const refusal = walk.take(guess.action, guess.pools, place);
  if (refusal?.code === "invalid-target") walk.take({ by, do: "pass" }, [], place);
  else if (refusal !== undefined) keepWords(walk, move);
}

/** A roll that did not count may be rolled again, with no need to tell the action twice. */
function keepWords(walk: Walk, { by, lines, last }: Move): void {
  walk.faulted.add(by);
  if (walk.throws[last + 1]?.by === by) walk.retold.set(last + 1, lines);
}

function reportWrongDice(walk: Walk, { by, pools, place }: Move): void {
  const fighter = walk.fighter(by);
  const own = abilities().filter((kind) => fighter.dice[kind] !== undefined);
  const due = own.map((kind) => `${ABILITY_NAMES[kind]} ${makeSet(diceNow(walk.state, fighter, kind))}`);
  const rolled = listOf(pools.map(({ faces, sides }) => `${faces.length}d${sides}`));
  const message = `${by} rolled ${rolled}, which fits no action now${due.length > 0 ? ` (${by} has ${listOf(due)})` : ""}. It does not count.`;
  walk.fault({ code: "wrong-dice", fighter: by, message, ...place });
}

function settle(walk: Walk, move: Move): Guess | undefined {
  const { words, by } = move;
  const declared = words.declared !== undefined && isRolled(words.declared.deed) ? words.declared.deed : undefined;
  const stated: Rolled | undefined = move.pools.length > 1 ? "combat" : declared;
  const deeds = stated === undefined ? (Object.keys(ROLLED) as Rolled[]) : [stated];
  const all = deeds.flatMap((deed) => aimGuess(walk, move, deed));
  const legal = all.filter(({ after }) => after !== undefined);
  const waysOf = (deed: Rolled, from: readonly Guess[]): Guess[] =>
    openWays(
      from.filter((guess) => guess.deed === deed),
      words,
    );
  if (stated !== undefined) {
    const ways = waysOf(stated, all);
    const allowed = ways.filter(({ after }) => after !== undefined);
    if (allowed.length > 0) return pick(walk, move, allowed, words.declared === undefined ? legal : [], []);
    return ways[0]?.refusal === "no-such-dice" ? undefined : ways[0];
  }
  const open = openDeeds(walk, move, legal);
  const guesses = open.flatMap((deed) => waysOf(deed, legal));
  const unproven =
    guesses.every(({ learning, deed }) => learning.length > 0 && !words.told.includes(deed)) &&
    walk.fighter(by).dice.combat !== undefined;
  // The words name a deed that the rules refuse here, though the dice are its own.
  const barred = all.find(
    ({ deed, refusal }) =>
      words.named.includes(deed) &&
      !open.includes(deed) &&
      deed !== "dodge" &&
      refusal !== undefined &&
      refusal !== "no-such-dice",
  );
  if (guesses.length === 0 || (unproven && isRolledAgain(walk, move))) return barred ?? forbidden(all, move);
  const rivals = legal.filter(({ deed, learning }) => open.includes(deed) || learning.length === 0);
  return pick(walk, move, guesses, rivals, unproven || barred !== undefined ? [WRONG_DICE] : []);
}

/** A guess that has the right dice and breaks another rule, so that the finding can name that rule. */
function forbidden(all: readonly Guess[], { words, pools }: Move): Guess | undefined {
  const struck = pools[0]?.faces.length === 3 ? ["death-strike"] : [];
  return all.find(
    ({ deed, refusal }) =>
      [...words.told, ...struck].includes(deed) &&
      !["wrong-dice", "no-such-dice", "not-disarmed", undefined].includes(refusal),
  );
}

/** The same fighter rolls again before anyone else has said or rolled anything that could be a turn. */
function isRolledAgain(walk: Walk, { by, last }: Move): boolean {
  const next = walk.throws[last + 1];
  if (next?.by !== by) return false;
  return walk.state.fighters.every(({ name }) =>
    spokenBy(name, next.gap).every(({ text }) => /wrong|oops|sorry|re-?roll/i.test(text)),
  );
}

/**
 * The one guess that the score and the next roll bear out, or else a question. When they bear out none,
 * the rivals that the words spoke against come back into it.
 */
function pick(
  walk: Walk,
  move: Move,
  guesses: readonly Guess[],
  rivals: readonly Guess[],
  more: readonly string[],
): Guess | undefined {
  const borneOut = (guess: Guess): boolean => guess.after !== undefined && fitsWhatFollows(walk, move, guess.after);
  const likely = guesses.filter(borneOut);
  const open = likely.length > 0 ? likely : [...guesses, ...rivals.filter(borneOut)];
  const outcomes = new Set(open.length > 1 ? open.map(({ after }) => JSON.stringify(after)) : []);
  if (outcomes.size < 2 && more.length === 0) return open[0];
  const rolled = move.pools.flatMap(({ faces }) => faces).join(" ");
  const choice = walk.choose({
    topic: "roll",
    place: move.place,
    ask: `What was ${move.by}'s roll of ${rolled} for?`,
    choices: [...open.map(({ label }) => label), ...more],
  });
  return open.find(({ label }) => label === choice);
}

function fitsWhatFollows(walk: Walk, { by, last }: Move, after: State): boolean {
  const { timeline } = walk.scene;
  const next = walk.throws[last + 1];
  const held = after.fighters.find(({ name, heldIn }) => name === next?.by && heldIn !== walk.fighter(name).heldIn);
  if (
    held !== undefined &&
    held.name !== by &&
    after.waiting[0] !== held.name &&
    spokenBy(by, next?.gap ?? []).length === 0
  )
    return false;
  const scores = gapAfter(timeline, last).find((line) => line.scores)?.scores;
  if (scores !== undefined) return walk.scores.agrees(after, scores);
  // Between two fighters the score often comes once a round. Only a spell would change both figures.
  if (next === undefined || next.by === by || standing(walk.state).length > 2) return true;
  const later = gapAfter(timeline, last + 1).find((line) => line.scores)?.scores;
  const mage =
    walk.fighter(next.by).dice.magic !== undefined || walk.wordsIn(spokenBy(next.by, next.gap)).hinted.includes("cast");
  return later === undefined || mage || walk.scores.agrees(after, later, next.by);
}
