/** The turns that have no roll: observing, rearming and passing. */
import type { Place } from "../../../basics/refusal.ts";
import { whoIsLabelled } from "../../common/chat-room/nicknames.ts";
import { opponentsOf, standing } from "../fight/state.ts";
import { isTwoSets, newlyShown, type QuietTurn, quietTurnIn, shownByDice } from "./quiet-signs.ts";
import { type Line, spokenBy } from "./timeline.ts";
import type { Walk } from "./walk.ts";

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

/** A fighter's unused lines, up to where the others have had their say and the fighter speaks again. */
export function firstSay(walk: Walk, name: string, gap: readonly Line[]): Line[] {
  const fighting = standing(walk.state).map((fighter) => fighter.name);
  const lines = gap.filter((line) => line.text !== "" && fighting.includes(line.by) && !walk.spent.has(line));
  const from = lines.findIndex(({ by }) => by === name);
  const to = lines.findIndex(({ by }, index) => index > from && by !== name);
  return from < 0 ? [] : lines.slice(from, to < 0 ? undefined : to);
}

/** The roller's own earlier words are a whole turn only if everyone else then had theirs. */
function turnBeforeRolling(walk: Walk, name: string, gap: readonly Line[], at: number): QuietTurn | undefined {
  const own = spokenBy(name, gap).filter((line) => !walk.spent.has(line));
  // The last words go with the roll, even when they speak of the weakness that was found.
  const told = quietTurnIn(walk, own.slice(0, -1)) ?? declaredTurnIn(walk, own.slice(-1));
  const line = told?.line ?? own[0];
  if (line === undefined) return undefined;
  const since = gap.slice(gap.indexOf(line) + 1);
  const { round, waiting } = walk.state;
  const others = standing(walk.state)
    .filter((other) => other.name !== name && other.heldIn !== round + (waiting.includes(other.name) ? 0 : 1))
    .map((other) => ({ name: other.name, lines: spokenBy(other.name, since) }));
  const declared = walk.wordsIn([line]).declared !== undefined;
  const quiet = others.filter(({ lines }) => quietTurnIn(walk, lines) !== undefined);
  const goesOn = others.every(({ lines }) => lines.length > 0) && own.at(-1) !== line;
  if (told !== undefined && quiet.length === others.length && (goesOn || declared)) return told;
  if (!goesOn) return undefined;
  const shown = newlyShown(walk, name, at);
  const turn: QuietTurn = { deed: shown ?? told?.deed ?? shownByDice(walk, name, at) ?? "unclear", line };
  const othersShow = others.some((other) => walk.throws[at + 1]?.by === other.name && newlyShown(walk, other.name, at));
  if (shown !== undefined || othersShow || (told !== undefined && declared)) return turn;
  const unsaid = told === undefined && quiet.length === 0 && others.length > 0;
  // Words to and fro are mostly banter. With no cue they are doubted only where someone may have rearmed.
  if (unsaid && standing(walk.state).every(({ disarmed }) => disarmed === undefined)) return undefined;
  const choices = unsaid ? ["no", "yes"] : ["yes", "no"];
  const ask = `Was this a whole turn of ${name}'s, with no roll?`;
  return walk.choose({ topic: "quiet", place: line.place, ask, choices }) === "yes" ? turn : undefined;
}

function declaredTurnIn(walk: Walk, lines: readonly Line[]): QuietTurn | undefined {
  return walk.wordsIn(lines).declared && quietTurnIn(walk, lines);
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
  if (declared) return told;
  if (at === walk.throws.length) return told ?? closingTurn(walk, name, lines[0]);
  const earlier = turnBeforeTold(walk, name, gap, at, told?.line);
  if (earlier !== undefined) return earlier;
  if (silent.has(name) && lines.length === 0) return undefined;
  const shown = lines.length > 0 ? shownByDice(walk, name, at) : newlyShown(walk, name, at);
  // Two rolls in a row are also what a roll out of turn leads to, so with no word at all the dice must differ.
  if (shown !== undefined && (lines.length > 0 || (shown === "observe" && isTwoSets(walk, name, at)))) {
    silent.add(name);
    return told !== undefined && told.deed !== "pass" ? told : { deed: shown, line: told?.line ?? lines[0] };
  }
  if (told !== undefined || !walk.faulted.has(name)) return told;
  silent.add(name);
  return { deed: "pass" };
}

/** Words with no cue, then the roller's turn with no roll, then telling words: that is two turns. */
function turnBeforeTold(
  walk: Walk,
  name: string,
  gap: readonly Line[],
  at: number,
  told: Line | undefined,
): QuietTurn | undefined {
  const first = firstSay(walk, name, gap);
  const line = first.at(-1);
  if (told === undefined || line === undefined || first.includes(told)) return undefined;
  const between = gap.slice(gap.indexOf(line) + 1, gap.indexOf(told));
  return quietTurnIn(walk, spokenBy(walk.throws[at]?.by ?? "", between)) && { deed: "unclear", line };
}

/** The last turn of a duel of rounds ends it, with a roll or without. */
function closingTurn(walk: Walk, name: string, line: Line | undefined): QuietTurn | undefined {
  if (line === undefined || walk.state.round < (walk.state.terms.rounds ?? Number.POSITIVE_INFINITY)) return undefined;
  const ask = `Was this a whole turn of ${name}'s, with no roll?`;
  const whole = walk.choose({ topic: "quiet", place: line.place, ask, choices: ["no", "yes"] }) === "yes";
  return whole ? { deed: "unclear", line } : undefined;
}

/** A turn with no roll and no telling words matters only if it may have been a rearming. */
export function askDeed(walk: Walk, by: string, place: Place): "rearm" | "pass" {
  if (walk.fighter(by).disarmed === undefined) return "pass";
  const ask = `Did ${by} rearm here?`;
  return walk.choose({ topic: "rearm", place, ask, choices: ["yes", "no"] }) === "yes" ? "rearm" : "pass";
}

function takeQuietTurn(walk: Walk, by: string, { line, ...turn }: QuietTurn, place: Place): void {
  const fighter = walk.fighter(by);
  const deed = turn.deed === "unclear" ? askDeed(walk, by, place) : turn.deed;
  const { declared } = walk.wordsIn(line === undefined ? [] : [line]);
  const lacking = deed === "observe" && walk.hasSheet(by) && fighter.dice.detection === undefined;
  const opponents = opponentsOf(walk.state, fighter).map(({ name }) => name);
  const [target] = declared?.target === undefined ? [] : whoIsLabelled(declared.target, opponents);
  const refused = lacking || walk.take(deed === "observe" ? { by, do: deed, target } : { by, do: deed }, [], place);
  if (refused) walk.take({ by, do: "pass" }, [], place);
}
