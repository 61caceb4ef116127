import type { Post } from "../../../transcripts/post.ts";
import { saidIn, saysOnly } from "./sense.ts";
import { hasDice } from "./throws.ts";
import type { Turn } from "./turns.ts";

const WHO_STARTS = /\binit(?:iative)?\b|\b(?:go(?:es)?|posts?) first\b|\bwho starts\b|\bturn order\b/i;

const DEXTERITY_ALONE = /^dex(?:terity)?\d?$/i;

/** Whether anyone speaks of who starts, before the first dice. */
export function rollsForOrder(posts: readonly Post[]): boolean {
  return posts.slice(0, posts.findIndex(hasDice) + 1).some(({ text }) => WHO_STARTS.test(text));
}

/** One d20 each before any blow, which is no part of the fight: Dexterity to meet unseen, or a roll for who starts. */
export function openingRolls(turns: readonly Turn[], forOrder: boolean): Turn[] {
  const opening: Turn[] = [];
  for (const turn of turns) {
    const { author, lead, follow, sense } = turn;
    if (lead === undefined) continue;
    // A story that comes only after such a roll belongs to the next one.
    const untold = saidIn(sense).length === 0 || (sense.declared.length === 0 && turn.opening === 0);
    const idle = saysOnly(sense, "dodge") || (forOrder && untold);
    if (!idle || follow.length > 0 || opening.some((each) => each.author === author)) break;
    opening.push(turn);
  }
  // A lone dodge is more likely a log that begins midway. With an outsider, though, only the clan cat rolls.
  return opening.length > 1 || DEXTERITY_ALONE.test(opening[0]?.lead?.label ?? "") ? opening : [];
}
