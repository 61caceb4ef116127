import { DAY, HOUR } from "../../basics/calendar.ts";
import type { Clock } from "../rows.ts";

// The rules see only the fight's own time, which stands still at a deadline that staff have paused or extended.
// So every rulebook gets pauses, extensions and grace without knowing of them.

export function isLate({ deadline, pausedAt }: Clock, now: number): boolean {
  return deadline !== undefined && pausedAt === undefined && now > deadline;
}

/**
 * The time that an action is given. One that is `inTime` is never after the rules' deadline. A default falls just after it,
 * however long staff took to confirm it, so that whoever is next loses none of their own time.
 */
export function fightTime({ lag, due }: Clock, now: number, inTime: boolean): number {
  if (due === undefined) return now - lag;
  return inTime ? Math.min(now - lag, due) : due + 1;
}

/** The clock after an action at `at`, which left the rules with this deadline. */
export function clockAfter(clock: Clock, due: number | undefined, at: number, now: number): Clock {
  if (due === clock.due) return clock;
  const lag = now - at;
  const pausedAt = clock.pausedAt === undefined ? undefined : now;
  return { lag, due, deadline: due === undefined ? undefined : due + lag, pausedAt };
}

export function withDeadline({ overdue: _, ...clock }: Clock, deadline: number | undefined): Clock {
  return { ...clock, deadline };
}

/** When to remind, or else when the deadline has passed. A reminder comes a day ahead, or a third of a shorter time. */
export function wakeTime({ deadline, pausedAt, overdue }: Clock, now: number): number | null {
  if (deadline === undefined || pausedAt !== undefined || overdue) return null;
  const left = deadline - now;
  return left < HOUR ? deadline + 1 : deadline - Math.min(DAY, Math.round(left / 3));
}
