import { MINUTE } from "../../basics/calendar.ts";
import type { Fields } from "../../referee/schema.ts";
import { newId } from "../secrets.ts";
import type { Service } from "../service.ts";
import type { Writes } from "../storage.ts";
import type { Letter } from "./rows.ts";

// The one queue of all that we send. Only the first letter of a line has a time to be sent, and hands it on when it is done.
// Lines change under their community's lock.

const AT_A_TIME = 20;
/** So that one slow line does not hold up the others. */
const SENDERS = 4;
/** If a server dies while it sends a letter, another may take it this much later. */
const CLAIM = MINUTE;

/** A letter is written in the transaction that calls for it, and sent afterwards. */
export async function enqueue(
  db: Writes,
  now: number,
  given: Pick<Letter, "by" | "body"> & Partial<Pick<Letter, "id" | "line" | "community" | "account" | "tries">>,
): Promise<void> {
  const { id = newId(), line = id, community = null, account = null, tries = 0, by, body } = given;
  const [last] = await db.list("letters", { line, givenUp: false }, { by: ["position"], descending: true, limit: 1 });
  const turn = last === undefined ? { position: 0, sendAt: now } : { position: last.position + 1, sendAt: null };
  const letter = { id, by, line, community, account, body, tries, writtenAt: now, failure: null, givenUp: false };
  await db.insert("letters", { ...letter, ...turn });
}

/** Takes a letter out of its line, to be forgotten or, with a `failure`, kept for staff. */
export async function leaveLine(db: Writes, now: number, { id, line }: Letter, failure?: string): Promise<void> {
  const own = { id, line, givenUp: false };
  if (failure === undefined) await db.remove("letters", own);
  else await db.update("letters", own, { failure, givenUp: true, sendAt: null });
  const [next] = await db.list("letters", { line, givenUp: false }, { by: ["position"], limit: 1 });
  if (next?.sendAt === null) await db.update("letters", { id: next.id }, { sendAt: now });
}

/**
 * Hands each letter that is due to `send`, which must settle or postpone it, and gives the failures that `send` gives.
 * A letter is claimed first, so that only one server sends it. `tries` counts those before this one.
 */
export async function sendDue<Body extends Fields>(
  { storage, now }: Service,
  by: Letter["by"],
  send: (letter: Letter<Body>) => Promise<unknown[]>,
): Promise<unknown[]> {
  const failures: unknown[] = [];
  for (let round = 0; round < AT_A_TIME; round++) {
    const due = { is: "<=", than: now() } as const;
    const letters = await storage.list("letters", { by, sendAt: due }, { by: ["sendAt"], limit: AT_A_TIME });
    if (letters.length === 0) break;
    const sendEach = async (): Promise<void> => {
      for (let letter = letters.shift(); letter !== undefined; letter = letters.shift()) {
        const { id, tries } = letter;
        const claim = { tries: tries + 1, sendAt: now() + CLAIM };
        if ((await storage.write((db) => db.update("letters", { id, tries, sendAt: due }, claim))) === 1)
          failures.push(...(await send(letter as Letter<Body>)));
      }
    };
    for (const sender of await Promise.allSettled(Array.from({ length: SENDERS }, sendEach)))
      if (sender.status === "rejected") throw sender.reason;
  }
  return failures;
}
