import { mkdir, readdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Reads } from "../community/storage.ts";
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
/** How far two servers' clocks may differ. */
const SKEW = 60_000;
/** "dicewarden-20260105T120000Z.backup", and what a server that died left of one. */
const BACKUP_NAME = /^dicewarden-\d{8}T\d{6}Z\.backup$/;
const UNFINISHED = /^dicewarden-\d{8}T\d{6}Z\.backup\.\d+\.partial$/;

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
  // A time further off than the schedule allows was set under a slower schedule.
  const isDue = async (db: Reads): Promise<boolean> => {
    const due = (await db.find("counters", { id: ID }))?.value ?? now;
    return due <= now || due > now + every + SKEW;
  };
  if (!(await isDue(store))) return undefined;
  const claimed = await store.write(async (db) => {
    await db.lock(ID);
    if (!(await isDue(db))) return false;
    await db.remove("counters", { id: ID });
    await db.insert("counters", dueAt(Math.min(every, RETRY)));
    return true;
  });
  if (!claimed) return undefined;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, `dicewarden-${new Date(now).toISOString().replace(/[-:]|\.\d+/g, "")}.backup`);
  await backUp(store, path);
  await store.write((db) => db.update("counters", { id: ID }, dueAt(every)));
  const names = (await readdir(folder)).sort();
  const old = names.filter((name) => BACKUP_NAME.test(name)).slice(0, -keep);
  const unfinished = names.filter((name) => UNFINISHED.test(name) && name < basename(path));
  for (const name of [...old, ...unfinished]) await rm(join(folder, name), { force: true });
  return path;
}
