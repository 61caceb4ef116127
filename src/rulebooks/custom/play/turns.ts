import { LIMITS } from "../limits.ts";
import type { Bout } from "./bout.ts";
import { countDown, runEffects, skippedBy } from "./effects.ts";
import { check, checkLastRound } from "./ending.ts";
import { dropSpill } from "./gauges.ts";
import { runHook } from "./hooks.ts";
import { settleOrder, takeInitiative, yetToRoll } from "./initiative.ts";
import { goOnWithPending, reveal } from "./moves.ts";

const stillIn = (bout: Bout, fighters: readonly number[]): number[] =>
  fighters.filter((who) => bout.fighter(who).out === null);

/** Whom the fight waits for. */
export function awaited(bout: Bout): number[] {
  const { stage, stalled, ending, pending, queue, waiting } = bout.course;
  if (ending !== null) return [];
  if (stalled) return bout.standing();
  if (stage === "initiative") return yetToRoll(bout);
  if (stage === "anyone") return stillIn(bout, queue);
  if (pending !== null) return pending.targets.slice(0, 1);
  return stillIn(bout, waiting).filter((who) => !bout.sealed.some(({ by }) => by === who));
}

/** Does all that happens by itself, until someone must act or the fight is over. */
export function carryOn(bout: Bout): void {
  const since = bout.course.round;
  bout.course.stalled = false;
  while (bout.course.ending === null && advance(bout)) {
    if (bout.course.round - since <= LIMITS.idleRounds) continue;
    bout.course.ending = { outcome: "tie", winners: [], reason: `Nobody could act for ${LIMITS.idleRounds} rounds.` };
  }
}

/** Takes the fight one stage on, and says whether it could. */
function advance(bout: Bout): boolean {
  switch (bout.course.stage) {
    case "opening":
      runHook(bout, "fightStarts", bout.standing());
      bout.course.stage = "new-round";
      return true;
    case "new-round":
      startRound(bout);
      return true;
    case "initiative":
      if (!bout.rules.turns.rolled) for (const who of bout.standing()) takeInitiative(bout, who);
      else if (yetToRoll(bout).length > 0) return false;
      settleOrder(bout);
      lineUp(bout);
      return true;
    case "anyone":
    case "new-turn":
      return nextTurn(bout);
    case "acting":
      if (bout.course.pending !== null && !goOnWithPending(bout)) return false;
      if (bout.course.ending !== null || awaited(bout).length > 0) return false;
      if (bout.sealed.length > 0) reveal(bout);
      endTurns(bout);
      return true;
    case "round-end":
      endRound(bout);
      return true;
  }
}

function startRound(bout: Bout): void {
  bout.course.round++;
  for (const who of bout.fighters.keys()) {
    const fighter = bout.draft(who);
    fighter.lastMove = fighter.move;
    fighter.move = "none";
  }
  runHook(bout, "roundStarts", stillIn(bout, bout.course.order));
  if (bout.rules.when.roundStarts.length > 0 || bout.rules.when.fightStarts.length > 0) check(bout);
  const isDue = bout.course.round === 1 || bout.rules.definition.turns.every === "round";
  if (isDue && bout.rules.turns.initiative !== undefined) bout.course.stage = "initiative";
  else lineUp(bout);
}

function lineUp(bout: Bout): void {
  bout.course.queue = bout.course.order;
  bout.course.stage = "new-turn";
}

function nextTurn(bout: Bout): boolean {
  const { course, rules } = bout;
  const queue = stillIn(bout, course.queue);
  const { order } = rules.definition.turns;
  const isOpen = order === "any" || (order === "first-to-act" && course.round === 1);
  const next = isOpen && queue.length > 1 ? queue.find((who) => skippedBy(bout, who) !== undefined) : queue[0];
  if (queue.length === 0) course.stage = "round-end";
  else if (rules.turns.together) startTurns(bout, queue);
  else if (next !== undefined) claimTurn(bout, next);
  else course.stage = "anyone";
  return bout.course.stage !== "anyone";
}

/** Makes it this fighter's turn, ahead of the others who have yet to go. */
export function claimTurn(bout: Bout, who: number): void {
  const { course } = bout;
  if (course.queue[0] !== who && bout.rules.definition.turns.order !== "listed") {
    const rest = course.queue.filter((other) => other !== who);
    course.order = [...course.order.filter((other) => !course.queue.includes(other)), who, ...rest];
  }
  startTurns(bout, [who]);
}

function startTurns(bout: Bout, fighters: readonly number[]): void {
  const { course } = bout;
  course.queue = course.queue.filter((who) => !fighters.includes(who));
  course.turning = fighters;
  let eventful = bout.rules.when.turnStarts.length > 0;
  for (const who of fighters) {
    bout.draft(who).turns++;
    eventful ||= bout.fighter(who).effects.length > 0;
    runEffects(bout, who, "turnStarts");
  }
  runHook(bout, "turnStarts", fighters);
  const skips = fighters.map((who) => skippedBy(bout, who));
  for (const who of fighters) countDown(bout, who, "turnStarts");
  if (eventful) check(bout);
  bout.course.waiting = fighters.filter((who, index) => {
    const effect = skips[index];
    if (effect !== undefined && bout.fighter(who).out === null)
      bout.say(`${bout.nameOf(who)} loses the turn (${effect.label}).`);
    return effect === undefined;
  });

  bout.course.stage = "acting";
}

function endTurns(bout: Bout): void {
  dropSpill(bout);
  const fighters = stillIn(bout, bout.course.turning);
  const eventful = bout.rules.when.turnEnds.length > 0 || fighters.some((who) => bout.fighter(who).effects.length > 0);
  for (const who of fighters) {
    if (bout.fighter(who).again > 0) bout.draft(who).again = 0;
    runEffects(bout, who, "turnEnds");
  }
  runHook(bout, "turnEnds", fighters);
  Object.assign(bout.course, { stage: "new-turn", turning: [], waiting: [] });
  dropSpill(bout);
  for (const who of fighters) countDown(bout, who, "turnEnds");
  if (eventful) check(bout);
}

function endRound(bout: Bout): void {
  const fighters = stillIn(bout, bout.course.order);
  for (const who of fighters) runEffects(bout, who, "roundEnds");
  runHook(bout, "roundEnds", fighters);
  for (const who of fighters) countDown(bout, who, "roundEnds");
  check(bout, true);
  checkLastRound(bout);
  bout.course.stage = "new-round";
}
