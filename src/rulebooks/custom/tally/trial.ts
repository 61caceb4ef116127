import { attempt, Refusal } from "../../../basics/refusal.ts";
import { Fight } from "../../../referee/fight.ts";
import { parseOptions, parseSetup } from "../../../referee/setup.ts";
import type { Post } from "../../../transcripts/post.ts";
import type { Added } from "./bonuses.ts";
import { type Lineup, withValue } from "./lineup.ts";
import type { Run } from "./runs.ts";
import { type Course, Walk } from "./walk.ts";

/** How well a set-up explains a transcript, read the likeliest way. */
export interface Trial {
  /** Rolls and turns that the rules turn down. */
  faults: number;
  rest: readonly Run[];
  last: Post | undefined;
  added: readonly Added[];
  /** Absent while the fight has not ended. */
  result: string | undefined;
}

/** Runs replayed in the search for other sheets. */
const BUDGET = 4000;

export function tryOut(course: Course, lineup: Lineup): Trial | undefined {
  const { rulebook } = course.manual;
  const unknown = lineup.blanks.filter(
    ({ who, key }) => key.usual === undefined && lineup.fighters[who]?.[key.name] === undefined,
  );
  const { blanks: _, ...raw } = unknown.reduce(
    (filled, blank) => withValue(filled, blank, blank.key.values?.[0]),
    lineup,
  );
  const fight = attempt(() => new Fight(rulebook, parseSetup(rulebook, raw, parseOptions(rulebook, {}))));
  if (fight instanceof Refusal) return undefined;
  let faults = 0;
  const { rest, last, added } = new Walk(course, fight, {
    choose: ({ choices }) => choices[0] as never,
    finding: () => void faults++,
    note() {},
  }).toTheEnd();
  const { ending } = fight;
  return { faults, rest, last, added, result: ending && JSON.stringify([ending.outcome, ending.winners]) };
}

export const misfitOf = ({ faults, rest }: Trial): number =>
  faults + rest.filter(({ throws }) => throws.length > 0).length;

/**
 * Whether the file's default sheets can stand in for the missing ones: no sheet near them explains the rolls better,
 * or explains them as well and ends the fight with another winner.
 */
export function defaultsHold(course: Course, lineup: Lineup): boolean {
  if (lineup.blanks.length === 0) return true;
  const usual = tryOut(course, lineup);
  if (usual === undefined) return false;
  const unsettles = (other: Trial): boolean =>
    misfitOf(other) < misfitOf(usual) ||
    (misfitOf(other) === misfitOf(usual) &&
      usual.result !== undefined &&
      other.result !== undefined &&
      other.result !== usual.result);
  const changes = lineup.blanks.flatMap((blank) =>
    (blank.key.values ?? []).slice(1).map((value) => ({ blank, value })),
  );
  let left = BUDGET;
  for (const { blank, value } of changes) {
    const changed = withValue(lineup, blank, value);
    const alone = tryOut(course, changed);
    // Where points are shared out, one figure cannot change without another.
    const partners =
      alone === undefined ? changes.filter((other) => other.blank.who === blank.who && other.blank !== blank) : [];
    const trials = [
      alone,
      ...partners.map((other) => tryOut(course, withValue(changed, other.blank, other.value))),
    ].filter((trial) => trial !== undefined);
    if (trials.some(unsettles)) return false;
    left -= Math.max(1, trials.length) * course.runs.length;
    if (left < 0) return misfitOf(usual) === 0;
  }
  return true;
}
