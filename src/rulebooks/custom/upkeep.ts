import { attempt, Refusal } from "../../basics/refusal.ts";
import { Fight } from "../../referee/fight.ts";
import type { Rulebook } from "../../referee/rulebook.ts";
import { schemaOf } from "../../referee/schema.ts";
import type { Upkeep } from "../../referee/upkeep.ts";
import type { Rules } from "./compile/rules.ts";
import { entitle } from "./play/books.ts";

export function upkeepOf(rulebook: Rulebook, rules: Rules, fewestFighters: number): Upkeep {
  return {
    fleeting: ["side", ...rules.wounds.map(({ name }) => name)],
    entitle: (character, books) => entitle(rules, { ...character }, books as Parameters<typeof entitle>[2]),
    // A file's checks may read gauges and terms, so a sheet is tried in a fight with its own doubles.
    check(character) {
      const doubles = Array.from({ length: fewestFighters - 1 }, (_, at) => ({
        ...character,
        name: `${character.name} ${at + 2}`,
      }));
      const [type = ""] = Object.keys(rulebook.types);
      const terms = schemaOf(rulebook.terms).safeParse({}).data;
      const fight =
        terms && attempt(() => new Fight(rulebook, { type, terms, options: {}, fighters: [character, ...doubles] }));
      if (fight instanceof Refusal && fight.code === "invalid-sheet") throw fight;
    },
  };
}
