/** Settles what a turn's roll was for and at whom, and plays it. */
import { listOf } from "../../../basics/wording.ts";
import { ABILITY_NAMES, abilities, makeSet } from "../abilities.ts";
import { diceNow } from "../fight/dice.ts";
import type { Deed } from "./declarations.ts";
import { fitsNextDice, fitsWhatFollows, rollsForeseen } from "./follows.ts";
import { type Guess, withOtherDice } from "./guesses.ts";
import type { Move } from "./moves.ts";
import { isRolled, openDeeds, openWays } from "./narrowing.ts";
import { aimGuesses } from "./targets.ts";
import { spokenBy } from "./timeline.ts";
import type { Walk } from "./walk.ts";
import { ROLLED, type Rolled } from "./ways.ts";
import type { Words } from "./words.ts";

const WRONG_DICE = "the wrong dice";
const MOST_RANKED = 6;

export function playMove(walk: Walk, move: Move): void {
  const { by, place } = move;
  const guess = settle(walk, move);
  if (guess === undefined) {
    reportWrongDice(walk, move);
    keepWords(walk, move);
    return;
  }
  if (guess.refusal !== "wrong-dice") for (const step of guess.learning) walk.take(step, [], place);
  const refusal = walk.take(guess.action, guess.pools, place);
  if (refusal?.code === "invalid-target") walk.take({ by, do: "pass" }, [], place);
  // What is rolled in place of a forbidden Death Strike is another attack.
  else if (refusal?.code === "no-death-strike") walk.faulted.add(by);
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
  const { declared } = move.words;
  if (declared !== undefined && isRolled(declared.deed)) {
    return settleStated(walk, move, move.pools.length > 1 ? "combat" : declared.deed, true);
  }
  return move.pools.length > 1 ? settleStated(walk, move, "combat", false) : settleTold(walk, move);
}

const isLegal = ({ after }: Guess): boolean => after !== undefined;

function settleStated(walk: Walk, move: Move, deed: Rolled, declared: boolean): Guess | undefined {
  const all = aimGuesses(walk, move, [deed]);
  const ways = openWays(all, deed, move.words);
  if (ways.some(isLegal)) return pick(walk, move, ways.filter(isLegal), declared ? [] : all, []);
  const anew = declared ? [] : withOtherDice(walk, move, ways);
  if (anew.length > 0) return pick(walk, move, anew, [], [WRONG_DICE]);
  return ways[0]?.refusal === "no-such-dice" || ways[0]?.learning.length ? forbidden(ways, [deed]) : ways[0];
}

function settleTold(walk: Walk, move: Move): Guess | undefined {
  const { words, by, pools } = move;
  const all = aimGuesses(walk, move, Object.keys(ROLLED) as Rolled[]);
  const legal = all.filter(isLegal);
  const open = openDeeds(walk, move, legal);
  const guesses = open.flatMap((deed) => openWays(legal, deed, words));
  const thirdHold = all.find(({ refusal }) => refusal === "too-many-holds");
  if (thirdHold && words.named.includes("cast") && words.spells.join() === "hold") return thirdHold;
  // The words name a deed that the rules refuse here, or for which these are not the dice.
  const unmet = words.named.filter((deed) => isRolled(deed) && !open.includes(deed));
  const barred = all.find(({ deed, refusal }) => unmet.includes(deed) && refusal !== "no-such-dice");
  const misfits = all.some(
    ({ deed, refusal }) => refusal === "wrong-dice" && deed !== "death-strike" && deed !== "dodge",
  );
  const ordinary = open.length === 1 && open[0] === "combat";
  const unproven =
    misfits &&
    !ordinary &&
    !isOpeningStrike(walk, move, open) &&
    guesses.every(({ learning, deed }) => learning.length > 0 && !words.told.includes(deed));
  const struck: Deed[] = pools[0]?.faces.length === 3 ? ["death-strike"] : [];
  const faulty = open.some((deed) => words.told.includes(deed))
    ? undefined
    : forbidden(all, [...words.told, ...struck]);
  if (faulty !== undefined && guesses.every(({ learning }) => learning.length > 0)) return faulty;
  if ((guesses.length === 0 || unproven) && isRolledAgain(walk, move)) return barred;
  const anew = unproven ? withOtherDice(walk, move, all) : [];
  if (guesses.length + anew.length === 0) return barred;
  if (unproven && words.plain && words.told.length === 0) walk.puzzling.add(by);
  const rivals = legal.filter(({ deed, learning }) => open.includes(deed) || learning.length === 0 || isVague(words));
  return pick(
    walk,
    move,
    [...guesses, ...anew],
    rivals,
    unproven || (barred && open.every((deed) => deed !== "cast")) ? [WRONG_DICE] : [],
  );
}

/** Three dice that open a death match, with sides that the fighter never rolls again. */
function isOpeningStrike(walk: Walk, move: Move, open: readonly Rolled[]): boolean {
  if (open[0] !== "death-strike" || isRolledAgain(walk, move)) return false;
  return walk.throws
    .slice(move.last + 1)
    .every(({ by, pool }) => by !== move.by || pool.sides !== move.pools[0]?.sides);
}

/** The fighter does something, but no word of it is known. */
function isVague({ action, plain, told }: Words): boolean {
  return action !== "" && !plain && told.length === 0;
}

/** A guess that has the right dice and breaks another rule, so that the finding can name that rule. */
function forbidden(guesses: readonly Guess[], deeds: readonly Deed[]): Guess | undefined {
  const aboutDice = ["wrong-dice", "no-such-dice", "not-disarmed", "no-dice-left", undefined];
  const closed = (deed: Rolled): boolean => guesses.every((guess) => guess.deed !== deed || !isLegal(guess));
  return guesses.find(({ deed, refusal }) => deeds.includes(deed) && closed(deed) && !aboutDice.includes(refusal));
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
  const borneOut = ({ after }: Guess): boolean => after !== undefined && fitsWhatFollows(walk, move, after);
  const likely = guesses.filter(borneOut);
  // A question about vague words must offer whatever they could have been.
  const widened = likely.length === 0 || (likely.length > 1 && isVague(move.words));
  const told = [...new Set([...(likely.length > 0 ? likely : guesses), ...(widened ? rivals.filter(borneOut) : [])])];
  const left = bySpellsWork(walk, move, told, rivals.filter(({ deed }) => deed === "cast").filter(borneOut));
  const rank = new Map(
    left.map((guess) => [guess, left.length > 1 && guess.after ? rollsForeseen(walk, move, guess.after) : 0]),
  );
  const open = left.toSorted((a, b) => (rank.get(b) ?? 0) - (rank.get(a) ?? 0));
  const outcomes = new Set(open.length > 1 ? open.map(({ after }) => JSON.stringify(after)) : []);
  if (outcomes.size < 2 && more.length === 0) return open[0];
  const rolled = move.pools.flatMap(({ faces }) => faces).join(" ");
  // Beyond the likeliest few, a long list is easier to search kind by kind.
  const listed = open.length > MOST_RANKED ? [...new Set([...open.slice(0, 1), ...left])] : open;
  const choice = walk.choose({
    topic: "roll",
    place: move.place,
    ask: `What was ${move.by}'s roll of ${rolled} for?`,
    choices: [...listed.map(({ label }) => label), ...more],
  });
  return open.find(({ label }) => label === choice);
}

/** The next dice show what a spell did. Against its words they raise a question; with sheets they settle one. */
function bySpellsWork(walk: Walk, move: Move, guesses: Guess[], spells: readonly Guess[]): Guess[] {
  if (guesses.some(({ deed }) => deed !== "cast")) return guesses;
  const fits = ({ after }: Guess): boolean => after !== undefined && fitsNextDice(walk, move, after);
  const fitting = guesses.filter(fits);
  if (fitting.length === 0) return [...new Set([...guesses, ...spells.filter(fits)])];
  return walk.state.fighters.every(({ name }) => walk.hasSheet(name)) ? fitting : guesses;
}
