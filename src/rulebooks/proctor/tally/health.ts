/** Each fighter's full health, in a fight to health. */
import type { Reading } from "../../../referee/reading.ts";
import { placeOf } from "../../../transcripts/post.ts";
import { commonest } from "../../common/chat-room/bouts.ts";
import { totalPoints } from "../../common/hit-chart.ts";
import type { ProctorKinds } from "../kinds.ts";
import type { Beat } from "./attacks.ts";
import type { Holding } from "./hands.ts";

/** By the 20/30/40 rule. A score line marks only those who do not have the first. */
const USUAL_HEALTH = [40, 30, 20] as const;

/** Some rooms post the health that is left, so that their figures fall. */
export function countsDown(beats: readonly Beat[], hasInitiative: boolean): boolean {
  const lines = beats.filter((beat) => beat.kind === "score").map(({ scores }) => scores);
  const last = new Map<string | undefined, number>();
  let falls = 0;
  for (const { name, figure } of lines.flat()) {
    if (figure === undefined) continue;
    falls += Math.sign((last.get(name) ?? figure) - figure);
    last.set(name, figure);
  }
  const [first = []] = lines;
  const opensFull =
    first.length > 1 &&
    first.every(({ figure = 0 }) => figure > 0) &&
    first.some(({ figure, outOf }) => figure === outOf);
  return falls > 0 || (falls === 0 && hasInitiative && opensFull);
}

/** Nothing, where the rules give it from the fighter's dice. */
export function healthOf(
  name: string,
  holding: Holding,
  beats: readonly Beat[],
  reading: Reading<ProctorKinds>,
): number | undefined {
  const lines = beats.filter((beat) => beat.kind === "score");
  const entries = lines.flatMap(({ scores }) => scores.filter((score) => score.name === name));
  const stated =
    commonest(entries.flatMap(({ outOf }) => outOf ?? [])) ?? holding.health ?? reading.sheet(name)?.health;
  const [first] = lines;
  if (stated !== undefined || holding.hand !== undefined || first === undefined) return stated;
  if (reading.options.health !== "ten-per-die") return undefined;

  const figures = entries.flatMap(({ figure }) => figure ?? []);
  const unposted = beats.slice(beats.findLastIndex(({ kind }) => kind === "score"));
  const faces = unposted.flatMap((beat) => (beat.kind === "attack" ? beat.parts.flatMap((part) => part.faces) : []));
  const highest = figures.reduce((most, figure) => Math.max(most, figure), 0);
  const most = highest + totalPoints(faces, reading.options.hitChart);
  // Whoever is still being hit was still standing.
  const survived = figures.findLast((figure) => figure < highest) ?? 0;
  const [usual, ...lower] = USUAL_HEALTH;
  const possible = lower.filter((health) => health <= most && health > survived);
  if (entries.some(({ out }) => out) && highest < usual && possible[0] !== undefined) return possible[0];
  const assuming = `${name} has no mark of health and never rolls, so was taken to have ${usual}.`;
  const place = placeOf(first.post);
  if (possible.length === 0) reading.note({ code: "assumed", fighter: name, message: assuming, ...place });
  const choices = [usual, ...possible].map(String);
  return Number(
    reading.choose({ topic: `health-${name}`, place, ask: `How much health has ${name}?`, choices, assuming }),
  );
}
