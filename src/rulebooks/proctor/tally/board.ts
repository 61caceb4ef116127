/** The score as the room posts it, beside the score that the dice give. */
import type { NamedScore } from "../../common/chat-room/score-lines.ts";
import { type Fighter, fighterNamed, type State } from "../state.ts";

/** A figure that is not what it should be. */
export interface Slip {
  name: string;
  /** How far it is from what the room's own last figure leads to, in points or damage. */
  by: number;
  posted: string;
  due: string;
}

export class Board {
  /** How far the room's figure for each fighter stood from ours, when it was last posted. */
  private readonly drift = new Map<string, number>();
  private readonly countsDown: boolean;

  constructor(countsDown: boolean) {
    this.countsDown = countsDown;
  }

  /** The room has a figure that the dice do not give. */
  get hasDrifted(): boolean {
    return [...this.drift.values()].some((drift) => drift !== 0);
  }

  /** The figures that are neither right, nor an old error carried forward. */
  slipsIn(scores: readonly NamedScore[], state: State): Slip[] {
    return scores.flatMap((score) => {
      if (score.name === undefined) return [];
      const fighter = fighterNamed(state, score.name);
      const ours = figureOf(state, fighter);
      const carried = ours + (this.drift.get(fighter.name) ?? 0);
      const posted = this.read(score, state, fighter);
      const due = String(this.countsDown && state.goal.to === "health" ? Math.max(0, fighter.health - ours) : ours);
      if (posted === undefined) {
        const isOut =
          state.goal.to !== "health" ||
          fighter.status !== "in" ||
          carried >= fighter.health ||
          fighter.missedInARow > 0;
        return isOut ? [] : [{ name: fighter.name, by: fighter.health - carried, posted: "out", due }];
      }
      // Damage past a fighter's health may be posted in full or not.
      const isCapped = state.goal.to === "health" && posted === fighter.health && Math.max(ours, carried) >= posted;
      if (posted === ours || posted === carried || isCapped) return [];
      return [{ name: fighter.name, by: posted - carried, posted: String(score.figure), due }];
    });
  }

  /** Takes the room's figures as its own from here on. */
  follow(scores: readonly NamedScore[], state: State): void {
    for (const score of scores) {
      if (score.name === undefined) continue;
      const fighter = fighterNamed(state, score.name);
      const isGone = fighter.status !== "in" || fighter.missedInARow > 0 || state.goal.to !== "health";
      const posted = this.read(score, state, fighter) ?? (isGone ? undefined : fighter.health);
      const bothOut = fighter.status === "out" && (posted ?? 0) >= fighter.health;
      if (posted !== undefined)
        this.drift.set(fighter.name, bothOut && posted === fighter.health ? 0 : posted - figureOf(state, fighter));
    }
  }

  /** The room's next figure for this fighter may be off ours by so much, and not be wrong. */
  allowFor(name: string, points: number): void {
    this.drift.set(name, (this.drift.get(name) ?? 0) + points);
  }

  /** The room's figures put this fighter out while the dice do not, or the other way round. */
  isMistakenAbout(state: State, name: string): boolean {
    const { damage, health, status } = fighterNamed(state, name);
    const isOutForRoom = damage + (this.drift.get(name) ?? 0) >= health;
    return state.goal.to === "health" && (isOutForRoom ? status === "in" : status === "out" && damage >= health);
  }

  /** As points, or as damage taken. */
  private read({ figure }: NamedScore, { goal }: State, { health }: Fighter): number | undefined {
    return figure !== undefined && this.countsDown && goal.to === "health" ? health - figure : figure;
  }
}

function figureOf({ goal }: State, { damage, score }: Fighter): number {
  return goal.to === "health" ? damage : score;
}
