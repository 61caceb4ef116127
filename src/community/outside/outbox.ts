import { MINUTE } from "../../basics/calendar.ts";
import { textsOf } from "../fights/records.ts";
import { closeTasks } from "../keeping/queue.ts";
import type { Service } from "../service.ts";
import type { Reads } from "../storage.ts";
import { type Hall, openHall } from "../visit.ts";
import { realmOf } from "./identities.ts";
import { leaveLine, sendDue } from "./lines.ts";
import type { News } from "./news.ts";
import type { Letter, Message, Place, Platform } from "./rows.ts";
import { tellStaff } from "./undelivered.ts";

const LONGEST_WAIT = 5 * MINUTE;
/** Staff hear of a message that has been failing for this long. It is still tried. */
const PATIENCE = 15 * MINUTE;

export interface Delivery {
  /** The same on every try. */
  id: string;
  /** After an earlier try, it may have arrived already. */
  tries: number;
  place: Place;
  channel: string;
  news: News;
  /** The player's words, unless they have been hidden or erased. */
  prose?: string | undefined;
  pings: { character: string; user: string; name: string }[];
  /** What caused it, if that was said in this same place. */
  ref?: string | undefined;
}

/** It must end within 30 seconds. Any error but the two below is taken for an outage. */
export type Courier = (delivery: Delivery) => Promise<void>;

/** The platform asks us to wait. */
export class Postponed extends Error {
  readonly wait: number;

  constructor(wait: number) {
    super("Too many requests were sent, and we were asked to wait.");
    this.wait = wait;
  }
}

/** Trying again will not help until staff have done something. The message is their sentence. */
export class Undeliverable extends Error {}

/** Sends a platform's messages that are due, in order for each channel, and gives the failures. */
export function deliver(service: Service, platform: Platform, courier: Courier): Promise<unknown[]> {
  return sendDue<Message>(service, platform, async (letter) => {
    const place = await service.storage.find("places", { id: letter.body.place });
    if (place === undefined) return [];
    const failure = await courier(await deliveryOf(service.storage, place, letter)).then(
      () => undefined,
      (error: unknown) => (error instanceof Error ? error : new Error(String(error))),
    );
    await service.storage.write(async (db) => {
      await db.lock(place.community);
      await settle(await openHall(service, db, place.community), place, letter, failure);
    });
    return failure === undefined || failure instanceof Postponed ? [] : [failure];
  });
}

async function settle(hall: Hall, place: Place, letter: Letter<Message>, failure: Error | undefined): Promise<void> {
  const { db, now } = hall;
  const { id, line, tries, writtenAt } = letter;
  if (failure === undefined) {
    await leaveLine(db, now, letter);
    if (letter.failure !== null && !(await db.find("letters", { line, givenUp: true })))
      await closeTasks(hall, "undelivered", line);
  } else if (failure instanceof Undeliverable) {
    await leaveLine(db, now, letter, failure.message);
    await tellStaff(hall, place, letter, `${failure.message} It is kept, and can be sent again.`);
  } else {
    const wait = failure instanceof Postponed ? failure.wait : Math.min(LONGEST_WAIT, 1000 * 2 ** tries);
    const sendAt = now + Math.max(1, Math.ceil(wait));
    await db.update("letters", { id, line, tries: tries + 1, givenUp: false }, { sendAt, failure: failure.message });
    if (tries > 0 && now - writtenAt >= PATIENCE)
      await tellStaff(hall, place, letter, `${failure.message} It is still being tried.`);
  }
}

async function deliveryOf(db: Reads, place: Place, { id, tries, body }: Letter<Message>): Promise<Delivery> {
  const { channel, news, awaited, ref } = body;
  const pings: Delivery["pings"] = [];
  const called = { community: place.community, name: { is: "in", than: awaited } } as const;
  for (const { name: character, owner } of await db.list("characters", called)) {
    const identity = await db.find("identities", { realm: realmOf(place), account: owner ?? "" });
    if (identity !== undefined) pings.push({ character, user: identity.user, name: identity.name });
  }
  return { id, tries, place, channel, news, prose: await proseOf(db, news), pings, ref };
}

async function proseOf(db: Reads, news: News): Promise<string | undefined> {
  if (news.kind !== "move" && news.kind !== "procedure") return undefined;
  const record = await (news.kind === "move"
    ? db.find("fights", { id: news.fight.id })
    : db.find("scenes", { id: news.scene }));
  return record && (await textsOf(db, record, news.index)).find(({ index }) => index === news.index)?.text;
}
