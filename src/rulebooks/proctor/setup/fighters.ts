import { refuse } from "../../../basics/refusal.ts";
import type { Margin } from "../../../referee/desk.ts";
import { HIGHEST_FACE } from "../../common/hit-chart.ts";
import { copyFighter } from "../copy.ts";
import { type Hand, MOST_DICE, makeHand } from "../hand.ts";
import type { MatchType } from "../match-types.ts";
import type { Options } from "../options.ts";
import type { Fighter } from "../state.ts";

export const HEALTH_PER_DIE = 10;
/** A score list marks health only when it is not that of four dice. */
const USUAL_DICE: Hand = { count: 4, sides: 40 };

/** The health of a fighter whose sheet gives none. An aggress always uses the 20/30/40 rule. */
export function healthFor(type: MatchType, dice: Hand | undefined, margin: Margin<Options>): number {
  const rule = type === "aggress" ? "ten-per-die" : margin.assume("health");
  const { count, sides } = dice ?? USUAL_DICE;
  if (rule === "ten-per-die") return count * HEALTH_PER_DIE;
  return rule === "sides" ? sides : rule;
}

export function mostDiceIn(type: MatchType): Hand {
  return type === "spar" ? { count: 4, sides: 90 } : { count: MOST_DICE, sides: HIGHEST_FACE };
}

export function checkDiceFor(type: MatchType, name: string, dice: Hand): void {
  const { count, sides } = mostDiceIn(type);
  if (dice.count > count || dice.sides > sides) {
    refuse(
      "illegal-dice",
      `${name} has ${makeHand(dice)}, but a ${type} allows at most ${count} dice of ${sides} sides.`,
    );
  }
}

/** A fighter before anything has happened to them. */
export function freshFighter(given: Pick<Fighter, "name" | "side" | "dice" | "health"> & Partial<Fighter>): Fighter {
  return copyFighter({
    healthStated: false,
    score: 0,
    damage: 0,
    taken: 0,
    status: "in",
    dead: false,
    initiative: [],
    playedIn: 0,
    attackedIn: 0,
    hadHonorStrike: false,
    items: [],
    mayShift: false,
    missedTurns: 0,
    missedInARow: 0,
    warnings: 0,
    wantsTruce: false,
    aims: [],
    lookedFor: [],
    aware: false,
    hadFirstStrike: false,
    cornered: false,
    ...given,
  });
}
