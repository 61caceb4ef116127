import { type ReactNode, useEffect, useState } from "react";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const onTheClock = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const inWords = new Intl.RelativeTimeFormat("en");

/** Rounded toward now, so that nobody is told of more time than they have. */
function fromNow(gap: number): string {
  const size = Math.abs(gap);
  if (size < MINUTE) return gap > 0 ? "in under a minute" : "just now";
  if (size < 2 * HOUR) return inWords.format(Math.trunc(gap / MINUTE), "minute");
  if (size < 3 * DAY) return inWords.format(Math.trunc(gap / HOUR), "hour");
  return inWords.format(Math.trunc(gap / DAY), "day");
}

/** A moment in the reader's own time zone, and how far off it is. `brief` leaves the clock time to a tooltip. */
export function Time({ at, brief }: { at: string | number; brief?: boolean }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE / 2);
    return () => clearInterval(timer);
  }, []);
  const moment = new Date(at);
  const [clock, gap] = [onTheClock.format(moment), fromNow(moment.getTime() - Math.max(now, Date.now()))];
  return (
    <time dateTime={moment.toISOString()} title={brief ? clock : undefined}>
      {brief ? gap : `${clock} (${gap})`}
    </time>
  );
}
