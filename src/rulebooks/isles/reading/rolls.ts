/** Goes through a fight's rolls in order, and finds the turn that each belongs to. */
import { readyGuards } from "../fight/assassination.ts";
import { maySneakUp } from "../fight/attacks.ts";
import { standing } from "../fight/state.ts";
import { readLastChoice, takeAmbushRoll } from "./ambush.ts";
import { checkWinner, hear } from "./hearing.ts";
import { moveAt } from "./moves.ts";
import { takeOutOfTurn } from "./out-of-turn.ts";
import { playMove } from "./purpose.ts";
import { quietTurnIn } from "./quiet-signs.ts";
import { takeQuietTurns } from "./quiet-turns.ts";
import { THE_LOG } from "./table.ts";
import { isSmall, spokenBy, type Throw } from "./timeline.ts";
import type { Walk } from "./walk.ts";

export function readRolls(walk: Walk): void {
  takeRolls(walk);
  checkWinner(walk);
}

function takeRolls(walk: Walk): void {
  const { throws, used } = walk;
  const { tail } = walk.scene.timeline;
  for (const [at, thrown] of throws.entries()) {
    if (used.has(at)) continue;
    hear(walk, thrown.gap, at);
    if (walk.state.ending === undefined) takeRoll(walk, thrown, at);
    if (!used.has(at)) {
      reportLeftOver(walk, at);
      return;
    }
  }
  hear(walk, tail, throws.length);
  if (walk.state.ending !== undefined) return;
  if (walk.state.stage === "choice" || walk.state.stage === "unseen") readLastChoice(walk, tail);
  else takeQuietTurns(walk, throws.length, undefined);
}

/** The roll stays unused only if the fight turns out to have ended before it. */
function takeRoll(walk: Walk, thrown: Throw, at: number): void {
  const choosing = walk.state.stage === "choice" || walk.state.stage === "unseen";
  if (!isTurn(walk, thrown, at)) {
    const fledFirst = choosing && walk.state.ending?.outcome === "escape" && thrown.pool.faces.length > 1;
    if (!fledFirst) walk.used.add(at);
    return;
  }
  const by = actorOf(walk, thrown);
  takeQuietTurns(walk, at, by);
  if (walk.up === by) playMove(walk, moveAt(walk, at, by));
  else if (walk.up !== undefined) takeOutOfTurn(walk, at, by);
}

function reportLeftOver(walk: Walk, at: number): void {
  const late = walk.throws.slice(at).filter((each) => !isSmall(each));
  walk.leftOver = late.length;
  if (late[0] === undefined) return;
  const rolls = late.length === 1 ? "this roll" : `the ${late.length} rolls from here on`;
  const message = `The fight was already over, so ${rolls} cannot count.`;
  const rule = "A fight ends with the deciding blow: there is no honor strike.";
  walk.margin.finding({ code: "fight-over", fighter: late[0].by, message, rule, ...late[0].place });
}

/** Takes a roll that is no turn of the fight. True if it is a turn after all. */
function isTurn(walk: Walk, thrown: Throw, at: number): boolean {
  const { by, pool, place } = thrown;
  const { state } = walk;
  const forOrder = isSmall(thrown) && (pool.sides === 6 || pool.sides === 100);
  if (forOrder && (state.stage === "initiative" || state.opening === "new-initiative")) {
    walk.take({ by, do: "initiative" }, [pool], place);
    return false;
  }
  if (state.stage === "initiative") {
    if (isSmall(thrown)) return false;
    if (walk.scene.sighting.bout.initiative !== undefined && !walk.throws.slice(0, at).some(isSmall)) {
      sneakUp(walk, thrown);
      return false;
    }
    takeUp(walk, at);
  } else if (state.stage !== "fight") {
    return !takeAmbushRoll(walk, thrown) && walk.state.ending === undefined && isTurn(walk, thrown, at);
  }
  return walk.up !== undefined && (!isSmall(thrown) || (walk.fighter(by).disarmed !== undefined && pool.sides > 6));
}

function sneakUp(walk: Walk, { by, pool, place }: Throw): void {
  if (walk.fighter(by).dice.stealth === undefined && !walk.hasSheet(by)) {
    walk.take({ by: THE_LOG, do: "record-dice", fighter: by, kind: "stealth", dice: `2d${pool.sides}` }, [], place);
  }
  if (maySneakUp(walk.state, walk.fighter(by))) walk.take({ by, do: "stealth" }, [pool], place);
}

/** A fight whose initiative the log does not settle goes in the order in which they act, from the last score. */
function takeUp(walk: Walk, at: number): void {
  const { gap, place } = walk.throws[at] as Throw;
  const names = standing(walk.state).map(({ name }) => name);
  const quiet = names.filter((name) => quietTurnIn(walk, spokenBy(name, gap)) !== undefined);
  const order = [...new Set([...quiet, ...walk.throws.slice(at).map(({ by }) => by), ...names])].filter((name) =>
    names.includes(name),
  );
  const scores = gap.findLast((line) => line.scores)?.scores ?? [];
  const duel = walk.state.type === "duel";
  const taken = order.map((name) => {
    const score = scores.find((each) => each.name !== undefined && (each.name === name) !== duel);
    return score?.figure === score?.outOf ? 0 : (score?.figure ?? 0);
  });
  if (at === 0) {
    walk.margin.note({
      code: "assumed",
      message: "No initiative is rolled here, so the order is the one in which they act.",
    });
  } else {
    walk.margin.finding({
      code: "missing-roll",
      message: "The fight begins before the initiative is settled.",
      ...place,
    });
  }
  walk.take({ by: THE_LOG, do: "resume", order, taken }, [], place);
}

/** The target's player rolls for bodyguards who have no screen name. */
function actorOf(walk: Walk, { by }: Throw): string {
  if (!walk.state.guarded || walk.fighter(by).role !== "target") return by;
  const voiceless = readyGuards(walk.state).filter(({ name }) => !walk.scene.sighting.bout.rollers.includes(name));
  return (voiceless.find(({ name }) => name === walk.up) ?? voiceless[0])?.name ?? by;
}
