import type { OddsModel, Policy } from "../../../referee/chances.ts";
import type { PrideKinds } from "../state.ts";
import { nextUp } from "../turns.ts";
import { exact } from "./exact.ts";

const fightOn: Policy<PrideKinds> = {
  name: "fight-on",
  summary: "Every lion posts in every round, and none escapes, forfeits or joins.",
  move(state) {
    const lion = nextUp(state);
    return lion && { by: lion.name, do: "post" };
  },
};

export const odds: OddsModel<PrideKinds> = {
  policies: [fightOn],
  exact,
  opener: ({ lions, firstSide }) => lions.find(({ side }) => side === firstSide)?.name,
};
