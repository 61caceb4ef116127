import type { Place, Refusal } from "../../../basics/refusal.ts";
import type { Pool } from "../../../dice/source.ts";
import type { Margin } from "../../../referee/desk.ts";
import type { Doubt } from "../../../referee/reading.ts";
import type { Remark } from "../../../referee/verdict.ts";
import { type Fighter, fighterOf, type State } from "../fight/state.ts";
import { diceListedIn } from "./declarations.ts";
import type { Scene } from "./lineup.ts";
import { Scorekeeping } from "./scores.ts";
import type { Heard, Table } from "./table.ts";
import type { Line, Throw } from "./timeline.ts";
import { type Words, wordsOf } from "./words.ts";

/** A fight is read many times over, and its words mean the same each time. */
const understood = new WeakMap<object, Map<string, Words>>();

/** One pass over a fight's timeline. */
export class Walk {
  readonly scene: Scene;
  readonly throws: readonly Throw[];
  readonly scores: Scorekeeping;
  readonly margin: Pick<Margin, "finding" | "note">;
  /** Those whose ordinary blows, in an earlier pass, were rolled with more than one set of dice. */
  readonly doubted: ReadonlySet<string>;
  /** The same, as this pass finds them. */
  readonly puzzling = new Set<string>();
  /** The throws that have been dealt with, by their place in the timeline. */
  readonly used = new Set<number>();
  /** The lines that a turn has used. */
  readonly spent = new Set<Line>();
  /** Those whose turn had a roll that did not count, and has been reported. */
  readonly faulted = new Set<string>();
  /** The words of a roll that did not count, by the place of the throw that follows it. */
  readonly retold = new Map<number, Line[]>();
  /** Those who listed several kinds of dice before the fight. */
  readonly listed: ReadonlySet<string>;
  /** The rolls after the end. */
  leftOver = 0;
  private readonly table: Table;

  constructor(scene: Scene, table: Table, margin: Walk["margin"], doubted: ReadonlySet<string>) {
    this.scene = scene;
    this.throws = scene.timeline.throws;
    this.table = table;
    this.margin = margin;
    this.doubted = doubted;
    this.listed = new Set(scene.preamble.flatMap(({ by, text }) => (diceListedIn(text).length > 1 ? by : [])));
    this.scores = new Scorekeeping(table.state);
  }

  get state(): State {
    return this.table.state;
  }

  /** Whose turn it is, while a fight is on. */
  get up(): string | undefined {
    return this.state.stage === "fight" && this.state.ending === undefined ? this.state.waiting[0] : undefined;
  }

  fighter(name: string): Fighter {
    return fighterOf(this.state, name);
  }

  choose<Choice extends string>(doubt: Doubt<Choice>): Choice {
    return this.scene.reading.choose(doubt);
  }

  /** A sheet lists every kind of dice that its character has. */
  hasSheet(name: string): boolean {
    return this.scene.reading.sheet(name)?.dice !== undefined;
  }

  wordsIn(lines: readonly Line[]): Words {
    const known = understood.get(this.scene.sighting) ?? new Map<string, Words>();
    understood.set(this.scene.sighting, known);
    const texts = lines.map(({ text }) => text);
    const key = texts.join("\0");
    const words = known.get(key) ?? wordsOf(texts, this.scene.sighting.bout.fighters);
    known.set(key, words);
    return words;
  }

  take(action: Heard, pools: readonly Pool[], place: Place): Refusal | undefined {
    if (pools.length > 0) this.scores.remember(this.state);
    const refusal = this.table.observe(action, pools, place);
    if (refusal === undefined) this.faulted.delete(action.by);
    else this.scores.excuse();
    return refusal;
  }

  /** Reports a roll that does not count, which the room may have counted. */
  fault(finding: Remark): void {
    this.margin.finding(finding);
    this.scores.excuse();
  }
}
