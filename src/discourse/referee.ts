import * as z from "zod";
import { DAY, MINUTE } from "../basics/calendar.ts";
import { type Bookmark, bookmarkOf } from "../community/outside/bookmarks.ts";
import { keepMemo, readMemo } from "../community/outside/memos.ts";
import { type Delivery, deliver, Postponed, Undeliverable } from "../community/outside/outbox.ts";
import type { Service } from "../community/service.ts";
import { ask, type Connected, isConnected, latestPosts, type Post, postSchema, TurnedDown } from "./forum.ts";
import { commandsIn, hear, isFromBefore, isOurs, Unheard } from "./hearing.ts";
import { replyFor } from "./replies.ts";

const READ_EVERY = MINUTE;
const PAGE = 50;
const LONGEST_POST = 32_000;
/** A reply ends with its message's id, by which we know that it arrived even if the forum's answer did not. */
const MARK = /<small>Dicewarden (\w+)<\/small>/g;

/** A reading of a forum that is under way, or was cut short. */
interface Reading {
  posts: Post[];
  before?: number;
  running?: Promise<void> | undefined;
  nextAt: number;
  failures: number;
}

/** Hears every connected forum, and answers it. */
export class ForumReferee {
  private readonly service: Service;
  private readonly readings = new Map<string, Reading>();
  private readonly faults: unknown[] = [];
  /** Replies that were begun as soon as their post was heard. */
  replying: Promise<unknown> = Promise.resolve();

  constructor(service: Service) {
    this.service = service;
  }

  /** A post that a webhook brought. If there may be one before it that none did, the forum is read first. */
  async receive(place: Connected, post: Post, edited: boolean): Promise<void> {
    const bookmark = await this.bookmark(place);
    if (isFromBefore(post, bookmark.since)) return;
    const hearing = { service: this.service, place, post, edited };
    const gap = !edited && post.id > bookmark.post + 1;
    const early =
      gap &&
      (await commandsIn(hearing)).commands.length > 0 &&
      (await this.catchUp(place).then(
        () => false,
        (error: unknown) => !(error instanceof Undeliverable),
      ));
    await this.take({ ...hearing, early });
    if (!edited && post.id === bookmark.post + 1) await this.readUpTo(place, post.id, 0);
  }

  /** Without waiting for the chore, which will report what keeps failing. */
  replySoon(): void {
    this.replying = Promise.allSettled([this.replying, this.reply()]).then(() => {});
  }

  /** A chore: reads each forum on a start and once a minute, for what no webhook brought. Gives the failures. */
  async read(): Promise<unknown[]> {
    const { storage, now } = this.service;
    const places = (await storage.list("places", { platform: "discourse" })).filter(isConnected);
    const due = places.filter((place) => this.readingOf(place).nextAt <= now());
    await Promise.all(due.map((place) => this.catchUp(place).catch((error: unknown) => this.faults.push(error))));
    return this.faults.splice(0);
  }

  /** A chore: sends the replies that are due. */
  reply(): Promise<unknown[]> {
    return deliver(this.service, "discourse", (delivery) => this.send(delivery));
  }

  private readingOf({ id }: Connected): Reading {
    const reading = this.readings.get(id) ?? { posts: [], nextAt: 0, failures: 0 };
    this.readings.set(id, reading);
    return reading;
  }

  private async bookmark(place: Connected): Promise<Bookmark> {
    return (
      (await readMemo<Bookmark>(this.service.storage, bookmarkOf(place))) ?? { since: this.service.now(), post: 0 }
    );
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

  private async take(hearing: Parameters<typeof hear>[0]): Promise<void> {
    const { service, place, post } = hearing;
    const marks = isOurs(place, post) ? [...post.raw.matchAll(MARK)] : [];
    for (const [, id] of marks)
      await service.storage.write((db) => keepMemo(db, `arrived ${id}`, true, { expiresAt: service.now() + 7 * DAY }));
    await hear(hearing).catch((error: unknown) => {
      if (!(error instanceof Unheard)) throw error;
      this.faults.push(error);
    });
  }

  /** One reading at a time. One that is under way may have begun before the post that the caller has in mind. */
  private async catchUp(place: Connected): Promise<void> {
    const reading = this.readingOf(place);
    while (reading.running !== undefined) await reading.running.catch(() => {});
    reading.running = this.readOn(place, reading);
    try {
      await reading.running;
      Object.assign(reading, { failures: 0, nextAt: this.service.now() + READ_EVERY });
    } catch (error) {
      const wait = error instanceof Postponed ? error.wait : Math.min(READ_EVERY, 1000 * 2 ** reading.failures++);
      reading.nextAt = this.service.now() + wait;
      throw error;
    } finally {
      reading.running = undefined;
    }
  }

  /** Pages back to the bookmark, and hears what it found in the order of its writing. */
  private async readOn(place: Connected, reading: Reading): Promise<void> {
    const { since, post: last } = await this.bookmark(place);
    const [began, resumed] = [this.service.now(), reading.before !== undefined];
    while ((reading.before ?? Infinity) > last + 1) {
      const { before = Infinity } = reading;
      const page = (await latestPosts(place, reading.before)).filter(({ id }) => id < before);
      reading.posts.push(...page.filter(({ id }) => id > last));
      // Older forums give a span of ids, in which there may be nothing that we can see.
      const older = page.length > 0 ? Math.min(...page.map(({ id }) => id)) : before - PAGE + 1;
      // An imported or back-dated post is old among new ones, so only a page that ends with old ones is the last.
      const ended = page.length > 0 && page.slice(-3).every((post) => isFromBefore(post, since));
      reading.before = ended || older === Infinity ? 0 : older;
    }
    const posts = reading.posts.sort((a, b) => a.id - b.id);
    for (const post of posts)
      if (post.id > last && !isFromBefore(post, since)) await this.take({ service: this.service, place, post });
    await this.readUpTo(place, posts.at(-1)?.id ?? last, resumed ? 0 : began);
    reading.posts = [];
    delete reading.before;
    if (resumed) await this.readOn(place, reading);
  }

  private async send(delivery: Delivery): Promise<void> {
    const { id, place, channel, tries, ref } = delivery;
    const { storage, now } = this.service;
    if (!isConnected(place)) throw new Undeliverable("The forum has no API key; its owner must connect it again.");
    if (tries > 0) await this.catchUp(place).catch(unlessTurnedDown);
    if (await readMemo(storage, `arrived ${id}`)) return;
    const raw = `${await replyFor(this.service, delivery)}\n\n<small>Dicewarden ${id}</small>`;
    const reply = { topic_id: Number(channel), raw, ...(ref !== undefined && { reply_to_post_number: Number(ref) }) };
    const memo = `last reply ${place.id} ${channel}`;
    try {
      const made = await ask(place, ["POST", "/posts.json", reply], z.object({ id: z.int().optional() }));
      await storage.write((db) => keepMemo(db, memo, made.id, { expiresAt: now() + 60 * DAY }));
    } catch (error) {
      const last =
        error instanceof TurnedDown && error.status === 422 ? await readMemo<number>(storage, memo) : undefined;
      if (last === undefined || !(await addTo(place, last, raw, id).catch(unlessTurnedDown))) throw error;
    }
  }
}

function unlessTurnedDown(error: unknown): undefined {
  if (!(error instanceof TurnedDown)) throw error;
}

/** A forum lets a user who is not staff reply only so often in a row, and asks them to edit their last post. */
async function addTo(place: Connected, last: number, more: string, id: string): Promise<boolean> {
  const post = await ask(place, ["GET", `/posts/${last}.json`], postSchema);
  if (post.raw.includes(id)) return true;
  const topic = z.object({ highest_post_number: z.int(), closed: z.boolean().optional() });
  const { highest_post_number: newest, closed } = await ask(place, ["GET", `/t/${post.topic_id}.json`], topic);
  const raw = `${post.raw}\n\n---\n\n${more}`;
  if (closed || newest !== post.post_number || raw.length > LONGEST_POST) return false;
  await ask(place, ["PUT", `/posts/${last}.json`, { post: { raw } }], z.unknown());
  return true;
}
