import { MINUTE } from "../basics/calendar.ts";

const LONGEST = 5 * MINUTE;

/** Spaces out tries at a new session. Resuming one is free, but 1,000 new ones in a day cost the bot its token. */
export class Backoff {
  private readonly first: number;
  private gap = 0;
  private last = -Infinity;

  constructor(first: number) {
    this.first = first;
  }

  /** How long to wait before a try that is wanted now. The gaps double, until a try has lasted. */
  next(now: number): number {
    if (now - this.last > 4 * LONGEST) this.gap = 0;
    this.last = Math.max(now, this.last + this.gap);
    this.gap = Math.min(LONGEST, Math.max(this.first, this.gap * 2));
    return this.last - now;
  }
}
