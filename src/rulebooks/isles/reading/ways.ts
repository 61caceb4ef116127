/** The ways in which one deed can be done. */
import { sum } from "../../../dice/source.ts";
import { ABILITY_NAMES, type Ability, abilities } from "../abilities.ts";
import { chartPoints } from "../fight/blows.ts";
import { diceNow } from "../fight/dice.ts";
import { type IslesAction, SPELLS, type Spell } from "../steps.ts";
import { kindsNamedIn } from "./declarations.ts";
import type { Move } from "./moves.ts";
import type { Walk } from "./walk.ts";

/** The deeds that roll dice, and the kind that each rolls. */
export const ROLLED = {
  combat: "combat",
  stealth: "stealth",
  destroy: "destruction",
  cast: "magic",
  hamper: "roguery",
  "death-strike": "death-strike",
  dodge: "combat",
} as const satisfies Record<string, Ability>;

export type Rolled = keyof typeof ROLLED;

/** The kind of dice that a boost or a cut is aimed at: the one named, or the one that its next roll shows changed. */
function changedBy(walk: Walk, move: Move, effect: Spell, target: string | undefined): Ability {
  const { declared, action } = move.words;
  const named = kindsNamedIn(action).find(
    (kind) => kind !== "magic" || (effect === "weaken" && /magic dice/i.test(action)),
  );
  if (declared !== undefined || named !== undefined) return declared?.dice ?? named ?? "combat";
  const fighter = walk.fighter(effect === "boost" ? move.by : (target ?? move.by));
  const next = walk.throws
    .slice(move.last + 1, move.last + 2 + walk.state.fighters.length)
    .find(({ by }) => by === fighter.name);
  const change = (effect === "boost" ? 1 : -1) * sum(chartPoints(walk.state, move.pools[0]?.faces ?? []));
  const showing = (sides: number): Ability | undefined =>
    abilities().find(
      (kind) => fighter.dice[kind] && diceNow(walk.state, fighter, kind).sides + sides === next?.pool.sides,
    );
  const shown = showing(0) === undefined ? showing(change) : undefined;
  return shown === undefined || (shown === "magic" && effect === "boost") ? "combat" : shown;
}

const DICE = [
  [1, "first"],
  [2, "second"],
] as const;

/** Each with its label. */
export function waysOf(walk: Walk, move: Move, deed: Rolled, target: string | undefined): [string, IslesAction][] {
  const { by, pools } = move;
  const name = ABILITY_NAMES[ROLLED[deed]];
  const rearm = deed !== "combat" && pools[0]?.faces.length === 1 && walk.fighter(by).disarmed !== undefined;
  switch (deed) {
    case "dodge":
      return DICE.map(([die, word]) => [`Dodge ${word}`, { by, do: deed, die }]);
    case "hamper":
      return [
        [`${name}: no split`, { by, do: deed, target, split: "none", rearm }],
        ...DICE.map(([split, word]): [string, IslesAction] => [
          `${name}: split ${word}`,
          { by, do: deed, target, split, rearm },
        ]),
      ];
    case "cast":
      return SPELLS.map((effect) => {
        const aimed = effect === "boost" || effect === "heal" ? undefined : target;
        const dice = effect === "boost" || effect === "weaken" ? changedBy(walk, move, effect, target) : "combat";
        return [`${name}: ${effect}`, { by, do: deed, effect, dice, target: aimed, rearm }];
      });
    default:
      return [[name, { by, do: deed, target, rearm }]];
  }
}
