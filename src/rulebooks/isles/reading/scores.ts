import type { Margin } from "../../../referee/desk.ts";
import type { NamedScore } from "../../common/chat-room/score-lines.ts";
import { type Fighter, healthOf, type State, scoreOf } from "../fight/state.ts";
import type { Line } from "./timeline.ts";

/** What a room's figures stand for. */
type Count = (state: State, fighter: Fighter) => number;

const damageTaken: Count = (_, { taken }) => taken;
const healthLeft: Count = (_, fighter) => healthOf(fighter) ?? 0;

/** How many rolls late a score may be posted. */
const LAG = 2;

/** Holds the room's announced scores against the dice. */
export class Scorekeeping {
  /** What the figures may stand for, the usual first. The lines narrow it down. */
  private counts: Count[];
  /** How far off the room has been on each fighter, so that one miscount is one finding. */
  private readonly off = new Map<string, number>();
  private recent: State[] = [];
  private excused = false;

  constructor({ type }: State) {
    this.counts = type === "duel" ? [scoreOf] : [damageTaken, healthLeft, scoreOf];
  }

  /** A roll is about to change the scores. */
  remember(state: State): void {
    this.recent = [...this.recent, state].slice(-LAG);
  }

  /** A roll has been reported, and the room may have counted it. */
  excuse(): void {
    this.excused = true;
  }

  /** Whether the line fits the state. With `victim`, only on the damage done to that fighter. */
  agrees(state: State, scores: readonly NamedScore[], victim?: string): boolean {
    const count = this.counts[0] as Count;
    const bears = ({ name }: NamedScore): boolean => victim === undefined || (name === victim) !== (count === scoreOf);
    return scores.every((score) => !bears(score) || this.fits(count, state, score));
  }

  check(state: State, { scores = [], place }: Line, margin: Pick<Margin, "finding">): void {
    const fitting = this.counts.filter((count) => scores.every((score) => this.fits(count, state, score)));
    if (fitting.length === 0 && !this.excused && this.isLate(scores)) return;
    if (fitting.length > 0) this.counts = fitting;
    const count = this.counts[0] as Count;
    for (const score of scores) {
      const fighter = state.fighters.find(({ name }) => name === score.name);
      if (fighter === undefined || score.figure === undefined) continue;
      const due = count(state, fighter);
      if (!this.excused && !this.fits(count, state, score)) {
        const message = `${fighter.name} is announced at ${score.figure}, but the dice give ${due}.`;
        margin.finding({ code: "score-mismatch", fighter: fighter.name, message, ...place });
      }
      this.off.set(fighter.name, score.figure - due);
    }
    this.excused = false;
    this.recent = [];
  }

  /** It is the score as it stood a roll or two ago, though not as it was last posted. */
  private isLate(scores: readonly NamedScore[]): boolean {
    return this.recent.slice(1).some((state) => this.agrees(state, scores));
  }

  private fits(count: Count, state: State, { name, figure }: NamedScore): boolean {
    const fighter = state.fighters.find((each) => each.name === name);
    if (fighter === undefined || figure === undefined) return true;
    const due = count(state, fighter);
    // Rooms stop counting at a fighter's health, or go on below nothing.
    const floored = healthOf(fighter) === 0 && figure === (count === damageTaken ? fighter.maxHealth : due);
    return figure === due || figure === due + (this.off.get(fighter.name) ?? 0) || floored;
  }
}
