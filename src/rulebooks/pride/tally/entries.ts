import type { Place } from "../../../basics/refusal.ts";
import { countWords } from "../../../basics/words.ts";
import { sum } from "../../../dice/source.ts";
import { type Post, placeOf, type Roll } from "../../../transcripts/post.ts";
import { type Footer, type FooterLine, isOutOfCharacter } from "./footer.ts";
import { hasDice, type Line, linesOf } from "./lines.ts";
import type { Message } from "./messages.ts";
import { labelOf } from "./spellings.ts";

/** A post, or one of the posts that a forum merged into one. */
export interface Entry extends Footer, Pick<Message, "posts" | "rolls" | "unread" | "forged" | "gaps"> {
  author: string;
  at: number | undefined;
  place: Place;
  /** The lines that are no part of the footer. */
  prose: string[];
  /** Dice in the story, for a pool that the footer rolls too. */
  strays: Roll[];
  words: number;
  /** Words that may or may not be the story's: asides to the other player, and lines on the footer's edge. */
  doubtfulWords: number;
}

/** What a line has that one post has only once. */
function partsOf({ footer, rolls, unread }: Line): string[] {
  const labels = [...rolls, ...unread].flatMap(({ label }) => labelOf(label) ?? []);
  return [...(footer?.sides ? ["names"] : []), ...(footer?.round === undefined ? [] : ["round"]), ...labels];
}

/** A second footer starts a second post, which began where the first one's footer ended. */
function splitMerged(lines: readonly Line[]): Line[][] {
  const parts: Line[][] = [];
  let seen = new Set<string>();
  let from = 0;
  let storyFrom = 0;
  let rolled = false;
  for (const [index, line] of lines.entries()) {
    // One pool by itself is no post.
    const couldBePost = seen.size > 1 || seen.has("round") || seen.has("escape");
    if (couldBePost && resumesStory(line, lines[index - 1])) storyFrom = index;
    const repeated = partsOf(line).filter((part) => seen.has(part));
    const newStory = storyFrom > from;
    const newFooter = repeated.includes("names") || repeated.includes("round");
    if ((newFooter && rolled) || (repeated.length > 0 && newStory && (rolled || repeated.includes("round")))) {
      const cut = newStory ? storyFrom : index;
      parts.push(lines.slice(from, cut));
      [from, seen, rolled] = [cut, new Set(), false];
    }
    for (const part of partsOf(line)) seen.add(part);
    rolled ||= hasDice(line) || line.footer?.labelled === true;
  }
  return [...parts, lines.slice(from)];
}

function resumesStory(line: Line, before: Line | undefined): boolean {
  return line.footer === undefined && before !== undefined && (before.footer !== undefined || hasDice(before));
}

function wordCounts(lines: readonly Line[]): Pick<Entry, "words" | "doubtfulWords"> {
  const story = lines.filter(({ footer, text }) => footer === undefined && !isOutOfCharacter(text));
  const doubtful = lines.filter(({ footer, text }, index) => {
    if (footer === undefined) return isOutOfCharacter(text);
    // A story can end on "It was lion vs lion.", and a wrapped one on a word such as "luck".
    const storyLike = text.endsWith(".") || (footer.sides === undefined && /^\p{Ll}/u.test(text));
    return footer.fit === "likely" && lines[index - 1]?.footer === undefined && storyLike;
  });
  const joinedByDashes = sum(story.map(({ text }) => text.match(/\p{L}(?:—|--|…|\.\.\.)(?=\p{L})/gu)?.length ?? 0));
  const count = (some: Line[]): number => sum(some.map(({ text }) => countWords(text)));
  return { words: count(story), doubtfulWords: count(doubtful) + joinedByDashes };
}

function straysIn(lines: readonly Line[]): Set<Roll> {
  const start = lines.findLastIndex(({ footer }) => footer?.round !== undefined);
  const inFooter = new Set(lines.slice(start).flatMap(partsOf));
  const above = lines.slice(0, Math.max(0, start)).flatMap(({ rolls }) => rolls);
  return new Set(above.filter(({ label }) => inFooter.has(labelOf(label) ?? "")));
}

function entryOf(message: Message, lines: readonly Line[], first: boolean): Entry {
  const { posts, gaps } = message;
  const said = <Key extends keyof Footer>(key: Key): FooterLine[Key] | undefined =>
    lines.findLast(({ footer }) => footer?.[key] !== undefined)?.footer?.[key];
  const strays = straysIn(lines);
  const rolls = lines.flatMap((line) => line.rolls).filter((roll) => !strays.has(roll));
  const post: Post = posts[0];
  return {
    posts,
    gaps,
    rolls,
    strays: [...strays],
    author: post.author,
    at: post.at,
    place: placeOf(post, first ? post.line : rolls[0]?.line),
    unread: lines.flatMap((line) => line.unread),
    forged: lines.flatMap((line) => line.forged),
    prose: lines.filter(({ footer }) => footer === undefined).map(({ text }) => text),
    ...wordCounts(lines),
    sides: said("sides"),
    // The story's last words can look like a type, so the one nearest the dice counts.
    types: said("types"),
    round: said("round"),
    rounds: said("rounds"),
    labelled: said("labelled"),
    forfeit: said("forfeit"),
  };
}

export function entriesOf(message: Message): Entry[] {
  const lines = linesOf(message);
  const entries = splitMerged(lines).map((part, index) => entryOf(message, part, index === 0));
  const { rolls } = message;
  // Some forums print all of a post's dice above it, three to each footer.
  const above = entries[0]?.rolls.length === rolls.length && rolls.length === entries.length * 3;
  return above ? entries.map((entry, index) => ({ ...entry, rolls: rolls.slice(index * 3, index * 3 + 3) })) : entries;
}

/** Whether it has a fight's dice, rolled or not. A lone d10 could as well be a search or a healing roll. */
export function rollsToFight(entry: Entry): boolean {
  const dice = [
    ...entry.rolls,
    ...entry.forged,
    ...entry.unread.map(({ label, asked }) => ({ label, sides: asked?.sides })),
  ];
  if (dice.length > 0 && (entry.round !== undefined || entry.labelled) && entry.sides !== undefined) return true;
  const pools = dice.filter(({ sides }) => sides === 20);
  const labelled = dice.some(
    ({ label, sides }) => labelOf(label) !== undefined && (sides === 20 || labelOf(label) === "escape"),
  );
  return (
    labelled ||
    pools.length >= 2 ||
    (entry.round !== undefined && dice.some(({ sides }) => sides === 10 || sides === 20))
  );
}

/** Whether it has a fight's stats, which make it a fight post even with no dice. */
export function hasFooter({ sides, types, round, rounds, labelled }: Entry): boolean {
  return (
    [sides, types, round, rounds, labelled].filter((part) => part !== undefined).length >= 2 &&
    (sides ?? types ?? labelled) !== undefined
  );
}
