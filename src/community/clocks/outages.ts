import { makeTime } from "../../basics/calendar.ts";
import { wakeTime, withDeadline } from "../fights/clock.ts";
import { addOwnNotice } from "../fights/moves.ts";
import { ringOf } from "../fights/ring.ts";
import type { Service } from "../service.ts";
import type { Reads, Writes } from "../storage.ts";
import { openHall } from "../visit.ts";

const MARK_EVERY = 5_000;
/** A longer gap between marks than this means that no server could be reached. */
const OUTAGE = 30_000;
const RUNNING = "running";

/** Whether a deadline fell in an outage that no server has dealt with yet. */
export async function wasDownAt(db: Reads, deadline: number, now: number): Promise<boolean> {
  const last = (await db.find("counters", { id: RUNNING }))?.value;
  return last !== undefined && last < deadline && now - last > OUTAGE;
}

/** Marks the store as served. After a gap, or on a start or a return, deadlines that passed meanwhile move to after a grace period. */
export async function markRunning(service: Service, starting: boolean): Promise<void> {
  const fresh = { id: RUNNING, value: { is: ">", than: service.now() - MARK_EVERY } } as const;
  if (!starting && (await service.storage.find("counters", fresh))) return;
  await service.storage.write(async (db) => {
    await db.lock(RUNNING);
    const now = service.now();
    const last = (await db.find("counters", { id: RUNNING }))?.value;
    if (last === undefined) await db.insert("counters", { id: RUNNING, value: now, expiresAt: null });
    else await db.update("counters", { id: RUNNING }, { value: Math.max(last, now) });
    if (starting || last === undefined || now - last > OUTAGE) await giveGrace(service, db, last ?? 0, now);
  });
}

export async function giveGrace(
  service: Service,
  db: Writes,
  since: number,
  now: number,
  community?: string,
): Promise<void> {
  const until = now + service.grace;
  const woken = { community, wakeAt: { is: "<=", than: now } } as const;
  for (const { id, community } of await db.list("fights", woken)) {
    await db.lock(community ?? id);
    const row = await db.find("fights", { id, ...woken });
    const deadline = row?.clock.deadline ?? Infinity;
    if (row === undefined || deadline < since || deadline > now) continue;
    const hall = community === null ? undefined : await openHall(service, db, community);
    const clock = withDeadline(row.clock, until);
    const text = `The deadline passed while the server was down, and is now ${makeTime(until, hall?.community.timezone)}.`;
    await addOwnNotice(ringOf(service, db, row, hall), text, { clock, wakeAt: wakeTime(clock, now) });
  }
  // A challenge whose reminder alone fell in the outage keeps its time.
  for (const { id, community, answerBy } of await db.list("challenges", woken)) {
    if (answerBy < since || answerBy > now) continue;
    await db.lock(community);
    await db.update("challenges", { id, answerBy, ...woken }, { answerBy: until, wakeAt: until + 1 });
  }
}
