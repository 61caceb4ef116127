import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { backUp } from "./backup.ts";
import type { Store } from "./store.ts";

export interface Schedule {
  folder: string;
  /** In milliseconds. */
  every: number;
  keep: number;
}

const ID = "next backup";
/** A backup that failed, or whose server died, is tried again this much later at most. */
const RETRY = 3_600_000;
const BACKUP_NAME = /^dicewarden-\d{8}T\d{6}Z\.backup$/;

/** Takes a backup if one is due and no other server has claimed it, and gives its path. */
export async function backUpIfDue(
  store: Store,
  { folder, every, keep }: Schedule,
  now: number,
): Promise<string | undefined> {
  const dueAt = (after: number): { id: string; value: number; expiresAt: null } => ({
    id: ID,
    value: now + after,
    expiresAt: null,
  });
  const notYet = { id: ID, value: { is: ">", than: now } } as const;
  if (await store.find("counters", notYet)) return undefined;
  const claimed = await store.write(async (db) => {
    await db.lock(ID);
    if (await db.find("counters", notYet)) return false;
    await db.remove("counters", { id: ID });
    await db.insert("counters", dueAt(Math.min(every, RETRY)));
    return true;
  });
  if (!claimed) return undefined;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, `dicewarden-${new Date(now).toISOString().replace(/[-:]|\.\d+/g, "")}.backup`);
  await backUp(store, path);
  await store.write((db) => db.update("counters", { id: ID }, dueAt(every)));
  const backups = (await readdir(folder)).filter((name) => BACKUP_NAME.test(name)).sort();
  for (const name of backups.slice(0, -keep)) await rm(join(folder, name));
  return path;
}
