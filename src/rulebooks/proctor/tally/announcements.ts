/** What follows from the room's calls, and from the way that its log ends. */
import type { Place } from "../../../basics/refusal.ts";
import { excerpt, listOf } from "../../../basics/wording.ts";
import { placeOf } from "../../../transcripts/post.ts";
import type { Call } from "../../common/chat-room/calls.ts";
import { goOf } from "../fight/turns.ts";
import { type Fighter, inAttempt, isDecided, standing } from "../state.ts";
import { mayLapse, type Table } from "./table.ts";
import { passOver } from "./turn-order.ts";

export function heed(table: Table, call: Call): void {
  const [by] = call.names;
  if (by === undefined || table.isOver) return;
  const fighter = table.fighter(by);
  const place = placeOf(call.post);
  switch (call.what) {
    case "disqualified":
      return void disqualify(table, call, fighter);
    case "skipped":
    case "removed":
      return void skip(table, call, fighter);
    case "passes":
      return void pass(table, by, place);
    case "leaves":
    case "flees":
      return void depart(table, call, fighter);
    case "truce": {
      const mayAsk = table.state.type === "aggress" && fighter.status === "in" && !fighter.wantsTruce;
      if (mayAsk) table.observe({ by, do: "truce" }, place);
    }
  }
}

function disqualify({ sighting, match }: Table, { post }: Call, { name, status }: Fighter): void {
  if (post.author !== sighting.agreement.proctor || (status !== "in" && status !== "out")) return;
  const reason = excerpt(post.text, 200);
  match.fight.observe({ by: post.author, do: "rule", ruling: "disqualify", fighter: name, reason }, [], placeOf(post));
}

function pass(table: Table, by: string, place: Place): void {
  if (table.mayGo(by) && table.nextAttack()?.by !== by) table.observe({ by, do: "pass" }, place);
}

/** Whoever rolls again did not mean it. */
function depart(table: Table, { what, post }: Call, fighter: Fighter): void {
  const { name: by, role, status } = fighter;
  const place = placeOf(post);
  if (table.attacksAgain(by) || isBeaten(table)) return;
  if (inAttempt(table.state)) {
    if (role === "target" && table.state.phase !== "stalking") table.observe({ by, do: "flee" }, place);
  } else if (what === "leaves" && owesOnlyAStrike(table, fighter)) pass(table, by, place);
  else if (what === "leaves" && status === "in") table.observe({ by, do: "leave" }, place);
}

/** The room has already ended the match on a miscount, so a goodbye is no forfeit. */
function isBeaten({ board, match, at }: Table): boolean {
  return board.hasDrifted && match.beats.slice(0, at).some((beat) => beat.kind === "call" && beat.what === "wins");
}

function owesOnlyAStrike({ state }: Table, fighter: Fighter): boolean {
  return state.phase === "fighting" && goOf(state, fighter) === "honor-strike";
}

function skip(table: Table, call: Call, { name, status, playedIn }: Fighter): void {
  if (status === "out") pass(table, name, placeOf(call.post));
  const place = placeOf(call.post);
  // Someone whose roll out of turn stood is skipped too, and has had the turn.
  if (status !== "in" || table.nextAttack()?.by === name) return;
  if (playedIn < table.state.round) {
    table.tried.set(name, call);
    while (table.next !== undefined && table.next.name !== name && mayLapse(table.next)) {
      if (!passOver(table, table.next, place)) break;
    }
  }
  if (table.mayGo(name)) passOver(table, table.fighter(name), place);
  const isStillListed = !table.isOver && table.fighter(name).status === "in";
  if (
    call.what === "removed" &&
    !table.attacksAgain(name) &&
    isStillListed &&
    /\bremov|off the list/i.test(call.post.text)
  ) {
    table.observe({ by: name, do: "leave" }, place);
  }
}

/** The log is over. What nobody took lapses, if the room moved on, and the room's winner is checked. */
export function close(table: Table): void {
  const { beats } = table.match;
  const calls = beats
    .slice(beats.findLastIndex(({ kind }) => kind === "attack") + 1)
    .filter((beat) => beat.kind === "call");
  const result = calls.findLast(({ what }) => what === "wins");
  const ends = result ?? calls.find(({ what }) => what === "ends");
  const last = beats.at(-1);
  if (last !== undefined && (ends !== undefined || table.sighting.bout.followed)) {
    for (
      let next = table.next;
      next !== undefined && (mayLapse(next) || owesOnlyAStrike(table, next));
      next = table.next
    ) {
      if (!table.observe({ by: next.name, do: "pass" }, placeOf((ends ?? last).post))) break;
    }
  }
  dropLeavers(table, result);
  if (result !== undefined) checkWinner(table, result);
  else if (!table.isOver && table.board.hasDrifted) {
    table.reading.note({ code: "miscount", message: "The room's score is off. By the dice the match is not over." });
  }
}

/** Leaving the room is leaving the match when nobody else is left to fight, and they do not come back. */
function dropLeavers(table: Table, result: Call | undefined): void {
  const [first] = table.away;
  if (table.isOver || first === undefined || inAttempt(table.state) || table.board.hasDrifted) return;
  const present = standing(table.state).filter(({ name }) => !table.away.has(name));
  const leavers = [...table.away].filter(([name]) => table.fighter(name).status === "in");
  if (leavers.length === 0 || present.length === 0 || new Set(present.map(({ side }) => side)).size > 1) return;
  const names = leavers.map(([name]) => name);
  const ask = `${listOf(names)} left the room, and the log ends. Did they leave the match?`;
  const isCalled = result !== undefined && !names.some((name) => result.names.includes(name));
  if (
    !isCalled &&
    table.reading.choose({ topic: "left", place: placeOf(first[1]), ask, choices: ["yes", "no"] }) === "no"
  )
    return;
  for (const [by, post] of leavers) {
    const step = owesOnlyAStrike(table, table.fighter(by)) ? "pass" : "leave";
    if (!table.isOver && !isDecided(table.state)) table.observe({ by, do: step }, placeOf(post));
  }
}

function checkWinner(table: Table, { names, post }: Call): void {
  const winners = table.match.fight.ending?.winners;
  if (winners !== undefined && names.some((name) => winners.includes(name))) return;
  const ours =
    winners === undefined
      ? "the match is not over"
      : winners.length === 0
        ? "nobody wins"
        : `the win goes to ${listOf(winners)}`;
  const remark = {
    message: `The room names ${listOf(names)} as the winner, but by the dice ${ours}.`,
    fighter: names[0],
    ...placeOf(post),
  };
  // Where an earlier fault led the room astray, that fault has the finding.
  const isExplained = table.isMisled || table.board.hasDrifted || table.excused.length > 0;
  if (isExplained) table.reading.note({ code: "miscount", ...remark });
  else table.reading.finding({ code: "score-mismatch", ...remark });
}
