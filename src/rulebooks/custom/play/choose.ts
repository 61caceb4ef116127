import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import { findFighter } from "../../../referee/setup.ts";
import { isGroup, type Move, type Option } from "../compile/moves.ts";
import type { Frame, Value } from "../formula/types.ts";
import type { Bout } from "./bout.ts";
import { barToChoice, barToMove, candidatesOf, isAction, rangeOf } from "./legal.ts";
import { frameOf } from "./moves.ts";
import type { Choice, CustomAction } from "./state.ts";
import { groupOf } from "./targets.ts";

/** The move as the step gives it, or a refusal. Nothing is rolled or changed. */
export function choose(bout: Bout, by: number, move: Move, action: CustomAction, slots: Frame["slots"] = []): Choice {
  const early = barToMove(bout.frame(by), move);
  if (early !== undefined) refuse(early.code, early.why());
  const values = move.options.map((option) => chosenValue(option, move, action));
  const choice = {
    by,
    move: move.index,
    targets: targetsOf(bout, by, move, action.target as string | undefined),
    values,
  };
  const frame = frameOf(bout, move, choice, slots);
  for (const [index, option] of move.options.entries()) {
    if (option.most === undefined) continue;
    const [[least, most], value] = [rangeOf(option, frame), values[index] as number];
    if (most < least)
      refuse("not-allowed", `${action.by} cannot use ${move.label} now: there is no ${option.name} to choose.`);
    if (value < least || value > most)
      refuse("invalid-choice", `${option.name} must be from ${least} to ${most}, but is ${value}.`);
  }
  const bar = barToChoice(frame, move);
  return bar === undefined ? choice : refuse(bar.code, bar.why());
}

function chosenValue({ name, fallback }: Option, move: Move, action: CustomAction): Value {
  return (
    (action[name] as Value | undefined) ??
    fallback ??
    refuse("invalid-choice", `${move.label} needs a choice of ${name}.`)
  );
}

function targetsOf(bout: Bout, by: number, move: Move, named: string | undefined): number[] {
  const candidates = candidatesOf(bout, by, move);
  if (candidates === undefined) return isAction(move) && isGroup(move.target) ? groupOf(bout, by, move.target) : [];
  if (candidates.length === 0) refuse("invalid-target", `There is nobody to use ${move.label} on.`);
  const open = (): string =>
    listOf(
      candidates.map((who) => bout.nameOf(who)),
      "or",
    );
  if (named === undefined)
    return candidates.length === 1 ? candidates : refuse("no-target", `${move.label} needs a target: ${open()}.`);
  const names = bout.state.cast.map(({ name }) => name);
  const target = names.indexOf(findFighter(names, named, "invalid-target"));
  return candidates.includes(target)
    ? [target]
    : refuse("invalid-target", `${move.label} cannot be used on ${names[target]}, only on ${open()}.`);
}
