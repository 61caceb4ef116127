import type { Place } from "../../../basics/refusal.ts";
import { type Lion, lionNamed, standing } from "../state.ts";
import { timerWaived } from "../timer.ts";
import { readGoingOn, waiveAll } from "./agreements.ts";
import type { Move } from "./bouts.ts";
import type { Entrant } from "./entrants.ts";
import { hasDice } from "./lines.ts";
import { type Placed, placePools } from "./placing.ts";
import { fitOf } from "./sequence.ts";
import { confirms, type Sitting, stopClock } from "./sitting.ts";
import { forfeitIn } from "./talk.ts";
import { throwOf } from "./throws.ts";

export function bringIn(sitting: Sitting, { name, sheet }: Entrant, place: Place): void {
  const { fight, refused } = sitting;
  const waived = timerWaived(fight.state) && fight.state.terms.deadlineHours > 0;
  if (fight.observe({ ...sheet, by: name, do: "join" }, [], place) !== undefined) refused.add(name);
  else if (waived) waiveAll(sitting, place);
}

/** Has the fight observe each post, and says whether it got to the last: a missing post stops it. */
export function walk(sitting: Sitting): boolean {
  const { fight, moves, toCome, refused, entrants } = sitting;
  let { gaps } = moves[0] as Move;
  let weighed: unknown;
  for (const move of moves) {
    const own = toCome.get(move.lion);
    if (own?.at(-1) === move) own.pop();
    if (fight.ending?.outcome === "default" && fight.ending !== weighed && move.fights && hasDice(move)) {
      weighed = fight.ending;
      readGoingOn(sitting, move);
    }
    const isIn = (): boolean => fight.state.lions.some(({ name }) => name === move.lion);
    if (fight.ending === undefined && move.fights && !isIn() && !refused.has(move.lion)) {
      bringIn(sitting, entrants.get(move.lion) as Entrant, move.place);
    }
    if (!isIn()) continue;
    const afterGap = move.gaps > gaps;
    if (afterGap) stopClock(sitting, move.place);
    if (move.fights) gaps = move.gaps;
    if (!take(sitting, lionNamed(fight.state, move.lion), move, afterGap)) return false;
  }
  return true;
}

function take(sitting: Sitting, lion: Lion, move: Move, afterGap: boolean): boolean {
  const { fight, reading } = sitting;
  const { place, at } = move;
  if (fight.ending !== undefined || lion.left !== undefined) {
    if (move.fights && move.rolls.length > 0) afterTheEnd(sitting, lion, move);
  } else if (forfeits(sitting, lion, move)) {
    // With posts missing, the round of a forfeit is not known.
    if (afterGap) return false;
    fight.observe({ by: lion.name, do: "forfeit", at }, [], place);
  } else if (!move.fights) {
    // Before any dice, an answer in character keeps a challenge alive even with no footer.
    if (fight.state.reached === 0 && move.words >= fight.state.terms.minWords) stopClock(sitting, place);
  } else if (move.round === 0 || (move.round === undefined && !hasDice(move) && !move.labelled)) {
    if (move.rolls.length > 0)
      reading.note({ code: "round-zero", message: `${lion.name}'s dice in round 0 do not count.`, ...place });
    fight.observe({ by: lion.name, do: "challenge", at, words: wordsOf(sitting, move) }, [], place);
  } else return takePost(sitting, lion, move, afterGap);
  return true;
}

function takePost(sitting: Sitting, lion: Lion, move: Move, afterGap: boolean): boolean {
  const { fight, reading, entrants } = sitting;
  const { place, at } = move;
  const fit = fitOf(sitting, lion, move, afterGap);
  if (fit === "repeat" && move.rolls.length > 0) {
    const message = `${lion.name} posts round ${move.round} a second time. Only the first counts.`;
    reading.finding({ code: "out-of-turn", message, fighter: lion.name, ...place });
  }
  if (fit !== "counts" || fight.ending !== undefined) return fit !== "hole";
  const placed: Placed = entrants.get(lion.name)?.posts.get(move) ?? placePools(move, (ways) => ways[0]);
  const { pools, credits } = throwOf(move, placed, lion, reading);
  fight.observe(
    { by: lion.name, do: placed.escapes ? "escape" : "post", at, words: wordsOf(sitting, move), credits },
    pools,
    place,
  );
  return true;
}

function forfeits(sitting: Sitting, lion: Lion, move: Move): boolean {
  // A lion that rolls again was still fighting, whatever it said.
  if (sitting.toCome.get(lion.name)?.some(({ rolls }) => rolls.length > 0)) return false;
  const said = forfeitIn(
    move,
    standing(sitting.fight.state).map(({ name }) => name),
  );
  if (said === "plain") return true;
  const diceless = move.fights && (move.round ?? 0) > 0 && !move.labelled && !hasDice(move);
  if (said === undefined && !diceless) return false;
  // A challenge may well tell the other lion to yield.
  if (move === sitting.moves[0] || (lion.posts >= sitting.fight.state.rounds && !move.fights)) return false;
  return confirms(sitting, "forfeit", move.place, `Does ${lion.name} forfeit in this post?`, "yes");
}

function wordsOf(sitting: Sitting, { words, doubtfulWords, place, lion }: Move): number {
  const { minWords } = sitting.fight.state.terms;
  if (words >= minWords || words + doubtfulWords < minWords) return words;
  const ask = `${lion}'s post has ${words} words, or ${words + doubtfulWords} with its asides and joined words. Does it meet the ${minWords}?`;
  return confirms(sitting, "words", place, ask, "yes") ? words + doubtfulWords : words;
}

function afterTheEnd({ fight, reading }: Sitting, lion: Lion, { place }: Move): void {
  if (fight.ending?.outcome === "win" && lion.left === undefined) {
    const message = `${lion.name} rolls again after the last round. It does not count.`;
    reading.finding({ code: "out-of-turn", message, fighter: lion.name, ...place });
    return;
  }
  const after = fight.ending === undefined || lion.left !== undefined ? `${lion.name} was out` : "the fight ended";
  reading.note({ code: "after-the-end", message: `${lion.name}'s posts after ${after} do not count.`, ...place });
}
