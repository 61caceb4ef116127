import { foldName } from "../../basics/names.ts";
import { type Post, placeOf, type Transcript } from "../post.ts";
import { type Placed, type ThreadPage, wordsOf } from "./draft.ts";
import { findFooters } from "./footer.ts";

/** Clocks go back by an hour each autumn. A longer step back is the start of another page. */
const CLOCK_CHANGE = 3_600_000;

/** Every post once: a page may have been given twice, or overlap the next. */
export function withoutRepeats(pages: readonly ThreadPage[], notes: Transcript["notes"]): Placed[] {
  const kept: Placed[] = [];
  const known = new Map<string, number>();
  let repeats = 0;
  let before: { date?: string | undefined; repeated: boolean } = { repeated: false };
  for (const post of pages.flatMap((page) => page.drafts.map((draft) => ({ ...draft, page })))) {
    const keys = keysOf(post);
    const index = keys.map((key) => known.get(key)).find((found) => found !== undefined) ?? kept.length;
    const twin = kept[index];
    const repeated = twin !== undefined && isRepeat(post, twin, before.repeated || before.date !== post.date);
    before = { date: post.date, repeated };
    if (repeated) {
      repeats++;
      if (showsMore(post, twin)) kept[index] = { ...post, number: post.number ?? twin.number };
    } else {
      for (const key of keys) known.set(key, kept.length);
      kept.push(post);
    }
  }
  if (repeats > 0) {
    const message = repeats === 1 ? "One post was given twice" : `${repeats} posts were given more than once`;
    notes.push({ code: "repeated-posts", message: `${message}; each counts once.` });
  }
  return kept;
}

/** A copy made on another day prints "Yesterday" for the date, and one made after an edit has other words. */
function keysOf({ number, author, date, lines }: Placed): string[] {
  const [who, words] = [foldName(author), wordsOf(lines)];
  const footer = date === undefined ? undefined : findFooters(lines).at(-1);
  const key = `${who}\n${date}\n${footer ? wordsOf(lines.slice(footer.start, footer.end)) : words}`;
  return number === undefined ? [key] : [`${number}\n${who}\n${date}`, `${number}\n${who}\n${words}`, key];
}

/** A player can post the same words and the same face twice in one minute. That is two posts. */
function isRepeat(post: Placed, twin: Placed, wentBack: boolean): boolean {
  if (post.number !== undefined && twin.number !== undefined) return post.number === twin.number;
  return post.page !== twin.page || wentBack || findFooters(post.lines).length > 0;
}

function showsMore(post: Placed, twin: Placed): boolean {
  if ((post.edited === undefined) !== (twin.edited === undefined)) return post.edited !== undefined;
  return post.quotes !== undefined && twin.quotes === undefined;
}

/** The posts in the order of their numbers, if every post has a number of its own. */
export function byNumber(posts: readonly Placed[]): Placed[] | undefined {
  const numbers = new Set(posts.map(({ number }) => number));
  if (numbers.has(undefined) || numbers.size < posts.length) return undefined;
  return posts.toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0));
}

/** Pages in the order of their times. One with no time at all says "Today", and so comes last. */
export function byTime<Entry extends { draft: Placed; post: Post }>(entries: readonly Entry[]): Entry[] {
  const runs: { start: number; entries: Entry[] }[] = [];
  let latest = -Infinity;
  for (const entry of entries) {
    const { at } = entry.post;
    let run = runs.at(-1);
    if (!run || run.entries[0]?.draft.page !== entry.draft.page || (at ?? latest) < latest - CLOCK_CHANGE) {
      run = { start: Number.MAX_SAFE_INTEGER, entries: [] };
      runs.push(run);
    }
    run.entries.push(entry);
    run.start = Math.min(run.start, at ?? run.start);
    latest = at ?? latest;
  }
  const ordered = runs.sort((a, b) => a.start - b.start).flatMap((run) => run.entries);
  if (runs.length === 1 || ordered.some(({ post }) => post.at === undefined)) return ordered;
  // What is left of an overlapping page may belong on both sides of another.
  return ordered.sort((a, b) => (a.post.at ?? 0) - (b.post.at ?? 0));
}

export function noteGaps(posts: readonly Post[], notes: Transcript["notes"]): void {
  let expected = 1;
  for (const post of posts) {
    const number = post.post ?? expected;
    if (number > expected) {
      const missing = number === expected + 1 ? `Post #${expected} is` : `Posts #${expected} to #${number - 1} are`;
      notes.push({ ...placeOf(post), code: "missing-posts", message: `${missing} not in what was given.` });
    }
    expected = number + 1;
  }
}
