import { stillSealed } from "../../record/secrets.ts";
import type { Head } from "../rows.ts";
import type { Writes } from "../storage.ts";
import { entriesOf, Scribe } from "./records.ts";

/** A copy holds no keys, so every open record in it gets a new chain at once, before any player sends a nonce. */
export async function restartChains(db: Writes, now: number, community?: string): Promise<void> {
  const restart = async (table: "fights" | "scenes", head: Head): Promise<void> => {
    const scribe = new Scribe(db, head, now);
    await scribe.restartChain();
    const { community: _, ...restarted } = scribe.head;
    await db.update(table, { id: head.id }, restarted);
  };
  await lapseSecrets(db, now, community);
  const only = ["id", "community", "length", "head", "opening", "chain"] as const;
  for (const head of await db.list("fights", { community, status: "unfinished" }, { only }))
    await restart("fights", head);
  for (const head of await db.list("scenes", { community }, { only })) await restart("scenes", head);
}

/** Nor does a copy hold the moves that were still secret, so those are chosen again. */
async function lapseSecrets(db: Writes, now: number, community: string | undefined): Promise<void> {
  for (const { id, held } of await db.list("fights", { community, status: "unfinished" }, { only: ["id", "held"] })) {
    const row = held === null ? undefined : await db.find("fights", { id });
    if (row === undefined) continue;
    const scribe = new Scribe(db, row, now);
    const text = "A copy holds no secret moves: whoever had chosen one chooses again.";
    await scribe.add({ kind: "notice", text, lapses: stillSealed(await entriesOf(db, row)) });
    await db.update("fights", { id }, { length: scribe.head.length, head: scribe.head.head, held: null });
  }
}
