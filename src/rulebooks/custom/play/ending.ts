import { counted, listOf } from "../../../basics/wording.ts";
import { sum } from "../../../dice/source.ts";
import type { Ending } from "../../../referee/verdict.ts";
import { type Run, tidy } from "../formula/types.ts";
import type { Bout } from "./bout.ts";
import { runHook } from "./hooks.ts";
import type { Exit } from "./state.ts";

const sidesOf = (bout: Bout, fighters: readonly number[]): string[] => [
  ...new Set(fighters.map((who) => bout.sideOf(who))),
];
const holds = (bout: Bout, test: Run<boolean> | undefined, who: number): boolean =>
  test !== undefined && bout.guarded(() => test(bout.frame(who))) === true;

function end(bout: Bout, outcome: Ending["outcome"], side: string | undefined, reason: string, rule?: string): void {
  const winners = bout.state.cast.filter((each) => each.side === side).map(({ name }) => name);
  bout.course.ending = { outcome, winners, reason, ...(rule !== undefined && { rule }) };
}

export function revive(bout: Bout, who: number): void {
  const { out, fate } = bout.fighter(who);
  if (out !== "beaten" && fate !== "beaten") return;
  Object.assign(bout.draft(who), { out: null, fate: null });
  if (out !== null) bout.note({ says: `${bout.nameOf(who)} is back in the fight` });
}

/** Puts fighters out by a forfeit or a default. */
export function leave(bout: Bout, leavers: readonly number[], how: Exit, reason: string, rule?: string): void {
  for (const who of leavers) bout.draft(who).out = how;
  bout.say(reason, rule);
  const [side, other] = sidesOf(bout, bout.standing());
  if (other === undefined)
    end(bout, side === undefined ? "void" : how === "forfeit" ? "forfeit" : "default", side, reason, rule);
}

/** Sees who is out and whether the fight is over, unless that waits for the end of the round. */
export function check(bout: Bout, roundIsOver = false): void {
  const { out, wins, draw, eachRound } = bout.rules.end;
  if (bout.course.ending !== null || (eachRound && !roundIsOver)) return;
  const before = bout.standing();
  const isFalling = (who: number): boolean => bout.fighter(who).fate === "beaten" || holds(bout, out, who);
  let fallen = before.filter(isFalling);
  if (fallen.length > 0 && bout.rules.when.falls.length > 0) {
    const tried: number[] = [];
    for (let fresh = fallen; fresh.length > 0; fresh = fallen.filter((who) => !tried.includes(who))) {
      tried.push(...fresh);
      runHook(bout, "falls", fresh);
      fallen = before.filter(isFalling);
    }
  }
  const gone = before.filter((who) => fallen.includes(who) || bout.fighter(who).fate === "escaped");
  if (gone.length > 0) putOut(bout, gone, fallen);
  if (bout.course.ending !== null) return;
  const standing = gone.length > 0 ? bout.standing() : before;
  const winning = standing.filter((who) => bout.fighter(who).fate === "wins" || holds(bout, wins, who));
  const drawn = standing.some((who) => bout.fighter(who).fate === "draws" || holds(bout, draw, who));
  for (const who of standing) if (bout.fighter(who).fate !== null) bout.draft(who).fate = null;
  if (winning.length > 0) {
    const names = listOf(winning.map((who) => bout.nameOf(who)));
    compare(bout, sidesOf(bout, winning), `${names} ${winning.length === 1 ? "has" : "have"} done enough to win`);
  } else if (drawn) end(bout, "tie", undefined, "The rules call it a draw.");
}

function putOut(bout: Bout, gone: readonly number[], fallen: readonly number[]): void {
  const told = gone.map((who) => {
    const out = fallen.includes(who) ? "beaten" : "escaped";
    Object.assign(bout.draft(who), { out, fate: null, effects: [] });
    return `${bout.nameOf(who)} ${out === "beaten" ? "is out" : "gets away"}`;
  });
  const reason = `${listOf(told)}.`;
  bout.say(reason);
  const [side, other] = sidesOf(bout, bout.standing());
  if (other !== undefined) return;
  if (gone.some((who) => !fallen.includes(who) && bout.sideOf(who) !== side)) end(bout, "escape", undefined, reason);
  else if (side !== undefined) end(bout, "win", side, reason);
  else if (bout.rules.definition.end.allOut === "best") compare(bout, sidesOf(bout, fallen), listOf(told));
  else end(bout, "tie", undefined, reason);
}

export function checkLastRound(bout: Bout): void {
  const { rounds } = bout.rules.end;
  const last = (rounds && bout.guarded(() => rounds(bout.frame(0)))) ?? 0;
  const { round, ending } = bout.course;
  if (ending !== null || last <= 0 || round < last) return;
  compare(bout, sidesOf(bout, bout.standing()), `${counted(round, "round is", "rounds are")} over`);
}

/** Ends the fight for the best of these sides, each measure added up over a side's fighters. */
function compare(bout: Bout, sides: readonly string[], why: string): void {
  const { cast } = bout.state;
  let leaders = sides;
  let figures = "";
  for (const measure of bout.rules.end.best) {
    if (leaders.length === 1) break;
    const of = (who: number): number => bout.guarded(() => measure(bout.frame(who))) ?? 0;
    const totals = leaders.map((side) => tidy(sum(cast.map((each, who) => (each.side === side ? of(who) : 0)))));
    figures += `${figures === "" ? ":" : "; then"} ${leaders.map((side, index) => `${side} ${totals[index]}`).join(", ")}`;
    leaders = leaders.filter((_, index) => totals[index] === Math.max(...totals));
  }
  const reason = `${why}${figures}.`;
  const { tie } = bout.rules.definition.end;
  if (leaders.length === 1) end(bout, "win", leaders[0], reason);
  else if (tie === "first" || tie === "last") {
    end(bout, "win", leaders.at(tie === "first" ? 0 : -1), reason, `A tie goes to the side that is listed ${tie}.`);
  } else if (tie === "play-on" && bout.standing().length > 0) bout.say(`${reason} It is level, so the fight goes on.`);
  else end(bout, "tie", undefined, reason);
}
