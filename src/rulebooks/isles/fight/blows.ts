import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import { sum } from "../../../dice/source.ts";
import { findFighter } from "../../../referee/setup.ts";
import { pointsFor } from "../../common/hit-chart.ts";
import type { Tallies, Thrown } from "./events.ts";
import type { Play } from "./play.ts";
import { type Fighter, isStanding, opponentsOf, type State, scoreOf } from "./state.ts";

export function standingFighter(play: Play, typed: string): Fighter {
  const names = play.state.fighters.map(({ name }) => name);
  const fighter = play.fighter(findFighter(names, typed, "invalid-target"));
  if (!isStanding(fighter)) refuse("invalid-target", `${fighter.name} is out of this fight, and cannot be a target.`);
  return fighter;
}

/** The named opponent, or the only one. */
export function aim(play: Play, by: Fighter, typed: string | undefined): Fighter {
  if (typed === undefined) {
    const opponents = opponentsOf(play.state, by);
    const names = opponents.map(({ name }) => name);
    if (names.length > 1) refuse("invalid-target", `${by.name} must name a target: ${listOf(names, "or")}.`);
    return opponents[0] as Fighter;
  }
  const target = standingFighter(play, typed);
  if (target.side === by.side) refuse("invalid-target", `${target.name} is not an opponent of ${by.name}.`);
  return target;
}

export function chartPoints({ options }: State, faces: readonly number[]): number[] {
  return faces.map((face) => pointsFor(face, options.hitChart));
}

/** The standings once this fighter has taken so much more. */
export function talliesAfter(state: State, { name, maxHealth, taken }: Fighter, damage: number): Tallies {
  if (maxHealth !== undefined) return { health: Math.max(0, maxHealth - taken - damage) };
  return {
    scores: state.fighters.map((each) => [each.name, scoreOf(state, each) + (each.name === name ? 0 : damage)]),
  };
}

/** An attack's damage: each die's points, less a dodge on its named die, plus any bonus, less a hampering. */
export function landBlow(
  play: Play,
  thrown: Thrown,
  target: Fighter,
  extra: { bonus?: number; points?: number[] } = {},
): void {
  const faces = thrown.pools.flatMap((pool) => pool.faces);
  const { bonus = 0, points = chartPoints(play.state, faces) } = extra;
  const dodgeable = target.dodge === undefined ? 0 : Math.min(target.dodge.avoids, points[target.dodge.die - 1] ?? 0);
  const dodged = dodgeable > 0 && (thrown.ability !== "magic" || play.desk.assume("dodgeSpells")) ? dodgeable : 0;
  const dealt = sum(points) + bonus - dodged;
  const hampered = Math.min(target.hampering, dealt);
  const damage = dealt - hampered;
  const after = talliesAfter(play.state, target, damage);
  play.record({ kind: "blow", ...thrown, target: target.name, points, bonus, dodged, hampered, damage, after });
}
