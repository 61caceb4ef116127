import { refuse } from "../basics/refusal.ts";
import { marginOf } from "../dice/interval.ts";
import { makeLimit } from "../dice/limits.ts";
import type { Policy } from "../referee/chances.ts";
import { addCounts, CHUNK, type Counts, noCounts, playChunk } from "./counts.ts";
import { MOST_MOVES } from "./play-out.ts";
import { policyNamed } from "./policies.ts";
import { namesIn, type Position } from "./position.ts";
import type { Odds, Settings } from "./result.ts";

const USUAL = { runs: 10_000, moves: 1_000_000, seed: 1 };
/** A fight's number and the seed must fit in one whole number together. */
const MOST = { runs: 2_000_000, seed: 2 ** 32 - 1 };
/** With fewer fights than this in either order, the edge of going first would be mostly noise. */
const FEWEST_FOR_EDGE = 50;

export function checkSettings({ runs = 1, seed = 0 }: Settings): void {
  if (!Number.isInteger(runs) || runs < 1 || runs > MOST.runs) {
    refuse("invalid-value", `The number of fights must be a whole number from 1 to ${makeLimit(MOST.runs)}.`);
  }
  if (!Number.isInteger(seed) || seed < 0 || seed > MOST.seed) {
    refuse("invalid-value", `The seed must be a whole number from 0 to ${makeLimit(MOST.seed)}.`);
  }
}

/** Chunks may be played anywhere and handed in out of order. They count in order, so threads never change the answer. */
export class Simulation {
  readonly plan: { runs: number; seed: number; policy: string };
  private readonly position: Position;
  private readonly policy: Policy;
  private readonly budget: number;
  private readonly notes: readonly string[];
  private readonly counts: Counts;
  private readonly early = new Map<number, Counts>();
  private counted = 0;

  constructor(position: Position, settings: Settings, notes: readonly string[] = []) {
    this.position = position;
    this.policy = policyNamed(position.rulebook, settings.policy);
    this.plan = { runs: settings.runs ?? USUAL.runs, seed: settings.seed ?? USUAL.seed, policy: this.policy.name };
    this.budget = settings.moves ?? (settings.runs === undefined ? USUAL.moves : Infinity);
    this.notes = notes;
    this.counts = noCounts(namesIn(position).length);
  }

  /** How far it is, from 0 to 1. */
  get share(): number {
    return Math.min(1, Math.max(this.counts.runs / this.plan.runs, this.counts.moves / this.budget));
  }

  get chunks(): number {
    return Math.ceil(this.plan.runs / CHUNK);
  }

  add(chunk: number, counts: Counts): void {
    this.early.set(chunk, counts);
    for (let next = this.early.get(this.counted); next && this.share < 1; next = this.early.get(this.counted)) {
      this.early.delete(this.counted++);
      addCounts(this.counts, next);
    }
  }

  play(chunk: number): Counts {
    return playChunk(this.position, this.policy, this.plan, chunk);
  }

  /** The answer so far. */
  odds(): Odds {
    const { runs, wins, others, ended, first, second } = this.counts;
    const { tie = 0, ...other } = Object.fromEntries(Object.entries(others).map(([key, count]) => [key, count / runs]));
    const inRounds = ended.rounds > 0;
    const bothOrders = Math.min(first.runs, second.runs) >= FEWEST_FOR_EDGE;
    return {
      method: "simulated",
      win: Object.fromEntries(namesIn(this.position).map((name, index) => [name, (wins[index] ?? 0) / runs])),
      tie,
      ...(Object.keys(other).length > 0 && { other }),
      length: (inRounds ? ended.rounds : ended.moves) / Math.max(1, ended.runs),
      lengthIn: inRounds ? "rounds" : "moves",
      edge: bothOrders ? first.wins / first.runs - second.wins / second.runs : undefined,
      runs,
      policy: this.policy.name,
      margin: Math.max(...[...wins, ...Object.values(others)].map((count) => marginOf(count, runs))),
      seed: this.plan.seed,
      notes: [...this.notes, this.policy.summary, ...this.warnings()],
    };
  }

  private warnings(): string[] {
    const { runs, others } = this.counts;
    const why = this.share < 1 ? "It was stopped" : "These fights are long, so the budget ran out";
    return [
      runs < this.plan.runs && `${why} after ${makeLimit(runs)} of ${makeLimit(this.plan.runs)} fights.`,
      others.endless && `A fight that was not over after ${makeLimit(MOST_MOVES)} moves is counted as endless.`,
      others.stuck && "A fight in which nobody had a move is counted as stuck.",
    ].filter((warning) => typeof warning === "string");
  }
}
