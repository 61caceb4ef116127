import type { Context } from "../../../referee/reading.ts";
import { type Lineup, lineupOf, withValue } from "./lineup.ts";
import { misfitOf, tryOut } from "./trial.ts";
import type { Course } from "./walk.ts";

const MOST_REORDERED = 8;
const MOST_PASSES = 3;

/** The set-up that the posts state, with what their rolls show of it. `names` are in the order in which they first act. */
export function lineupShown(course: Course, names: readonly string[], context: Context): Lineup {
  const lineupFor = (order: readonly string[]): Lineup => withBonuses(course, lineupOf(course, order, context));
  const misfit = (lineup: Lineup): number => {
    const trial = tryOut(course, lineup);
    return trial === undefined ? Infinity : misfitOf(trial);
  };
  let best = lineupFor(names);
  for (const late of lateIn(course, names)) {
    const others = best.fighters.map(({ name }) => name).filter((name) => name !== late);
    let least = misfit(best);
    for (let place = others.length - 1; place > 0 && least > 0; place--) {
      const moved = lineupFor(others.toSpliced(place, 0, late));
      const left = misfit(moved);
      if (left < least) [best, least] = [moved, left];
    }
  }
  return best;
}

/** Whoever lost their first turn, as to a stun, first acts later than their place in the order. */
function lateIn({ runs, manual }: Course, names: readonly string[]): string[] {
  if (names.length <= 2 || names.length > MOST_REORDERED || manual.order !== "listed" || manual.signs.has("initiative"))
    return [];
  const turns = runs.filter(({ throws }) => throws.length > 0).map(({ by }) => by);
  const second = turns.findIndex((by, at) => turns.indexOf(by) < at - 1);
  return second < 0 ? [] : names.filter((name) => turns.indexOf(name) > second);
}

/** A roll of 1d20+3 shows a might of 3. Each figure that is learnt may set right what a later roll was for. */
function withBonuses(course: Course, stated: Lineup): Lineup {
  const rolls = course.runs.flatMap(({ throws }) => throws.map(({ roll }) => roll));
  if (stated.blanks.length === 0 || rolls.every(({ modifier }) => modifier === 0)) return stated;
  let lineup = stated;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const added = tryOut(course, lineup)?.added;
    if (added === undefined) break;
    const before = lineup;
    lineup = stated.blanks.reduce((filled, blank) => {
      const { name } = stated.fighters[blank.who] as Lineup["fighters"][number];
      const bonus = added.find(({ thrown, key }) => thrown.post.author === name && key === blank.key.name)?.thrown.roll
        .modifier;
      if (bonus === undefined || !blank.key.schema.safeParse(bonus).success) return filled;
      return { ...withValue(filled, blank, bonus), blanks: filled.blanks.filter((other) => other !== blank) };
    }, stated);
    if (JSON.stringify(lineup.fighters) === JSON.stringify(before.fighters)) break;
  }
  return lineup;
}
