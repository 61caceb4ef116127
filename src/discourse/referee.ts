import * as z from "zod";
import { DAY } from "../basics/calendar.ts";
import { keepMemo, readMemo } from "../community/outside/memos.ts";
import { lineOf } from "../community/outside/news.ts";
import { type Delivery, deliver, Undeliverable } from "../community/outside/outbox.ts";
import { requeue } from "../community/outside/undelivered.ts";
import type { Service } from "../community/service.ts";
import { openHall } from "../community/visit.ts";
import { arrivalOf, Reader, signatureOf } from "./catching-up.ts";
import {
  ask,
  type Connected,
  isConnected,
  type Post,
  postSchema,
  refusalWith,
  TurnedDown,
  unlessTurnedDown,
} from "./forum.ts";
import { isOurs } from "./hearing.ts";
import { replyFor } from "./replies.ts";

const LONGEST_POST = 32_000;
/** The forum will not have this post in this topic just now. */
const NOT_NOW = 422;

/** Hears every connected forum, and answers it. */
export class ForumReferee {
  private readonly service: Service;
  private readonly readers = new Map<string, Reader>();
  private readonly faults: unknown[] = [];
  /** Replies that were begun as soon as their post was heard. */
  replying: Promise<unknown> = Promise.resolve();

  constructor(service: Service) {
    this.service = service;
  }

  /** A post that a webhook brought. */
  async receive(place: Connected, post: Post, edited: boolean): Promise<void> {
    if (!edited && !isOurs(place, post)) await this.sendAgainIn(place, post.topic_id);
    await this.readerOf(place).receive(place, post, edited);
  }

  /** Without waiting for the chore, which will report what keeps failing. */
  replySoon(): void {
    this.replying = Promise.allSettled([this.replying, this.reply()]).then(() => {});
  }

  /** A chore: reads each forum on a start and once a minute, for what no webhook brought. Gives the failures. */
  async read(): Promise<unknown[]> {
    const { storage, now } = this.service;
    const places = (await storage.list("places", { platform: "discourse" })).filter(isConnected);
    const due = places.filter((place) => this.readerOf(place).nextAt <= now());
    const report = (error: unknown): unknown => this.faults.push(error);
    await Promise.all(due.map((place) => this.readerOf(place).catchUp(place).catch(report)));
    return this.faults.splice(0);
  }

  /** A chore: sends the replies that are due. */
  reply(): Promise<unknown[]> {
    return deliver(this.service, "discourse", (delivery) => this.send(delivery));
  }

  private readerOf({ id }: Connected): Reader {
    const reader = this.readers.get(id) ?? new Reader(this.service, this.faults);
    this.readers.set(id, reader);
    return reader;
  }

  /** Someone else's post ends our run of replies, and shows that the topic is open. */
  private async sendAgainIn(place: Connected, topic: number): Promise<void> {
    const { service } = this;
    const givenUp = { line: lineOf(place.id, String(topic)), givenUp: true };
    if ((await service.storage.find("letters", givenUp)) === undefined) return;
    await service.storage.write(async (db) => {
      await db.lock(place.community);
      const letters = await db.list("letters", givenUp);
      const refused = letters.filter(({ failure }) => failure?.startsWith(refusalWith(NOT_NOW)));
      await requeue(await openHall(service, db, place.community), refused);
    });
  }

  private async send(delivery: Delivery): Promise<void> {
    const { id, place, channel, tries, ref } = delivery;
    const { storage, now } = this.service;
    if (!isConnected(place)) throw new Undeliverable("The forum has no API key; its owner must connect it again.");
    const [reader, topic] = [this.readerOf(place), Number(channel)];
    if (tries > 0) await reader.catchUp(place, topic).catch(unlessTurnedDown);
    if (await readMemo(storage, arrivalOf(id))) return;
    const raw = `${await replyFor(this.service, delivery)}\n\n${signatureOf(id)}`;
    const reply = { topic_id: topic, raw, ...(ref !== undefined && { reply_to_post_number: Number(ref) }) };
    const memo = `last reply ${place.id} ${channel}`;
    try {
      const answer = postSchema.pick({ id: true, post_number: true }).partial();
      const { id: made, post_number } = await ask(place, ["POST", "/posts.json", reply], answer);
      await storage.write((db) => keepMemo(db, memo, made, { expiresAt: now() + 60 * DAY }));
      if (made && post_number) await reader.passed(place, { id: made, topic_id: topic, post_number });
    } catch (error) {
      const last =
        error instanceof TurnedDown && error.status === NOT_NOW ? await readMemo<number>(storage, memo) : undefined;
      if (last === undefined || !(await addTo(place, last, raw, id).catch(unlessTurnedDown))) throw error;
    }
  }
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
