/** Everything that one roll could have been, and where each would leave the fight. */
import { Refusal } from "../../../basics/refusal.ts";
import type { Pool } from "../../../dice/source.ts";
import { HIGHEST_FACE } from "../../common/hit-chart.ts";
import { ABILITY_NAMES, type Ability, makeSet } from "../abilities.ts";
import { diceNow, extraSides } from "../fight/dice.ts";
import type { State } from "../fight/state.ts";
import type { IslesAction } from "../steps.ts";
import type { Move } from "./moves.ts";
import { foresee, THE_LOG } from "./table.ts";
import type { Walk } from "./walk.ts";
import { ROLLED, type Rolled, waysOf } from "./ways.ts";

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
  const learning = kinds.flatMap((kind, index) => learn(walk, move, deed, kind, pools[index] as Pool));
  return waysOf(walk, move, deed, target).map(([label, action]) =>
    tried(walk, { deed, label, action, pools, learning }),
  );
}

export function tried(walk: Walk, guess: Omit<Guess, "after" | "refusal">): Guess {
  const misfit = misfitOf(walk, guess);
  return misfit === undefined ? playedOut(walk, guess) : { ...guess, after: undefined, refusal: misfit };
}

function playedOut(walk: Walk, guess: Omit<Guess, "after" | "refusal">): Guess {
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

/** Without a sheet, a kind's first roll shows its dice. Those who listed theirs have no others, unless they say so. */
function learn(walk: Walk, { by, words }: Move, deed: Rolled, kind: Ability, pool: Pool): IslesAction[] {
  const said = words.declared?.deed === deed || words.named.includes(deed);
  const closed = kind !== "combat" && (walk.hasSheet(by) || (walk.listed.has(by) && !said));
  return closed || walk.fighter(by).dice[kind] !== undefined ? [] : diceShown(walk, by, kind, pool);
}

/** The step that records these as a fighter's dice, once the bonuses and penalties of the moment are taken off. */
function diceShown(walk: Walk, name: string, kind: Ability, pool: Pool): IslesAction[] {
  const fighter = walk.fighter(name);
  const halved = kind === "combat" && fighter.halved && walk.state.options.rogueryHalving === "sides";
  const sides = pool.sides * (halved ? 2 : 1) - extraSides(walk.state, fighter, kind);
  const outsider = kind === "combat" && pool.faces.length > 2 && walk.state.opening !== "death-strike";
  const count = fighter.dice[kind]?.count ?? (outsider ? pool.faces.length : kind === "death-strike" ? 3 : 2);
  if (sides < 1 || sides > HIGHEST_FACE) return [];
  return [{ by: THE_LOG, do: "record-dice", fighter: name, kind, dice: makeSet({ count, sides }) }];
}

/** Dice that were only worked out from earlier rolls may have been worked out wrongly: these guesses take them anew. */
export function withOtherDice(walk: Walk, { by }: Move, guesses: readonly Guess[]): Guess[] {
  if (walk.hasSheet(by) || walk.listed.has(by)) return [];
  const renewed = guesses
    .filter(({ refusal }) => refusal === "wrong-dice")
    .map((guess) => {
      const learning = guess.pools.flatMap((pool, index) =>
        diceShown(walk, by, index + 1 < guess.pools.length ? "detection" : ROLLED[guess.deed], pool),
      );
      return playedOut(walk, { ...guess, learning });
    });
  return renewed.filter(({ after }) => after !== undefined);
}
