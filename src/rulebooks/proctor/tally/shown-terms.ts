/** The SIDs that a room plainly plays by, where its log begins after the terms were given. */
import type { Reading } from "../../../referee/reading.ts";
import { placeOf } from "../../../transcripts/post.ts";
import { LOWEST_HIT } from "../fight/sids.ts";
import type { ProctorKinds } from "../kinds.ts";
import type { Terms } from "../terms.ts";
import type { Attack, Beat } from "./attacks.ts";
import type { ScoreLine } from "./beats.ts";

/** One line could be a slip of the scorekeeper's. */
const FEWEST_SIGNS = 2;

export function shownTerms(
  beats: readonly Beat[],
  toHealth: boolean,
  said: Partial<Terms>,
  reading: Reading<ProctorKinds>,
): Partial<Terms> {
  const play = beats.filter((beat) => beat.kind === "attack" || beat.kind === "score");
  const signs = { selfies: selfieSigns(play, toHealth), doubles: doubleSigns(play) };
  const terms: Partial<Terms> = {};
  for (const sid of ["selfies", "doubles"] as const) {
    const [first] = play;
    const isOpen = (said[sid] ?? reading.given.terms[sid]) === undefined;
    if (first === undefined || !isOpen || signs[sid].length === 0 || signs[sid].includes(false)) continue;
    const place = placeOf(first.post);
    const shown = `The log begins after the terms, and the room seems to count ${sid}.`;
    if (signs[sid].length >= FEWEST_SIGNS) {
      reading.note({ code: "assumed", message: `${shown} They were taken to be allowed.`, ...place });
      terms[sid] = true;
    } else {
      const ask = `${shown} Were they allowed?`;
      terms[sid] = reading.choose({ topic: sid, place, ask, choices: ["no", "yes"] }) === "yes";
    }
  }
  return terms;
}

/** For each roll with a miss that stands between two scores: whether the misses were charged to its roller. */
function selfieSigns(play: readonly (Attack | ScoreLine)[], toHealth: boolean): boolean[] {
  return play.flatMap((attack, at) => {
    const [before, after] = [play[at - 1], play[at + 1]];
    if (attack.kind !== "attack" || before?.kind !== "score" || after?.kind !== "score") return [];
    const misses = attack.parts.flatMap(({ faces }) => faces).filter((face) => face < LOWEST_HIT).length;
    const [was, now] = [before, after].map(
      ({ scores }) => scores.find(({ name }) => (name === attack.by) === toHealth)?.figure,
    );
    return misses === 0 || was === undefined || now === undefined ? [] : [Math.abs(now - was) === misses];
  });
}

/** For each pair of hits: whether its roller went straight on to roll again. */
function doubleSigns(play: readonly (Attack | ScoreLine)[]): boolean[] {
  const attacks = play.filter((beat) => beat.kind === "attack");
  return attacks.slice(0, -1).flatMap(({ by, parts }, at) => {
    const hits = parts.map(({ faces }) => faces.filter((face) => face >= LOWEST_HIT));
    return hits.some((faces) => new Set(faces).size < faces.length) ? [attacks[at + 1]?.by === by] : [];
  });
}
