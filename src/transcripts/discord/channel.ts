import { listOf } from "../../basics/wording.ts";
import { datePosts, type PrintedDates } from "../dates.ts";
import { type Post, placeOf, type Transcript, type Unchecked } from "../post.ts";
import type { Page, Reader, ReadSettings } from "../reader.ts";
import { findRolls } from "../rolls/find.ts";
import { NO_ROLLS, plainRoll, Room } from "../room/room.ts";
import { findDiceBots } from "./dice-bots.ts";
import { splitQuotes } from "./markdown.ts";
import { Members } from "./members.ts";
import type { Message } from "./message.ts";
import { withoutOriginals } from "./proxies.ts";

/** One way that a channel's messages reach us. */
interface Format {
  name: string;
  recognises(text: string): boolean;
  messagesIn(page: Page): Message[];
  /** What it cannot show. */
  hides(messages: readonly Message[]): Unchecked[];
}

const MOST_AHEAD = 8;

export function channelReader(format: Format): Reader {
  return {
    recognises: ({ text }) => format.recognises(text),
    read: (pages, settings) => readChannel(format, pages, settings),
  };
}

function readChannel(format: Format, pages: readonly Page[], settings: ReadSettings): Transcript {
  const all = withoutOverlaps(pages.map((page) => format.messagesIn(page).map((message) => inFile(message, page))));
  const { isBot, guessed } = findDiceBots(all, settings);
  const bots = new Set(all.filter(isBot));
  const messages = withoutOriginals(all, (message) => bots.has(message));
  const members = new Members(messages.filter((message) => !bots.has(message)));
  const room = new Room(settings);
  const dates: PrintedDates[] = [];
  for (const [index, message] of messages.entries()) {
    const before = room.posts.length;
    if (bots.has(message)) {
      const next = messages.slice(index + 1, index + 1 + MOST_AHEAD);
      const firstPlayer = next.findIndex((later) => !bots.has(later));
      hearBot(message, firstPlayer === -1 ? next.length : firstPlayer, room, members);
    } else {
      members.meet(message);
      hearPlayer(message, room, settings);
    }
    for (const post of room.posts.slice(before))
      dates.push({ post, date: message.date, edited: post.edited && message.edited });
  }
  const dayFirst = datePosts(dates, settings.timezone);
  const posts = room.finish();
  const unchecked = new Set(format.hides(all));
  if (!posts.some(({ at }) => at !== undefined)) unchecked.add("times");
  if (guessed.length > 0) {
    unchecked.add("typed-rolls");
    const message = `This format does not mark bots, and ${listOf(guessed)} was taken for one; list yours under "bots" in the house rules.`;
    room.notes.push({ code: "assumed-bot", message });
  }
  const transcript: Transcript = {
    format: format.name,
    medium: "discord",
    posts,
    unchecked: [...unchecked],
    notes: room.notes,
  };
  return dayFirst ? { ...transcript, dayFirst } : transcript;
}

function inFile(message: Message, { file }: Page): Message {
  return file === undefined ? message : { ...message, file };
}

/** A file that starts with the messages that the last one ended with gives them once. */
function withoutOverlaps(files: readonly Message[][]): Message[] {
  if (files.length === 1) return files.flat();
  const keyOf = ({ author, date, lines }: Message): string =>
    JSON.stringify([author, date, lines.map(({ text }) => text.trim()).join("")]);
  const earlier = new Set<string>();
  return files.flatMap((messages) => {
    const keys = messages.map(keyOf);
    const firstNew = keys.findIndex((key) => !earlier.has(key));
    for (const key of keys) earlier.add(key);
    // One message alone may be a command that was honestly typed twice in a minute.
    return firstNew === -1 ? [] : messages.slice(firstNew === 1 && /\dd\d/.test(keys[0] ?? "") ? 0 : firstNew);
  });
}

function hearPlayer(message: Message, room: Room, settings: ReadSettings): void {
  const { own, quotes } = splitQuotes(message.lines);
  if (own.length === 0 && quotes.length === 0) return;
  const text = own.map((line) => line.text).join("\n");
  const post: Post = { ...placeOf(message), author: message.author, text, rolls: NO_ROLLS };
  if (message.edited !== undefined) post.edited = {};
  if (quotes.length > 0)
    post.quotes = quotes.map((lines) => ({ rolls: findRolls(lines, settings).rolls.map(plainRoll) }));
  room.say(post, own);
}

function hearBot(message: Message, ahead: number, room: Room, members: Members): void {
  const lines = [...message.lines, ...(message.embeds ?? [])].filter(({ text }) => text.trim() !== "");
  const caller = message.caller ?? message.repliesTo;
  const post: Post = { ...placeOf(message), author: "", text: "", rolls: NO_ROLLS };
  room.answer(post, lines, {
    caller: caller && members.whoIs(caller, undefined),
    mentioned: members.namedIn(lines.map(({ text }) => text).join(" ")),
    ahead,
    whoIs: (name, asker) => members.whoIs(name, asker),
  });
}
