import type { Books, Character, Effect, Subject } from "./books.ts";
import type { Bracket } from "./bracket.ts";
import type { Margin } from "./desk.ts";
import type { Action, Kinds, Setup } from "./rulebook.ts";
import type { Fields, Shape } from "./schema.ts";

type Sheet<K extends Kinds> = Character<K["sheet"]>;
type BooksOf<K extends Kinds> = Books<K["sheet"]>;
type MarginOf<K extends Kinds> = Margin<K["options"]>;

/** What a community that keeps characters over time needs to know. A rulebook gives only the parts that it has. */
export interface Upkeep<K extends Kinds = Kinds> extends SheetUpkeep<K>, ChallengeUpkeep<K> {
  /** Whose word a procedure takes beside its doer's. A script takes it as given. */
  leaveFor?(step: Action & Fields): Leave | undefined;
  /** Whether a dispute that was raised with one of the fight's own steps is still unsettled. */
  disputed?(state: K["state"]): boolean;
  /**
   * The procedures that players wait for staff to run, each about a scene or a character. They stand in the queue.
   * A text opens with its procedure's name in words, as in "Level up: ...".
   */
  owed?(books: BooksOf<K>): { on: Subject; text: string }[];
  /** The types that a tournament is fought as, where the rules say. */
  tournament?: {
    typeOfRound(bracket: Bracket): string;
    rematch: string;
    /** What a fighter should do before a match of this type is started. */
    advice?(type: string): string | undefined;
    /** The procedures that keep a bracket in a script. A community has its own tournaments, so its forms leave them out. */
    procedures?: readonly string[];
  };
}

interface SheetUpkeep<K extends Kinds> {
  /** The keys of a sheet that hold for one fight, and so are never kept on it. */
  fleeting?: readonly string[];
  /** The key of a sheet that tells one player's characters from another's. */
  playerKey?: string;
  /** Refuses a sheet that nobody may keep. */
  check?(character: Sheet<K>): void;
  /** Refuses a sheet that no new character may have. */
  checkNew?(character: Sheet<K>): void;
  /** A sheet as it is at another time, earlier or later. */
  age?(character: Sheet<K>, span: Span, options: K["options"]): Sheet<K>;
  /** The sheet with what the books add to it: what `admit` would freeze, but refusing nobody. */
  entitle?(character: Sheet<K>, books: BooksOf<K>, margin: MarginOf<K>): Sheet<K>;
  /** What the character would fight with today, and how that comes about. It is given the sheet before `entitle`. */
  figures?(character: Sheet<K>, books: BooksOf<K>, margin: MarginOf<K>): Figure[];
  /** What a roster brings into the books rather than onto the sheet, beside XP. */
  balances?: readonly Balance<K>[];
}

interface ChallengeUpkeep<K extends Kinds> {
  /** The keys of a sheet that say where a fighter stands, beside `side`. They are agreed, like the terms. */
  parts?: readonly string[];
  /** The keys of a sheet that its own player, and nobody else, chooses for one fight. */
  chosen?: readonly string[];
  /** What a form asks this character's player for, where that is not what the sheet has under those keys. */
  choices?(character: Sheet<K>): ReturnType<Shape>;
  /** Those choices as the sheet's keys. It refuses what the character does not have. */
  choose?(character: Sheet<K>, choices: Fields): Fields;
  /** The terms that only the books can know. */
  knownTerms?(challenge: Setup<K>, books: BooksOf<K>): Partial<K["terms"]>;
  /** Those of them that no player may ever give, and no form asks for. */
  termsKnown?: readonly string[];
  /** Who must agree without fighting, because the fight is over them. */
  atStake?(terms: K["terms"]): string[];
  /** What everyone's yes stands for, as the entries that `admit` looks for. They are not kept. */
  assent?(challenge: Setup<K>, choices: readonly Character<Fields>[]): Effect[];
  /** Set when a challenge cannot be turned down. */
  binding?(challenge: Setup<K>, books: BooksOf<K>, margin: MarginOf<K>): Binding | undefined;
  /** `admit`, for a step by someone outside a fight: the keys that the books give that step, or nothing if it is not theirs to take. */
  admitLate?(
    character: Sheet<K>,
    joining: { step: string; state: K["state"] },
    books: BooksOf<K>,
    margin: MarginOf<K>,
  ): { fields: Fields; effects: Effect[] } | undefined;
}

export interface Figure {
  label: string;
  value: string;
  /** A sentence for each thing that goes into it. */
  working: string[];
}

export interface Span {
  from: number;
  to: number;
  timezone: string;
}

export interface Binding {
  /** The fighter who must answer. */
  bound: string;
  rule: string;
  /** No answer in this time is a default. Without it, staff decide what silence costs. */
  hours?: number;
}

/** Staff confirm the step, or the players of these characters allow it. */
type Leave = "staff" | readonly string[];

/** Some columns of a roster, and what they stand for in the books. */
export interface Balance<K extends Kinds = Kinds> {
  /** Each is optional. */
  columns: Shape;
  /** With `sheet`, if something on it went into the books instead. */
  open(
    character: Sheet<K>,
    values: Fields,
    books: BooksOf<K>,
    margin: MarginOf<K>,
  ): { effects: Effect[]; sheet?: Sheet<K> };
  /** The values that `open` would need to bring the books to where they are. */
  read(character: Sheet<K>, books: BooksOf<K>, margin: MarginOf<K>): Fields;
}
