import type { Place } from "../basics/refusal.ts";

/** Dice of one kind, as a bot printed them. `2d6+1d4` is two rolls. */
export interface Roll {
  line: number;
  /** Where in the post's text the roll stood, so that a merged post can be taken apart. */
  offset: number;
  sides: number;
  /** Every die that was rolled, dropped ones too. `0d20` has none. */
  faces: number[];
  /** The faces that count, when the roll dropped some (advantage). */
  kept?: number[];
  modifier: number;
  /** What stood before it ("Hits") or the command's comment ("dodge"). */
  label?: string;
  /** The bot prints faces by size, so their order means nothing. */
  sorted?: boolean;
  /** How many dice the line names, only when it shows another number of faces. No roll that counts has this. */
  announced?: number;
}

/** A roll that was asked for, but whose faces the transcript does not give us. */
export interface UnreadRoll {
  line: number;
  offset: number;
  /** `unrolled`: a code or command with no result. `unreadable`: a bot answered in a shape that we cannot read. */
  cause: "unrolled" | "unreadable";
  text: string;
  /** What was asked for, when the command says. */
  asked?: { count: number; sides: number; modifier: number };
  label?: string;
}

/**
 * One forum post or chat message. Every roll in it is its author's: where a bot answers in a message of its own,
 * that message becomes a post by the roller, with no text.
 */
export interface Post extends Place {
  /** Empty for a roll whose roller the transcript does not show. */
  author: string;
  /** The author's own words, lines joined by "\n": no quotes, signature, markup, dice commands or roll lines. */
  text: string;
  /** Milliseconds since 1970. Absent unless the transcript gives both the day and the time. */
  at?: number;
  rolls: readonly Roll[];
  /** Roll lines that the author typed. They never count. */
  forged?: Roll[];
  unread?: UnreadRoll[];
  /** What the post quotes. Dice in a quote never count. */
  quotes?: { author?: string; rolls: Roll[] }[];
  edited?: { at?: number; by?: string };
  /** The room's own notice that the author came or went. */
  presence?: "entered" | "left";
}

/** What a format cannot show, and so what nobody can check from it. */
export type Unchecked = "typed-rolls" | "edits" | "times" | "quotes";

export interface Transcript {
  /** For people: "mIRC log", "saved MyBB page". */
  format: string;
  medium: "chat" | "discord" | "forum";
  posts: Post[];
  unchecked: Unchecked[];
  /** What the reader assumed or left out: a missing page, a repeated one. */
  notes: (Partial<Place> & { code: string; message: string })[];
  /** Set when the dates read as well day first as month first. `posts` then has them month first. */
  dayFirst?: {
    place: Place;
    /** A date as it was printed. */
    example: string;
    /** The other time of each post. */
    times: ReadonlyMap<Post, { at: number; editedAt?: number }>;
  };
}

export function placeOf(post: Place, line = post.line): Place {
  const place: Place = { line };
  if (post.file !== undefined) place.file = post.file;
  if (post.post !== undefined) place.post = post.post;
  return place;
}
