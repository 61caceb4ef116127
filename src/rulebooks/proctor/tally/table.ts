/** One reading of a match while it is walked: the fight so far, and what the room believes. */
import type { Place } from "../../../basics/refusal.ts";
import type { Pool } from "../../../dice/source.ts";
import type { Reading } from "../../../referee/reading.ts";
import { type Post, placeOf, type Roll } from "../../../transcripts/post.ts";
import { awaited, turnsNow } from "../fight/turns.ts";
import type { ProctorKinds } from "../kinds.ts";
import { type Fighter, fighterNamed, type State } from "../state.ts";
import type { ProctorAction } from "../steps.ts";
import type { Attack, Beat } from "./attacks.ts";
import { Board } from "./board.ts";
import type { MatchSighting } from "./detect.ts";
import { countsDown } from "./health.ts";
import type { Match } from "./match.ts";

/** Who takes the proctor's steps when the log has no proctor. */
const THE_ROOM = "The room";

export class Table {
  readonly sighting: MatchSighting;
  readonly reading: Reading<ProctorKinds>;
  readonly match: Match;
  readonly board: Board;
  /** The beat that is being read. */
  at = 0;
  /** Those who are not in the room, and where they left it. */
  readonly away = new Map<string, Post>();
  /** What each fighter has done since the last attack that may have been meant as their go. */
  readonly tried = new Map<string, Beat>();
  /** The state after each attack since the last score line. */
  unposted: State[] = [];
  /** Points that the room may count though we do not, for a fault that already has its finding. */
  excused: (number | "any")[] = [];
  /** The items that each fighter stated on their last turn. */
  readonly stated = new Map<string, number[]>();
  /** What each fighter's last attack may be said to have scored. */
  readonly scored = new Map<string, number[]>();
  /** A roller's own sum was wrong, and the room may have gone by it. */
  isMisled = false;
  hasBegun = false;
  rollsAfterTheEnd = 0;

  constructor(sighting: MatchSighting, reading: Reading<ProctorKinds>, match: Match) {
    this.sighting = sighting;
    this.reading = reading;
    this.match = match;
    this.board = new Board(countsDown(match.beats, sighting.bout.initiative !== undefined));
  }

  get state(): State {
    return this.match.fight.state;
  }

  get isOver(): boolean {
    return this.match.fight.ending !== undefined;
  }

  get proctor(): string {
    return this.sighting.agreement.proctor ?? THE_ROOM;
  }

  /** The fighter whose go it is. */
  get next(): Fighter | undefined {
    return this.isOver || this.state.phase !== "fighting" ? undefined : awaited(this.state)[0];
  }

  fighter(name: string): Fighter {
    return fighterNamed(this.state, name);
  }

  mayGo(name: string): boolean {
    return turnsNow(this.state).some((turn) => turn.name === name);
  }

  /** Whether the rules took the step. */
  observe(action: ProctorAction, place: Place, rolls: readonly Roll[] = []): boolean {
    return this.match.fight.observe(action, poolsOf(rolls), place) === undefined;
  }

  /** The attacks after this beat. */
  *attacksAhead(): Generator<Attack> {
    for (let at = this.at + 1; at < this.match.beats.length; at++) {
      const beat = this.match.beats[at];
      if (beat?.kind === "attack") yield beat;
    }
  }

  attacksAgain(name: string): boolean {
    return this.nextAttack(({ by }) => by === name) !== undefined;
  }

  nextAttack(fits: (attack: Attack) => boolean = () => true): Attack | undefined {
    for (const attack of this.attacksAhead()) if (fits(attack)) return attack;
    return undefined;
  }
}

export function poolsOf(rolls: readonly Roll[]): Pool[] {
  return rolls.map(({ sides, faces }) => ({ sides, faces }));
}

export function placeOfAttack({ post, rolls }: Attack): Place {
  return placeOf(post, rolls[0]?.line);
}

/** An extra roll, an honor strike or a re-roll: a log shows that it was not taken by going on without it. */
export function mayLapse({ extraDice, honorStrike, reroll }: Fighter): boolean {
  return (extraDice ?? honorStrike ?? reroll) !== undefined;
}
