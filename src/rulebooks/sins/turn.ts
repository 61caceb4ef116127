import { MINUTE } from "../../basics/calendar.ts";
import { refuse } from "../../basics/refusal.ts";
import { counted } from "../../basics/wording.ts";
import { makeDice } from "../../dice/source.ts";
import { actionsDue, faultsOf, TURN_DIE } from "./limits.ts";
import { isItem, type Move } from "./moves.ts";
import { resolve, type Table } from "./resolve.ts";
import { ROUNDS } from "./rounds.ts";
import { type Event, exchangeOf, type SinsAction, type SinsDesk, type State, sidesOf } from "./state.ts";

export const SPACING_RULE = "Posts are at least a minute apart, to leave time for corrections.";
export const ORDER_RULE = "The closer guess starts, and then the fighters take turns.";
export const DICE_RULE = "Each round sets the number of actions in a turn, and each action has one d10.";

/** A turn with no moves is a pass. */
export function takeTurn(state: State, { by, at }: SinsAction, moves: readonly Move[], desk: SinsDesk): Event[] {
  if (state.next === null) refuse("out-of-turn", "Nobody attacks until both fighters have guessed the d100.");
  if (state.next !== by) {
    desk.breach({
      code: "out-of-turn",
      message: `It is ${state.next}'s turn, not ${by}'s.`,
      fighter: by,
      rule: ORDER_RULE,
    });
  }
  const turn = { ...state, surprise: state.surprise && state.next === by };
  if (turn.surprise) desk.assume("surpriseAttack");
  if (moves.length > 0) checkCounts(turn, by, moves.length, desk);
  if (at !== undefined && state.lastTurnAt !== null && at - state.lastTurnAt < MINUTE) {
    const message = `${by} posted less than a minute after the turn before.`;
    desk.note({ code: "early-post", message, fighter: by, rule: SPACING_RULE });
  }

  const table: Table = { round: ROUNDS[state.type], options: state.options, assume: desk.assume };
  const [own, theirs] = sidesOf(state, by);
  const due = moves.slice(0, actionsDue(turn));
  const faults = faultsOf(turn, by, due, table, desk.observed);
  for (const fault of faults) if (fault !== undefined) desk.breach(fault);
  if (own.items === null && due.some(({ kind }) => isItem(kind))) {
    const message = `The items that ${by} carried are not known, so their use was checked only against the round's limits.`;
    desk.note({ code: "items-unknown", message, fighter: by });
  }

  const faces = rollFor(due.length, desk);
  const fault = faults.find((each) => each !== undefined);
  const allLost = fault !== undefined && desk.assume("forbiddenAction") === "turn-lost";
  const forbidden = faults.flatMap((each, place) => (allLost || each !== undefined ? [place] : []));
  const outcome = resolve(table, { own, theirs }, due.slice(0, faces.length), faces, forbidden);
  const rule = fault?.rule ?? (faces.length < due.length ? DICE_RULE : undefined);
  const event = { by, against: theirs.name, surprise: turn.surprise, at: at ?? null, round: exchangeOf(state) };
  return [{ kind: "turn", ...event, ...outcome, ...(rule !== undefined && { rule }) }];
}

function checkCounts(state: State, by: string, declared: number, desk: SinsDesk): void {
  const due = actionsDue(state);
  const rolled = desk.seen("actions")?.faces.length ?? declared;
  if (rolled === declared && (declared === due || (declared < due && desk.assume("shortTurns")))) return;
  const what = state.surprise ? "a surprise attack" : `a turn in ${ROUNDS[state.type].name}`;
  const did = rolled === declared ? `takes ${counted(declared, "action")}` : `rolled ${makeDice(rolled, TURN_DIE)}`;
  const message = `${by} ${did}, but ${what} has ${counted(due, "action")}.`;
  desk.breach({ code: "wrong-dice", message, fighter: by, rule: DICE_RULE });
}

/** The faces that count. In a transcript they may be fewer than the actions. */
function rollFor(actions: number, desk: SinsDesk): number[] {
  if (actions === 0) return [];
  const seen = desk.seen("actions");
  if (seen === undefined) return desk.roll("actions", actions, TURN_DIE);
  const faces = desk.roll("actions", seen.faces.length, TURN_DIE);
  if (faces.length === actions) return faces;
  return desk.assume("miscountedDice") === "in-order" ? faces.slice(0, actions) : [];
}
