import type { Head } from "../rows.ts";
import type { Writes } from "../storage.ts";
import { Scribe } from "./records.ts";

/** A copy holds no keys, so every open record in it gets a new chain at once, before any player sends a nonce. */
export async function restartChains(db: Writes, now: number, community?: string): Promise<void> {
  const restart = async (table: "fights" | "scenes", head: Head): Promise<void> => {
    const scribe = new Scribe(db, head, now);
    await scribe.restartChain();
    const { community: _, ...restarted } = scribe.head;
    await db.update(table, { id: head.id }, restarted);
  };
  const only = ["id", "community", "length", "head", "opening", "chain"] as const;
  for (const head of await db.list("fights", { community, status: "unfinished" }, { only }))
    await restart("fights", head);
  for (const head of await db.list("scenes", { community }, { only })) await restart("scenes", head);
}
