import type { Place } from "../basics/refusal.ts";
import type { Post, Transcript } from "../transcripts/post.ts";
import type { Character } from "./books.ts";
import type { Margin } from "./desk.ts";
import type { Fight } from "./fight.ts";
import type { Kinds } from "./rulebook.ts";
import type { Fields } from "./schema.ts";
import type { Verdict } from "./verdict.ts";

/** Posts that a rulebook takes for one of its fights. A rulebook may add what it learnt while looking. */
export interface Sighting {
  /** In order. The first is where the fight starts. */
  posts: readonly Post[];
  /**
   * `certain`: the play itself rules out the rulebooks that share its words.
   * `named`: the text has words or dice that only this rulebook uses. `shaped`: the rolls have this rulebook's
   * usual shape. `possible`: they could be its rolls, so it is tried only when the user names it.
   * Where rulebooks sight the same rolls the surer one has them, and equals are a doubt.
   */
  sureness: "possible" | "shaped" | "named" | "certain";
}

/** What the reader of a transcript is told beside its posts. */
export interface Context<K extends Kinds = Kinds> {
  readonly transcript: Omit<Transcript, "posts" | "dayFirst">;
  readonly options: K["options"];
  /** What the user said. It beats the transcript, and is never asked about. */
  readonly given: { type?: string | undefined; terms: Partial<K["terms"]> };
  /** The fighter's sheet, if the user gave one. */
  sheet(name: string): Character<K["sheet"]> | undefined;
}

/** A place where the transcript can be read in more than one way. */
export interface Doubt<Choice extends string = string> {
  /** A word or two, such as "target". With the place it makes the question's id, so one place has one of each. */
  topic: string;
  place: Place;
  ask: string;
  /** The likeliest first. */
  choices: readonly Choice[];
  /**
   * Set when the rules have a stated default, which is the first choice. It is then asked only if the winner
   * hangs on it, and otherwise this sentence becomes a note. Without it, any change in the standings is asked.
   */
  assuming?: string;
}

/** A fight that began earlier in the same transcript. */
export interface Earlier<K extends Kinds = Kinds> {
  verdict: Verdict;
  /** Absent while the fight waits for an answer. */
  state?: K["state"];
  sighting: K["sighting"];
}

/**
 * One reading of one fight. `interpret` walks the posts, starts the fight and has it `observe` each action.
 * It is run again for each way through its doubts, so it keeps nothing between runs.
 */
export interface Reading<K extends Kinds = Kinds> extends Context<K>, Margin<K["options"]> {
  readonly earlier: readonly Earlier<K>[];
  /** The user's answer, or the choice that is being tried. Raise a doubt as late as you can: most never matter. */
  choose<Choice extends string>(doubt: Doubt<Choice>): Choice;
  /** Takes the set-up as a script would give it, and lays the user's type and terms over it. Call it once. */
  start(setup: { type: string; terms?: Partial<K["terms"]>; fighters: readonly Fields[] } & Fields): Fight<K>;
}
