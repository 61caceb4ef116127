/** Things that happen in a fight under these rules, and that in a spar would take several mistakes at once. */
import { pointsFor, totalPoints } from "../../common/hit-chart.ts";
import { gapAfter, spokenBy, type Throw, type Timeline } from "./timeline.ts";
import { wordsOf } from "./words.ts";

/** After a turn that was no blow, two sets of dice with different sides. */
export function addsOtherDice(throws: readonly Throw[], at: number): boolean {
  const { by, gap, pool } = throws[at] as Throw;
  const said = spokenBy(by, [...(throws[at - 1]?.gap ?? []), ...gap]).map(({ text }) => text);
  const [idle = ""] = said.filter((text) => text.includes("::")).slice(-2);
  const watched = wordsOf(said).told.includes("observe") || !wordsOf([idle]).plain;
  return watched && throws[at + 1]?.pool.sides !== pool.sides;
}

/** The opponent answers this throw with one die, and does not roll again. */
export function leavesOneDie(throws: readonly Throw[], at: number): boolean {
  const [blow, answer, next] = throws.slice(at, at + 3);
  return answer?.by !== blow?.by && answer?.pool.faces.length === 1 && next?.by !== answer.by;
}

/** How many of these backstabs hit with both dice, and raise their roller's score by one more than the chart. */
export function bonusesPaid(timeline: Timeline, backstabs: ReadonlySet<Throw>): number {
  if (backstabs.size === 0) return 0;
  const posted = new Map<string | undefined, number>();
  const last = new Map<string | undefined, Throw>();
  let paid = 0;
  for (const [at, thrown] of timeline.throws.entries()) {
    last.set(thrown.by, thrown);
    for (const { name, figure = 0 } of gapAfter(timeline, at).flatMap(({ scores = [] }) => scores)) {
      const blow = last.get(name);
      const faces = blow !== undefined && backstabs.has(blow) ? blow.pool.faces : [0];
      const isDual = faces.every((face) => pointsFor(face) > 0);
      if (isDual && figure - (posted.get(name) ?? 0) === totalPoints(faces) + 1) paid++;
      posted.set(name, figure);
      last.delete(name);
    }
  }
  return paid;
}
