import * as z from "zod";
import { DAY } from "../basics/calendar.ts";
import type { Bookmark } from "../community/outside/bookmarks.ts";
import { keepMemo, readMemo } from "../community/outside/memos.ts";
import type { Service } from "../community/service.ts";
import type { Reads } from "../community/storage.ts";
import { ask, type Connected, type Post, postSchema } from "./forum.ts";
import { isFromBefore, REFUSALS_LAST } from "./hearing.ts";

// A forum that does not show us its latest posts is read one topic at a time.

const CHUNK = 20;
const MARKS_KEPT = 200;
/** Besides those with a fight or a challenge. */
const LATELY_USED = 5;

/** A topic has been heard up to this post. */
export type Mark = Pick<Post, "id" | "topic_id" | "post_number">;

const memoOf = ({ id }: Connected): string => `topics read ${id}`;

/** The topic that moved last comes first. */
async function marksOf(db: Reads, place: Connected): Promise<Mark[]> {
  return (await readMemo<Mark[]>(db, memoOf(place))) ?? [];
}

async function markIn(db: Reads, place: Connected, topic: number): Promise<Mark | undefined> {
  return (await marksOf(db, place)).find(({ topic_id }) => topic_id === topic);
}

/** Whether every post before this one in its topic has been heard. */
export async function isInTurn(db: Reads, place: Connected, post: Mark): Promise<boolean> {
  return post.post_number <= ((await markIn(db, place, post.topic_id))?.post_number ?? 0) + 1;
}

export function markRead({ storage }: Service, place: Connected, { id, topic_id, post_number }: Mark): Promise<void> {
  return storage.write(async (db) => {
    await db.lock(place.community);
    const marks = await marksOf(db, place);
    if (marks.some((mark) => mark.topic_id === topic_id && mark.id >= id)) return;
    const moved = [{ id, topic_id, post_number }, ...marks.filter((mark) => mark.topic_id !== topic_id)];
    await keepMemo(db, memoOf(place), moved.slice(0, MARKS_KEPT), { community: place.community });
  });
}

export async function topicsInUse(db: Reads, place: Connected): Promise<number[]> {
  const { community } = place;
  const going = [
    ...(await db.list("fights", { community, status: "unfinished" }, { only: ["scene"] })),
    ...(await db.list("challenges", { community, status: "open" }, { only: ["scene"] })),
  ];
  const scenes = new Set(going.map(({ scene }) => scene));
  const shown = (await db.list("channels", { place: place.id })).filter(({ scene }) => scenes.has(scene));
  const lately = (await marksOf(db, place)).slice(0, LATELY_USED);
  return [...new Set([...shown.map(({ channel }) => Number(channel)), ...lately.map(({ topic_id }) => topic_id)])];
}

const topicSchema = z.object({
  title: z.string().nullish(),
  archetype: z.string().nullish(),
  post_stream: z.object({ posts: z.array(postSchema).default([]), stream: z.array(z.int()).optional() }),
});

/** The posts of a topic that may not have been heard, oldest first, and the newest that it has among them. */
export async function unreadIn(
  { storage, now }: Service,
  place: Connected,
  topic: number,
  bookmark: Bookmark,
): Promise<{ posts: Post[]; last: Mark | undefined }> {
  const mark = await markIn(storage, place, topic);
  // A post whose refusal has been forgotten would be played today.
  const since = mark === undefined ? Math.max(bookmark.since, now() - REFUSALS_LAST + DAY) : bookmark.since;
  const { title, archetype, post_stream: first } = await ask(place, ["GET", `/t/${topic}.json`], topicSchema);
  const all = first.stream ?? first.posts.map(({ id }) => id);
  const ids = all.filter((id) => id > (mark?.id ?? 0)).sort((a, b) => a - b);
  const isOld = (post: Post): boolean => post.id <= bookmark.post || isFromBefore(post, since);
  const found: Post[] = [];
  while (ids.length > 0) {
    const wanted = ids.splice(-CHUNK);
    // A topic's own page has its first posts, though their text only as HTML unless the forum adds it.
    const had = first.posts.filter(({ id, raw }) => wanted.includes(id) && raw !== "");
    const posts = had.length === wanted.length ? had : await postsOf(place, topic, wanted);
    found.push(...posts);
    if (posts.length > 0 && posts.every(isOld)) break;
  }
  found.sort((a, b) => a.id - b.id);
  const posts = found.flatMap((post) =>
    isOld(post) ? [] : { ...post, topic_title: title, topic_archetype: archetype },
  );
  return { posts, last: found.at(-1) };
}

async function postsOf(place: Connected, topic: number, ids: readonly number[]): Promise<Post[]> {
  const path = `/t/${topic}/posts.json?${ids.map((id) => `post_ids[]=${id}`).join("&")}&include_raw=true`;
  return (await ask(place, ["GET", path], topicSchema)).post_stream.posts.filter(({ id }) => ids.includes(id));
}
