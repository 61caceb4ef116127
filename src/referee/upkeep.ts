import type { Books, Character, Effect } from "./books.ts";
import type { Bracket } from "./bracket.ts";
import type { Margin } from "./desk.ts";
import type { Kinds, Setup } from "./rulebook.ts";
import type { Fields, Shape } from "./schema.ts";

type Sheet<K extends Kinds> = Character<K["sheet"]>;

/** What a community that keeps characters over time needs to know. A rulebook gives only the parts that it has. */
export interface Upkeep<K extends Kinds = Kinds> {
  /** The keys of a sheet that its player chooses for each fight, beside `side`. */
  chosen?: readonly string[];
  /** Refuses a sheet that no new character may have. */
  checkNew?(character: Sheet<K>, margin: Margin<K["options"]>): void;
  /** A sheet as it is at a later time. */
  age?(character: Sheet<K>, span: { from: number; to: number; timezone: string }, options: K["options"]): Sheet<K>;
  /** The sheet with what the books add to it: what `admit` would freeze, but refusing nobody. */
  entitle?(character: Sheet<K>, books: Books<K["sheet"]>, margin: Margin<K["options"]>): Sheet<K>;
  /** Set when a challenge cannot be turned down. With `hours`, no answer in that time is a default. */
  binding?(challenge: Setup<K>, books: Books<K["sheet"]>, margin: Margin<K["options"]>): Binding | undefined;
  /** `admit`, for a step by someone outside a fight: the keys that the books give that step, or nothing if it is not theirs to take. */
  admitLate?(
    character: Sheet<K>,
    joining: { step: string; state: K["state"] },
    books: Books<K["sheet"]>,
    margin: Margin<K["options"]>,
  ): { fields: Fields; effects: Effect[] } | undefined;
  /** A roster's columns that go into the books rather than onto the sheet. Without it there is one, `xp`. */
  balances?: Balances<K>;
  /** The types that a tournament is fought as, where the rules say. */
  tournament?: { typeOfRound(bracket: Bracket): string; rematch: string };
}

export interface Binding {
  rule: string;
  hours?: number;
}

export interface Balances<K extends Kinds = Kinds> {
  /** Each is optional. */
  columns: Shape;
  open(name: string, values: Fields, books: Books<K["sheet"]>, margin: Margin<K["options"]>): Effect[];
  /** The values that `open` would need to bring the books to where they are. */
  read(name: string, books: Books<K["sheet"]>): Fields;
}
