import { type Dice, sum } from "../../dice/source.ts";
import { type OddsModel, pick } from "../../referee/chances.ts";
import { pointsFor } from "../common/hit-chart.ts";
import type { Ability } from "./abilities.ts";
import { diceNow, hasDice } from "./fight/dice.ts";
import { prompt } from "./fight/prompt.ts";
import { type Fighter, fighterOf, opponentsOf, type State } from "./fight/state.ts";
import type { IslesKinds } from "./kinds.ts";
import type { IslesAction } from "./steps.ts";

/** The dice whose whole roll is damage. */
const HARMING = ["combat", "stealth", "magic"] as const;

export const odds: OddsModel<IslesKinds> = {
  policies: [
    {
      name: "attack",
      summary:
        "Each fighter attacks an opponent picked at random, with whichever of their Combat, Stealth and Magic dice score most. They take any Death Strike, call their bodyguards, and never flee.",
      move,
    },
  ],
  opener: ({ order }) => order[0],
};

function move(state: State, dice: Dice): IslesAction | undefined {
  if (state.stage === "fight") return takeTurn(state, fighterOf(state, state.waiting[0] as string), dice);
  const offers = prompt(state).filter((offer) => !offer.optional && offer.do !== "flee");
  const offer = offers.find((each) => each.do === "guards") ?? offers[0];
  return offer && ({ by: offer.by, do: offer.do } as IslesAction);
}

function takeTurn(state: State, fighter: Fighter, dice: Dice): IslesAction {
  const aim = { by: fighter.name, target: pick(opponentsOf(state, fighter), dice)?.name };
  if (state.opening === "death-strike" && hasDice(fighter, "death-strike")) return { ...aim, do: "death-strike" };
  const kinds = HARMING.filter((ability) => hasDice(fighter, ability));
  const means = kinds.map((ability) => (kinds.length > 1 ? meanPoints(state, fighter, ability) : 0));
  const best = kinds[means.indexOf(Math.max(...means))];
  if (best === "magic") return { ...aim, do: "cast", effect: "damage", dice: "combat" };
  if (best === "stealth") return { ...aim, do: "stealth" };
  return fighter.disarmed ? { by: fighter.name, do: "rearm" } : { ...aim, do: "combat" };
}

function meanPoints(state: State, fighter: Fighter, ability: Ability): number {
  // Being disarmed is mended in a turn, so it is no reason to give up the better dice.
  const { count, sides } = diceNow(state, { ...fighter, disarmed: undefined }, ability);
  const points = Array.from({ length: sides }, (_, index) => pointsFor(index + 1, state.options.hitChart));
  return (count * sum(points)) / sides;
}
