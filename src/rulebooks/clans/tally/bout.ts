import { attempt, type Place, Refusal } from "../../../basics/refusal.ts";
import type { Pool } from "../../../dice/source.ts";
import { blankPapers, observingDesk, seenDice } from "../../../referee/desk.ts";
import type { Fight } from "../../../referee/fight.ts";
import type { Remark } from "../../../referee/verdict.ts";
import { catNamed } from "../fight/cats.ts";
import { decide } from "../fight/decide.ts";
import { evolve } from "../fight/evolve.ts";
import { ahead } from "../fight/order.ts";
import type { Cat, ClansKinds, State } from "../kinds.ts";
import type { ClansReading, Fighter } from "./fighters.ts";
import type { Turn } from "./turns.ts";

/** An action with its dice, as read from a turn. */
export interface Move {
  action: ClansKinds["action"];
  pools: Pool[];
}

/** One reading of a fight, as it goes. */
export class Bout {
  readonly reading: ClansReading;
  readonly fight: Fight<ClansKinds>;
  readonly fighters: readonly Fighter[];
  readonly turns: readonly Turn[];
  /** The turn being read. */
  at = 0;
  /** Some dice did not count as the players took them, so their later sums and answers are not faults of their own. */
  upset = false;
  /** Nobody types a modifier with these dice: the players add it themselves. */
  readonly bare: { checks: boolean; damage: boolean };

  constructor(reading: ClansReading, fight: Fight<ClansKinds>, fighters: readonly Fighter[], turns: readonly Turn[]) {
    this.reading = reading;
    this.fight = fight;
    this.fighters = fighters;
    this.turns = turns;
    this.bare = {
      checks: turns.every(({ lead }) => !lead?.modifier),
      damage: turns.every(({ follow }) => follow.every(({ modifier }) => !modifier)),
    };
  }

  get state(): State {
    return this.fight.state;
  }

  fighterOf({ author }: Turn): Fighter {
    return this.fighters.find((fighter) => fighter.author === author) as Fighter;
  }

  cat({ name }: Fighter): Cat {
    return catNamed(this.state, name);
  }

  mayPost(fighter: Fighter): boolean {
    const cat = this.cat(fighter);
    return this.fight.ending === undefined && cat.status === "fighting" && ahead(this.state, cat).length === 0;
  }

  /** The next turn of some kind, after the one being read. */
  next(wanted: (turn: Turn) => boolean): Turn | undefined {
    for (let at = this.at + 1; at < this.turns.length; at++) {
      const turn = this.turns[at] as Turn;
      if (wanted(turn)) return turn;
    }
    return undefined;
  }

  fault(remark: Remark): void {
    this.reading.finding(remark);
    this.upset = true;
  }

  /** Where a move would lead, with nothing recorded. */
  rehearse({ action, pools }: Move): State | undefined {
    const desk = observingDesk(blankPapers(), this.state.options, seenDice(pools, action.by), { line: 0 });
    const events = attempt(() => decide(this.state, action, desk));
    return events instanceof Refusal ? undefined : events.reduce(evolve, this.state);
  }

  observe({ action, pools }: Move, place: Place): boolean {
    const refused = this.fight.observe(action, pools, place) !== undefined;
    this.upset ||= refused;
    return !refused;
  }

  /** Tells the fight what is now known of a fighter. */
  learn({ name, build, place }: Fighter, lost?: number): void {
    this.fight.observe({ by: name, do: "learn", build: { ...build }, lost }, [], place);
  }
}
