import * as z from "zod";
import { refuse } from "../../../basics/refusal.ts";
import { nameSchema } from "../../../referee/schema.ts";
import { ableCat, procedure } from "./standing.ts";

export const allowCharisma = procedure({
  summary: "Opts a cat in to Charisma rolls against it in this thread, or out again.",
  fields: () => ({ allow: z.boolean().default(true).describe("False opts out again.") }),
  decide({ by, allow }, books) {
    const on = { character: ableCat(books, by).name, scene: books.scene };
    return {
      working: `${by} opts ${allow ? "in to" : "out of"} Charisma rolls in this thread.`,
      result: { allow },
      effects: [allow ? { on, mark: "charisma" } : { on, clear: "charisma" }],
    };
  },
});

export const charisma = procedure({
  summary: "Persuades, intimidates or lies: a plain d20 each, and the higher succeeds. It earns no XP.",
  fields: () => ({ against: nameSchema("character").describe("The other cat, who must have opted in.") }),
  decide({ by, against }, books, desk) {
    const [speaker, listener] = [ableCat(books, by).name, ableCat(books, against).name];
    if (speaker === listener) refuse("invalid-target", `${by} needs another cat to roll against.`);
    if (!books.mark({ character: listener, scene: books.scene }, "charisma")) {
      refuse("no-consent", `${listener} has not opted in to Charisma rolls in this thread.`);
    }
    const rounds: string[] = [];
    let lead: number;
    do {
      const [own = 0, other = 0] = desk.roll("charisma", 2, 20);
      rounds.push(`${speaker} ${own}, ${listener} ${other}`);
      lead = own - other;
    } while (lead === 0 && desk.assume("charismaTie") === "reroll");
    const ahead = lead > 0 ? speaker : listener;
    const winner = lead === 0 ? null : ahead;
    const working = `Charisma: ${rounds.join("; then ")}. ${winner ?? "Nobody"} succeeds.`;
    return { working, result: { winner }, effects: [] };
  },
});
