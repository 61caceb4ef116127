import { HOUR } from "../../../basics/calendar.ts";
import { foldName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Setup } from "../../../referee/rulebook.ts";
import type { Gauge } from "../compile/gauges.ts";
import type { Rules } from "../compile/rules.ts";
import type { Frame, Run, Value } from "../formula/types.ts";
import { Bout } from "./bout.ts";
import { carryOnWithoutDice, close } from "./decide.ts";
import { withinBounds } from "./gauges.ts";
import { type CustomKinds, evolve, type Fighter, type State } from "./state.ts";

/** Ten years: far short of the last time that can be written. */
const MOST_HOURS = 87_600;

export function start(rules: Rules, setup: Setup<CustomKinds>): State {
  const bout = new Bout(rules, blankState(rules, setup));
  const { course } = bout;
  for (const gauge of rules.gauges) {
    if (gauge.shared)
      [course.shared, course.sharedBounds] = opened(bout.frame(0), gauge, course.shared, course.sharedBounds);
    for (const who of gauge.shared ? [] : course.order) {
      const fighter = bout.draft(who);
      [fighter.gauges, fighter.bounds] = opened(bout.frame(who), gauge, fighter.gauges, fighter.bounds);
    }
  }
  for (const who of course.order) {
    const unmet = rules.checks.find(({ holds }) => !holds(bout.frame(who)));
    if (unmet !== undefined) refuse("invalid-sheet", `${bout.nameOf(who)}: ${unmet.otherwise}`);
  }
  const limit = (formula: Run<number> | undefined): number => Math.max(0, formula?.(bout.frame(0)) ?? 0);
  const posts = {
    time: Math.round(Math.min(MOST_HOURS, limit(rules.posts.hours)) * HOUR),
    words: limit(rules.posts.minWords),
  };
  carryOnWithoutDice(bout, true);
  return close(bout).reduce(evolve, { ...bout.state, posts });
}

/** The gauges and their bounds, with one more. */
function opened(
  frame: Frame,
  gauge: Gauge,
  values: readonly Value[],
  bounds: Fighter["bounds"],
): [Value[], Fighter["bounds"]] {
  const value = gauge.start(frame);
  const more = [...bounds, gauge.min?.(frame) ?? null, gauge.max?.(frame) ?? null];
  return [[...values, typeof value === "number" ? withinBounds(value, more, gauge.index) : value], more];
}

function castOf(rules: Rules, { fighters }: Setup<CustomKinds>): State["cast"] {
  const allowed = rules.definition.fighters;
  const { min, max } = typeof allowed === "number" ? { min: allowed, max: allowed } : allowed;
  if (fighters.length < min || fighters.length > max) {
    refuse(
      "wrong-fighters",
      `These rules are for ${min === max ? min : `${min} to ${max}`} fighters, not ${fighters.length}.`,
    );
  }
  const sides = new Map<string, string>();
  const cast = fighters.map((fighter) => {
    const given = (fighter.side as string | undefined) ?? fighter.name;
    const side = sides.get(foldName(given)) ?? given;
    sides.set(foldName(given), side);
    return {
      name: fighter.name,
      side,
      sheet: rules.sheet.map(({ name, fallback }) => (fighter[name] ?? fallback) as Value),
    };
  });
  return sides.size > 1 ? cast : refuse("wrong-fighters", "Everyone is on the same side, so there is nobody to fight.");
}

function blankState(rules: Rules, setup: Setup<CustomKinds>): State {
  const cast = castOf(rules, setup);
  const none = new Array<number>(rules.actions.length + Object.keys(rules.definition.reactions).length).fill(0);
  const fighter: Fighter = {
    gauges: [],
    bounds: [],
    spill: [],
    effects: [],
    used: none,
    ready: none,
    turns: 0,
    again: 0,
    move: "none",
    lastMove: "none",
    initiative: [],
    misses: 0,
    fate: null,
    out: null,
    score: null,
  };
  return {
    type: setup.type,
    terms: rules.terms.map(({ name, fallback }) => (setup.terms[name] ?? fallback) as Value),
    posts: { time: 0, words: 0 },
    cast,
    fighters: cast.map(() => fighter),
    course: {
      round: 0,
      stage: "opening",
      order: [...cast.keys()],
      queue: [],
      turning: [],
      waiting: [],

      pending: null,
      shared: [],
      sharedBounds: [],
      stalled: false,
      clock: null,
      ending: null,
    },
    sealed: [],
  };
}
