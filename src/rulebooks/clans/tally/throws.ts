import type { Place } from "../../../basics/refusal.ts";
import { type Post, placeOf, type Roll } from "../../../transcripts/post.ts";

/** Dice in a post: rolled, hidden in a reply that we cannot read, never answered by the bot, or typed. */
export interface Throw extends Pick<Roll, "line" | "offset" | "faces" | "kept" | "label" | "sorted"> {
  post: Post;
  kind: "rolled" | "unreadable" | "unrolled" | "typed";
  count: number;
  /** Both are unknown for an unread roll whose command the transcript does not show. */
  sides: number | undefined;
  modifier: number | undefined;
}

export function hasDice(post: Post): boolean {
  return post.rolls.length > 0 || post.unread !== undefined || post.forged !== undefined;
}

export function throwsIn(post: Post): Throw[] {
  const shown = (kind: Throw["kind"], roll: Roll): Throw => ({ ...roll, post, kind, count: roll.faces.length });
  const unread = (post.unread ?? []).map(({ line, offset, label, cause, asked }): Throw => {
    const dice = { count: asked?.count ?? 1, sides: asked?.sides, modifier: asked?.modifier };
    return { post, line, offset, label, kind: cause, faces: [], ...dice };
  });
  const typed = (post.forged ?? []).map((roll) => shown("typed", roll));
  const all = [...post.rolls.map((roll) => shown("rolled", roll)), ...unread, ...typed];
  return all.sort((a, b) => a.line - b.line || a.offset - b.offset);
}

export function counts({ kind }: Throw): boolean {
  return kind === "rolled" || kind === "unreadable";
}

export function placeOfThrow({ post, line }: Throw): Place {
  return placeOf(post, line);
}

/** Labels of rolls that are no part of a fight here, or belong to another game's. */
const OTHER_BUSINESS =
  /^hits$|\b(?:luck|perception|per|track\w*|hunt(?:ing)?|risk|charisma|init(?:iative)?|sneak\w*|stealth|gather\w*|escape)\b/i;

export function isOtherBusiness({ label }: Pick<Throw, "label">): boolean {
  return label !== undefined && OTHER_BUSINESS.test(label) && !/attack|counter|heal|dodge\b/i.test(label);
}

/** One d20, or two with a sign that one of them is kept. */
export function isCheck({ sides, count, kept, modifier, label }: Throw, twoMayBeOne: boolean): boolean {
  if (sides !== 20 || count > 2 || count === 0) return false;
  return count === 1 || twoMayBeOne || kept !== undefined || modifier !== 0 || /adv/i.test(label ?? "");
}

export function isDamageDie({ sides, count }: Throw): boolean {
  return (sides === 6 || sides === 8 || sides === 10) && count <= 2;
}

/** The total as it was rolled, with the die that was kept. */
export function totalOf({ kept, faces, modifier }: Throw): number {
  return Math.max(...(kept ?? faces)) + (modifier ?? 0);
}
