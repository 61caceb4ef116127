import type { Character } from "../../../referee/books.ts";
import type { Margin } from "../../../referee/desk.ts";
import type { Figure } from "../../../referee/upkeep.ts";
import type { Options } from "../options.ts";
import type { Sheet } from "../sheet.ts";
import type { ProctorBooks } from "./books.ts";
import { woundsOf } from "./death.ts";
import { earnedDice } from "./frozen-sheet.ts";

export function figures(sheet: Character<Sheet>, books: ProctorBooks, margin: Margin<Options>): Figure[] {
  const [dice, damage] = [earnedDice(sheet, books, margin), woundsOf(books, sheet.name)];
  const xp = books.count({ character: sheet.name }, "xp");
  const working = [
    `The sheet has ${sheet.dice ?? "no dice of its own"}.`,
    ...(dice === sheet.dice ? [] : [`By the house's table, ${xp} XP makes that ${dice}.`]),
    "Some types of match give everyone the same dice instead.",
  ];
  const wounds = ["It is carried into a fight to health until a cleric heals it."];
  return [
    { label: "Dice", value: dice ?? "Standard", working },
    ...(damage ? [{ label: "Unhealed damage", value: String(damage), working: wounds }] : []),
  ];
}
