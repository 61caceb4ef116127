/** Everything that one roll could have been, and where each would leave the fight. */
import { Refusal } from "../../../basics/refusal.ts";
import type { Pool } from "../../../dice/source.ts";
import { HIGHEST_FACE } from "../../common/hit-chart.ts";
import { ABILITY_NAMES, type Ability, makeSet } from "../abilities.ts";
import { diceNow, extraSides } from "../fight/dice.ts";
import type { State } from "../fight/state.ts";
import { type IslesAction, SPELLS } from "../steps.ts";
import { kindsNamedIn } from "./declarations.ts";
import type { Move } from "./moves.ts";
import { foresee, THE_LOG } from "./table.ts";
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

export interface Guess {
  deed: Rolled;
  /** As a question offers it: "Magic: hold". */
  label: string;
  action: IslesAction;
  pools: Pool[];
  /** The steps that record dice which this is the first roll of. */
  learning: IslesAction[];
  /** Absent when the rules refuse it. */
  after: State | undefined;
  refusal: string | undefined;
}

/** Each way of doing the deed. `target` is the opponent, where the words or a question have named one. */
export function guessesAt(walk: Walk, move: Move, deed: Rolled, target: string | undefined): Guess[] {
  const kinds: Ability[] = move.pools.length > 1 ? ["detection", "combat"] : [ROLLED[deed]];
  const label = (kind: Ability): string => (deed === "dodge" ? "dodge" : ABILITY_NAMES[kind]);
  const pools = move.pools.map((pool, index) => ({ ...pool, label: label(kinds[index] as Ability) }));
  const learning = kinds.flatMap((kind, index) => learn(walk, move.by, kind, pools[index] as Pool));
  return waysOf(walk, move, deed, target).map(([label, action]) =>
    tried(walk, { deed, label, action, pools, learning }),
  );
}

export function tried(walk: Walk, guess: Omit<Guess, "after" | "refusal">): Guess {
  const misfit = misfitOf(walk, guess);
  if (misfit !== undefined) return { ...guess, after: undefined, refusal: misfit };
  const informed = guess.learning.reduce((state, step) => {
    const next = foresee(state, step, []);
    return next instanceof Refusal ? state : next;
  }, walk.state);
  const next = foresee(informed, guess.action, guess.pools);
  return next instanceof Refusal
    ? { ...guess, after: undefined, refusal: next.code }
    : { ...guess, after: next, refusal: undefined };
}

/** Most guesses fail on their dice alone, which is far quicker to see than to play out. */
function misfitOf(walk: Walk, { deed, action, pools, learning }: Omit<Guess, "after" | "refusal">): string | undefined {
  const fighter = walk.fighter(action.by);
  const kind = ROLLED[deed];
  const { faces, sides } = pools.at(-1) as Pool;
  if (deed === "dodge" && fighter.disarmed === undefined) return "not-disarmed";
  if (fighter.dice[kind] === undefined && learning.length === 0) return "no-such-dice";
  if (deed === "death-strike" && faces.length !== 3) return "wrong-dice";
  return fighter.dice[kind] === undefined || diceNow(walk.state, fighter, kind).sides === sides
    ? undefined
    : "wrong-dice";
}

/** Without a sheet, a kind's first roll shows its dice, once the bonuses and penalties of the moment are taken off. */
function learn(walk: Walk, name: string, kind: Ability, pool: Pool): IslesAction[] {
  const fighter = walk.fighter(name);
  if (fighter.dice[kind] !== undefined || (walk.hasSheet(name) && kind !== "combat")) return [];
  const halved = kind === "combat" && fighter.halved && walk.state.options.rogueryHalving === "sides";
  const sides = pool.sides * (halved ? 2 : 1) - extraSides(walk.state, fighter, kind);
  const outsider = kind === "combat" && pool.faces.length > 2 && walk.state.opening !== "death-strike";
  const count = outsider ? pool.faces.length : kind === "death-strike" ? 3 : 2;
  if (sides < 1 || sides > HIGHEST_FACE) return [];
  return [{ by: THE_LOG, do: "record-dice", fighter: name, kind, dice: makeSet({ count, sides }) }];
}

const DICE = [
  [1, "first"],
  [2, "second"],
] as const;

function waysOf(walk: Walk, move: Move, deed: Rolled, target: string | undefined): [string, IslesAction][] {
  const { by, pools, words } = move;
  const name = ABILITY_NAMES[ROLLED[deed]];
  const rearm = deed !== "combat" && pools[0]?.faces.length === 1 && walk.fighter(by).disarmed !== undefined;
  switch (deed) {
    case "dodge":
      return DICE.map(([die, word]) => [`Dodge ${word}`, { by, do: deed, die }]);
    case "hamper":
      return [
        [name, { by, do: deed, target, rearm }],
        ...DICE.map(([split, word]): [string, IslesAction] => [
          `${name}: split ${word}`,
          { by, do: deed, target, split, rearm },
        ]),
      ];
    case "cast": {
      const dice = words.declared?.dice ?? kindsNamedIn(words.action).find((kind) => kind !== "magic") ?? "combat";
      return SPELLS.map((effect) => {
        const aimed = effect === "boost" || effect === "heal" ? undefined : target;
        return [`${name}: ${effect}`, { by, do: deed, effect, dice, target: aimed, rearm }];
      });
    }
    default:
      return [[name, { by, do: deed, target, rearm }]];
  }
}
