import { MINUTE } from "../../basics/calendar.ts";
import type { Hall } from "../visit.ts";
import { readMemo } from "./memos.ts";
import type { Place } from "./rows.ts";

/** How far a forum has been read: every post up to this id, and none that was written before it was connected. */
export interface Bookmark {
  since: number;
  post: number;
  /** All that was written before this time has been heard. */
  readAt?: number;
}

export const bookmarkOf = ({ id }: Pick<Place, "id">): string => `bookmark ${id}`;

export const LOOK_AGAIN = MINUTE / 2;
const PATIENCE = 10 * MINUTE;

/**
 * Nobody is defaulted while a post of theirs may be lying unread. The forum is read "soon"; if it stays "unread",
 * it may be down for the player too, and staff must judge.
 */
export async function forumAt(
  { db, now }: Hall,
  scene: string | null,
  deadline: number,
): Promise<"read" | "soon" | "unread"> {
  for (const { place } of await db.list("channels", { scene: scene ?? "" })) {
    const bookmark = await readMemo<Bookmark>(db, bookmarkOf({ id: place }));
    if (bookmark !== undefined && (bookmark.readAt ?? 0) <= deadline)
      return now - deadline < PATIENCE ? "soon" : "unread";
  }
  return "read";
}
