import * as z from "zod";
import { formatsSchema } from "../../../referee/house-rules.ts";
import { LIMITS } from "../limits.ts";

// The shape of a rulebook file. The published JSON Schema is made from this, descriptions included.

const sentence = z.string().trim().min(1).max(LIMITS.textLength);
const word = z.string().trim().min(1).max(60);
const number = z.number().min(-LIMITS.number).max(LIMITS.number);
const formula = z.union([z.string(), number, z.boolean()]).meta({ id: "formula" });
const about = sentence.optional().describe("A sentence for players.");
const oneOrMore = <S extends z.ZodType>(one: S) => z.union([one, z.array(one).max(LIMITS.names)]);
const named = <S extends z.ZodType>(schema: S, meaning: string) =>
  z.record(z.string(), schema).default({}).describe(meaning);
/** YAML reads `guard:` with nothing after it as null. */
const orEmpty = <S extends z.ZodObject>(schema: S) =>
  schema.nullable().transform((value) => (value ?? schema.parse({})) as z.output<S>);

export type Written = z.output<typeof formula>;

export type Steps = Step | Step[];
export type Step = string | StepKeys;
export type StepKeys = { [Key in "then" | "else" | "do"]?: Steps | undefined } & {
  [Key in "if" | "repeat" | "while" | "turns" | "stacks"]?: Written | undefined;
} & {
  [Key in "each" | "as" | "give" | "to" | "clear" | "from" | "say" | "run" | FateKey]?: string | undefined;
};
type FateKey = "out" | "escape" | "revive" | "win";

const steps: z.ZodType<Steps> = z.lazy(() => z.union([z.string(), stepKeys, z.array(step)])).meta({ id: "steps" });
const text = (meaning: string) => z.string().optional().describe(meaning);
const stepKeys = z
  .strictObject({
    if: formula.optional().describe("Does this step only when the formula holds."),
    // biome-ignore lint/suspicious/noThenProperty: it is the file's own word, and holds no function
    then: steps.optional(),
    else: steps.optional(),
    each: text("A list, such as enemies: does `do` for each of them."),
    as: text("The name of each item of `each`; `it` when left out."),
    repeat: formula.optional().describe("Does `do` this many times."),
    while: formula.optional().describe("Does `do` again and again, for as long as the formula holds."),
    do: steps.optional(),
    give: text("The effect to give."),
    to: text("Who gets the effect."),
    turns: formula.optional().describe("How long the effect lasts this time."),
    stacks: formula.optional().describe("How many stacks to give or clear."),
    clear: text("The effect to take away."),
    from: text("Who loses the effect."),
    say: text("A line for the working, with formulas in {braces}."),
    run: text("The routine to run."),
    out: text("Who is put out of the fight."),
    escape: text("Who gets away."),
    revive: text("Who comes back into the fight."),
    win: text("Whose side wins."),
  })
  .meta({ id: "step" });
const step = z.union([z.string(), stepKeys]);

const choices = z.array(word).min(1).max(LIMITS.names);
const wordsOrNumbers = z
  .array(z.union([word, number]))
  .min(1)
  .max(LIMITS.names);
const keyWith = <Bound extends z.ZodType>(bound: Bound) =>
  z.union([
    number,
    z.boolean(),
    z.string(),
    wordsOrNumbers,
    z.strictObject({
      about,
      default: z.union([number, z.boolean(), z.string(), z.array(word)]).optional(),
      min: bound.optional(),
      max: bound.optional(),
      choices: wordsOrNumbers.optional().describe("It is one of these words, or of these numbers."),
      several: choices.optional().describe("It is a list of any of these words."),
    }),
  ]);
const key = keyWith(number).meta({ id: "key" });
const choice = keyWith(formula).meta({ id: "choice" });

const gauge = z.union([
  formula,
  z.strictObject({
    about,
    start: formula.optional(),
    min: formula.optional(),
    max: formula.optional(),
    choices: choices.optional().describe("It holds one of these words."),
    shared: z.boolean().optional().describe("One for the whole fight, read as fight.NAME."),
    shows: z.enum(["health", "mana", "score", "nothing"]).optional().describe("Where the standings show it."),
  }),
]);

const moveKeys = {
  label: word.optional().describe("The words on its button."),
  about,
  words: z.array(word).max(LIMITS.names).default([]).describe("The words that mark it in a transcript."),
  if: oneOrMore(formula).optional().describe("What must hold for it to be taken."),
  otherwise: sentence.optional().describe("What a player is told when `if` does not hold."),
  choose: named(choice, "What the player chooses when taking it."),
  cost: named(formula, "What it takes from the fighter's gauges."),
  uses: formula.optional().describe("How often a fighter may take it in one fight."),
  cooldown: formula.optional().describe("For how many turns it cannot be taken again."),
  do: steps.optional().describe("What it does."),
};

const ONE_TARGET = ["enemy", "ally", "other", "anyone", "fallen-ally"] as const;
export const GROUP_TARGETS = ["enemies", "allies", "others", "everyone"] as const;

const action = z.strictObject({
  ...moveKeys,
  target: z
    .enum([...ONE_TARGET, ...GROUP_TARGETS, "none", "self"])
    .transform((kind) => (kind === "self" ? "none" : kind))
    .optional()
    .describe("Whom it is aimed at: an enemy if its formulas speak of `target`."),
  free: z.boolean().default(false).describe("It does not use up the turn."),
  priority: formula.optional().describe("Among secret moves, the higher takes effect first."),
  before: steps.optional().describe("What happens once, before any reaction."),
  reactions: z.array(word).max(LIMITS.names).default([]).describe("What the target may answer with."),
});

const effect = z.strictObject({
  about,
  lasts: formula.optional().describe("In turns of its bearer; for the whole fight when left out."),
  countsDown: z.enum(["turnEnds", "turnStarts", "roundEnds"]).optional().describe("When a turn is counted off it."),
  stacks: z.int().min(1).max(LIMITS.names).default(1).describe("The most stacks that one fighter can have."),
  repeated: z.enum(["refresh", "extend", "keep", "separate"]).default("refresh").describe("Its time, if given again."),
  skips: z.boolean().default(false).describe("Its bearer loses their turns."),
  forbids: z.array(word).default([]).describe("The actions and reactions that its bearer cannot take."),
  adds: named(number, "What each stack adds to sheet numbers and derived numbers."),
  turnStarts: steps.optional(),
  turnEnds: steps.optional(),
  roundEnds: steps.optional(),
  expires: steps.optional().describe("What happens when its time runs out."),
});

/** An effect that works as each round ends must count rounds, or it would work once less for whoever goes second. */
function withCountdown(given: z.output<typeof effect>) {
  return { ...given, countsDown: given.countsDown ?? (given.roundEnds === undefined ? "turnEnds" : "roundEnds") };
}

const turns = z.strictObject({
  order: z.enum(["listed", "first-to-act", "any", "together", "secret"]).default("listed"),
  initiative: formula.optional().describe("The highest goes first. With dice, each fighter rolls it as a step."),
  every: z.enum(["fight", "round"]).default("fight").describe("How often initiative is settled."),
  tieBreak: formula.optional().describe("Between equal initiatives, the higher goes first."),
  ties: z
    .enum(["reroll", "listed"])
    .default("reroll")
    .describe("What settles rolled initiatives that are still equal."),
  repeats: z.boolean().default(true).describe("Whether a fighter may take the same action two rounds running."),
});

const when = z.strictObject({
  fightStarts: steps.optional(),
  roundStarts: steps.optional(),
  turnStarts: steps.optional(),
  turnEnds: steps.optional(),
  roundEnds: steps.optional(),
  falls: steps.optional().describe("A last chance: the fighter stays in if `end.out` no longer holds afterwards."),
});

const end = z.strictObject({
  out: formula.optional().describe("When a fighter is out; at no health when left out."),
  wins: formula.optional().describe("When a fighter's side wins."),
  draw: formula.optional().describe("When the fight is drawn."),
  rounds: formula.optional().describe("The last round, after which `best` decides; 0 for no limit."),
  best: oneOrMore(formula).optional().describe("What sides are compared by, then what breaks a tie."),
  tie: z.enum(["draw", "play-on", "first", "last"]).default("draw").describe("When `best` cannot part the sides."),
  allOut: z.enum(["draw", "best"]).default("draw").describe("When the last sides go out together."),
  check: z.enum(["action", "round"]).optional().describe("After what `out`, `wins` and `draw` are looked at."),
});

const posts = z.strictObject({
  hours: formula.optional().describe("The time for each post; 0 for no limit."),
  late: z.enum(["default", "skip"]).default("default").describe("Whether a late fighter loses the fight or the turn."),
  misses: z.int().min(1).max(100).default(3).describe("How many turns skipped in a row are a default."),
  minWords: formula.optional().describe("The fewest words in a post."),
});

const wound = z.strictObject({
  about,
  if: formula.describe("Who gets it when the fight ends."),
  days: formula.describe("How long it lasts."),
  bars: z.boolean().default(false).describe("Its bearer cannot start a fight."),
});

const count = z.int().min(2).max(100);

export const definitionSchema = z.strictObject({
  format: z.literal(1).describe("The version of this file format."),
  id: z
    .string()
    .regex(/^[a-z][a-z0-9-]{0,39}$/, "must be up to 40 small letters, digits and hyphens, such as river-duels")
    .describe("The rulebook's short name."),
  name: z.string().trim().min(1).max(100).optional(),
  summary: sentence.optional(),
  types: named(sentence, "The kinds of fight, each with a sentence. Formulas read fight.type."),
  leftToStaff: z.array(sentence).max(LIMITS.names).default([]).describe("What people decide, a sentence each."),
  fighters: z
    .union([count, z.strictObject({ min: count.default(2), max: count.default(20) })])
    .default({ min: 2, max: 20 })
    .describe("How many take part."),
  sheet: named(key, "What a character brings to a fight."),
  checks: z
    .array(z.strictObject({ that: formula, otherwise: sentence }))
    .default([])
    .describe("What every fighter's sheet must satisfy."),
  terms: named(key, "What the fighters agree before a fight."),
  tables: named(z.record(z.string(), z.unknown()), "Look-up tables, by number, range or word."),
  gauges: named(gauge, "What changes in a fight."),
  derived: named(formula, "Values worked out afresh whenever they are read."),
  effects: named(orEmpty(effect).transform(withCountdown), "What stays on a fighter for some turns."),
  turns: turns.prefault({}),
  actions: z.record(z.string(), orEmpty(action)).describe("What a fighter can do in a turn."),
  reactions: named(orEmpty(z.strictObject(moveKeys)), "What a target can answer an action with."),
  routines: named(steps, "Steps that several places share."),
  when: when.prefault({}).describe("Steps that happen by themselves, for each fighter."),
  end: end.prefault({}),
  posts: posts.prefault({}),
  rewards: named(formula, "What each fighter's books gain when the fight ends, such as xp."),
  wounds: named(wound, "What a fight leaves on a character for some days."),
  transcripts: formatsSchema().default({}).describe("Your dice bots, their roll patterns and your forum's selectors."),
  tests: z.array(z.record(z.string(), z.unknown())).default([]).describe("Fight scripts that these rules must give."),
});

export type Definition = z.output<typeof definitionSchema>;
export type KeyDefinition = z.output<typeof choice>;
export type ActionDefinition = z.output<typeof action>;
export type MoveDefinition = Definition["reactions"][string];
export type TargetKind = NonNullable<ActionDefinition["target"]>;
