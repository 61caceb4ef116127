import { refuse } from "../../basics/refusal.ts";
import { counted, listOf } from "../../basics/wording.ts";
import { defaults, type Fault, leave } from "./ending.ts";
import type { Minutes } from "./evolve.ts";
import { escapesLeft, MOST_ESCAPES, nothingThrown, rollEscape, rollPools } from "./rolling.ts";
import { type Lion, type PrideDesk, type State, standing } from "./state.ts";
import type { PrideAction } from "./steps.ts";
import { runTimer } from "./timer.ts";
import { justPosted, mayPost, owing, roundOf } from "./turns.ts";

function shortPost({ terms }: State, { by, words }: PrideAction): Fault | undefined {
  if (words === undefined || words >= terms.minWords) return undefined;
  const rule = `A fight post of under ${counted(terms.minWords, "word")} defaults.`;
  return { code: "short-post", message: `${by}'s post has ${counted(words, "word")}.`, rule };
}

/** What is wrong with a fight post before any die is read. */
function faultsOf(minutes: Minutes, lion: Lion, action: PrideAction, desk: PrideDesk): Fault[] {
  return [runTimer(minutes, lion, action.at, desk), shortPost(minutes.state, action)].flatMap((fault) => fault ?? []);
}

function checkTurn(state: State, lion: Lion, desk: PrideDesk): void {
  if (lion.posts >= state.rounds) refuse("out-of-turn", `${lion.name} has already posted in every round.`);
  const owes = owing(state).some(({ name }) => name === lion.name);
  if (owes && justPosted(state, lion)) desk.assume("postingOrder");
  const awaited = mayPost(state).map(({ name }) => name);
  if (awaited.includes(lion.name)) return;
  const message = `${lion.name} is out of turn: round ${roundOf(state)} waits for ${listOf(awaited)}.`;
  desk.breach({ code: "out-of-turn", message, fighter: lion.name });
}

export function challenge(minutes: Minutes, lion: Lion, action: PrideAction, desk: PrideDesk): void {
  if (lion.posts > 0) refuse("out-of-turn", `${lion.name} has already rolled, so round 0 is over.`);
  const [fault, ...more] = faultsOf(minutes, lion, action, desk);
  if (minutes.state.ending !== undefined) return;
  minutes.add({ kind: "challenged", lion: lion.name, round: 0, at: action.at });
  if (fault !== undefined) defaults(minutes, lion, [fault, ...more], desk);
}

/** A post with dice: an attack, or a try at escaping. */
export function post(minutes: Minutes, lion: Lion, action: PrideAction, desk: PrideDesk): void {
  const escaping = action.do === "escape";
  if (escaping && escapesLeft(lion) === 0) {
    const message = `${lion.name} has used all ${MOST_ESCAPES} escape attempts in this thread, and cannot get away.`;
    desk.breach({ code: "no-escapes-left", message, fighter: lion.name });
  }
  const faults = faultsOf(minutes, lion, action, desk);
  const over = minutes.state.ending !== undefined;
  if (!over) checkTurn(minutes.state, lion, desk);
  // A script need not spell out the dice of a post that cannot count whatever they show.
  const unrolled = desk.blank && (over || faults.length > 0);
  const roll = escaping ? rollEscape : rollPools;
  const { faults: inDice, ...thrown } = unrolled ? nothingThrown() : roll(lion, action.credits ?? {}, desk);
  if (over) return;
  const [fault, ...more] = [...faults, ...inDice];
  const round = lion.posts + 1;
  const hasAllies = standing(minutes.state).some(({ name, side }) => side === lion.side && name !== lion.name);
  const counts = fault === undefined || (hasAllies && desk.assume("defaultingPostRolls") === "stand");
  minutes.add({ kind: "posted", lion: lion.name, round, at: action.at, ...thrown, counts });
  if (fault !== undefined) defaults(minutes, lion, [fault, ...more], desk);
  else if (thrown.escape?.away) {
    const rule = "A lion escapes on an 8 or more.";
    leave(minutes, lion, { how: "escape", why: `${lion.name} escapes.`, rule, round }, desk);
  }
}

export function forfeit(minutes: Minutes, lion: Lion, { at }: PrideAction, desk: PrideDesk): void {
  const late = runTimer(minutes, lion, at, desk);
  if (minutes.state.ending !== undefined) return;
  if (late !== undefined) {
    defaults(minutes, lion, [late], desk, at);
    return;
  }
  const round = Math.max(roundOf(minutes.state), minutes.state.reached);
  const lost = round > 2 || (round === 2 && desk.assume("forfeitInRoundTwo") === "loss");
  const why = `${lion.name} forfeits in round ${round}.`;
  const early =
    round === 1 && desk.assume("earlyForfeit") === "barred"
      ? "is barred from the thread's other fights"
      : "may fight again";
  const rule = lost ? "A forfeit this late is a loss." : `A forfeit this early is no loss, and the lion ${early}.`;
  leave(minutes, lion, { how: lost ? "forfeit" : "withdrew", why, rule, round, clock: at }, desk);
}
