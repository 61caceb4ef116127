import { foldName, whoCouldBe } from "../../basics/names.ts";
import type { Character } from "../../referee/books.ts";
import type { Rulebook } from "../../referee/rulebook.ts";
import { fit } from "../../referee/schema.ts";
import { characterSchema } from "../../referee/setup.ts";
import type { Sheets } from "./sheets.ts";

export interface Roster {
  sheet(name: string): Character<object> | undefined;
}

export function rosterOf(sheets: Sheets, rulebook: Rulebook): Roster {
  const all = sheets.rows.map(({ fields }) => fit(characterSchema(rulebook), fields) as Character<object>);
  const names = all.map(({ name }) => name);
  return { sheet: (name) => all.find((each) => foldName(each.name) === foldName(whoCouldBe(name, names)[0] ?? "")) };
}
