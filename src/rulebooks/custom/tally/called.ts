import type { Post } from "../../../transcripts/post.ts";
import type { Manual } from "./manual.ts";
import { markersIn } from "./words.ts";

const BETWEEN = /[\n/|;,.!]|\b(?:vs|versus|against|while)\b/i;
const ROUND = /^\W*(?:round|rd|r) ?\d{1,3}\b/i;
/** "Ash: Quickdraw", "Ash - Quickdraw", "Ash's Quickdraw", "Ash (Quickdraw)" */
const CALL =
  /^\W*(?<name>[\p{L}\p{N}_]{1,30}(?: [\p{L}\p{N}_]{1,30}){0,2}?)\**(?::| [-–—] |['’]s | ?\()(?<move>.{1,80})$/u;

/** Where secret moves go to a caller, who announces each round: the calls, as the posts that the fighters would have made. */
export function calledIn(manual: Manual, posts: readonly Post[]): Post[] {
  return posts.flatMap((post) => {
    const calls = post.text.split(BETWEEN).flatMap((part) => {
      const { name, move } = CALL.exec(part.replace(ROUND, "").trim())?.groups ?? {};
      if (name === undefined || move === undefined) return [];
      return markersIn(move, manual, name, []).length === 1 ? { ...post, author: name, text: move } : [];
    });
    const once = new Set(calls.map(({ author }) => author)).size === calls.length;
    return calls.length > 1 && once && post.rolls.length === 0 ? calls : [];
  });
}
