import type { Bonus } from "./contest.ts";
import type { Table } from "./tables.ts";
import { type Frame, fail, type Trait, type Type, type Typed, type Value } from "./types.ts";

/** The names that a rulebook's formulas share. Maps, so that no name reaches a prototype. */
export interface Vocabulary {
  /** `round`, `fighters`, each table; and with their dot, `terms.rounds` and `fight.type`. */
  globals: Map<string, Typed & { set?: Trait["set"] }>;
  /** What needs someone to be `me`: `foe`, `allies`. */
  personal: Map<string, Typed>;
  /** `health`, `max.health` */
  traits: Map<string, Trait>;
  tables: Table[];
  /** How many parts have been compiled so far. */
  parts: number;
}

export interface Local {
  slot: number;
  type: Type;
  /** Steps cannot set it: `target`, a choice. */
  fixed: boolean;
}

/** Dice that some formula may roll. What is worked out in play is absent. */
export interface DiceUse {
  label: string;
  count?: number | undefined;
  sides?: number | undefined;
  /** In a transcript, the opponent may be the one who throws them. */
  theirs: boolean;
  /** They are the whole of their formula. */
  bare: boolean;
  bonus: Bonus | undefined;
}

const BLANKS: Partial<Record<Type["kind"], Value>> = {
  number: 0,
  flag: false,
  text: "",
  list: [],
  dice: { faces: [], total: 0 },
};

/** The names of one place in the file, such as an action, and what its formulas turned out to use. */
export class Scope {
  readonly vocabulary: Vocabulary;
  readonly hasMe: boolean;
  locals = new Map<string, Local>();
  /** The locals, and the traits with a dot before them, that were read. */
  used = new Set<string>();
  dice: DiceUse[] = [];
  slots = 0;

  constructor(vocabulary: Vocabulary, hasMe = true) {
    this.vocabulary = vocabulary;
    this.hasMe = hasMe;
  }

  declare(name: string, type: Type, fixed: boolean): Local {
    const local = { slot: this.slots++, type, fixed };
    this.locals.set(name, local);
    return local;
  }

  /** Does the work with one more name, which is then forgotten. */
  lending<T>(name: string, type: Type, work: (slot: number) => T): T {
    const [hidden, wasUsed] = [this.locals.get(name), this.used.has(name)];
    const result = work(this.declare(name, type, true).slot);
    if (hidden === undefined) this.locals.delete(name);
    else this.locals.set(name, hidden);
    if (!wasUsed) this.used.delete(name);
    return result;
  }

  find(name: string): Typed | undefined {
    const local = this.locals.get(name);
    if (local === undefined) {
      return this.vocabulary.globals.get(name) ?? (this.hasMe ? this.vocabulary.personal.get(name) : undefined);
    }
    this.used.add(name);
    const { slot, type } = local;
    const blank = BLANKS[type.kind];
    return { type, run: (frame: Frame) => frame.slots[slot] ?? blank ?? fail(`${name} has not been set`) };
  }

  names(): string[] {
    const { globals, personal } = this.vocabulary;
    return [...this.locals.keys(), ...(this.hasMe ? personal.keys() : []), ...globals.keys()];
  }
}
