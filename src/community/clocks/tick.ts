import { deleteQuickFight } from "../fights/quick.ts";
import { lockFight, ringOf } from "../fights/ring.ts";
import { wakeChallenge } from "../scenes/unanswered.ts";
import type { Service } from "../service.ts";
import { StorageDown, type Writes } from "../storage.ts";
import { openHall } from "../visit.ts";
import { wakeFight } from "./deadlines.ts";
import { markRunning } from "./outages.ts";

const AT_A_TIME = 200;
/** What could not be done is tried again this much later, so that it does not hold up the rest. */
const RETRY = 3_600_000;

/**
 * Does whatever has fallen due, and gives the failures. Any number of servers may run it at once:
 * each thing is looked at again under its lock, and doing it is what makes it no longer due.
 */
export async function tick(service: Service, starting = false): Promise<unknown[]> {
  const { storage } = service;
  await markRunning(service, starting);
  const now = service.now();
  const passed = { is: "<=", than: now } as const;
  const failures: unknown[] = [];
  const each = async (table: "fights" | "challenges", column: "wakeAt" | "expiresAt", work: Chore): Promise<void> => {
    for (const { id } of await storage.list(
      table,
      { [column]: passed },
      { by: [column as "wakeAt"], limit: AT_A_TIME },
    )) {
      await storage
        .write((db) => work(service, db, id, now))
        .catch(async (error: unknown) => {
          if (error instanceof StorageDown) throw error;
          failures.push(error);
          await storage.write((db) => db.update(table, { id }, { [column]: now + RETRY }));
        });
    }
  };
  await each("fights", "wakeAt", ringFight);
  await each("challenges", "wakeAt", ringChallenge);
  await each("fights", "expiresAt", expireFight);
  for (const table of ["tokens", "links", "counters", "memos"] as const) {
    if (await storage.find(table, { expiresAt: passed }))
      await storage.write((db) => db.remove(table, { expiresAt: passed }));
  }
  return failures;
}

type Chore = (service: Service, db: Writes, id: string, now: number) => Promise<void>;

const ringFight: Chore = async (service, db, id, now) => {
  const row = await lockFight(db, id);
  if (row === undefined || (row.wakeAt ?? Infinity) > now) return;
  await wakeFight(
    ringOf(service, db, row, row.community === null ? undefined : await openHall(service, db, row.community)),
  );
};

const ringChallenge: Chore = async (service, db, id, now) => {
  const community = (await db.find("challenges", { id }))?.community ?? "";
  await db.lock(community);
  const challenge = await db.find("challenges", { id, wakeAt: { is: "<=", than: now } });
  if (challenge !== undefined) await wakeChallenge(await openHall(service, db, community), challenge);
};

const expireFight: Chore = async (_, db, id, now) => {
  if (((await lockFight(db, id))?.expiresAt ?? Infinity) <= now) await deleteQuickFight(db, id);
};
