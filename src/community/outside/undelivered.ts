import { isoTime } from "../../basics/calendar.ts";
import { writeTo } from "../clocks/letters.ts";
import { addTask, closeTasks } from "../keeping/queue.ts";
import type { Reads } from "../storage.ts";
import { fetchOwn, type Hall, hasRole, mapPage, need, type Paged, type Paging, pageOwn, type Visit } from "../visit.ts";
import { enqueue, leaveLine } from "./lines.ts";
import { lineOf, type News, writeIn } from "./news.ts";
import type { Letter, Message, Place, Platform } from "./rows.ts";

const WHERE: Record<Platform, string> = { discord: "Discord channel", discourse: "forum topic" };

/** In the queue, by email and in the staff's channel, once for each channel that fails. */
export async function tellStaff(hall: Hall, place: Place, { line, body }: Letter<Message>, why: string): Promise<void> {
  const { db, community } = hall;
  if (await db.find("tasks", { kind: "undelivered", about: line, open: true })) return;
  const text = `A message for ${WHERE[place.platform]} ${body.channel} has not been delivered. ${why}`;
  await addTask(hall, "undelivered", line, text);
  for (const member of await db.list("members", { community: community.id }))
    if (hasRole({ member }, "staff")) await writeTo(hall, member.account, "A message has not been delivered", text);
  const { staffChannel: channel } = place;
  if (channel !== null && channel !== body.channel)
    await writeIn(hall, place, { channel, news: { kind: "notice", text } });
}

export interface Undelivered {
  id: string;
  platform: string;
  channel: string;
  about: string;
  failure: string;
  /** Otherwise it is still being tried. */
  givenUp: boolean;
  at: string;
}

export async function listUndelivered(visit: Visit<Reads>, paging: Paging): Promise<Paged<Undelivered>> {
  need(visit, "staff");
  const page = await pageOwn(visit, "letters", paging, { failure: { is: "!=", than: null } });
  return mapPage(page, ({ id, by, body, failure, givenUp, writtenAt }) => {
    const { channel, news } = body as Message;
    return { id, platform: by, channel, about: gist(news), failure: failure ?? "", givenUp, at: isoTime(writtenAt) };
  });
}

function gist(news: News): string {
  if (news.kind === "notice") return news.text;
  if (news.kind === "challenge") return `A challenge from ${news.challenge.fighters[0]?.name}`;
  if (news.kind === "start") return `The start of ${news.fight.title}`;
  return `${news.by}: ${news.do} (receipt ${news.receipt})`;
}

/** Puts letters at the end of a channel's line, in the order in which they were written. */
export async function requeue(hall: Hall, letters: readonly Letter[], to?: string): Promise<void> {
  for (const letter of letters.toSorted((a, b) => a.writtenAt - b.writtenAt || a.id.localeCompare(b.id))) {
    const { place, channel } = letter.body as Message;
    await drop(hall, letter);
    const body = { ...letter.body, channel: to ?? channel };
    await enqueue(hall.db, hall.now, { ...letter, line: lineOf(place, body.channel), body, tries: 1 });
  }
}

async function drop(hall: Hall, letter: Letter): Promise<void> {
  const { db, now } = hall;
  const { id, line } = letter;
  await db.remove("letters", { id, givenUp: true });
  await leaveLine(db, now, letter);
  if (!(await db.find("letters", { line, failure: { is: "!=", than: null } })))
    await closeTasks(hall, "undelivered", line);
}

/** Sends again all that was given up. Gives how many. */
export async function sendAgain(visit: Visit): Promise<number> {
  need(visit, "staff");
  const letters = await visit.db.list("letters", { community: visit.community.id, givenUp: true });
  await requeue(visit, letters);
  return letters.length;
}

export async function discardMessage(visit: Visit, id: string): Promise<void> {
  need(visit, "staff");
  await drop(visit, await fetchOwn(visit, "letters", id, "message"));
}
