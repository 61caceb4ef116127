/** What the talk near a roll says about which fight it belongs to. */
import { sum } from "../../../dice/source.ts";
import type { Post } from "../../../transcripts/post.ts";
import { matchLabels } from "./nicknames.ts";
import { nameScores, type Score, scoresIn } from "./score-lines.ts";
import { isHeading } from "./terms.ts";

/** How many messages away from a roll its score, or its heading, is looked for. */
const REACH = 30;
/** After this many messages with no roll, a heading alone starts a new fight. */
const LONG_SILENCE = 200;

export const VERSUS = /\s(?:vs?\.?|versus)\s/i;

/** Those of `names` whom the nearest score line, or else a heading `Ash vs Bex`, lists with this roller. */
export function castNear(posts: readonly Post[], at: number, roller: string, names: string[]): string[] | undefined {
  const after = posts.slice(at, at + REACH);
  const before = posts.slice(Math.max(0, at - REACH), at).reverse();
  const listed = (labels: readonly string[]): string[] | undefined => {
    const cast = matchLabels(labels, names).filter((name) => name !== undefined);
    return labels.length > 1 && cast.includes(roller) ? cast : undefined;
  };
  const nearestIn = (side: readonly Post[]): string[] | undefined => {
    for (const { text } of side) {
      const cast = listed(scoresIn(text)?.map(({ label }) => label) ?? []);
      if (cast !== undefined) return cast;
    }
    return undefined;
  };
  const next = nearestIn(after);
  // This very roll may take the only other name off the list.
  const scored = next !== undefined && next.length > 1 ? next : (nearestIn(before) ?? next);
  if (scored !== undefined) return scored;
  for (const { text } of before) {
    const [left, right, more] = text.replace(/\([^()]*\)/g, " ").split(VERSUS);
    if (right === undefined || more !== undefined || /&|\band\b|team/i.test(text)) continue;
    const cast = listed([left?.match(/[\p{L}\p{N}]+/gu)?.at(-1) ?? "", right.match(/[\p{L}\p{N}]+/u)?.[0] ?? ""]);
    if (cast !== undefined) return cast;
  }
  return undefined;
}

/** Whether this roll is past its roller's last fight: a new one was set up, or that one ended long ago. */
export function startsAfresh(posts: readonly Post[], last: number, at: number, roller: string): boolean {
  const closes = (post: Post): boolean => namesAWinner(post) && post.text.length < 60;
  if (at - last > REACH * 2 && posts.slice(last, last + 6).some(closes)) return true;
  let heading = at - 1;
  const earliest = Math.max(last + 1, at - REACH);
  while (heading >= earliest && !isHeading(posts[heading]?.text ?? "")) heading--;
  if (heading < earliest) return false;
  if (at - last > LONG_SILENCE && posts[heading]?.author === roller) return true;
  const closing = posts.slice(last, Math.min(heading + 1, last + REACH));
  const change = changeBetween(scoresWith(closing, roller), scoresWith(posts.slice(at, at + REACH), roller));
  if (change !== 0) return change < 0;
  return closing.some(namesAWinner);
}

/** "Ash wins", and not a bet on it. */
function namesAWinner({ text }: Post): boolean {
  return /\b(?:wins|winner)\b/i.test(text) && !/\b(?:who|whoever|if|first|bet|hope|says|always|never)\b|\?/i.test(text);
}

/** The first score line that lists this roller. */
function scoresWith(posts: readonly Post[], roller: string): Score[] {
  for (const { text } of posts) {
    const scores = nameScores(scoresIn(text) ?? [], [roller]);
    if (scores.some(({ name }) => name !== undefined)) return scores;
  }
  return [];
}

/** How far the figures have moved. Someone who is put out, and so dropped from the list, does not lower them. */
function changeBetween(before: readonly Score[], after: readonly Score[]): number {
  const isListed = ({ label }: Score, scores: readonly Score[]): boolean => scores.some((each) => each.label === label);
  const stillIn = after.every((score) => isListed(score, before))
    ? before.filter((score) => isListed(score, after))
    : before;
  const total = (scores: readonly Score[]): number => sum(scores.map(({ figure = 0 }) => figure));
  return before.length === 0 || after.length === 0 ? 0 : total(after) - total(stillIn);
}
