import * as z from "zod";
import { nameSchema, type Parsed } from "../../referee/schema.ts";
import { type Ability, abilities, type DiceSet, parseSet, setSchema } from "./abilities.ts";
import { rankSchema } from "./ranks.ts";

export const MAX_BODYGUARDS = 2;

function diceSchema(): z.ZodType<Partial<Record<Ability, string | undefined>>> {
  const sets = abilities().map((ability) => [ability, setSchema(ability).optional()] as const);
  return z.strictObject(Object.fromEntries(sets));
}

const fightingKeys = () => ({
  dice: diceSchema().optional().describe("Each kind of dice that the character has: { combat: 2d38, stealth: 2d30 }."),
  health: z
    .int()
    .min(1)
    .max(10_000)
    .optional()
    .describe("Health, when it does not follow from the Combat dice.")
    .meta({ headings: ["hp", "hit points"] }),
  mage: z
    .boolean()
    .optional()
    .describe("A mage, who has only two kinds of dice. Anyone else's Magic dice are a magic-like ability."),
  rank: rankSchema()
    .optional()
    .describe("The guild rank, for spotting an assassin and for placing contracts.")
    .meta({ headings: ["guild rank"] }),
});

function bodyguardsSchema() {
  const tooMany = `can be at most ${MAX_BODYGUARDS}`;
  const guard = z.union([nameSchema(), z.strictObject({ name: nameSchema(), ...fightingKeys() })]);
  return z.union([z.int().min(0).max(MAX_BODYGUARDS, tooMany), z.array(guard).max(MAX_BODYGUARDS, tooMany)]);
}

export const sheet = () => ({
  ...fightingKeys(),
  guild: nameSchema("group").optional().describe("The character's guild."),
  bodyguards: bodyguardsSchema()
    .optional()
    .describe("Up to two bodyguards who are in the room: how many, their names, or their sheets."),
  side: nameSchema().optional().describe("The fighter's team in a melee. Without one, everyone is an opponent."),
  exposed: z.boolean().optional().describe("Botched Stealth before the fight: a Combat die short in the first round."),
  caught: z.boolean().optional().describe("Botched Roguery before the fight: Combat dice halved for the first turn."),
});

export type Sheet = Parsed<typeof sheet>;

export function setsOf({ dice }: Pick<Sheet, "dice">): Partial<Record<Ability, DiceSet>> {
  const sets = Object.entries(dice ?? {}).flatMap(([ability, set]) => (set ? [[ability, parseSet(set)]] : []));
  return Object.fromEntries(sets);
}
