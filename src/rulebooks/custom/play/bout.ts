import { Refusal } from "../../../basics/refusal.ts";
import { makeLimit } from "../../../dice/limits.ts";
import type { Dice } from "../../../dice/source.ts";
import type { Margin } from "../../../referee/desk.ts";
import type { Rules } from "../compile/rules.ts";
import { type Frame, fail } from "../formula/types.ts";
import { LIMITS } from "../limits.ts";
import type { Course, CustomEvent, Deed, Fighter, Note, State } from "./state.ts";

/** Thrown where dice are due and nobody is there to roll: at the start, or after a staff ruling. */
export class NeedsDice extends Error {}

export const FORMULA_FAILED = "formula-failed";

export function isFailure(error: unknown): error is Refusal {
  return error instanceof Refusal && error.code === FORMULA_FAILED;
}

/** A fight while one action is being decided: a draft of its state, and the working so far. */
export class Bout {
  readonly rules: Rules;
  /** As it was before the action. */
  readonly state: State;
  course: Course;
  fighters: Fighter[];
  sealed: State["sealed"];
  events: CustomEvent[] = [];
  /** Whose action this is. Anyone else's dice carry their name. */
  actor = -1;
  /** Set from a reveal on, when a refusal would give a secret away: failures become findings here. */
  lenient: Pick<Margin, "finding"> | undefined;
  private readonly dice: Dice | undefined;
  private deed: Deed | undefined;
  private steps = 0;
  private rolled = 0;
  private notes = 0;

  constructor(rules: Rules, state: State, dice?: Dice) {
    this.rules = rules;
    this.state = state;
    this.dice = dice;
    this.course = { ...state.course };
    this.fighters = [...state.fighters];
    this.sealed = state.sealed;
  }

  fighter(who: number): Fighter {
    return this.fighters[who] as Fighter;
  }

  /** The fighter, to be changed. */
  draft(who: number): Fighter {
    if (this.fighters[who] === this.state.fighters[who]) this.fighters[who] = { ...this.fighter(who) };
    return this.fighter(who);
  }

  nameOf(who: number): string {
    return this.state.cast[who]?.name as string;
  }

  sideOf(who: number): string {
    return this.state.cast[who]?.side as string;
  }

  /** Those who are still in the fight, as they were listed. */
  standing(): number[] {
    const standing: number[] = [];
    for (let who = 0; who < this.fighters.length; who++) if (this.fighter(who).out === null) standing.push(who);
    return standing;
  }

  frame(me: number, slots: Frame["slots"] = []): Frame {
    return { bout: this, me, slots };
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.isSpent) fail(`one action can take at most ${makeLimit(LIMITS.steps)} steps of working`);
  }

  get isSpent(): boolean {
    return this.steps > LIMITS.steps;
  }

  /** Pays for going through a list. */
  counted<List extends readonly unknown[]>(list: List): List {
    this.spend(list.length);
    return list;
  }

  roll(who: number, label: string, count: number, sides: number): number[] {
    if (count <= 0) return [];
    if (this.dice === undefined) throw new NeedsDice();
    this.rolled += count;
    if (this.rolled > LIMITS.dice) fail(`one action can roll at most ${makeLimit(LIMITS.dice)} dice`);
    const name = this.nameOf(who);
    const faces = this.dice.roll(who === this.actor ? label : `${name}: ${label}`, count, sides);
    this.note({ rolled: label, ...(name !== this.deed?.by && { who: name }), sides, faces });
    return faces;
  }

  /** Starts a line of working. One that is not `told` appears only if something is noted in it. */
  begin(deed: Omit<Deed, "kind" | "round" | "notes">, told = false): void {
    this.deed = { kind: "deed", round: this.course.round, ...deed, notes: [] };
    if (told) this.events.push(this.deed);
  }

  note(note: Note): void {
    const { deed } = this;
    if (deed === undefined) return;
    if (++this.notes > LIMITS.workingNotes)
      fail(`one action can make at most ${makeLimit(LIMITS.workingNotes)} changes`);
    if (this.events.at(-1) === deed) deed.notes.push(note);
    else {
      this.deed = { ...deed, notes: [note] };
      this.events.push(this.deed);
    }
  }

  /** Whether the working now is about this fighter. */
  isAbout(who: number): boolean {
    return this.deed?.by === this.nameOf(who);
  }

  say(text: string, rule?: string): void {
    this.events.push({ kind: "said", round: this.course.round, text, ...(rule !== undefined && { rule }) });
  }

  /** Gives a way back to how things stand now. */
  bookmark(): () => void {
    const { state, sealed } = this;
    const course = { ...this.course };
    const fighters = this.fighters.map((fighter, who) => (fighter === state.fighters[who] ? fighter : { ...fighter }));
    const events = [...this.events];
    const noted = this.deed?.notes.length ?? 0;
    const { deed } = this;
    return () => {
      deed?.notes.splice(noted);
      Object.assign(this, { course, fighters, events, sealed, deed });
    };
  }

  /** Does the work. Where failures must not refuse, one undoes the work and becomes a finding. */
  guarded<T>(work: () => T): T | undefined {
    if (this.lenient === undefined) return work();
    const goBack = this.bookmark();
    try {
      return work();
    } catch (error) {
      if (!isFailure(error)) throw error;
      goBack();
      this.lenient.finding({ code: error.code, message: `${error.message} That part does nothing.` });
      return undefined;
    }
  }

  /** The events of the action, with the one that moves the fight on. */
  close(): CustomEvent[] {
    const fighters: [number, Fighter][] = [];
    for (const [who, fighter] of this.fighters.entries()) {
      if (fighter !== this.state.fighters[who]) fighters.push([who, fighter]);
    }
    this.events.push({ kind: "position", course: this.course, fighters });
    return this.events;
  }
}
