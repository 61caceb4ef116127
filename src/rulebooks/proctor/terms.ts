import * as z from "zod";
import { nameSchema, type Parsed } from "../../referee/schema.ts";
import { handSchema } from "./hand.ts";

const allowed = (meaning: string, standard = false) => z.boolean().default(standard).describe(meaning);

export const outOfTurnSchema = () => z.enum(["retracted", "stands"]);

export const terms = () => ({
  target: z.int().min(1).max(10_000).optional().describe("The score that wins a one-on-one match."),
  rounds: z
    .int()
    .min(1)
    .max(1000)
    .optional()
    .describe("The rounds that a one-on-one match lasts, in place of a target."),
  dice: handSchema().optional().describe("The dice that everyone uses in a spar, honor match, tournament or brawl."),
  health: z.int().min(1).max(10_000).optional().describe("The health that everyone has in a tournament or brawl."),
  selfies: allowed("Each die under 15 does 1 point to whoever rolled it."),
  instants: allowed("A roll of all one's dice, each at its maximum, wins at once."),
  doubles: allowed("Two dice of one roll that show the same number, 15 or more, earn another roll."),
  mods: allowed("The fighters' items and spells count."),
  honorStrike: z
    .enum(["none", "single", "first-round", "last-round", "any-round"])
    .optional()
    .describe("The standard is `single` one-on-one, `first-round` in a mass or team match, and `none` to the death."),
  splits: allowed("An attack may be split among several targets, each part rolled separately.", true),
  randomTargets: allowed("A fighter may roll one die to choose a target."),
  healing: allowed("A fighter may spend a turn on healing, in a fight to health."),
  puntRounds: z.int().min(1).max(10).default(1).describe("The turns in a row that a fighter may miss and stay listed."),
  timeLimitMinutes: z.number().positive().max(100_000).optional().describe("The time allowed to begin an action."),
  outOfTurn: outOfTurnSchema()
    .default("retracted")
    .describe("In a log, a roll out of turn is `retracted`, or `stands` in place of the fighter's next turn."),
  rerollWrongDice: allowed("In a log, wrong dice are discarded and rolled again. Otherwise the turn is lost.", true),
  warnings: z.int().min(1).max(2).default(2).describe("The warnings for disruption that come before disqualification."),
  certifiedProctor: allowed("The proctor is certified, and so earns XP.", true),
  reason: z.string().trim().min(1).max(1000).optional().describe("The slight that an honor match is fought over."),
  serviceDays: z.int().min(3).max(3650).optional().describe("The agreed term of service, in place of a day a point."),
  releaseMatches: z.int().min(0).max(100).default(1).describe("The release matches allowed in the term of service."),
  releaseAfterDays: z.int().min(3).max(3650).default(3).describe("The days served before a release match."),
  transferable: allowed("The winner may hand the term of service to a new owner.", true),
  mayHarm: allowed("The winner may kill or maim the one who serves."),
  championFor: nameSchema("character")
    .optional()
    .describe("In a release match, the servant for whom a champion fights."),
  championServes: allowed("A champion who loses a release match serves too."),
  offence: z
    .enum(["disruption", "attack", "murder"])
    .default("disruption")
    .describe("What an aggress answers: a disruption or an attack at home, or a second attack on someone peaceable."),
  secondOffence: allowed("The offender disrupted the same room within 72 hours, and so may not leave the aggress."),
});

export type Terms = Parsed<typeof terms>;
export type HonorStrike = NonNullable<Terms["honorStrike"]>;
