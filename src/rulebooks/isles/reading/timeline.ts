import type { Place } from "../../../basics/refusal.ts";
import type { Pool } from "../../../dice/source.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import type { Bout } from "../../common/chat-room/bouts.ts";
import type { NamedScore } from "../../common/chat-room/score-lines.ts";

/** Something said between two rolls. */
export interface Line {
  by: string;
  text: string;
  place: Place;
  /** The post that it is the whole of. */
  post?: Post;
  scores?: NamedScore[] | undefined;
  /** It stands for a roll that does not count: one that was typed, or one whose faces we do not have. */
  noRoll?: "typed" | "unread";
}

export interface Throw {
  by: string;
  pool: Pool;
  place: Place;
  /** All that was said since the roll before. */
  gap: Line[];
}

export interface Timeline {
  throws: Throw[];
  /** What is said after the last roll. */
  tail: Line[];
}

export function timelineOf(posts: readonly Post[], bout: Bout): Timeline {
  const throws: Throw[] = [];
  let gap: Line[] = [];
  for (const post of posts) {
    const by = post.author;
    const say = (text: string | undefined, line?: number): void => {
      if (text?.trim()) gap.push({ by, text, place: placeOf(post, line) });
    };
    let from = 0;
    for (const [index, { offset, line, label, sides, faces }] of post.rolls.entries()) {
      // The words after a post's last roll tell of that roll too.
      say(post.text.slice(from, index === post.rolls.length - 1 ? undefined : offset));
      say(label, line);
      throws.push({ by, pool: { sides, faces }, place: placeOf(post, line), gap });
      [gap, from] = [[], offset];
    }
    const scores = bout.scoreLines.get(post);
    if (scores !== undefined) gap.push({ by, text: "", place: placeOf(post), scores, post });
    if (post.rolls.length === 0 && post.text.trim() && (scores === undefined || post.text.includes("\n"))) {
      gap.push({ by, text: post.text, place: placeOf(post), post });
    }
    for (const { line } of post.forged ?? []) gap.push({ by, text: "", place: placeOf(post, line), noRoll: "typed" });
    for (const { line } of post.unread ?? []) gap.push({ by, text: "", place: placeOf(post, line), noRoll: "unread" });
  }
  return { throws, tail: gap };
}

/** What is said after this throw, up to the next. */
export function gapAfter({ throws, tail }: Timeline, at: number): Line[] {
  return throws[at + 1]?.gap ?? tail;
}

export function spokenBy(name: string, lines: readonly Line[]): Line[] {
  return lines.filter(({ by, text }) => by === name && text !== "");
}

/** One small die: initiative, or picking a target. */
export function isSmall({ pool }: Throw): boolean {
  return pool.faces.length === 1 && (pool.sides <= 10 || pool.sides === 100);
}
