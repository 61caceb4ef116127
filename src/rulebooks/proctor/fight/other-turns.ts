/** What a fighter may do with a turn instead of attacking. */
import { refuse } from "../../../basics/refusal.ts";
import { findFighter } from "../../../referee/setup.ts";
import { makeHand, parseHand } from "../hand.ts";
import { checkDiceFor, healthFor } from "../setup/fighters.ts";
import { type Fighter, namesOf, type State, standing } from "../state.ts";
import type { ActionNamed } from "../steps.ts";
import { nameOfGo, requireTurn, useGo } from "./claim.ts";
import type { DeskPlay } from "./play.ts";

const SMALL_FORM = 2;
const FULL_FORM = 4;

export function canShift({ mayShift, dice }: Fighter): boolean {
  return mayShift && dice?.count === SMALL_FORM;
}

function requireFullTurn(play: DeskPlay, by: string): void {
  const go = requireTurn(play, by);
  if (go !== "turn") refuse("not-allowed", `${by}'s ${nameOfGo(go)} can only be an attack.`);
}

export function shift(play: DeskPlay, { by, dice: given }: ActionNamed<"shift">): void {
  requireFullTurn(play, by);
  const { state, desk } = play;
  const fighter = play.fighter(by);
  if (!canShift(fighter) || fighter.dice === undefined) {
    refuse(
      "cannot-shift",
      `${by} cannot change shape: only a 2d/4d character in 2d form may, once, and not on equal dice.`,
    );
  }
  const dice = given === undefined ? { count: FULL_FORM, sides: fighter.dice.sides } : parseHand(given);
  if (dice.count !== FULL_FORM) refuse("cannot-shift", `A change of shape gives four dice, not ${makeHand(dice)}.`);
  checkDiceFor(state.type, by, dice);
  const grows = state.goal.to === "health" && !fighter.healthStated && desk.assume("healthAfterShift") === "grows";
  const health = grows ? Math.max(fighter.health, healthFor(state.type, dice, desk)) : fighter.health;
  useGo(play, by);
  play.emit({ kind: "shifted", by, dice, health });
}

/** Those whom a healing roll could help. */
export function healable(state: State): Fighter[] {
  return state.terms.healing ? standing(state).filter(({ damage }) => damage > 0) : [];
}

export function heal(play: DeskPlay, { by, target: named = by }: ActionNamed<"heal">): void {
  if (!play.state.terms.healing) refuse("not-allowed", "The terms allow no healing.");
  requireFullTurn(play, by);
  const { state, desk } = play;
  const target = findFighter(namesOf(state.fighters), named, "invalid-target");
  const patient = play.fighter(target);
  if (!healable(state).includes(patient)) refuse("invalid-target", `${target} is out, or has no damage to heal.`);
  const rule = desk.assume("healingDice");
  const own = play.fighter(by).dice;
  const dice = rule === "own" ? (own ?? refuse("no-dice", `${by}'s dice are not known.`)) : parseHand(rule);
  const { hits, ...roll } = play.score(desk.roll("healing", dice.count, dice.sides));
  const points = Math.min(hits, patient.damage);
  useGo(play, by);
  play.emit({ kind: "healed", by, target, points, ...roll, board: play.boardAfter(target, -points) });
}
