import * as z from "zod";
import { sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Books, Effect } from "../../../referee/books.ts";
import { procedureOf } from "../../../referee/rulebook.ts";
import { nameSchema } from "../../../referee/schema.ts";
import type { IslesKinds } from "../kinds.ts";
import { makeRank, type Rank, rankSchema } from "../ranks.ts";
import type { Sheet } from "../sheet.ts";

const procedure = procedureOf<IslesKinds>();

/** A character's guild and rank: the latest appointment, or else the sheet's. */
export function commissionOf(books: Books<Sheet>, name: string): Pick<Sheet, "guild" | "rank"> {
  const appointed = books.mark({ character: name }, "commission")?.detail;
  if (appointed !== undefined) return { guild: appointed.guild as string, rank: appointed.rank as Rank };
  const { guild, rank } = books.character(name);
  return { guild, rank };
}

export function atWar(books: Books<Sheet>, guild: string, enemy: string | undefined): boolean {
  return enemy !== undefined && books.mark({ group: guild, other: enemy }, "war") !== undefined;
}

export const appoint = procedure({
  summary: "Gives a character a rank in a guild, in place of what the sheet says.",
  by: "staff",
  fields: () => ({
    character: nameSchema("character").describe("Who is appointed."),
    guild: nameSchema("group").describe("The guild."),
    rank: rankSchema().describe("The rank."),
  }),
  decide({ character, guild, rank }, books) {
    const { name } = books.character(character);
    return {
      working: `${name} is now ${makeRank(rank)} in ${guild}.`,
      result: { character: name, guild, rank },
      effects: [{ on: { character: name }, mark: "commission", detail: { guild, rank } }],
    };
  },
});

export const treasury = procedure({
  summary: "Records a guild's report of its treasury. Bounties are checked against the last one.",
  by: "staff",
  fields: () => ({
    guild: nameSchema("group").describe("The guild."),
    gold: z.int().min(0).describe("The gold pieces in its coffers."),
  }),
  decide({ guild, gold }, books) {
    return {
      working: `${guild} has ${gold} GP in its treasury.`,
      result: { guild, gold },
      effects: [{ on: { group: guild }, count: "gold", by: gold - books.count({ group: guild }, "gold") }],
    };
  },
});

const twoGuilds = () => ({
  guild: nameSchema("group").describe("One guild."),
  enemy: nameSchema("group").describe("The other."),
});

const bothWays = (guild: string, enemy: string): Effect["on"][] => [
  { group: guild, other: enemy },
  { group: enemy, other: guild },
];

export const war = procedure({
  summary: "Records that two guilds are at war, so that their contracts on each other need no bounty.",
  by: "staff",
  fields: twoGuilds,
  decide({ guild, enemy }, books) {
    if (sameName(guild, enemy)) refuse("invalid-target", `${guild} cannot be at war with itself.`);
    if (atWar(books, guild, enemy)) refuse("at-war", `${guild} and ${enemy} are already at war.`);
    return {
      working: `${guild} and ${enemy} are at war.`,
      result: { atWar: true },
      effects: bothWays(guild, enemy).map((on) => ({ on, mark: "war" })),
    };
  },
});

export const peace = procedure({
  summary: "Records the end of a war.",
  by: "staff",
  fields: twoGuilds,
  decide({ guild, enemy }, books) {
    if (!atWar(books, guild, enemy)) refuse("not-at-war", `${guild} and ${enemy} are not at war.`);
    return {
      working: `${guild} and ${enemy} are at peace.`,
      result: { atWar: false },
      effects: bothWays(guild, enemy).map((on) => ({ on, clear: "war" })),
    };
  },
});
