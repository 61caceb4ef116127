import type { Desk, Margin } from "../../../referee/desk.ts";
import type { Ending } from "../../../referee/verdict.ts";
import { chartWorking, totalPoints } from "../../common/hit-chart.ts";
import type { Board, Happening, ProctorEvent, Scored } from "../events.ts";
import { evolve } from "../evolve.ts";
import type { Options } from "../options.ts";
import { type Fighter, fighterNamed, type State } from "../state.ts";

/** One action while it is being decided: its events so far, and the state that they have led to. */
export class Play<D extends Margin<Options> = Margin<Options>> {
  state: State;
  readonly desk: D;
  readonly events: ProctorEvent[] = [];

  constructor(state: State, desk: D) {
    this.state = state;
    this.desk = desk;
  }

  emit(happening: Happening & { round?: number; rule?: string | undefined }): void {
    happening.round ??= this.state.round;
    const event = happening as ProctorEvent;
    this.events.push(event);
    this.state = evolve(this.state, event);
  }

  end(ending: Ending): void {
    this.emit({ kind: "ended", ending });
  }

  fighter(name: string): Fighter {
    return fighterNamed(this.state, name);
  }

  score(faces: number[]): Scored & { hits: number } {
    const chart = this.desk.assume("hitChart");
    return { faces, working: chartWorking(faces, chart), hits: totalPoints(faces, chart) };
  }

  /** The board as it will be once someone has taken this damage, or someone has scored these points. */
  boardAfter(hurt: string, damage: number, scorer?: string, points = 0): Board {
    const { goal, fighters } = this.state;
    if (goal.to !== "health") {
      return { scores: fighters.map(({ name, score }) => ({ name, score: score + (name === scorer ? points : 0) })) };
    }
    const fighter = this.fighter(hurt);
    return { name: hurt, left: Math.max(0, fighter.health - fighter.damage - damage) };
  }
}

/** A play that may roll dice. */
export type DeskPlay = Play<Desk<Options>>;
