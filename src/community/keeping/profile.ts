import type { Fields } from "../../referee/schema.ts";
import type { Figure } from "../../referee/upkeep.ts";
import type { Reads } from "../storage.ts";
import { fetchOwn, type Visit } from "../visit.ts";
import { openBooks, quietMargin, sheetAt } from "./books.ts";
import { type ShownCharacter, showCharacter } from "./characters.ts";
import { choicesForm } from "./forms.ts";

interface Profile extends ShownCharacter {
  /** The kept sheet, aged to today, with nothing from the books: what a new sheet starts from. */
  kept: Fields;
  figures: Figure[];
  choices: Fields;
}

export async function showProfile(visit: Visit<Reads>, id: string): Promise<Profile> {
  const row = await fetchOwn(visit, "characters", id, "character");
  const sheet = sheetAt(visit, row, visit.now);
  const { name: _, ...kept } = sheet;
  const figures = visit.rulebook.upkeep?.figures?.(sheet, await openBooks(visit), quietMargin(visit)) ?? [];
  return { ...(await showCharacter(visit, id)), kept, figures, choices: choicesForm(visit, sheet) };
}
