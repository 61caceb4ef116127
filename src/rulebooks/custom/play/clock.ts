import { HOUR } from "../../../basics/calendar.ts";
import { counted, listOf } from "../../../basics/wording.ts";
import type { Margin } from "../../../referee/desk.ts";
import { LIMITS } from "../limits.ts";
import type { Bout } from "./bout.ts";
import { leave } from "./ending.ts";
import { land } from "./moves.ts";
import type { State } from "./state.ts";
import { claimTurn } from "./turns.ts";

/** The clock starts with the first post that has a time. */
export function deadlineOf({ posts, course, sealed }: State): number | undefined {
  if (posts.time === 0 || course.stalled || course.ending !== null) return undefined;
  const since = course.clock ?? sealed[0]?.at ?? null;
  return since === null ? undefined : since + posts.time;
}

/** These fighters' time has run out. */
export function timeOut(bout: Bout, late: readonly number[], margin: Margin): void {
  const { late: penalty, misses } = bout.rules.definition.posts;
  const time = counted(bout.state.posts.time / HOUR, "hour");
  const loses = penalty === "skip" ? `loses the turn, and defaults after ${misses} in a row` : "defaults";
  const rule = `A fighter who does not post within ${time} ${loses}.`;
  const defaulters = late.filter((who) => {
    const fighter = bout.nameOf(who);
    margin.finding({ code: "late-post", message: `${fighter} did not post in time.`, fighter, rule });
    return penalty === "default" || ++bout.draft(who).misses >= misses;
  });
  if (defaulters.length > 0)
    leave(
      bout,
      defaulters,
      "default",
      `${listOf(defaulters.map((who) => bout.nameOf(who)))} did not post in time.`,
      rule,
    );
  const skipped = late.filter((who) => !defaulters.includes(who));
  for (const who of bout.course.ending === null ? skipped : []) {
    bout.say(`${bout.nameOf(who)} did not post in time, and is skipped.`, rule);
    skip(bout, who, skipped.length === 1);
  }
}

/** The fighter loses whatever the fight was waiting for. */
export function skip(bout: Bout, who: number, alone: boolean): void {
  const { stage, pending, queue } = bout.course;
  if (stage === "initiative") bout.draft(who).initiative = [...bout.fighter(who).initiative, -LIMITS.number, -who];
  else if (pending !== null) land(bout, pending);
  else if (stage === "anyone" && !alone) bout.course.queue = queue.filter((other) => other !== who);
  else {
    if (stage === "anyone") claimTurn(bout, who);
    bout.course.waiting = bout.course.waiting.filter((other) => other !== who);
  }
}
