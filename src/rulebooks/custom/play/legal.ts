import { excerpt } from "../../../basics/wording.ts";
import { type ActionMove, isGroup, type Move, type Option, SLOTS } from "../compile/moves.ts";
import type { Frame, Value } from "../formula/types.ts";
import { LIMITS } from "../limits.ts";
import { type Bout, isFailure } from "./bout.ts";
import { groupOf } from "./targets.ts";

/** Why a move cannot be taken. The sentence is made only if someone asks. */
export interface Bar {
  code: string;
  why(): string;
}

export function isAction(move: Move): move is ActionMove {
  return "target" in move;
}

/** The fighters to choose from, for a move with one target. */
export function candidatesOf(bout: Bout, me: number, move: Move): number[] | undefined {
  return isAction(move) && move.target !== "none" && !isGroup(move.target) ? groupOf(bout, me, move.target) : undefined;
}

export function rangeOf({ least, most }: Option, frame: Frame): [number, number] {
  return [Math.ceil(least?.(frame) ?? 0), Math.floor(most?.(frame) ?? 0)];
}

/** What bars the move whatever is chosen with it. */
export function barToMove({ bout, me }: Frame, move: Move): Bar | undefined {
  const fighter = bout.fighter(me);
  const name = bout.nameOf(me);
  const forbidding = fighter.effects.find(({ effect }) => move.forbiddenBy.includes(effect));
  if (forbidding !== undefined) {
    return {
      code: "forbidden",
      why: () => `${name} cannot use ${move.label} while under ${bout.rules.effects[forbidding.effect]?.label}.`,
    };
  }
  const wait = (fighter.ready[move.index] ?? 0) - fighter.turns;
  if (wait > 0) {
    const when = (): string => (wait === 1 ? "their next turn" : `${wait} turns from now`);
    return { code: "cooling-down", why: () => `${name} cannot use ${move.label} again until ${when()}.` };
  }
  if (!bout.rules.definition.turns.repeats && fighter.lastMove === move.name) {
    return { code: "repeated-move", why: () => `${name} cannot use ${move.label} two rounds running.` };
  }
  return undefined;
}

/** What bars the move with the target and the choices that are in the frame. */
export function barToChoice(frame: Frame, move: Move): Bar | undefined {
  const { bout, me } = frame;
  const fighter = bout.fighter(me);
  const name = bout.nameOf(me);
  const uses = move.uses?.(frame) ?? Infinity;
  if ((fighter.used[move.index] ?? 0) + 1 > uses) {
    return { code: "no-uses-left", why: () => `${name} has no uses of ${move.label} left (${uses} a fight).` };
  }
  const unmet = move.conditions.find(({ holds }) => !holds(frame));
  if (unmet !== undefined) {
    return {
      code: "not-allowed",
      why: () => move.otherwise ?? `${name} can use ${move.label} only if ${excerpt(unmet.text, 200)}.`,
    };
  }
  for (const { gauge, amount } of move.costs) {
    const [cost, has] = [amount(frame), fighter.gauges[gauge.index] as number];
    if (cost <= 0 || has - cost >= (fighter.bounds[2 * gauge.index] ?? 0)) continue;
    return { code: "cannot-afford", why: () => `${move.label} costs ${cost} ${gauge.label}, and ${name} has ${has}.` };
  }
  return undefined;
}

/** One way to take a move: its target, and each choice that matters. */
export interface Filling {
  target: number | undefined;
  values: Map<Option, Value>;
}

function valuesOf(option: Option, frame: Frame): Value[] {
  if (option.type.kind === "flag") return [false, true];
  if (option.choices !== undefined) return [...option.choices];
  const [least, most] = rangeOf(option, frame);
  return Array.from({ length: Math.max(0, Math.min(most - least + 1, LIMITS.fillings)) }, (_, index) => least + index);
}

/** The ways in which the move can be taken now. One whose formula fails is not among them. */
export function fillingsOf(frame: Frame, move: Move, most = Infinity): Filling[] {
  if (barToMove(frame, move) !== undefined) return [];
  const fillings: Filling[] = [];
  const mattering = move.options.filter(({ matters }) => matters);
  let tries = 0;
  const fill = (target: number | undefined, depth: number): void => {
    const option = mattering[depth];
    if (option === undefined) {
      tries++;
      if (!passes(() => barToChoice(frame, move) === undefined)) return;
      fillings.push({ target, values: new Map(mattering.map((each) => [each, frame.slots[each.slot] as Value])) });
      return;
    }
    for (const value of valuesOf(option, frame)) {
      if (tries >= LIMITS.fillings || frame.bout.isSpent || fillings.length >= most) return;
      frame.slots[option.slot] = value;
      fill(target, depth + 1);
    }
  };
  const isEmpty = (option: Option): boolean =>
    option.most !== undefined && rangeOf(option, frame).reduce((least, most) => most - least) < 0;
  for (const target of candidatesOf(frame.bout, frame.me, move) ?? [undefined]) {
    if (fillings.length >= most || (tries > 0 && frame.bout.isSpent)) break;
    if (target !== undefined) frame.slots[SLOTS.target] = target;
    if (passes(() => !move.options.some(isEmpty))) passes(() => fill(target, 0) === undefined);
  }
  return fillings;
}

function passes(test: () => boolean): boolean {
  try {
    return test();
  } catch (error) {
    if (isFailure(error)) return false;
    throw error;
  }
}

export function canTake(frame: Frame, move: Move): boolean {
  return fillingsOf(frame, move, 1).length > 0;
}
