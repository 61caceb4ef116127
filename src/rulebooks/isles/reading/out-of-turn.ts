/** A roll by someone whose turn it is not: early, extra, or after a turn that went by with no roll. */
import { isStanding } from "../fight/state.ts";
import { isDoubled, linesOf, moveAt } from "./moves.ts";
import { playMove } from "./purpose.ts";
import { askDeed, firstSay, takeQuietTurns } from "./quiet-turns.ts";
import { type Line, spokenBy, type Throw } from "./timeline.ts";
import type { Walk } from "./walk.ts";

const RULE = "Fighters act in the order of their initiative.";

export function takeOutOfTurn(walk: Walk, at: number, by: string): void {
  const { gap, place } = walk.throws[at] as Throw;
  for (let skips = 3 * walk.state.fighters.length; skips > 0 && isStanding(walk.fighter(by)); skips--) {
    const { up } = walk;
    if (up === undefined || up === by || !skipTurn(walk, at, up, firstSay(walk, up, gap))) break;
    takeQuietTurns(walk, at, by);
  }
  if (walk.up === undefined) return;
  if (walk.up === by) {
    playMove(walk, moveAt(walk, at, by));
    return;
  }
  const cause = isStanding(walk.fighter(by)) ? `it was ${walk.up}'s turn` : `${by} was not in the fight`;
  const stands = isSwap(walk, at, by);
  const message = `${by} rolled when ${cause}. ${stands ? `It stands as ${by}'s next turn.` : "It does not count."}`;
  walk.fault({ code: "out-of-turn", fighter: by, message, rule: RULE, ...place });
  if (stands) playMove(walk, moveAt(walk, at + 1, walk.up));
  if (stands && walk.up === by) playMove(walk, moveAt(walk, at, by));
  walk.used.add(at);
}

/** The two only changed places: the awaited fighter rolls next, and the early one does not roll again for the turn. */
function isSwap(walk: Walk, at: number, by: string): boolean {
  const { waiting, order, round } = walk.state;
  const [, following] = [...waiting, ...order].filter((name) => isStanding(walk.fighter(name)));
  const next = walk.throws[at + 1];
  const doubled = next !== undefined && walk.fighter(next.by).observing !== undefined && isDoubled(walk, at + 1);
  const then = walk.throws[at + (doubled ? 3 : 2)];
  if (following !== by || walk.fighter(by).heldIn === round || next === undefined || next.by !== walk.up) return false;
  if (then?.by === by || spokenBy(by, then?.gap ?? []).length > 0) return false;
  // A second roll with no action of its own, or one at the very end, may just be a slip of the hand.
  if (then !== undefined && linesOf(walk, at).length > 0) return true;
  const ask = `${by} rolled before ${next.by}, out of turn. Does that roll stand as ${by}'s next turn?`;
  const { place } = walk.throws[at] as Throw;
  return walk.choose({ topic: "early", place, ask, choices: ["no", "yes"] }) === "yes";
}

/** Passes the awaited fighter's turn, if it went by with no roll. */
function skipTurn(walk: Walk, at: number, up: string, lines: readonly Line[]): boolean {
  const { by, pool, place: rolled } = walk.throws[at] as Throw;
  const next = walk.throws[at + 1];
  const answered = next?.by === up && spokenBy(up, next.gap).length === 0;
  // In a crowd, the others going on without someone shows that the turn was passed over.
  const passedOver = next !== undefined && next.by !== up && next.by !== by;
  if (!passedOver && (lines.length === 0 || answered || linesOf(walk, at).length === 0)) return false;
  const { declared, told, plain } = walk.wordsIn(lines);
  const place = lines.at(-1)?.place ?? rolled;
  const disarmed = walk.fighter(up).disarmed !== undefined;
  const attacked = declared !== undefined || ((plain || told.length > 0) && !disarmed);
  const choices = [`${up}'s turn had no roll`, `${by} rolled out of turn`];
  const ask = `${by} rolled ${pool.faces.join(" ")} when it was ${up}'s turn. What happened?`;
  const choice =
    attacked || lines.length === 0 ? choices[0] : walk.choose({ topic: `turn-${up}`, place: rolled, ask, choices });
  if (choice === choices.at(-1)) return false;
  if (attacked || lines.length === 0) {
    walk.fault({ code: "missing-roll", fighter: up, message: `${up}'s turn went by with no roll.`, ...place });
  }
  for (const line of lines) walk.spent.add(line);
  walk.take({ by: up, do: attacked || lines.length === 0 ? "pass" : askDeed(walk, up, place) }, [], place);
  return true;
}
