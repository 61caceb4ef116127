import type { Place } from "../../../basics/refusal.ts";
import { sum } from "../../../dice/source.ts";
import { type Post, placeOf, type Roll, type UnreadRoll } from "../../../transcripts/post.ts";
import { type Footer, type FooterLine, isOutOfCharacter, readFooterLine, wordsIn } from "./footer.ts";
import type { Message } from "./messages.ts";
import { labelOf } from "./spellings.ts";

/** A post, or one of the posts that a forum merged into one. */
export interface Entry extends Footer, Pick<Message, "posts" | "rolls" | "unread" | "forged" | "gaps"> {
  author: string;
  at: number | undefined;
  place: Place;
  /** The lines that are no part of the footer. */
  prose: string[];
  words: number;
  /** Words that may or may not be the story's: asides to the other player, and lines on the footer's edge. */
  doubtfulWords: number;
}

interface Line extends Pick<Message, "rolls" | "unread" | "forged"> {
  text: string;
  footer: FooterLine | undefined;
}

const MOST_WORDS_BETWEEN = 8;
/** A footer that follows the story on the same line starts at "@Name vs". */
const INLINE_FOOTER = /(?<=[.!?"”]) (?=@[^@.!?]{1,60}(?:@[^@.!?]{1,60}){0,2} vs?\.? @)/i;

function linesOf(message: Message): Line[] {
  const texts = message.text.split("\n").flatMap((text) => (text.includes("@") ? text.split(INLINE_FOOTER) : [text]));
  const lines = texts.map((text): Line => ({ text, footer: readFooterLine(text), rolls: [], unread: [], forged: [] }));
  for (const kind of ["rolls", "unread", "forged"] as const) {
    let index = 0;
    let end = texts[0]?.length ?? 0;
    for (const roll of message[kind]) {
      while (roll.offset > end && index + 1 < texts.length) end += 1 + (texts[++index]?.length ?? 0);
      lines[index]?.[kind].push(roll as Roll & UnreadRoll);
    }
  }
  return lines.filter((line) => wordsIn(line.text) > 0 || hasDice(line));
}

export function hasDice({ rolls, unread, forged }: Pick<Message, "rolls" | "unread" | "forged">): boolean {
  return rolls.length + unread.length + forged.length > 0;
}

/** Where a forum prints the dice above the post, they hang on the story's first line, whatever it says. */
function labelsDice(line: Line): boolean {
  return hasDice(line) && (line.footer?.sides ?? line.footer?.types) === undefined;
}

/** Keeps only the footer lines that stand in a block with a sure line or with dice. */
function markFooters(lines: readonly Line[]): void {
  for (const [index, line] of lines.entries()) {
    const between = lines[index - 1]?.footer !== undefined && lines[index + 1]?.footer !== undefined;
    const stakes =
      between &&
      wordsIn(line.text) <= MOST_WORDS_BETWEEN &&
      !isOutOfCharacter(line.text) &&
      !/[.!?"”]$/.test(line.text);
    if (stakes) line.footer ??= { fit: "likely" };
  }
  let block: Line[] = [];
  for (const line of [...lines, undefined]) {
    if (line?.footer !== undefined) {
      block.push(line);
      continue;
    }
    const namesAndType = block.some(({ footer }) => footer?.sides) && block.some(({ footer }) => footer?.types);
    const holds = namesAndType || block.some((each) => each.footer?.fit === "sure" || labelsDice(each));
    if (!holds) for (const each of block) each.footer = undefined;
    block = [];
  }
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
    const before = lines[index - 1];
    if (line.footer === undefined && (before?.footer !== undefined || (before && hasDice(before)))) storyFrom = index;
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

function wordCounts(lines: readonly Line[]): Pick<Entry, "words" | "doubtfulWords"> {
  const story = lines.filter(({ footer, text }) => footer === undefined && !isOutOfCharacter(text));
  const doubtful = lines.filter(({ footer, text }, index) => {
    if (footer === undefined) return isOutOfCharacter(text);
    // A story can end on "It was lion vs lion.", and a wrapped one on a word such as "luck".
    const storyLike = text.endsWith(".") || (footer.sides === undefined && /^\p{Ll}/u.test(text));
    return footer.fit === "likely" && lines[index - 1]?.footer === undefined && storyLike;
  });
  const joinedByDashes = sum(story.map(({ text }) => text.match(/\p{L}(?:—|--|…|\.\.\.)(?=\p{L})/gu)?.length ?? 0));
  const count = (some: Line[]): number => sum(some.map(({ text }) => wordsIn(text)));
  return { words: count(story), doubtfulWords: count(doubtful) + joinedByDashes };
}

function entryOf(message: Message, lines: readonly Line[], first: boolean): Entry {
  const { posts, gaps } = message;
  const said = <Key extends keyof Footer>(key: Key): FooterLine[Key] | undefined =>
    lines.findLast(({ footer }) => footer?.[key] !== undefined)?.footer?.[key];
  const rolls = lines.flatMap((line) => line.rolls);
  const post: Post = posts[0];
  return {
    posts,
    gaps,
    rolls,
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
  markFooters(lines);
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
