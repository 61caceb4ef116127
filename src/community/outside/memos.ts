import { DAY } from "../../basics/calendar.ts";
import type { Reads, Writes } from "../storage.ts";
import type { Hall } from "../visit.ts";
import type { Memo, Place } from "./rows.ts";

const REPEATS_COME_WITHIN = 7 * DAY;

export async function readMemo<T>(db: Reads, id: string): Promise<T | undefined> {
  return (await db.find("memos", { id }))?.value.kept as T | undefined;
}

/** It is exported with its `community`, and erased with its `account`. */
export async function keepMemo(
  db: Writes,
  id: string,
  kept: unknown,
  owners: Partial<Pick<Memo, "community" | "account" | "expiresAt">> = {},
): Promise<void> {
  await db.lock(`memo ${id}`);
  await db.remove("memos", { id });
  await db.insert("memos", { id, community: null, account: null, expiresAt: null, ...owners, value: { kept } });
}

/** Does the work unless it has been done under this key, in which case its first answer is given. */
export async function once<R>(
  { db, now, place, account }: Hall & { place: Place; account?: { id: string } },
  key: string,
  work: () => Promise<R>,
): Promise<{ first: boolean; answer: R }> {
  const id = `once ${place.id} ${key}`;
  const earlier = await db.find("memos", { id });
  if (earlier !== undefined) return { first: false, answer: earlier.value.kept as R };
  const answer = await work();
  await keepMemo(db, id, answer, { account: account?.id ?? null, expiresAt: now + REPEATS_COME_WITHIN });
  return { first: true, answer };
}
