import type { Post } from "../transcripts/post.ts";
import type { Books, Character, Effect } from "./books.ts";
import type { OddsModel } from "./chances.ts";
import type { Desk, Margin } from "./desk.ts";
import type { Offer } from "./offer.ts";
import type { Context, Earlier, Reading, Sighting } from "./reading.ts";
import type { Fields, Json, Parsed, Shape } from "./schema.ts";
import type { Upkeep } from "./upkeep.ts";
import type { Ending, Standing, ThreadSummary } from "./verdict.ts";
import type { Worth } from "./worth.ts";

/** What every action has. Time and the word count come in with it: no rule reads a clock or judges prose. */
export interface Action {
  by: string;
  do: string;
  /** Milliseconds since 1970. */
  at?: number | undefined;
  words?: number | undefined;
}

/** What every event has. Events are plain JSON, and carry the faces rolled. */
export interface FightEvent {
  kind: string;
  round?: number | undefined;
  /** The rule applied, in our words. A default or a penalty always has one. */
  rule?: string | undefined;
}

/** The types that one rulebook works with. */
export interface Kinds {
  sheet: object;
  terms: object;
  options: object;
  /** Plain JSON, never changed in place. */
  state: unknown;
  action: Action;
  event: FightEvent;
  sighting: Sighting;
}

/** One kind of step: a `do` in a script. */
export interface Step {
  /** One sentence for the docs. */
  summary: string;
  /** Who may take it; a fighter when absent. `anyone` includes someone who is about to join. */
  by?: "fighter" | "staff" | "anyone";
  fields?: Shape;
  /** It may be taken when the fight has ended. */
  afterTheEnd?: boolean;
}

type FieldsOf<S extends Step> = S extends { fields: infer F extends Shape } ? Parsed<F> : unknown;

/** The actions of a table of steps, which is declared with `satisfies Record<string, Step>`. */
export type ActionOf<Steps extends Record<string, Step>> = {
  [Name in keyof Steps & string]: Action & { do: Name } & FieldsOf<Steps[Name]>;
}[keyof Steps & string];

/** A fight before anyone acts, with every default filled in. */
export interface Setup<K extends Kinds = Kinds> {
  type: string;
  terms: K["terms"];
  options: K["options"];
  fighters: Character<K["sheet"]>[];
  /** Who runs the fight, if the rulebook has an `official` and the name is known. */
  official?: string | undefined;
}

export interface View {
  /** The type and its terms in words: "Spar to 20, no SIDs, no mods". */
  title: string;
  fighters: Standing[];
  official?: { name: string; xp?: number | undefined } | undefined;
  /** How the winners' XP comes about, once the fight has ended. */
  prize?: string | undefined;
}

/** Something that happens around a fight: a healing roll, a patrol. It is decided like an action, against the books. */
export interface Procedure<K extends Kinds = Kinds, F extends Shape = Shape> extends Omit<Step, "afterTheEnd"> {
  fields?: F;
  decide(step: Action & Parsed<F>, books: Books<K["sheet"]>, desk: Desk<K["options"]>): ProcedureOutcome;
}

export interface ProcedureOutcome {
  /** What happened, with its working, as it would be posted. */
  working: string;
  /** The same for a program, and for a script's `expect`. */
  result: Record<string, Json>;
  effects: Effect[];
}

export interface Rulebook<K extends Kinds = Kinds> {
  id: string;
  /** Goes up when the same actions could give another result, or events with other fields: `verify` compares both. */
  version: number;
  name: string;
  /** A sentence on who plays it, and where. */
  summary: string;
  /** The text of the file that a community's own rulebook was made from. */
  source?: string;
  /** Its word for whoever runs a fight. That word is then a key of its scripts and its verdicts. */
  official?: string;
  /** Each type of fight, with a sentence for the docs. */
  types: Record<string, string>;
  /** What people decide and the referee only records, a sentence each. */
  leftToStaff: readonly string[];

  sheet: Shape;
  terms: Shape;
  options: Shape;
  steps: Record<string, Step>;
  /** What the form for a new fight starts from: an ordinary sheet, and the terms that are most often agreed. */
  usual?: { sheet: Fields; terms: readonly string[] };

  /** Refuses a set-up that the rules forbid. It takes prerequisites as met: `admit` checks those. */
  start(setup: Setup<K>, margin: Margin<K["options"]>): K["state"];
  /** The referee has checked the step's fields, that `by` may take such a step, and that the fight is not over. */
  decide(state: K["state"], action: K["action"], desk: Desk<K["options"]>): K["event"][];
  /** What follows when staff rule a fighter out. The referee reports the ruling itself. */
  disqualify(state: K["state"], fighter: string, margin: Margin<K["options"]>): K["event"][];
  /** Never rolls, never reads a clock, never fails. */
  evolve(state: K["state"], event: K["event"]): K["state"];
  ending(state: K["state"]): Ending | undefined;
  /** Who may do what now. A viewer is shown no one else's secret. */
  prompt(state: K["state"], viewer?: string): Offer[];
  /** Whether someone from outside could still come in. */
  mayBeJoined?(state: K["state"]): boolean;
  /** The ending is handed in because staff may have overruled it, and XP follows theirs. */
  view(state: K["state"], ending: Ending | undefined, viewer?: string): View;
  /** A short sentence of working, or nothing for an event that only keeps count. */
  describe(event: K["event"], viewer?: string): string | undefined;
  /**
   * The fighters whose chosen move is still hidden. Such a move rolls nothing, and until its reveal nothing that
   * others can see or be refused depends on it. A live fight's record has only its salted hash until then.
   */
  secrets?(state: K["state"]): string[];
  /** What each of an event's dice scored. */
  worth?(event: K["event"]): Worth[];
  /** The next deadline, and the action to take once it has passed. The action gets its `at` then. */
  due(state: K["state"]): { at: number; action: K["action"] } | undefined;

  /** Its fights among the posts. Every rulebook sees every transcript, so look at text only near your own rolls. */
  detect(posts: readonly Post[], context: Context<K>): K["sighting"][];
  /** Tally reports typed rolls, and what the format hides, for every rulebook alike. */
  interpret(sighting: K["sighting"], reading: Reading<K>): void;
  /** What a thread's fights come to together. */
  thread?(fights: readonly Earlier<K>[], posts: readonly Post[], context: Context<K>): ThreadSummary | undefined;

  procedures: Record<string, Procedure<K>>;
  /** Refuses those who may not fight, saying why and until when, and freezes the sheets of the rest. */
  admit(
    challenge: Setup<K>,
    books: Books<K["sheet"]>,
    margin: Margin<K["options"]>,
  ): { fighters: Character<K["sheet"]>[]; effects: Effect[] };
  /** A finished fight's effects: wounds, XP, cooldowns. */
  settle(state: K["state"], ending: Ending, books: Books<K["sheet"]>, margin: Margin<K["options"]>): Effect[];
  upkeep?: Upkeep<K>;
  odds?: OddsModel<K>;
}

/** Gives a rulebook's procedures their types: `const procedure = procedureOf<PrideKinds>()`. */
export function procedureOf<K extends Kinds>(): <F extends Shape>(procedure: Procedure<K, F>) => Procedure<K> {
  return (procedure) => procedure as Procedure<K>;
}

/** The rulebooks that a door is handed. */
export type Shelf = readonly Rulebook[];

/** House options by name, whichever rulebook they belong to. */
export type Options = Fields;
