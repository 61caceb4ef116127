import { HOUR } from "../../../basics/calendar.ts";
import { type Lion, standing } from "../state.ts";
import { isOverdue } from "../timer.ts";
import { mayPost } from "../turns.ts";
import type { Move } from "./bouts.ts";
import { confirms, type Sitting } from "./sitting.ts";

/** A post `counts` as its lion's next, is a `repeat` of a round, or comes after a `hole` that ends the reading. */
export type Fit = "counts" | "repeat" | "hole";

/** Whether a footer's round is ahead because posts are missing, rather than by a slip. */
function skipsRounds({ toCome, fight }: Sitting, lion: Lion, move: Move, afterGap: boolean): boolean {
  const expected = lion.posts + 1;
  if ((move.round ?? 0) <= expected) return false;
  const later = (toCome.get(lion.name) ?? []).filter((each) => each !== move);
  const allThere = expected + later.length >= fight.state.rounds;
  return afterGap || !(allThere || later.at(-1)?.round === expected + 1);
}

function hole({ reading }: Sitting, lion: Lion, { place }: Move): Fit {
  const message = `${lion.name}'s post for round ${lion.posts + 1} is not in what was given, so the fight is counted only up to here. Check that no page is missing.`;
  reading.finding({ code: "missing-roll", message, fighter: lion.name, ...place });
  return "hole";
}

/** Checks a post against the round that its footer names. `afterGap`: posts are missing just before it. */
export function fitOf(sitting: Sitting, lion: Lion, move: Move, afterGap: boolean): Fit {
  const { fight, reading, toCome } = sitting;
  const expected = lion.posts + 1;
  const awaited = mayPost(fight.state);
  const later = toCome.get(lion.name) ?? [];
  const unnumbered = move.round === undefined && expected + later.length < fight.state.rounds;
  if (skipsRounds(sitting, lion, move, afterGap) || (afterGap && unnumbered)) return hole(sitting, lion, move);
  if (afterGap && !awaited.includes(lion)) return hole(sitting, awaited[0] ?? lion, move);
  if (move.round !== undefined && move.round < expected) {
    const next = later.at(-1);
    const oneTooMany = expected + later.length > fight.state.rounds;
    if (next?.round === expected || (!awaited.includes(lion) && (oneTooMany || next === undefined))) return "repeat";
  }
  if (move.round !== undefined && move.round !== expected) {
    const message = `${lion.name}'s footer says round ${move.round}, but the post was counted as round ${expected}, its place in the fight.`;
    reading.note({ code: "round-number", message, fighter: lion.name, ...move.place });
  }
  const behind = awaited.includes(lion) ? [] : awaited;
  const absent = behind.find((other) => isMissing(sitting, other, move));
  return absent === undefined ? "counts" : hole(sitting, absent, move);
}

/** Deals with a lion that the others have gone on without, and says whether its post must be one that we lack. */
function isMissing(sitting: Sitting, lion: Lion, move: Move): boolean {
  const { fight, toCome, moves, bout } = sitting;
  if (fight.ending !== undefined) return false;
  const next = toCome.get(lion.name)?.at(-1);
  if (next !== undefined && !skipsRounds(sitting, lion, next, next.gaps > move.gaps)) return false;
  // The rules themselves time it out.
  if (next === undefined && isOverdue(fight.state, move.at)) return false;
  if (!standing(fight.state).some((ally) => ally.side === lion.side && ally.name !== lion.name))
    return next !== undefined;
  const waited = (moves.at(-1)?.at ?? 0) - (fight.state.clock ?? Infinity);
  const plain = next === undefined && !bout.cutShort && waited > fight.state.terms.deadlineHours * HOUR;
  const ask = `The others went on without a round ${lion.posts + 1} post from ${lion.name}. Was ${lion.name} removed for not posting?`;
  if (!plain && !confirms(sitting, `removed-${lion.name}`, move.place, ask, "yes")) return true;
  fight.observe({ by: lion.name, do: "time-out" }, [], move.place);
  return false;
}
