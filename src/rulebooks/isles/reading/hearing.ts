/** What is said between the rolls: scores, the proctor's calls, surrenders, and rolls with no faces. */
import { excerpt, listOf } from "../../../basics/wording.ts";
import { type Call, callsIn } from "../../common/chat-room/calls.ts";
import { diceNow } from "../fight/dice.ts";
import { standing } from "../fight/state.ts";
import { linesOf } from "./moves.ts";
import { THE_LOG } from "./table.ts";
import { type Line, spokenBy } from "./timeline.ts";
import type { Walk } from "./walk.ts";

/** A proctor's call on the roll before: "[No disarm]", "that's a disarm", "Bex is not disarmed". */
const DISARM_CALL =
  /^\W*(?:(?:that['’]?s |it['’]?s |call(?:ing)? it |(?!nobody|no ?one|neither)[^,.;!?]{1,40} (?:is|was|has been) )?(?:(no|not|not an?|an?) )?)disarm(?:ed)?(?:\W*$|[,.;!\]] )/i;

/** A fight is read many times over, and its calls are the same each time. */
const heard = new WeakMap<object, Call[]>();

function callsOf({ scene }: Walk, { post }: Line): Call[] {
  if (post === undefined) return [];
  const calls = heard.get(post) ?? callsIn(post, scene.sighting.bout, scene.presiding);
  heard.set(post, calls);
  return calls;
}

/** `gap` is all that is said before the throw at `at`. */
export function hear(walk: Walk, gap: readonly Line[], at: number): void {
  let called = false;
  for (const line of gap) {
    const over = walk.state.ending !== undefined;
    if (line.scores !== undefined && walk.state.stage === "fight") walk.scores.check(walk.state, line, walk.margin);
    // What follows the closing score may be about the next fight.
    if (over && line.scores !== undefined) return;
    if (over) continue;
    called = hearDisarmCall(walk, line) || called;
    if (line.noRoll !== undefined && walk.scene.sighting.bout.fighters.includes(line.by)) hearNoRoll(walk, line, at);
    else if (at > 0) hearExits(walk, line, at);
  }
  if (!called) doubtDisarm(walk, gap, at);
}

function hearDisarmCall(walk: Walk, { by, text, place }: Line): boolean {
  const call = walk.state.disarming && !text.includes("?") && DISARM_CALL.exec(text);
  if (!call || walk.scene.sighting.bout.fighters.includes(by) || by !== (walk.state.proctor ?? by)) return false;
  walk.take({ by, do: "call-disarm", disarms: !/^no/i.test(call[1] ?? "") }, [], place);
  return true;
}

/** The proctor spoke after a dual success, and the target's next dice go against what the faces alone would give. */
function doubtDisarm(walk: Walk, gap: readonly Line[], at: number): void {
  const { disarming, ending } = walk.state;
  const next = walk.throws[at];
  if (disarming === undefined || ending !== undefined || next?.by !== disarming.target) return;
  const [said] = spokenBy(walk.scene.presiding ?? THE_LOG, gap);
  const target = walk.fighter(disarming.target);
  const { declared, told } = walk.wordsIn(linesOf(walk, at));
  const isBlow =
    (declared === undefined ? told.length === 0 : declared.deed === "combat") &&
    (target.dice.combat === undefined || diceNow(walk.state, target, "combat").sides === next.pool.sides);
  const armed = next.pool.faces.length > 1;
  if (said === undefined || disarming.was !== undefined || !isBlow || armed !== disarming.disarms) return;
  const ask = `${said.by} says “${excerpt(said.text, 100)}”. Was ${target.name} disarmed?`;
  const choices = armed ? ["no", "yes"] : ["yes", "no"];
  const disarms = walk.choose({ topic: "disarm", place: said.place, ask, choices }) === "yes";
  if (disarms !== disarming.disarms) walk.take({ by: said.by, do: "call-disarm", disarms }, [], said.place);
}

function hearNoRoll(walk: Walk, { by, noRoll, place }: Line, at: number): void {
  walk.faulted.add(by);
  if (noRoll === "typed") walk.scores.excuse();
  else if (walk.throws[at]?.by !== by) {
    const message = `${by} asked for a roll, but its faces are not here.`;
    walk.fault({ code: "missing-roll", fighter: by, message, ...place });
  }
}

/** A fighter gives up or is disqualified. Whoever rolls again did not mean it. */
function hearExits(walk: Walk, line: Line, at: number): void {
  const { by, text, place } = line;
  const isIn = (name: string): boolean =>
    walk.state.ending === undefined && standing(walk.state).some((fighter) => fighter.name === name);
  const named = (kind: Call["what"]): string[] =>
    callsOf(walk, line).flatMap(({ what, names }) => (what === kind ? names : []));
  for (const fighter of by === walk.scene.presiding ? named("disqualified") : []) {
    const reason = excerpt(line.post?.text ?? text, 200);
    if (isIn(fighter)) walk.take({ by, do: "rule", ruling: "disqualify", fighter, reason }, [], place);
  }
  const words = isIn(by) ? walk.wordsIn([line]) : undefined;
  if (words?.declared?.deed === "forfeit") walk.take({ by, do: "forfeit" }, [], place);
  for (const name of new Set([...named("leaves"), ...(words?.told.includes("forfeit") ? [by] : [])])) {
    if (!isIn(name) || walk.throws.slice(at).some((thrown) => thrown.by === name)) continue;
    const ask = `Did ${name} give up here?`;
    if (walk.choose({ topic: "forfeit", place, ask, choices: ["yes", "no"] }) === "yes") {
      walk.take({ by: name, do: "forfeit" }, [], place);
    }
  }
}

/** The ruling follows the dice, but must not pass over a proctor who names another winner. */
export function checkWinner(walk: Walk): void {
  const { presiding, timeline } = walk.scene;
  const winners = walk.state.ending?.winners;
  const isResult = ({ what, names }: Call): boolean => what === "wins" && names.length > 0;
  const line = timeline.tail.findLast((each) => each.by === presiding && callsOf(walk, each).some(isResult));
  const names = (line && callsOf(walk, line).findLast(isResult)?.names) ?? [];
  if (line === undefined || names.some((name) => winners?.includes(name))) return;
  const ours =
    winners === undefined
      ? "the fight is not over"
      : winners.length === 0
        ? "nobody wins"
        : `the win goes to ${listOf(winners)}`;
  const message = `The room names ${listOf(names)} as the winner, but by the dice ${ours}.`;
  walk.margin.note({ code: "miscount", fighter: names[0], message, ...line.place });
}
