import { markColumn } from "../../../referee/balances.ts";
import type { Upkeep } from "../../../referee/upkeep.ts";
import type { Items } from "../moves.ts";
import { ROUNDS, type Type } from "../rounds.ts";
import type { SinsKinds } from "../state.ts";
import { bracketProcedures } from "./procedures.ts";
import { typeOfRound } from "./tournament.ts";

export const upkeep: Upkeep<SinsKinds> = {
  // Nobody owns items: anyone may pack any, within the round's limits.
  chosen: ["items"],
  // What is packed for this very match comes before an earlier selection.
  assent: ({ type }, choices) =>
    choices
      .filter(({ items }) => items !== undefined)
      .map(({ name, items }) => ({ on: { character: name }, mark: `items-${type}`, detail: items as Items })),
  balances: [markColumn("referee", "referee", ["approved referee"])],
  disputed: ({ disputes }) => disputes.length > 0,
  tournament: {
    typeOfRound,
    rematch: "sudden-death",
    advice(type) {
      const { name, itemsInAll } = ROUNDS[type as Type];
      if (itemsInAll === 0) return undefined;
      return `Before the match starts, each fighter packs up to ${itemsInAll} items for the ${name}: on the character's page, pick Select items under Roll or record.`;
    },
    procedures: Object.keys(bracketProcedures),
  },
};
