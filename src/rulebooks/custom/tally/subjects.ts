import type { Post } from "../../../transcripts/post.ts";
import { namedBy, wordsOf } from "./words.ts";

/** Where a line may turn to another fighter: at a sentence, or at a name before its figures. */
const TURNING = /(?<=[.!?;|] )|(?<![\p{L}\p{N}_'’])(?=[\p{L}\p{N}_]{1,40}[*_]{0,2} ?[:(])/u;
/** A fighter's "I hit Bex (might 3)" is about themselves, but "Ash (might 3) vs Bex (might 2)" is a list. */
const A_LIST = /^[^:(]{1,40}\([^()]{1,200}\)[^:(]{1,40}\(|\b(?:vs?|versus)\b/i;

/** The part of a post that is about one fighter: what follows their name, or else what they say themselves. */
export function saidOf(
  fighter: string,
  { author, text }: Pick<Post, "author" | "text">,
  names: readonly string[],
): string {
  const leader = (part: string): string | undefined =>
    wordsOf(part.slice(0, 80))
      .slice(0, 1)
      .flatMap((word) => namedBy(word, names))[0];
  const bystander = !names.includes(author);
  let heading = author;
  const lines = text
    .slice(0, 20_000)
    .split("\n")
    .map((line) => {
      const first = leader(line);
      if (first !== undefined && wordsOf(line).length <= wordsOf(first).length) heading = first;
      let subject = first ?? heading;
      const lists = bystander || (first !== undefined && A_LIST.test(line));
      const parts = (lists ? line.split(TURNING) : [line]).filter((part) => {
        subject = leader(part) ?? subject;
        return subject === fighter;
      });
      return parts.join("");
    });
  return lines.filter((line) => line !== "").join("\n");
}
