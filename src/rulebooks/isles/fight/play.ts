import type { Desk, Margin } from "../../../referee/desk.ts";
import type { Options } from "../options.ts";
import type { IslesEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import { type Fighter, fighterOf, type State } from "./state.ts";

/** One action being decided: its events so far, and the state that they lead to. */
export class Play<Table extends Margin<Options> = Desk<Options>> {
  state: State;
  readonly desk: Table;
  readonly events: IslesEvent[] = [];

  constructor(state: State, desk: Table) {
    this.state = state;
    this.desk = desk;
  }

  fighter(name: string): Fighter {
    return fighterOf(this.state, name);
  }

  record(event: IslesEvent): void {
    const dated =
      this.state.stage === "fight" && event.kind !== "order" ? { round: this.state.round, ...event } : event;
    this.events.push(dated);
    this.state = evolve(this.state, dated);
  }
}

/** A play in which nothing is rolled. */
export type Ruling = Play<Margin<Options>>;
