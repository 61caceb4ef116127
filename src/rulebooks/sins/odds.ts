import type { Dice } from "../../dice/source.ts";
import { type OddsModel, pick } from "../../referee/chances.ts";
import { GUESS_DIE } from "./first-attack.ts";
import { actionsDue, isLoneAttack, itemsLeft } from "./limits.ts";
import { type Move, writeMove } from "./moves.ts";
import { allows, ROUNDS } from "./rounds.ts";
import { type Fighter, type SinsAction, type SinsKinds, type State, sidesOf } from "./state.ts";

/** The items that gain more than an Attack does. */
const STRONG_ITEMS = ["item:sin-rage", "item:attack", "item:drain-hp"] as const;

export const odds: OddsModel<SinsKinds> = {
  policies: [
    {
      name: "attack",
      summary:
        "Both guess at random. Each casts the largest Attack Spells, regains MP by items when it runs out, then uses their Sin Rage, Atk and Drain HP items, and then attacks. Nobody defends or heals.",
      move,
    },
  ],
  opener: ({ next }) => next ?? undefined,
};

function move(state: State, dice: Dice): SinsAction | undefined {
  if (state.onHold) return { by: (state.fighters[0] as Fighter).name, do: "resume" };
  if (state.next === null) return guess(state, dice);
  let [fighter] = sidesOf(state, state.next);
  const actions = Array.from({ length: actionsDue(state) }, () => {
    const { kind, mp } = strongest(state, fighter);
    fighter = { ...fighter, mana: fighter.mana - mp, used: { ...fighter.used, [kind]: (fighter.used[kind] ?? 0) + 1 } };
    return writeMove({ kind, mp });
  });
  return { by: fighter.name, do: "turn", actions };
}

function guess({ fighters }: State, dice: Dice): SinsAction | undefined {
  const numbers = Array.from({ length: GUESS_DIE }, (_, index) => index + 1);
  const free = numbers.filter((number) => fighters.every((fighter) => fighter.guess !== number));
  const guesser = fighters.find((fighter) => fighter.guess === null);
  return guesser && { by: guesser.name, do: "guess", number: pick(free, dice) as number };
}

function strongest(state: State, fighter: Fighter): Move {
  const round = ROUNDS[state.type];
  const mp = Math.min(round.spellCap, fighter.mana);
  if (mp > round.attack) return { kind: "spell", mp };
  const items = isLoneAttack(state) ? [] : (["item:mp", ...STRONG_ITEMS] as const);
  return { kind: items.find((kind) => allows(round, kind) && itemsLeft(fighter, kind) > 0) ?? "attack", mp: 0 };
}
