import * as z from "zod";
import { sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import { countColumn, markColumn } from "../../../referee/balances.ts";
import type { Character } from "../../../referee/books.ts";
import type { Fields } from "../../../referee/schema.ts";
import type { Upkeep } from "../../../referee/upkeep.ts";
import type { IslesKinds } from "../kinds.ts";
import type { Sheet } from "../sheet.ts";
import { asAppointed } from "./admit.ts";
import { between } from "./contracts.ts";
import { figures } from "./figures.ts";

export const upkeep: Upkeep<IslesKinds> = {
  fleeting: ["side", "exposed", "caught"],
  entitle: (character, books) => asAppointed(books, character),
  figures,
  balances: [countColumn("gold", "gold", ["gp", "gold pieces"]), markColumn("dead", "dead", ["deceased"])],
  chosen: ["bodyguards"],
  choices({ bodyguards: own = 0 }): z.ZodRawShape {
    const meaning = "Those who are in the room.";
    if (typeof own === "number")
      return own === 0 ? {} : { bodyguards: z.int().min(0).max(own).default(own).describe(meaning) };
    const names = own.map((guard) => (typeof guard === "string" ? guard : guard.name));
    return names.length === 0 ? {} : { bodyguards: z.array(z.enum(names)).default(names).describe(meaning) };
  },
  choose: bodyguardsPresent,
  assent({ type, fighters: [assassin, target] }) {
    if (type !== "assassination" || assassin === undefined || target === undefined) return [];
    return [{ on: between(assassin.name, target.name), mark: "consent" }];
  },
};

/** Those of a character's own bodyguards who are in the room: so many of them, or some by name. */
function bodyguardsPresent({ name, bodyguards: own = 0 }: Character<Sheet>, { bodyguards: wanted }: Fields): Fields {
  const kept = typeof own === "number" ? own : own.length;
  if (typeof wanted === "number" && wanted >= 0) {
    if (wanted > kept) refuse("not-owned", `${name}'s sheet has ${kept} bodyguards, not ${wanted}.`);
    return { bodyguards: typeof own === "number" ? wanted : own.slice(0, wanted) };
  }
  const named = typeof own === "number" ? [] : own;
  const present = [wanted].flat().map((typed) => {
    const guard = named.find((each) => isCalled(each, typed));
    return guard ?? refuse("not-owned", `Choose ${name}'s bodyguards by the names on the sheet, or say how many.`);
  });
  return { bodyguards: [...new Set(present)] };
}

function isCalled(guard: string | { name: string }, typed: unknown): boolean {
  return typeof typed === "string" && sameName(typeof guard === "string" ? guard : guard.name, typed);
}
