import * as z from "zod";
import { nameSchema, type Parsed } from "../../referee/schema.ts";
import { writtenAs } from "../../referee/spelling.ts";
import { handSchema } from "./hand.ts";
import { parseMods } from "./mod-words.ts";

/** The dice of a fighter whom a log names, but never shows rolling. */
export const UNKNOWN_DICE = "unknown";

const mod = () =>
  z.strictObject({
    kind: z.enum(["offense", "defense", "perception", "stealth"]).describe("What the item or spell helps with."),
    bonus: z.int().min(1).describe("At most 3 for offense or defense, and 2 for perception or stealth."),
    name: nameSchema().optional().describe("What it is called, such as sword."),
    held: z
      .enum(["weapon", "two-handed", "shield"])
      .optional()
      .describe("How it is held. Leave it out for armor, a ring or a spell."),
    secondary: z.boolean().optional().describe("A bodyguard's perception item, which works only for someone else."),
  });

export const sheet = () => ({
  dice: handSchema(UNKNOWN_DICE)
    .optional()
    .describe("Personal or guild dice, such as 4d50. With `unknown`, the fighter's first roll shows them.")
    .meta({ headings: ["personal dice", "guild dice"] }),
  health: z
    .int()
    .min(1)
    .max(10_000)
    .optional()
    .describe("Full health, in place of the house's rule for it.")
    .meta({ headings: ["hp", "hit points"] }),
  damage: z.int().min(0).optional().describe("Unhealed damage that is carried into a fight to health."),
  side: nameSchema().optional().describe("The fighter's team."),
  role: z
    .enum(["assassin", "target", "bodyguard", "offender", "owner"])
    .optional()
    .describe("The part played in an assassination, kidnap, aggress or release match, if not the usual by order."),
  mods: writtenAs(z.array(mod()).max(20).default([]).describe("The items and spells declared for the match."), {
    example: "+3 sword, +2 ring (defense)",
    parse: parseMods,
  }),
  shield: z.boolean().default(false).describe("The character normally carries a shield, so cannot use two weapons."),
  shapeChanger: z
    .boolean()
    .optional()
    .describe("A 2d/4d character. A lone script takes any fighter with two dice for one, unless this is false."),
});

export type Sheet = Parsed<typeof sheet>;
export type Mod = Sheet["mods"][number];
export type Role = NonNullable<Sheet["role"]>;
