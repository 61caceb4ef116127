import type { Gauge } from "../compile/gauges.ts";
import { bounded } from "../formula/operators.ts";
import { fail, type Value } from "../formula/types.ts";
import type { Bout } from "./bout.ts";

export function withinBounds(value: number, bounds: readonly (number | null)[], index: number): number {
  return Math.max(bounds[2 * index] ?? -Infinity, Math.min(bounds[2 * index + 1] ?? Infinity, value));
}

/** `adding` says that the value is a change. */
export function changeGauge(bout: Bout, who: number, gauge: Gauge, value: Value, adding: boolean): void {
  const { index, shared, type } = gauge;
  const { course } = bout;
  const fighter = shared ? undefined : bout.draft(who);
  const from = (fighter?.gauges ?? course.shared)[index] as Value;
  let to = value;
  if (typeof value === "number") {
    const wanted = adding ? bounded((from as number) + (fighter?.spill[index] ?? 0) + value) : value;
    to = withinBounds(wanted, fighter?.bounds ?? course.sharedBounds, index);
    // Moves made together must come to the same, whichever is worked out first.
    if (fighter !== undefined && bout.rules.turns.together && course.stage === "acting") {
      fighter.spill = fighter.gauges.map((_, each) =>
        each !== index ? (fighter.spill[each] ?? 0) : adding ? wanted - (to as number) : 0,
      );
    }
  } else if (type.kind === "text" && !type.words?.includes(value as string)) {
    fail(`${gauge.label} cannot be "${value}"`);
  }
  if (to === from) return;
  if (fighter === undefined) course.shared = course.shared.with(index, to);
  else fighter.gauges = fighter.gauges.with(index, to);
  if (gauge.shows !== "nothing") bout.note({ gauge: gauge.label, ...(fighter && { who: bout.nameOf(who) }), from, to });
}

export function changeMost(bout: Bout, who: number, gauge: Gauge, value: number, adding: boolean): void {
  const fighter = bout.draft(who);
  const at = 2 * gauge.index + 1;
  const from = fighter.bounds[at] ?? 0;
  const to = Math.max(fighter.bounds[at - 1] ?? -Infinity, adding ? bounded(from + value) : value);
  fighter.bounds = fighter.bounds.with(at, to);
  if (to !== from) bout.note({ gauge: `max ${gauge.label}`, who: bout.nameOf(who), from, to });
  changeGauge(bout, who, gauge, 0, true);
}

/** What comes after this is no longer at the same moment. */
export function dropSpill(bout: Bout): void {
  for (const [who, { spill }] of bout.fighters.entries()) if (spill.length > 0) bout.draft(who).spill = [];
}
