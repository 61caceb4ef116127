import { MINUTE } from "../../../basics/calendar.ts";
import type { Post, Roll, Transcript, UnreadRoll } from "../../../transcripts/post.ts";

/** All that one author said and rolled in one go: a forum post, or a run of chat messages. */
export interface Message {
  posts: [Post, ...Post[]];
  text: string;
  rolls: Roll[];
  unread: UnreadRoll[];
  forged: Roll[];
  /** How many stretches of missing posts come before it. */
  gaps: number;
}

const LONGEST_PAUSE = 30 * MINUTE;

function append(message: Message, post: Post): void {
  if (message.text !== "" && post.text !== "") message.text += "\n";
  const shifted = <T extends { offset: number }>(roll: T): T => ({
    ...roll,
    offset: roll.offset + message.text.length,
  });
  for (const roll of post.rolls) message.rolls.push(shifted(roll));
  for (const roll of post.unread ?? []) message.unread.push(shifted(roll));
  for (const roll of post.forged ?? []) message.forged.push(shifted(roll));
  message.text += post.text;
}

function continues(message: Message, post: Post, medium: Transcript["medium"]): boolean {
  const last = message.posts.at(-1) as Post;
  if (medium === "forum" && post.text !== "" && message.text !== "") return false;
  return post.at === undefined || last.at === undefined || post.at - last.at <= LONGEST_PAUSE;
}

/** Chatter does not break up a run of messages, but someone else's dice do. */
export function messagesOf(posts: readonly Post[], { medium, notes }: Pick<Transcript, "medium" | "notes">): Message[] {
  const key = ({ file, line, post }: Partial<Post>): string => `${file} ${line} ${post}`;
  const afterGaps = new Set(notes.filter(({ code }) => code === "missing-posts").map(key));
  const messages: Message[] = [];
  const open = new Map<string, Message>();
  let gaps = 0;
  for (const post of posts) {
    if (afterGaps.size > 0 && afterGaps.has(key(post))) gaps++;
    let message = open.get(post.author);
    if (message !== undefined && continues(message, post, medium)) message.posts.push(post);
    else {
      message = { posts: [post], text: "", rolls: [], unread: [], forged: [], gaps };
      messages.push(message);
    }
    append(message, post);
    if (medium === "forum" || post.rolls.length > 0) open.clear();
    open.set(post.author, message);
  }
  return messages;
}
