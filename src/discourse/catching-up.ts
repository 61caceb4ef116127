import { DAY, MINUTE } from "../basics/calendar.ts";
import { type Bookmark, bookmarkOf } from "../community/outside/bookmarks.ts";
import { keepMemo, readMemo } from "../community/outside/memos.ts";
import { Postponed, Undeliverable } from "../community/outside/outbox.ts";
import type { Service } from "../community/service.ts";
import { type Connected, latestPosts, type Post, TurnedDown, unlessTurnedDown } from "./forum.ts";
import { commandsIn, type Hearing, hear, isFromBefore, isOurs, Unheard } from "./hearing.ts";
import { isInTurn, type Mark, markRead, topicsInUse, unreadIn } from "./topics.ts";

const READ_EVERY = MINUTE;
const PAGE = 50;

/** A reply ends with its message's id, by which we know that it arrived even if the forum's answer did not. */
export const signatureOf = (message: string): string => `<small>Dicewarden ${message}</small>`;
const SIGNATURE = /<small>Dicewarden (\w+)<\/small>/g;
export const arrivalOf = (message: string): string => `arrived ${message}`;

/** Hears one forum's posts in the order of their writing, whether a webhook brings them or not. */
export class Reader {
  private readonly service: Service;
  private readonly faults: unknown[];
  private running: Promise<void> | undefined;
  private failures = 0;
  /** The latest posts so far, in a reading that is under way or was cut short. */
  private paging: { posts: Post[]; before?: number } = { posts: [] };
  /** The same for a reading by topic. */
  private round: { topics: number[]; began: number } | undefined;
  private byTopic = false;
  nextAt = 0;

  constructor(service: Service, faults: unknown[]) {
    this.service = service;
    this.faults = faults;
  }

  /** A post that a webhook brought. If there may be one before it that none did, the forum is read first. */
  async receive(place: Connected, post: Post, edited: boolean): Promise<void> {
    const { service } = this;
    const bookmark = await this.bookmark(place);
    if (isFromBefore(post, bookmark.since)) return;
    const hearing = { service, place, post, edited };
    const gap = !edited && post.id > bookmark.post + 1 && !(await this.follows(place, post));
    const early =
      gap &&
      (await commandsIn(hearing)).commands.length > 0 &&
      (await this.catchUp(place, post.topic_id).then(
        () => false,
        (error: unknown) => !(error instanceof Undeliverable),
      ));
    await this.take({ ...hearing, early });
    if (edited) return;
    if (post.id === bookmark.post + 1) await this.readUpTo(place, post.id, 0);
    await this.passed(place, post);
  }

  /** A post that has been heard, or is our own, need not be read. */
  async passed(place: Connected, post: Mark): Promise<void> {
    if (await this.follows(place, post)) await markRead(this.service, place, post);
  }

  private async follows(place: Connected, post: Mark): Promise<boolean> {
    return this.byTopic && (await isInTurn(this.service.storage, place, post));
  }

  /**
   * Reads the forum, or at least one topic of it. One reading at a time: one that is under way may have begun before the
   * post that the caller has in mind.
   */
  async catchUp(place: Connected, topic?: number): Promise<void> {
    const { now } = this.service;
    while (this.running !== undefined) await this.running.catch(() => {});
    this.running = this.read(place, topic);
    try {
      await this.running;
      if (topic === undefined || !this.byTopic) [this.failures, this.nextAt] = [0, now() + READ_EVERY];
    } catch (error) {
      const wait = error instanceof Postponed ? error.wait : Math.min(READ_EVERY, 1000 * 2 ** this.failures++);
      this.nextAt = now() + wait;
      throw error;
    } finally {
      this.running = undefined;
    }
  }

  private async read(place: Connected, topic: number | undefined): Promise<void> {
    if (this.byTopic && topic !== undefined) return this.readTopic(place, topic);
    try {
      await this.readLatest(place);
      [this.byTopic, this.round] = [false, undefined];
    } catch (error) {
      if (!(error instanceof TurnedDown)) throw error;
      this.byTopic = true;
      await (topic === undefined ? this.readTopics(place, error) : this.readTopic(place, topic));
    }
  }

  /** Pages back to the bookmark. */
  private async readLatest(place: Connected): Promise<void> {
    const { service, paging } = this;
    const { since, post: last } = await this.bookmark(place);
    const [began, resumed] = [service.now(), paging.before !== undefined];
    while ((paging.before ?? Infinity) > last + 1) {
      const { before = Infinity } = paging;
      const page = (await latestPosts(place, paging.before)).filter(({ id }) => id < before);
      paging.posts.push(...page.filter(({ id }) => id > last));
      // Older forums give a span of ids, in which there may be nothing that we can see.
      const older = page.length > 0 ? Math.min(...page.map(({ id }) => id)) : before - PAGE + 1;
      // An imported or back-dated post is old among new ones, so only a page that ends with old ones is the last.
      const ended = page.length > 0 && page.slice(-3).every((post) => isFromBefore(post, since));
      paging.before = ended || older === Infinity ? 0 : older;
    }
    const posts = paging.posts.sort((a, b) => a.id - b.id);
    for (const post of posts)
      if (post.id > last && !isFromBefore(post, since)) await this.take({ service, place, post });
    await this.readUpTo(place, posts.at(-1)?.id ?? last, resumed ? 0 : began);
    this.paging = { posts: [] };
    if (resumed) await this.readLatest(place);
  }

  /** A topic that has been deleted holds up no other. If none can be read, the forum is unread, and nobody defaults. */
  private async readTopics(place: Connected, refusal: TurnedDown): Promise<void> {
    this.round ??= { began: this.service.now(), topics: await topicsInUse(this.service.storage, place) };
    const { topics, began } = this.round;
    let shut = topics.length > 0 || refusal.status !== 404;
    for (const topic of [...topics]) {
      if (await this.readTopic(place, topic).then(() => true, unlessTurnedDown)) shut = false;
      topics.shift();
    }
    this.round = undefined;
    if (shut) throw refusal;
    await this.readUpTo(place, 0, began);
  }

  private async readTopic(place: Connected, topic: number): Promise<void> {
    const { service } = this;
    const { posts, last } = await unreadIn(service, place, topic, await this.bookmark(place));
    for (const post of posts) await this.take({ service, place, post });
    if (last !== undefined) await markRead(service, place, last);
  }

  private async take(hearing: Hearing): Promise<void> {
    const { service, place, post } = hearing;
    for (const [, id = ""] of isOurs(place, post) ? post.raw.matchAll(SIGNATURE) : [])
      await service.storage.write((db) => keepMemo(db, arrivalOf(id), true, { expiresAt: service.now() + 7 * DAY }));
    await hear(hearing).catch((error: unknown) => {
      if (!(error instanceof Unheard)) throw error;
      this.faults.push(error);
    });
  }

  private async bookmark(place: Connected): Promise<Bookmark> {
    const { storage, now } = this.service;
    return (await readMemo<Bookmark>(storage, bookmarkOf(place))) ?? { since: now(), post: 0 };
  }

  private readUpTo(place: Connected, post: number, at: number): Promise<void> {
    return this.service.storage.write(async (db) => {
      await db.lock(place.community);
      const old = await readMemo<Bookmark>(db, bookmarkOf(place));
      if (old === undefined) return;
      const moved = { ...old, post: Math.max(old.post, post), readAt: Math.max(old.readAt ?? 0, at) };
      await keepMemo(db, bookmarkOf(place), moved, { community: place.community });
    });
  }
}
