import * as z from "zod";
import { attempt, Refusal } from "../../basics/refusal.ts";
import { signed } from "../../basics/wording.ts";
import { parseRoll } from "../../dice/notation.ts";
import { gap, type Parsed } from "../../referee/schema.ts";
import { modifierAt } from "./figures.ts";

function isOneTotal(dice: string): boolean {
  const parsed = attempt(() => parseRoll(dice));
  return !(parsed instanceof Refusal) && parsed.repeats === 1 && parsed.test === undefined;
}

function levelRoll(level: number) {
  const dice = z.string().refine(isOneTotal, "must be dice with one total, such as 2d10+1");
  const usual = `1d20${signed(modifierAt(level))}`;
  return z.strictObject({ dice: dice.default(usual), target: z.int().default(10) }).prefault({});
}

function skillRolls() {
  return z.strictObject({ 1: levelRoll(1), 2: levelRoll(2), 3: levelRoll(3), 4: levelRoll(4), 5: levelRoll(5) });
}

/** "d4", "1d4" or 4. */
function kitDie() {
  const written = z.string().regex(/^(?:none|1?d(?:[2-9]|[1-9]\d))$/, "must be none, or a die such as d4");
  return z.union([written, z.int().min(2).max(99)]).nullable();
}

/** The first value is the default. */
function oneOf<const Values extends readonly [string, ...string[]]>(values: Values, meaning: string) {
  const schema = z.enum(values);
  return gap(schema.default(values[0] as never), meaning);
}

export const options = () => ({
  skillRoll: gap(skillRolls().prefault({}), "For each level, the dice of a skill roll and the total that succeeds."),
  dodgeTie: oneOf(["attacker", "defender"], "Who wins when a dodge equals the attack."),
  criticalDamage: oneOf(
    ["two-dice", "doubled"],
    "A critical attack rolls two dice and adds Strength once, or doubles one die and Strength.",
  ),
  fallenCounter: oneOf(["nothing", "returns"], "Whether a cat that falls while it counters still returns the blow."),
  minimumDamage: gap(z.int().min(0).max(100).default(0), "The least damage that a hit can do."),
  halfDamage: oneOf(["down", "up"], "Which way half of an odd damage is rounded."),
  kitDamageDie: gap(kitDie().default("none"), "A kit's damage die. With none, a kit cannot attack."),
  predatorCritical: oneOf(["plain", "doubled"], "Whether a predator's critical doubles its damage."),
  postingOrder: oneOf(
    ["free", "rounds"],
    "With three or more fighters, anyone may post but never twice running, or each posts once a round.",
  ),
  severalBlows: oneOf(
    ["all", "first"],
    "One dodge or counter is set against all the blows that hang over a cat, or the first alone while the rest land.",
  ),
  grappleAdvantage: oneOf(["roller", "both"], "Who has advantage after a grapple: the cat that re-rolled, or both."),
  healingFumble: oneOf(
    ["once", "each-one"],
    "A fumbled healing roll of several dice costs 1 HP, or 1 HP for each natural 1.",
  ),
  wrongDamageDice: oneOf(
    ["void", "stand"],
    "In a transcript, damage or healing rolled with the wrong dice does nothing, or stands as it was rolled.",
  ),
  wounds: oneOf(["thread", "until-healed", "fight"], "How long lost HP stays lost."),
  ageUp: oneOf(
    ["keep-higher", "new-spread"],
    "At a new age, each skill keeps the higher of its level and its place in the new spread, or takes that place.",
  ),
  threadXp: oneOf(["in-all", "each-skill"], "Whether a cat's 64 XP a thread is for all its skills or for each."),
  charismaTie: oneOf(["nobody", "reroll"], "Equal Charisma rolls: nobody succeeds, or both roll again."),
  riskReset: oneOf(
    ["calendar-month", "four-weeks"],
    "A clan's risk die resets when the month ends, or four weeks after its extreme risk.",
  ),
  moon: gap(
    z.union([z.literal("calendar-month"), z.int().min(1).max(366)]).default("calendar-month"),
    "How long a territory stays locked: one calendar month, or a number of days.",
  ),
  rivalPatrol: oneOf(
    ["cancels", "races"],
    "A rival's gain first takes away the holder's control, or each clan counts up to 100% by itself.",
  ),
  knockoutControl: oneOf(["rivals", "all"], "The victors gain control for each rival knocked out, or for every cat."),
  afterLock: oneOf(["kept", "reset"], "When a lock ends, the holder still has 100% control, or all start from 0%."),
});

export type Options = Parsed<typeof options>;

export function kitSides(die: Options["kitDamageDie"]): number | undefined {
  if (die === "none" || die === null) return undefined;
  return typeof die === "number" ? die : Number(die.split("d")[1]);
}
