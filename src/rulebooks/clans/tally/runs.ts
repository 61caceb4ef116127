import { DAY } from "../../../basics/calendar.ts";
import type { Post } from "../../../transcripts/post.ts";
import { hasDice, isCheck, isOtherBusiness, throwsIn } from "./throws.ts";

/** A stretch of a transcript with d20s in it. It may hold several fights, or none. */
export interface Run {
  from: number;
  to: number;
  rollers: Set<string>;
}

/** How many posts before the first d20 and after the last may belong to the fight. */
const MARGIN = 12;
const LONGEST_SILENCE = { posts: 300, time: 60 * DAY };
/** So many posts of another game's dice, by the same players, end a run. */
const FOREIGN_POSTS = 3;

/** Looks at the dice alone. */
export function runsIn(posts: readonly Post[], onDiscord: boolean): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  let foreign = 0;
  for (let at = 0; at < posts.length; at++) {
    const post = posts[at] as Post;
    if (!hasDice(post)) continue;
    if (!hasCheck(post, onDiscord && run !== undefined)) {
      if (run?.rollers.has(post.author) && isForeign(post) && ++foreign >= FOREIGN_POSTS) run = undefined;
      continue;
    }
    if (run === undefined || isLongAfter(posts, run.to, at)) {
      run = { from: at, to: at, rollers: new Set() };
      runs.push(run);
    }
    run.to = at;
    run.rollers.add(post.author);
    foreign = 0;
  }
  return runs.map((each, index) => withMargins(posts, each, runs[index - 1], runs[index + 1]));
}

function hasCheck(post: Post, twoMayBeOne: boolean): boolean {
  // Most dice in a long log are not d20s, and are turned away without building anything.
  if (post.unread === undefined && !post.rolls.some(({ sides }) => sides === 20)) return false;
  const thrown = throwsIn(post).filter(({ kind }) => kind === "rolled" || kind === "unreadable");
  if (isForeign(post) || thrown.some(isOtherBusiness)) return false;
  return thrown.some((each) => isCheck(each, twoMayBeOne) || each.sides === undefined);
}

function isForeign({ rolls }: Post): boolean {
  return rolls.some(({ sides, faces }) => sides > 20 || faces.length > 2);
}

function isLongAfter(posts: readonly Post[], last: number, next: number): boolean {
  const silence = (posts[next]?.at ?? 0) - (posts[last]?.at ?? Infinity);
  return next - last > LONGEST_SILENCE.posts || silence > LONGEST_SILENCE.time;
}

function withMargins(posts: readonly Post[], run: Run, before: Run | undefined, after: Run | undefined): Run {
  const middle = (a: Run, b: Run): number => Math.floor((a.to + b.from) / 2);
  const from = Math.max(run.from - MARGIN, before ? middle(before, run) + 1 : 0);
  const to = Math.min(run.to + MARGIN, after ? middle(run, after) : posts.length - 1);
  return { ...run, from, to };
}
