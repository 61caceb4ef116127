import { DAY, MINUTE } from "../basics/calendar.ts";
import { Refusal, refuse } from "../basics/refusal.ts";
import { fightsIn } from "../community/outside/channels.ts";
import { takeLink } from "../community/outside/links.ts";
import { keepMemo, readMemo } from "../community/outside/memos.ts";
import { sayIn, writeIn } from "../community/outside/news.ts";
import { changeFrom, type Outsider } from "../community/outside/people.ts";
import { hashOf } from "../community/secrets.ts";
import type { Service } from "../community/service.ts";
import { StorageDown } from "../community/storage.ts";
import { type Hall, openHall } from "../community/visit.ts";
import { isMeantForUs, obey } from "./commands.ts";
import type { Connected, Post } from "./forum.ts";
import { type Command, readPost } from "./reading.ts";
import { saidBy } from "./said.ts";

const MOST_COMMANDS = 5;
/** How far the forum's clock and ours may differ. */
const SKEW = MINUTE;
/** How long we know that a post was refused. */
export const REFUSALS_LAST = 30 * DAY;

/** What has come of a post. */
interface Heard {
  /** Each text of it that has had its answer. */
  texts: string[];
  /** The commands that it had when the first was obeyed. After that, no other text of it does anything. */
  commands?: string;
  obeyed: number;
  closed?: true;
}

export interface Hearing {
  service: Service;
  place: Connected;
  post: Post;
  edited?: boolean;
  /** An earlier post may have been missed, so a refusal waits until this one is heard in its turn. */
  early?: boolean;
}

export const isOurs = ({ keys }: Connected, { username }: Post): boolean =>
  username?.toLowerCase() === keys.username.toLowerCase();

export const isFromBefore = ({ created_at }: Post, since: number): boolean => Date.parse(created_at) < since - SKEW;

/** Anyone can edit a wiki post in its author's name, and a whisper or a message is not for all to see. */
function isPlayed(place: Connected, post: Post): boolean {
  const open = (post.post_type ?? 1) <= 2 && post.topic_archetype !== "private_message" && !post.hidden;
  return open && !post.wiki && (post.user_id ?? 0) > 0 && !isOurs(place, post);
}

export async function commandsIn({ service, place, post }: Hearing): Promise<{ commands: Command[]; prose: string }> {
  const { commands, prose } = readPost(isPlayed(place, post) ? post.raw : "");
  if (commands.length === 0) return { commands, prose };
  const { rulebook } = await openHall(service, service.storage, place.community);
  return { commands: commands.filter(({ name }) => isMeantForUs(rulebook, name)), prose };
}

/**
 * Obeys a post's commands, each once, however often and by whichever way it comes. Each has a transaction of its own:
 * dice that were rolled stay rolled, whatever becomes of the next line.
 */
export async function hear(hearing: Hearing): Promise<void> {
  const { commands, prose } = await commandsIn(hearing);
  const listener = new Listener(hearing, commands, prose);
  try {
    for (const [index, command] of commands.entries()) if (!(await listener.take(command, index))) return;
  } catch (error) {
    if (error instanceof StorageDown) throw error;
    if (!hearing.early) await listener.turnDown(error);
    if (!(error instanceof Refusal)) throw new Unheard(error);
  }
}

/** A fault of ours, which the poster has been told of. It must not hold up the posts that follow. */
export class Unheard extends Error {
  constructor(cause: unknown) {
    super(`A post could not be obeyed: ${(cause as Error).stack}`);
  }
}

class Listener {
  private readonly hearing: Hearing;
  private readonly commands: Command[];
  private readonly prose: string;
  private readonly topic: string;
  private readonly memo: string;
  private readonly lastPost: string;
  private readonly text: string;
  private readonly asked: string;
  private at = 0;

  constructor(hearing: Hearing, commands: Command[], prose: string) {
    const { place, post } = hearing;
    [this.hearing, this.commands, this.prose, this.topic] = [hearing, commands, prose, String(post.topic_id)];
    [this.memo, this.lastPost] = [`heard ${place.id} ${post.id}`, `last obeyed ${place.id} ${post.topic_id}`];
    [this.text, this.asked] = [hashOf(post.raw).slice(0, 16), hashOf(JSON.stringify(commands)).slice(0, 16)];
  }

  /** Gives whether to go on to the next command. */
  take(command: Command, index: number): Promise<boolean> {
    const { service, place, post } = this.hearing;
    const person = { user: String(post.user_id), name: post.username ?? "" };
    this.at = index;
    if (command.name === "link")
      return this.inHall((hall) =>
        this.ifDue(hall, async () => {
          await takeLink(hall, { realm: place.id, ...person }, command.rest.trim());
          await sayIn({ ...hall, place }, this.topic, `${person.name} is now linked to their account in the web app.`);
        }),
      );
    const roles = post.staff ? ["staff"] : [];
    const who: Outsider = {
      platform: "discourse",
      place: place.address,
      ...person,
      roles,
      ref: String(post.post_number),
      at: this.hearing.edited ? undefined : Date.parse(post.updated_at ?? post.created_at) || undefined,
    };
    const around = { prose: this.prose, topic: this.topic, title: post.topic_title ?? `Topic ${this.topic}` };
    return changeFrom(service, who, (call) => this.ifDue(call, () => obey(call, saidBy(command, around))));
  }

  private inHall<R>(work: (hall: Hall) => Promise<R>): Promise<R> {
    const { service, place, post } = this.hearing;
    return service.storage.write(async (db) => {
      await db.lock(place.community);
      const origin = { place: place.id, ref: String(post.post_number) };
      return work({ ...(await openHall(service, db, place.community)), origin });
    });
  }

  private async recall({ db }: Hall): Promise<Heard> {
    return (await readMemo<Heard>(db, this.memo)) ?? { texts: [], obeyed: 0 };
  }

  private remember({ db, community, now }: Hall, heard: Heard): Promise<void> {
    return keepMemo(db, this.memo, heard, {
      community: community.id,
      expiresAt: heard.obeyed > 0 ? null : now + REFUSALS_LAST,
    });
  }

  private async ifDue(hall: Hall, work: () => Promise<void>): Promise<boolean> {
    const { place, post, edited } = this.hearing;
    const heard = await this.recall(hall);
    if (heard.texts.includes(this.text)) return false;
    const texts = [...heard.texts.slice(-20), this.text];
    if (heard.closed || (heard.commands ?? this.asked) !== this.asked) {
      await this.remember(hall, { ...heard, texts });
      if (heard.commands !== this.asked)
        await sayIn(
          { ...hall, place },
          this.topic,
          `Post ${post.post_number} has been played, and an edit changes nothing.`,
        );
      return false;
    }
    if (heard.obeyed > this.at) return true;
    const last = (await readMemo<number>(hall.db, this.lastPost)) ?? 0;
    // A post can be mended, but putting a typo right in an old one must not make a move today.
    if ((edited || heard.texts.length > 0) && last > post.id) return false;
    if (this.commands.length > MOST_COMMANDS) refuse("too-many", `A post has at most ${MOST_COMMANDS} commands.`);
    await work();
    const done = this.at === this.commands.length - 1 && { texts, closed: true as const };
    await this.remember(hall, { ...heard, commands: this.asked, obeyed: this.at + 1, ...done });
    await keepMemo(hall.db, this.lastPost, Math.max(last, post.id), { community: place.community });
    return true;
  }

  turnDown(error: unknown): Promise<void> {
    const { place } = this.hearing;
    return this.inHall(async (hall) => {
      const heard = await this.recall(hall);
      if (heard.texts.includes(this.text) || heard.closed) return;
      await this.remember(hall, {
        ...heard,
        texts: [...heard.texts.slice(-20), this.text],
        ...(heard.obeyed > 0 && { closed: true }),
      });
      if (error instanceof Refusal && error.code === "banned") return;
      const why = error instanceof Refusal ? error.message : "Something went wrong inside Dicewarden.";
      const next =
        heard.obeyed > 0
          ? "The lines before it stand; write a new post for the rest."
          : "Edit your post, or write a new one.";
      const text = `!${this.commands[this.at]?.name} was not played. ${why}\n${next}`;
      const [only, other] = (await fightsIn({ ...hall, place }, this.topic)).filter(
        ({ status }) => status === "unfinished",
      );
      const fight = only !== undefined && other === undefined && { fight: only.id };
      await writeIn(hall, place, { channel: this.topic, news: { kind: "notice", text, ...fight } });
    });
  }
}
