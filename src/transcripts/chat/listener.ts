import { foldName } from "../../basics/names.ts";
import type { Line } from "../html.ts";
import type { Post, Transcript } from "../post.ts";
import type { ReadSettings } from "../reader.ts";
import { findAnswers } from "../rolls/find.ts";
import { isPossible } from "../rolls/matcher.ts";
import { type Addressed, NO_ROLLS, Room } from "../room/room.ts";
import { Speakers } from "../room/speakers.ts";
import { Calendar } from "./calendar.ts";
import { isSpeech } from "./heads.ts";
import type { Message } from "./messages.ts";
import { isServerTalk, presenceIn, renameIn } from "./notices.ts";

/** Whoever rolled within so many posts is in a fight, and keeps their name through a change of nick. */
const IN_A_FIGHT = 100;
const MOST_CUTS = 3;
const MOST_NAME_WORDS = 4;
const ADDRESSED = /^@?([^\s:,]{1,40})(?:[:,] | (?:roll(?:ed|s)|got|threw|throws):? (?!\d+ \d+-sided))/;

/** Follows a chat room message by message. */
export class Listener {
  readonly room: Room;
  readonly calendar: Calendar;
  file: string | undefined;
  private readonly settings: ReadSettings;
  private readonly speakers: Speakers;
  private readonly rollPosts: Post[] = [];
  private readonly addressed: Addressed = {
    whoIs: (name) => (this.speakers.has(name) ? this.speakers.called(name).name : name),
  };

  constructor(settings: ReadSettings) {
    this.settings = settings;
    this.room = new Room(settings);
    this.calendar = new Calendar(this.room.posts);
    this.speakers = new Speakers(settings);
  }

  hear(message: Message): void {
    const { first, lines } = message;
    const text = (lines ? lines.map((line) => line.text).join(" ") : message.text).trim();
    if (first.style === "log") {
      this.calendar.announce(text);
      return;
    }
    const post: Post = { author: "", text, line: message.line, rolls: NO_ROLLS };
    const at = first.stamp === undefined ? undefined : this.calendar.time(first.stamp);
    if (at !== undefined) post.at = at;
    if (this.file !== undefined) post.file = this.file;
    if (isSpeech(first)) this.speech(first.name, post, lines);
    else this.notice(first.style === "marked" ? first.name : undefined, post, message);
  }

  private speech(name: string, post: Post, lines: Line[] | undefined): void {
    const speaker = this.speakers.called(name);
    post.author = speaker.name;
    if (speaker.isBot) this.answer(post, lines ?? [{ text: post.text, line: post.line }]);
    else if (post.text.startsWith("/me ")) this.room.say(Object.assign(post, { text: `::${post.text.slice(4)}::` }));
    // A wrapped message is one line of talk, whatever its later lines start with.
    else this.room.say(post);
    const typedOn = post.forged && lines?.find(({ text }) => /host[:>]|rolled/i.test(text));
    if (typedOn) for (const roll of post.forged ?? []) roll.line = typedOn.line;
  }

  private answer(post: Post, lines: Line[]): void {
    if (!/\d$/.test(post.text) && this.presence(post)) return;
    const { posts } = this.room;
    const before = posts.length;
    this.addressed.caller = this.addresseeOf(post.text);
    this.room.answer(post, lines.length > 1 ? this.rejoined(lines) : lines, this.addressed);
    for (let index = before; index < posts.length; index++) this.rollPosts.push(posts[index] ?? post);
  }

  /** A bot whose lines we do not know most often starts with the nick that it answers. */
  private addresseeOf(text: string): string | undefined {
    const nick = ADDRESSED.exec(text)?.[1];
    const speaker = nick !== undefined && this.speakers.has(nick) ? this.speakers.called(nick) : undefined;
    return speaker?.isBot === false ? speaker.name : undefined;
  }

  /** A roll line may have been cut even inside a word or a number, in a log too short to show that habit. */
  private rejoined(lines: Line[]): Line[] {
    const isWhole = (reading: Line[]): boolean => {
      const [answer] = findAnswers(reading, this.settings, { from: "bot" });
      const length = reading.reduce((total, { text }) => total + text.length + 1, -1);
      return typeof answer?.dice === "object" && answer.dice.every(isPossible) && answer.end === length;
    };
    const line = lines[0]?.line ?? 1;
    const [spaced = lines, ...glued] = joinings(lines).map((text) => [{ text, line }]);
    // Some bots answer in several lines of their own.
    return [spaced, lines, ...glued].find(isWhole) ?? lines;
  }

  /** A line with no speaker: an action, the server's notice, or a heading that someone added to the log. */
  private notice(mark: string | undefined, post: Post, { first, lines }: Message): void {
    if (this.presence(post) || this.rename(post) || isServerTalk(post.text)) return;
    if (mark === undefined) {
      if (lines) post.text = lines.map(({ text }) => text).join("\n");
      if (first.stamp === undefined && /[\p{L}\p{N}]/u.test(post.text)) this.room.say(post, lines);
    } else if (mark === "*" || mark === "•") {
      const words = post.text.split(" ", MOST_NAME_WORDS);
      while (words.length > 1 && !this.speakers.has(words.join(" "))) words.pop();
      const name = words.join(" ");
      const speaker = this.speakers.called(name.replace(/^[@+%~&]|['’]s$/g, ""));
      const action = post.text.slice(name.length).trim();
      post.text = speaker.isBot ? action : `::${action}::`;
      this.speech(speaker.name, post, undefined);
    }
  }

  private presence(post: Post): boolean {
    const notice = presenceIn(post.text);
    const speaker = notice && this.speakers.called(notice.name);
    if (speaker?.isBot === false)
      this.room.say({ ...post, author: speaker.name, text: "", presence: notice?.presence });
    return notice !== undefined;
  }

  private rename({ text, line, file }: Post): boolean {
    const { from, to } = renameIn(text) ?? {};
    if (from === undefined || to === undefined) return false;
    const old = this.speakers.called(from);
    const fighting = this.room.posts
      .slice(-IN_A_FIGHT)
      .some(({ author, rolls }) => author === old.name && rolls.length > 0);
    const posing = this.speakers.called(to).isBot && !from.toLowerCase().startsWith(to.toLowerCase());
    if (old.isBot || fighting || posing) this.speakers.alias(to, old);
    if (fighting && to !== old.name) {
      const message = `${old.name} changed nick to ${to}, and is still called ${old.name} here.`;
      this.room.notes.push({ code: "renamed", message, line, ...(file !== undefined && { file }) });
    }
    return true;
  }

  finish(format: string): Transcript {
    this.nameRollers();
    const dayFirst = this.calendar.settle(this.settings.timezone);
    const posts = this.room.finish();
    const timed = posts.some(({ at }) => at !== undefined);
    return {
      format,
      medium: "chat",
      posts,
      unchecked: timed ? [] : ["times"],
      notes: this.room.notes,
      ...(dayFirst && { dayFirst }),
    };
  }

  /** The host may print a name with other capitals or spaces than its owner's lines have. */
  private nameRollers(): void {
    const spellings = new Map(
      this.speakers
        .players()
        .reverse()
        .map((name) => [foldName(name), name]),
    );
    for (const post of this.rollPosts) {
      if (!this.speakers.has(post.author)) post.author = spellings.get(foldName(post.author)) ?? post.author;
    }
  }
}

/** Every way to join a few lines with a space or with none. The first has all the spaces. */
function joinings(lines: readonly Line[]): string[] {
  const [first = "", ...rest] = lines.map(({ text }) => text);
  if (rest.length > MOST_CUTS) return [[first, ...rest].join(" ")];
  return rest.reduce((starts, next) => starts.flatMap((start) => [`${start} ${next}`, start + next]), [first]);
}
