import { refuse } from "../../../basics/refusal.ts";
import type { Books, Character } from "../../../referee/books.ts";
import { procedureOf } from "../../../referee/rulebook.ts";
import { nameSchema } from "../../../referee/schema.ts";
import type { IslesKinds } from "../kinds.ts";
import type { Sheet } from "../sheet.ts";

export function isDead(books: Books<Sheet>, name: string): boolean {
  return books.mark({ character: name }, "dead") !== undefined;
}

export function living(books: Books<Sheet>, name: string): Character<Sheet> {
  const character = books.character(name);
  if (isDead(books, character.name)) refuse("dead", `${character.name} is dead, until the staff record a return.`);
  return character;
}

/** A living character other than the one who acts. */
export function another(books: Books<Sheet>, by: string, name: string): string {
  const other = living(books, name).name;
  return other === by ? refuse("invalid-target", `${by} must name someone else.`) : other;
}

export const resurrect = procedureOf<IslesKinds>()({
  summary: "Brings back a dead character, where the agreed level of the death match allows it.",
  by: "staff",
  fields: () => ({ character: nameSchema("character").describe("Who returns.") }),
  decide({ character }, books) {
    const { name } = books.character(character);
    if (!isDead(books, name)) refuse("not-dead", `${name} is not dead.`);
    return {
      working: `${name} lives again.`,
      result: { character: name },
      effects: [{ on: { character: name }, clear: "dead" }],
    };
  },
});
