import type { Place } from "../../../src/basics/refusal.ts";

/** Which of the shown lines a place is on, or else the last one before it. -1 when there is none. */
export function lineAt(lines: readonly Place[], { file, post, line }: Partial<Place>): number {
  if (line === undefined) return -1;
  let found = -1;
  for (const [index, each] of lines.entries()) {
    // A page saved on one line has every post on line 1.
    const samePost = each.post === undefined || post === undefined || each.post === post;
    if (each.file === file && samePost && each.line <= line && each.line >= (lines[found]?.line ?? 0)) found = index;
  }
  return found;
}
