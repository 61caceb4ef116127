/** Lets the chance flow from a moment and its totals to every ending. */
import type { State } from "../state.ts";
import {
  KINDS,
  kindOf,
  limitsOf,
  type Moment,
  type Moments,
  NEGLIGIBLE,
  type Outcome,
  type Results,
  totalsOf,
  Uncovered,
} from "./moments.ts";

const MOST_MISSES = 100_000;

/** The chance that waits at one moment, by the first total and then the second. */
interface Sheet {
  moment: Moment;
  rows: (Float64Array | undefined)[];
  misses: Outcome[];
  scores: Outcome[];
  /** The chance of being here at the totals in hand, every return after a miss included. */
  visits: number;
  ways: (Way | undefined)[];
}

interface Way {
  to: Sheet | undefined;
  result: number;
  rounds: number;
  /** The chance that has gone this way since it was last collected. */
  taken: number;
}

export class Flow implements Results {
  readonly results = new Float64Array(3);
  rounds: number;
  private readonly moments: Moments;
  private readonly sheets = new Map<Moment, Sheet>();
  private readonly firstLimit: number;
  private readonly secondLimit: number;
  /** The sheets of the stage in hand. */
  private open: Sheet[] = [];
  /** The ways out of them. */
  private ways: Way[] = [];
  private stage = 0;

  constructor(moments: Moments, state: State) {
    this.moments = moments;
    this.rounds = state.round;
    [this.firstLimit, this.secondLimit] = limitsOf(state);
    const [start, [first, second]] = [moments.at(state), totalsOf(state)];
    // Paying for a first pass over the totals in advance turns a hopeless question down at once.
    const pairs = Math.max(0, this.firstLimit - first) * Math.max(0, this.secondLimit - second);
    if (state.goal.to !== "rounds" && !state.overtime) moments.spend(pairs * start.outcomes.length);
    this.put(this.sheetOf(start), first, second, 1);
    while (this.sheets.size > 0) {
      const sheets = [...this.sheets.values()];
      this.stage = Math.min(...sheets.map(({ moment }) => moment.stage));
      this.open = sheets.filter(({ moment }) => moment.stage === this.stage);
      this.ways = [];
      while (this.sweep());
      for (const { moment } of this.open) this.sheets.delete(moment);
    }
  }

  /** Totals mostly rise, so one pass from the lowest up moves nearly all the chance on. It says whether there was any. */
  private sweep(): boolean {
    let moved = false;
    for (let first = 0; this.open.some(({ rows }) => first < rows.length); first++) {
      let width = this.widthOf(first);
      for (let second = 0; second < width; second++) {
        if (this.gather(first, second)) {
          moved = true;
          this.scatter(first, second);
        }
        if (second === width - 1) width = this.widthOf(first);
      }
      this.moments.spend((width + 1) * this.open.length);
      this.collect();
    }
    return moved;
  }

  private widthOf(first: number): number {
    return this.open.reduce((width, { rows }) => Math.max(width, rows[first]?.length ?? 0), 0);
  }

  /** Takes up the chance at these totals, and follows it through the rolls that leave them as they are. */
  private gather(first: number, second: number): boolean {
    const { open } = this;
    for (let pass = 0; pass < MOST_MISSES; pass++) {
      let found = false;
      for (let index = 0; index < open.length; index++) {
        const sheet = open[index] as Sheet;
        const row = sheet.rows[first];
        if (row === undefined || second >= row.length || (row[second] as number) < NEGLIGIBLE) continue;
        const chance = row[second] as number;
        row[second] = 0;
        sheet.visits += chance;
        found = true;
        this.roll(sheet, sheet.misses, first, second, chance);
      }
      if (!found) return pass > 0;
    }
    throw new Uncovered("the match may never end");
  }

  private scatter(first: number, second: number): void {
    const { open } = this;
    for (let index = 0; index < open.length; index++) {
      const sheet = open[index] as Sheet;
      if (sheet.visits > 0) this.roll(sheet, sheet.scores, first, second, sheet.visits);
      sheet.visits = 0;
    }
  }

  private roll(sheet: Sheet, outcomes: readonly Outcome[], first: number, second: number, from: number): void {
    const { firstLimit, secondLimit } = this;
    const { ways } = sheet;
    let index = 0;
    for (; index < outcomes.length; index++) {
      const outcome = outcomes[index] as Outcome;
      const chance = from * outcome.chance;
      if (chance < NEGLIGIBLE) break;
      const one = Math.max(0, first + outcome.first);
      const other = Math.max(0, second + outcome.second);
      const key = kindOf(outcome.marks, one, other, firstLimit, secondLimit);
      const way = ways[key] ?? this.ask(sheet, key, [first, second], outcome, [one, other]);
      way.taken += chance;
      if (way.to !== undefined) this.put(way.to, one, other, chance);
    }
    this.moments.spend(index * 2 + 10);
  }

  /** Small chances are added up among themselves first, or they would be lost beside the large ones. */
  private collect(): void {
    for (const way of this.ways) {
      this.rounds += way.taken * way.rounds;
      if (way.to === undefined) this.results[way.result] = (this.results[way.result] as number) + way.taken;
      way.taken = 0;
    }
    this.moments.spend(this.ways.length);
  }

  private put({ moment, rows }: Sheet, one: number, other: number, chance: number): void {
    const spare = Math.max(0, Math.min(one, other) - moment.leadOnlyFrom);
    const second = other - spare;
    let row = rows[one - spare];
    if (row === undefined || second >= row.length) row = this.widen(rows, one - spare, second);
    row[second] = (row[second] as number) + chance;
  }

  private widen(rows: Sheet["rows"], first: number, second: number): Float64Array {
    const row = new Float64Array(second === 0 ? 1 : Math.ceil(second * 1.25) + 32);
    // Memory counts as work, so that the budget bounds it too.
    this.moments.spend(row.length * 8 + 100 + Math.max(0, first - rows.length) * 8);
    row.set(rows[first] ?? []);
    while (rows.length < first) rows.push(undefined);
    rows[first] = row;
    return row;
  }

  private ask(sheet: Sheet, key: number, before: [number, number], outcome: Outcome, after: [number, number]): Way {
    const { moment, result, rounds } = this.moments.sequel(sheet.moment, before, outcome, after);
    const way = { to: moment && this.sheetOf(moment), result, rounds, taken: 0 };
    sheet.ways[key] = way;
    this.ways.push(way);
    return way;
  }

  private sheetOf(moment: Moment): Sheet {
    const known = this.sheets.get(moment);
    if (known !== undefined) return known;
    const isMiss = ({ first, second }: Outcome): boolean => first === 0 && second === 0;
    const sheet: Sheet = {
      moment,
      rows: [],
      misses: moment.outcomes.filter(isMiss),
      scores: moment.outcomes.filter((outcome) => !isMiss(outcome)),
      visits: 0,
      ways: new Array<Way | undefined>(KINDS).fill(undefined),
    };
    this.sheets.set(moment, sheet);
    if (moment.stage === this.stage) this.open.push(sheet);
    return sheet;
  }
}
