/** The turns that have no roll: observing, rearming and passing. */
import type { Place } from "../../../basics/refusal.ts";
import { whoIsLabelled } from "../../common/chat-room/nicknames.ts";
import { diceNow } from "../fight/dice.ts";
import { opponentsOf, standing } from "../fight/state.ts";
import { isDoubled, linesOf } from "./moves.ts";
import { type Line, spokenBy } from "./timeline.ts";
import type { Walk } from "./walk.ts";

type Quiet = "observe" | "rearm" | "pass";

interface QuietTurn {
  deed: Quiet;
  line?: Line;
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
function shownByDice(walk: Walk, name: string, from: number): Quiet | undefined {
  const fighter = walk.fighter(name);
  const at = from + walk.throws.slice(from, from + AHEAD).findIndex(({ by }) => by === name);
  const pool = at < from ? undefined : walk.throws[at]?.pool;
  if (pool === undefined) return undefined;
  const mayObserve = fighter.observing === undefined && (fighter.dice.detection !== undefined || !walk.hasSheet(name));
  const oneHand = pool.faces.length === 4 && (fighter.dice.combat?.count ?? 2) === 2;
  if (mayObserve && (oneHand || isDoubled(walk, at))) return "observe";
  if (fighter.disarmed === undefined || pool.faces.length < 2) return undefined;
  const { declared, told, plain } = walk.wordsIn(linesOf(walk, at));
  const blow = declared === undefined ? plain && told.length === 0 : declared.deed === "combat";
  const combat = fighter.dice.combat === undefined ? blow : diceNow(walk.state, fighter, "combat").sides === pool.sides;
  return combat ? "rearm" : undefined;
}

/** Takes the turns that went by with no roll before the throw at `at`, which is `roller`'s. */
export function takeQuietTurns(walk: Walk, at: number, roller: string | undefined): void {
  const gap = walk.throws[at]?.gap ?? walk.scene.timeline.tail;
  const silent = new Set<string>();
  for (let name = walk.up; name !== undefined; name = walk.up) {
    const turn = name === roller ? turnBeforeRolling(walk, name, gap, at) : turnOf(walk, name, gap, at, silent);
    const place = turn?.line?.place ?? walk.throws[at]?.place;
    if (turn === undefined || place === undefined) return;
    takeQuietTurn(walk, name, turn, place);
    for (const line of spokenBy(name, gap.slice(0, turn.line && gap.indexOf(turn.line) + 1))) walk.spent.add(line);
  }
}

/** The roller's own quiet words are a whole turn only if everyone else then had theirs. */
function turnBeforeRolling(walk: Walk, name: string, gap: readonly Line[], at: number): QuietTurn | undefined {
  const [first, second] = spokenBy(name, gap).filter((line) => !walk.spent.has(line));
  const shown = second && shownByDice(walk, name, at);
  const turn = quietTurnIn(walk, spokenBy(name, gap)) ?? (shown && { deed: shown, line: first });
  if (turn?.line === undefined) return undefined;
  const since = gap.slice(gap.indexOf(turn.line) + 1);
  const others = standing(walk.state).filter((other) => other.name !== name);
  const had = others.every(({ name: other, heldIn = 0 }) => {
    const lines = spokenBy(other, since);
    const goesOn = lines.length > 0 && spokenBy(name, since.slice(since.indexOf(lines[0] as Line))).length > 0;
    return (
      heldIn >= walk.state.round + (walk.state.waiting.includes(other) ? 0 : 1) ||
      quietTurnIn(walk, lines) ||
      (goesOn && shownByDice(walk, other, at))
    );
  });
  return had ? turn : undefined;
}

function turnOf(
  walk: Walk,
  name: string,
  gap: readonly Line[],
  at: number,
  silent: Set<string>,
): QuietTurn | undefined {
  const lines = spokenBy(name, gap).filter((line) => !walk.spent.has(line));
  const told = quietTurnIn(walk, lines);
  const declared = told?.line !== undefined && walk.wordsIn([told.line]).declared !== undefined;
  if (declared || at === walk.throws.length) return told;
  if (silent.has(name)) return told;
  const shown = shownByDice(walk, name, at);
  // Two rolls in a row are also what a roll out of turn leads to, so with no word at all the dice must differ.
  if (shown !== undefined && (lines.length > 0 || (shown === "observe" && isTwoSets(walk, name, at)))) {
    silent.add(name);
    return { deed: shown, line: told?.line ?? lines[0] };
  }
  if (told !== undefined || !walk.faulted.has(name)) return told;
  silent.add(name);
  return { deed: "pass" };
}

function isTwoSets(walk: Walk, name: string, from: number): boolean {
  const [first, second] = walk.throws.slice(from, from + AHEAD).filter(({ by }) => by === name);
  return first?.pool.sides !== second?.pool.sides;
}

function takeQuietTurn(walk: Walk, by: string, { deed, line }: QuietTurn, place: Place): void {
  const fighter = walk.fighter(by);
  const { declared } = walk.wordsIn(line === undefined ? [] : [line]);
  const lacking = deed === "observe" && walk.hasSheet(by) && fighter.dice.detection === undefined;
  const opponents = opponentsOf(walk.state, fighter).map(({ name }) => name);
  const [target] = declared?.target === undefined ? [] : whoIsLabelled(declared.target, opponents);
  const refused = lacking || walk.take(deed === "observe" ? { by, do: deed, target } : { by, do: deed }, [], place);
  if (refused) walk.take({ by, do: "pass" }, [], place);
}
