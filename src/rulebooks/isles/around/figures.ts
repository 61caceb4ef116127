import type { Books, Character } from "../../../referee/books.ts";
import type { Margin } from "../../../referee/desk.ts";
import type { Figure } from "../../../referee/upkeep.ts";
import { ABILITY_NAMES, abilities } from "../abilities.ts";
import { healthByDice } from "../fight/start.ts";
import type { Options } from "../options.ts";
import { makeRank, SPOTS_AT } from "../ranks.ts";
import type { Sheet } from "../sheet.ts";
import { asAppointed } from "./admit.ts";

const BY_SHEET = "The sheet states it.";

export function figures(sheet: Character<Sheet>, books: Books<Sheet>, margin: Margin<Options>): Figure[] {
  const { dice = {}, health, rank } = asAppointed(books, sheet);
  const sets = abilities().flatMap((ability): Figure[] => {
    const label = ABILITY_NAMES[ability];
    if (dice[ability] !== undefined) return [{ label, value: dice[ability], working: [] }];
    const working = ["The sheet has none, so these are the house's standard dice."];
    return ability === "combat" ? [{ label, value: margin.assume("standardDice"), working }] : [];
  });
  const byHouse = typeof margin.assume("health") === "number" ? "The same for everyone." : "From the Combat dice.";
  const spotting = rank && {
    label: "Spots an assassin",
    value: `${SPOTS_AT[rank]}+`,
    working: [`On a d20, by the rank of ${makeRank(rank)}.`],
  };
  return [
    ...sets,
    { label: "Health", value: String(health ?? healthByDice(sheet, margin)), working: [health ? BY_SHEET : byHouse] },
    ...(spotting ? [spotting] : []),
  ];
}
