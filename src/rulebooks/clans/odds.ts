import type { Dice } from "../../dice/source.ts";
import { type OddsModel, pick } from "../../referee/chances.ts";
import { canAttack } from "./fight/attack.ts";
import { damageOf, foesOf, healthOf, isStanding } from "./fight/cats.ts";
import { ahead, isAwaited } from "./fight/order.ts";
import type { Cat, ClansKinds, PostAction, State } from "./kinds.ts";

const WHO = "Whoever starts, and each target, is picked at random.";

export const odds: OddsModel<ClansKinds> = {
  policies: [
    {
      name: "attack",
      summary: `Each cat takes its hits and attacks, but dodges a blow that would knock it out. ${WHO}`,
      move: (state, dice) => move(state, dice, (cat) => healthOf(cat, damageOf(cat.blows)) === 0),
    },
    {
      name: "dodge",
      summary: `Each cat dodges every blow, and attacks when none hangs over it. ${WHO}`,
      move: (state, dice) => move(state, dice, () => true),
    },
  ],
  opener: ({ round, posted }) => (round <= 1 ? posted[0] : undefined),
};

function move(state: State, dice: Dice, dodges: (cat: Cat) => boolean): PostAction | undefined {
  const able = state.cats.filter((cat) => isStanding(cat) || cat.status === "dying");
  const cat = pick(
    able.filter((each) => isAwaited(state, each) && ahead(state, each).length === 0),
    dice,
  );
  if (cat === undefined) return undefined;
  const by = cat.name;
  if (cat.status === "dying") return { by, do: "death-save" };
  const target = canAttack(state, cat) ? pick(foesOf(state, cat), dice)?.name : undefined;
  if (cat.blows.length > 0 && (target === undefined || dodges(cat))) return { by, do: "dodge" };
  return target === undefined ? { by, do: "take" } : { by, do: "attack", target };
}
