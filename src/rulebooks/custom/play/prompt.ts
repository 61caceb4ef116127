import type { Field, Offer } from "../../../referee/offer.ts";
import type { Json } from "../../../referee/schema.ts";
import { type Move, type Option, SLOTS } from "../compile/moves.ts";
import { inWords, labelOf } from "../compile/names.ts";
import type { Rules } from "../compile/rules.ts";
import type { Frame, Value } from "../formula/types.ts";
import { Bout, isFailure, NeedsDice } from "./bout.ts";
import { candidatesOf, type Filling, fillingsOf, isAction, rangeOf } from "./legal.ts";
import { actionOf, slotsFor } from "./moves.ts";
import type { State } from "./state.ts";
import { awaited, claimTurn } from "./turns.ts";

export function prompt(rules: Rules, state: State): Offer[] {
  const bout = new Bout(rules, state);
  if (state.course.ending !== null) return [];
  const offers = awaited(bout).flatMap((who) => offersTo(rules, state, who));
  for (const who of bout.standing())
    offers.push({ by: bout.nameOf(who), do: "forfeit", label: "Forfeit", optional: true });
  return offers;
}

function offersTo(rules: Rules, state: State, who: number): Offer[] {
  const bout = turnOf(rules, state, who);
  const by = bout.nameOf(who);
  const { stalled, stage, pending } = state.course;
  if (stalled) return [{ by, do: "continue", label: "Roll what is due" }];
  if (stage === "initiative") return [{ by, do: "initiative", label: "Roll initiative" }];
  if (pending !== null)
    return actionOf(bout, pending).reactions.flatMap((move) => offersOf(bout.frame(who, slotsFor(pending)), move));
  const offers = rules.actions.flatMap((move) => offersOf(bout.frame(who), move));
  const usesTurn = offers.some((offer) => rules.actions.some(({ name, free }) => name === offer.do && !free));
  return usesTurn ? offers : [...offers, { by, do: "pass", label: "Pass" }];
}

/** Where anyone may go next, what is open to a fighter depends on the start of their turn. */
function turnOf(rules: Rules, state: State, who: number): Bout {
  const bout = new Bout(rules, state);
  try {
    if (state.course.stage === "anyone" && !state.course.stalled) claimTurn(bout, who);
  } catch (error) {
    if (!(error instanceof NeedsDice || isFailure(error))) throw error;
  }
  return bout;
}

/**
 * Any filling of an offer's fields must be accepted. So where choices depend on one another, all but the last
 * are settled, in an offer for each way.
 */
function offersOf(frame: Frame, move: Move): Offer[] {
  const { bout, me } = frame;
  const fillings = fillingsOf(frame, move);
  if (fillings.length === 0) return [];
  const secret = isAction(move) && !move.free && bout.rules.definition.turns.order === "secret";
  const minWords = isAction(move) && !move.free ? Math.ceil(bout.state.posts.words) : 0;
  const base = { by: bout.nameOf(me), do: move.name, ...(secret && { secret }), ...(minWords > 0 && { minWords }) };
  const mattering = move.options.filter(({ matters }) => matters);
  const aimed = (candidatesOf(bout, me, move)?.length ?? 0) > 1;
  const byTarget = aimed && isAction(move) && move.targetMatters && move.options.length > 0;
  const settled = isWhole(fillings, mattering) ? [] : mattering.slice(0, -1);
  const groups = new Map<string, Filling[]>();
  for (const filling of fillings) {
    const key = `${byTarget && filling.target} ${settled.map((option) => filling.values.get(option)).join("\n")}`;
    if (groups.get(key)?.push(filling) === undefined) groups.set(key, [filling]);
  }
  return [...groups.values()].map((group) => {
    const { target, values } = group[0] as Filling;
    if (target !== undefined) frame.slots[SLOTS.target] = target;
    const fixed: [string, Value][] = settled.map((option) => [option.name, values.get(option) as Value]);
    if (byTarget) fixed.unshift(["target", bout.nameOf(target as number)]);
    const fields = move.options
      .filter((option) => !settled.includes(option))
      .map((option) => fieldOf(frame, option, group));
    if (aimed && !byTarget) {
      const names = [...new Set(group.map((filling) => bout.nameOf(filling.target as number)))];
      fields.unshift({
        name: "target",
        label: "Target",
        kind: "choice",
        choices: names.map((name) => ({ value: name, label: name })),
      });
    }
    const told = fixed.map(([name, value]) =>
      typeof value === "string" ? value : `${inWords(name)}: ${plainWord(value)}`,
    );
    return {
      ...base,
      label: told.length > 0 ? `${move.label} (${told.join(", ")})` : move.label,
      ...(fixed.length > 0 && { fixed: Object.fromEntries(fixed) as Record<string, Json> }),
      ...(fields.length > 0 && { fields }),
    };
  });
}

/** Whether every mix of the values that occur is allowed. */
function isWhole(fillings: readonly Filling[], options: readonly Option[]): boolean {
  if (options.length < 2) return true;
  const kinds = (of: (filling: Filling) => unknown): number => new Set(fillings.map(of)).size;
  return (
    options.reduce(
      (ways, option) => ways * kinds(({ values }) => values.get(option)),
      kinds(({ target }) => target),
    ) === fillings.length
  );
}

export function plainWord(value: Value): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return Array.isArray(value) ? value.join(", ") : String(value);
}

function fieldOf(frame: Frame, option: Option, group: readonly Filling[]): Field {
  const { name, type, fallback, choices: listed } = option;
  const label = labelOf(name);
  const allowed = option.matters ? [...new Set(group.map(({ values }) => values.get(option) as Value))] : undefined;
  const choicesOf = (values: readonly Value[]) =>
    values.map((value) => ({
      value: value as Json,
      label: typeof value === "number" ? String(value) : labelOf(plainWord(value)),
    }));
  if (type.kind === "list") {
    const choices = (listed ?? [])
      .map(String)
      .map((word) => ({ value: word, label: labelOf(word), costs: { [word]: 1 } }));
    return {
      name,
      label,
      kind: "list",
      min: 0,
      max: choices.length,
      choices,
      budgets: Object.fromEntries(choices.map(({ value }) => [value, 1])),
    };
  }
  if (option.most === undefined) {
    const values = allowed ?? listed ?? [false, true];
    return {
      name,
      label,
      ...(values.some((value) => value === fallback) && { optional: true }),
      kind: "choice",
      choices: choicesOf(values),
    };
  }
  const numbers = allowed as number[] | undefined;
  const [min, max] = numbers ? [Math.min(...numbers), Math.max(...numbers)] : rangeOf(option, frame);
  const open = new Set(numbers);
  const except = numbers
    ? Array.from({ length: max - min }, (_, index) => min + index).filter((each) => !open.has(each))
    : [];
  const usual = typeof fallback === "number" && fallback >= min && fallback <= max && !except.includes(fallback);
  return {
    name,
    label,
    ...(usual && { optional: true }),
    kind: "number",
    min,
    max,
    ...(except.length > 0 && { except }),
  };
}
