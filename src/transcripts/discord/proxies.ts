import type { Message } from "./message.ts";

/** A repost follows its original within so many messages. */
const NEAR = 3;
const SHORTEST_TELLING = 12;
/** Around the words of a message meant for reposting: `e: words`, `[words]`, `words -e`. */
const LONGEST_TAGS = 24;

/**
 * PluralKit and Tupperbox repost a player's message under a character's name. Where the original was not deleted,
 * it is dropped, and it shows whose character that is: the player's rolls become the character's.
 */
export function withoutOriginals(messages: readonly Message[], isBot: (message: Message) => boolean): Message[] {
  const texts = messages.map(({ lines }) =>
    lines
      .map(({ text }) => text)
      .join("\n")
      .trim(),
  );
  const reposts = new Map<Message, Message>();
  const characters = new Map<string, Set<string>>();
  for (const [index, repost] of messages.entries()) {
    if (repost.tagged === false || isBot(repost)) continue;
    for (let at = index - 1; at >= Math.max(0, index - NEAR); at--) {
      const original = messages[at];
      if (!original || original.tagged || original.author === repost.author || reposts.has(original)) continue;
      const known = characters.get(original.author) ?? new Set();
      if (!isRepost(texts[at] ?? "", texts[index] ?? "", repost.tagged, known.has(repost.author))) continue;
      reposts.set(original, repost);
      characters.set(original.author, known.add(repost.author));
      break;
    }
  }
  return reposts.size === 0 ? [...messages] : underCharacters(messages, reposts);
}

function isRepost(original: string, repost: string, tagged: boolean | undefined, paired: boolean): boolean {
  const at = original.indexOf(repost);
  if (repost === "" || at === -1 || original.length - repost.length > LONGEST_TAGS) return false;
  // Two players may well type the same command.
  if (!paired && (repost.length < SHORTEST_TELLING || /^\S{0,8}[!/]\S* .{0,6}d\d/.test(repost))) return false;
  return tagged === true || /^(?:\S{1,16}[:;>] ?|[[{<]{1,2})$/.test(original.slice(0, at));
}

function underCharacters(messages: readonly Message[], reposts: ReadonlyMap<Message, Message>): Message[] {
  // Until a player's first repost, they are the character of that repost.
  const playing = new Map([...reposts].reverse().map(([original, repost]) => [original.author, repost.author]));
  const named = (name: string | undefined): string | undefined => playing.get(name ?? "") ?? name;
  return messages.flatMap((message) => {
    const repost = reposts.get(message);
    if (repost) {
      playing.set(message.author, repost.author);
      repost.aliases = [message.author, ...(message.aliases ?? [])];
      return [];
    }
    message.author = named(message.author) ?? "";
    message.caller = named(message.caller);
    message.repliesTo = named(message.repliesTo);
    return [message];
  });
}
