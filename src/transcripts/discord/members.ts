import { foldName } from "../../basics/names.ts";
import type { Message } from "./message.ts";

/** A nickname and a user name are one member's if they share a part this long. */
const SHORTEST_PART = 3;
const MOST_SEARCHED = 500;

/** The players of a channel, under every name that a bot may call them. */
export class Members {
  private readonly byName = new Map<string, string>();
  private readonly authors = new Set<string>();

  constructor(messages: readonly Message[]) {
    for (const { author } of messages) this.authors.add(author);
    for (const message of messages) this.meet(message);
    for (const author of this.authors) this.byName.set(foldName(author), author);
  }

  /** A player with several characters is the one that spoke last. */
  meet({ author, aliases = [] }: Message): void {
    for (const alias of aliases) if (!this.authors.has(alias)) this.byName.set(foldName(alias), author);
  }

  /** The name that a roller's own posts have. Plain exports print user names, where the bot prints nicknames. */
  whoIs(name: string, asker: string | undefined): string {
    if (this.authors.has(name)) return name;
    const folded = foldName(name.replace(/#\d{4}$/, ""));
    const author = this.byName.get(folded) ?? this.alike(name) ?? asker ?? name;
    this.byName.set(folded, author);
    return author;
  }

  /** The one member whom a bot's words name, if there is just one. */
  namedIn(text: string): string | undefined {
    const words = text.slice(0, 400).split(/[\s,]+/);
    const named = new Set<string>();
    for (let from = 0; from < words.length; from++) {
      for (let length = 4; length > 0; length--) {
        const name = foldName(
          words
            .slice(from, from + length)
            .join("")
            .replace(/['’]s\W*$/, ""),
        );
        const author = /\p{L}|\d{9}/u.test(name) ? this.byName.get(name) : undefined;
        if (author === undefined) continue;
        named.add(author);
        from += length - 1;
        break;
      }
    }
    return named.size === 1 ? [...named][0] : undefined;
  }

  private alike(name: string): string | undefined {
    if (this.authors.size > MOST_SEARCHED) return undefined;
    const [only, other] = [...this.authors].filter((author) => isPartOf(name, author) || isPartOf(author, name));
    return other === undefined ? only : undefined;
  }
}

/** "Ash" is a part of "ash_1999" and of "Ash | Warrior", but not of "Ashley". */
function isPartOf(part: string, whole: string): boolean {
  const folded = foldName(part);
  const words = whole
    .slice(0, 40)
    .split(/[^\p{L}\p{M}]+/u)
    .map(foldName);
  const isRun = (from: number): boolean => words.some((_, to) => words.slice(from, to + 1).join("") === folded);
  return folded.length >= SHORTEST_PART && words.some((_, from) => isRun(from));
}
