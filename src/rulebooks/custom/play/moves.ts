import { watched } from "../compile/formula.ts";
import { type ActionMove, isGroup, type Move, SLOTS } from "../compile/moves.ts";
import type { Frame, Value } from "../formula/types.ts";
import type { Bout } from "./bout.ts";
import { check } from "./ending.ts";
import { changeGauge, dropSpill } from "./gauges.ts";
import { canTake } from "./legal.ts";
import type { Choice, Pending } from "./state.ts";
import { groupOf } from "./targets.ts";

export const actionOf = (bout: Bout, { move }: Choice): ActionMove => bout.rules.actions[move] as ActionMove;

export function frameOf(bout: Bout, move: Move, { by, targets, values }: Choice, slots: Frame["slots"] = []): Frame {
  if (targets[0] !== undefined) slots[SLOTS.target] = targets[0];
  for (const [index, { slot }] of move.options.entries()) slots[slot] = values[index] as Value;
  return bout.frame(by, slots);
}

/** The names that a waiting action has set, for its next target. */
export function slotsFor({ slots, by, targets }: Pending): Frame["slots"] {
  return Object.assign([...slots], { [SLOTS.target]: targets[0], [SLOTS.attacker]: by });
}

function announce(bout: Bout, move: Move, { by, targets, values }: Choice, told = true): void {
  const chosen = move.options.flatMap(({ name, fallback }, index) =>
    values[index] === fallback ? [] : [[name, values[index]]],
  );
  bout.begin(
    {
      by: bout.nameOf(by),
      what: move.label,
      ...(targets.length > 0 && { targets: targets.map((who) => bout.nameOf(who)) }),
      ...(chosen.length > 0 && { choices: Object.fromEntries(chosen) }),
    },
    told,
  );
}

function pay(frame: Frame, move: Move): void {
  const { bout, me } = frame;
  const fighter = bout.draft(me);
  if (move.costs.length > 0) {
    const amounts = move.costs.map(({ amount }) => amount(frame));
    watched("cost", [move.name], 1, () => {
      for (const [index, { gauge }] of move.costs.entries())
        changeGauge(bout, me, gauge, 0 - (amounts[index] as number), true);
    })(frame);
  }
  fighter.used = fighter.used.with(move.index, (fighter.used[move.index] ?? 0) + 1);
  const cooldown = Math.ceil(move.cooldown?.(frame) ?? -1);
  if (cooldown >= 0) fighter.ready = fighter.ready.with(move.index, fighter.turns + cooldown + 1);
}

function noteMove(bout: Bout, who: number, { name, free }: ActionMove): void {
  const fighter = bout.draft(who);
  fighter.misses = 0;
  if (!free) fighter.move = name;
}

/** Starts an open action. `goOnWithPending` takes it to each of its targets. */
export function takeAction(bout: Bout, choice: Choice): void {
  const move = actionOf(bout, choice);
  const frame = frameOf(bout, move, choice);
  announce(bout, move, choice);
  noteMove(bout, choice.by, move);
  pay(frame, move);
  move.before(frame);
  if (move.reactions.length === 0) {
    strikeAll(frame, move, choice.targets);
    finish(bout, choice);
  } else {
    bout.course.pending = { ...choice, slots: Array.from(frame.slots, (value) => value ?? null) };
  }
}

function strikeAll({ bout, me, slots }: Frame, move: ActionMove, targets: readonly number[]): void {
  slots[SLOTS.reaction] = "none";
  if (!isGroup(move.target)) move.act(bout.frame(me, slots));
  else for (const target of targets) move.act(bout.frame(me, Object.assign([...slots], { [SLOTS.target]: target })));
}

export function reactionsOpen(bout: Bout, pending: Pending): Move[] {
  const frame = bout.frame(pending.targets[0] as number, slotsFor(pending));
  return actionOf(bout, pending).reactions.filter((reaction) => canTake(frame, reaction));
}

/** The waiting action lands on its next target, after that target's reaction if there is one. */
export function land(bout: Bout, pending: Pending, answer?: { move: Move; choice: Choice }): void {
  const slots = slotsFor(pending);
  const move = actionOf(bout, pending);
  if (answer !== undefined) {
    const frame = frameOf(bout, answer.move, answer.choice, slots);
    announce(bout, answer.move, answer.choice);
    bout.draft(frame.me).misses = 0;
    pay(frame, answer.move);
    answer.move.act(frame);
  }
  slots[SLOTS.reaction] = answer?.move.name ?? "none";
  announce(bout, move, { ...pending, targets: pending.targets.slice(0, 1) }, false);
  move.act(bout.frame(pending.by, slots));
  bout.course.pending = { ...pending, targets: pending.targets.slice(1) };
}

/** Lands the waiting action on each target who cannot react, and says whether it is done. */
export function goOnWithPending(bout: Bout): boolean {
  for (let { pending } = bout.course; pending !== null; { pending } = bout.course) {
    const [target, ...rest] = pending.targets;
    const hasLeft = (who: number): boolean => ![null, "beaten"].includes(bout.fighter(who).out);
    if (target === undefined || hasLeft(pending.by)) finish(bout, pending);
    else if (hasLeft(target)) bout.course.pending = { ...pending, targets: rest };
    else if (bout.fighter(target).out === null && reactionsOpen(bout, pending).length > 0) return false;
    else land(bout, pending);
  }
  return true;
}

function finish(bout: Bout, choice: Choice): void {
  const { course } = bout;
  if (!actionOf(bout, choice).free) {
    if (bout.fighter(choice.by).again > 0) bout.draft(choice.by).again--;
    else course.waiting = course.waiting.filter((who) => who !== choice.by);
  }
  course.pending = null;
  check(bout);
}

/** Every secret move is paid for and has its `before`; then each takes effect, the highest priority first. */
export function reveal(bout: Bout): void {
  const { order } = bout.course;
  const choices = bout.sealed
    .filter(({ by }) => bout.fighter(by).out === null)
    .sort((a, b) => order.indexOf(a.by) - order.indexOf(b.by));
  bout.sealed = [];
  bout.events.push({ kind: "revealed", round: bout.course.round });
  for (const choice of choices) noteMove(bout, choice.by, actionOf(bout, choice));
  const ready = choices.flatMap((choice) => {
    const move = actionOf(bout, choice);
    const frame = frameOf(bout, move, choice);
    announce(bout, move, choice);
    const priority = bout.guarded(() => {
      pay(frame, move);
      move.before(frame);
      return move.priority?.(frame) ?? 0;
    });
    return priority === undefined ? [] : [{ choice, move, frame, priority }];
  });
  let tier: number | undefined;
  for (const { choice, move, frame, priority } of ready.sort((a, b) => b.priority - a.priority)) {
    if (priority !== tier) {
      dropSpill(bout);
      if (tier !== undefined) check(bout);
    }
    tier = priority;
    const open = groupOf(bout, choice.by, move.target);
    const targets = choice.targets.filter((who) => open.includes(who));
    const lapsed = bout.fighter(choice.by).out !== null || (move.target !== "none" && targets.length === 0);
    if (lapsed || bout.course.ending !== null) continue;
    announce(bout, move, choice, false);
    bout.guarded(() => strikeAll(frame, move, targets));
  }
  check(bout);
}
