/** What shows that a turn went by with no roll: its words, or the dice that come after it. */
import { diceNow } from "../fight/dice.ts";
import { isDoubled, linesOf } from "./moves.ts";
import type { Line } from "./timeline.ts";
import type { Walk } from "./walk.ts";

export type Quiet = "observe" | "rearm" | "pass";

export interface QuietTurn {
  deed: Quiet | "unclear";
  line?: Line | undefined;
}

const QUIET: readonly Quiet[] = ["rearm", "observe", "pass"];
/** A fighter's next roll is looked for this many throws ahead. */
const AHEAD = 200;

/** The first of a fighter's lines that tells of a turn with no roll. */
export function quietTurnIn(walk: Walk, lines: readonly Line[]): QuietTurn | undefined {
  for (const line of lines.filter((each) => !walk.spent.has(each))) {
    const { declared, told } = walk.wordsIn([line]);
    const fits = (deed: Quiet): boolean => deed !== "rearm" || walk.fighter(line.by).disarmed !== undefined;
    const deed = QUIET.find((each) =>
      declared === undefined ? told.includes(each) && fits(each) : declared.deed === each,
    );
    if (deed !== undefined) return { deed, line };
  }
  return undefined;
}

/** What a fighter's next roll shows that they must have spent a turn on. */
export function shownByDice(walk: Walk, name: string, from: number): Quiet | undefined {
  const fighter = walk.fighter(name);
  const at = from + walk.throws.slice(from, from + AHEAD).findIndex(({ by }) => by === name);
  const pool = at < from ? undefined : walk.throws[at]?.pool;
  if (pool === undefined) return undefined;
  const mayObserve = fighter.dice.detection !== undefined || !walk.hasSheet(name);
  const oneHand = pool.faces.length === 4 && (fighter.dice.combat?.count ?? 2) === 2;
  if (mayObserve && (oneHand || isDoubled(walk, at))) {
    // Observing comes straight before the attack, so any rearming came first.
    const armed = oneHand || Math.min(pool.faces.length, walk.throws[at + 1]?.pool.faces.length ?? 0) > 1;
    return fighter.disarmed !== undefined && armed ? "rearm" : "observe";
  }
  if (fighter.disarmed === undefined || pool.faces.length < 2) return undefined;
  const { declared, told, plain } = walk.wordsIn(linesOf(walk, at));
  const blow = declared === undefined ? plain && told.length === 0 : declared.deed === "combat";
  const combat = fighter.dice.combat === undefined ? blow : diceNow(walk.state, fighter, "combat").sides === pool.sides;
  return combat ? "rearm" : undefined;
}

/** The same, unless an earlier turn already accounts for it. */
export function newlyShown(walk: Walk, name: string, at: number): Quiet | undefined {
  const shown = shownByDice(walk, name, at);
  return shown === "observe" && walk.fighter(name).observing !== undefined ? undefined : shown;
}

export function isTwoSets(walk: Walk, name: string, from: number): boolean {
  const [first, second] = walk.throws.slice(from, from + AHEAD).filter(({ by }) => by === name);
  return first?.pool.sides !== second?.pool.sides;
}
