/** Each fighter's full health, in a fight to health. */
import { commonest } from "../../../basics/commonest.ts";
import type { Reading } from "../../../referee/reading.ts";
import { placeOf } from "../../../transcripts/post.ts";
import type { NamedScore } from "../../common/chat-room/score-lines.ts";
import type { ProctorKinds } from "../kinds.ts";
import type { Beat } from "./attacks.ts";
import { type Fate, fateOf } from "./fate.ts";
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
  const entries = beats.flatMap((beat) => (beat.kind === "score" ? beat.scores.filter(isOf(name)) : []));
  const stated =
    commonest(entries.flatMap(({ outOf }) => outOf ?? [])) ?? holding.health ?? reading.sheet(name)?.health;
  const first = beats.find(({ kind }) => kind === "score") ?? beats[0];
  if (stated !== undefined || holding.hand !== undefined || first === undefined) return stated;
  if (reading.options.health !== "ten-per-die") return undefined;

  const { choices, assuming } = healthByFate(name, fateOf(name, beats, reading.options.hitChart));
  const place = placeOf(first.post);
  if (choices.length === 1 && assuming !== undefined) {
    reading.note({ code: "assumed", fighter: name, message: assuming, ...place });
  }
  const ask = `How much health has ${name}?`;
  return Number(reading.choose({ topic: `health-${name}`, place, ask, choices: choices.map(String), assuming }));
}

const isOf = (name: string) => (score: NamedScore) => score.name === name;

/** The health that someone who never rolls may have, likeliest first. With no `assuming`, none is to be preferred. */
function healthByFate(name: string, fate: Fate): { choices: number[]; assuming?: string } {
  const [usual, ...lower] = USUAL_HEALTH;
  const unmarked = `${name} has no mark of health and never rolls`;
  const reached = (damage: number): number[] => lower.filter((health) => health <= damage && health > fate.survived);
  const [fatal] = reached(fate.stoppedAt ?? 0);
  if (fatal === undefined || (fate.stoppedAt ?? 0) >= usual) {
    // With this much damage they are out whatever their health, or may have more than they have lost.
    const others = fate.isShownOut || (fate.stoppedAt ?? 0) >= usual ? [] : reached(fate.most);
    return { choices: [usual, ...others], assuming: `${unmarked}, so was taken to have ${usual}.` };
  }
  const assuming = `${unmarked}, and is out of play at ${fate.stoppedAt} damage, so was taken to have ${fatal}.`;
  if (fate.isShownOut) return { choices: [fatal], assuming };
  return fate.most > (fate.stoppedAt ?? 0) ? { choices: [fatal, usual] } : { choices: [fatal, usual], assuming };
}
