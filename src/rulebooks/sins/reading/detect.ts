import type { Sighting } from "../../../referee/reading.ts";
import type { Post } from "../../../transcripts/post.ts";
import { declarationsIn } from "./declared.ts";
import { figuresIn } from "./figures.ts";
import { guessesIn } from "./guesses.ts";
import { facesOf, type Match, rollsTurn } from "./match.ts";
import { type Seating, seatFighters } from "./seating.ts";

/** How many posts after a roll, and before one, are taken to be about it. */
const POSTS_AFTER = 100;
const POSTS_BEFORE = 10;
/** How many posts are read to tell whose dice these are. */
const SAMPLE = 12;
const MOST_ACTIONS = 3;

export function detect(posts: readonly Post[]): Match[] {
  const seatings = seatFighters(posts);
  const taken = new Set(seatings.flatMap(({ d100s, turns }) => [...d100s, ...turns]));
  return seatings.map((seating) => matchOf(posts, seating, taken));
}

function matchOf(posts: readonly Post[], seating: Seating, taken: ReadonlySet<number>): Match {
  const { fighters, leadFrom, d100s, turns } = seating;
  const first = d100s[0] ?? turns[0] ?? 0;
  const leadIn = posts.slice(leadFrom, first);
  const rolls = d100s.map((index) => posts[index] as Post);
  const body = [...d100s, ...turns].flatMap((index, order, all) => {
    const after = postsAfter(posts, index, all[order + 1], taken);
    const own = after.filter(
      (post) => post.rolls.length === 0 || isMisrolled(post, after, fighters, order + 1 < all.length),
    );
    return order < d100s.length ? own : [posts[index] as Post, ...own];
  });
  const referee = refereeOf(rolls, body, fighters);
  const takesPart = ({ author }: Post): boolean => author === referee || fighters.includes(author);
  const preamble = leadIn.slice(leadIn.findLastIndex((post) => post.rolls.length > 0) + 1).filter(takesPart);
  // After an earlier match, the referee's first posts are still that match's.
  const opens = leadIn.some(rollsTurn) ? preamble.findIndex(({ author }) => author !== referee) : 0;
  const inMatch = [
    ...preamble.slice(opens < 0 ? preamble.length : opens),
    ...rolls,
    ...body.filter((post) => takesPart(post) || post.rolls.length > 0),
  ];
  const match = { posts: inMatch, fighters, referee, leadIn, d100s: rolls, body };
  return { ...match, sureness: surenessOf(match, seating) };
}

/** The posts up to the next roll of any match, and those just before this match's next. */
function postsAfter(
  posts: readonly Post[],
  roll: number,
  next: number | undefined,
  taken: ReadonlySet<number>,
): Post[] {
  let end = roll + 1;
  while (end < posts.length && end <= roll + POSTS_AFTER && !taken.has(end)) end++;
  if (next === undefined) return posts.slice(roll + 1, end);
  let resumed = next;
  while (resumed > Math.max(end, next - POSTS_BEFORE) && !taken.has(resumed - 1)) resumed--;
  return [...posts.slice(roll + 1, end), ...posts.slice(resumed, next)];
}

/** Other dice are a fighter's mistake when they stand alone among the turns. More of them are some other game. */
function isMisrolled(post: Post, among: readonly Post[], fighters: readonly string[], goesOn: boolean): boolean {
  if (!fighters.includes(post.author) || among.filter(({ rolls }) => rolls.length > 0).length > 2) return false;
  return goesOn || declarationsIn(post.text).length > 0;
}

/** Whoever rolled the d100, or else whoever most often gives the standings. */
function refereeOf(d100s: readonly Post[], body: readonly Post[], fighters: readonly string[]): string | undefined {
  const isOutsider = ({ author }: Post): boolean => author !== "" && !fighters.includes(author);
  const roller = d100s.find(isOutsider);
  if (roller !== undefined) return roller.author;
  const announcers = body
    .slice(0, SAMPLE * 3)
    .filter(
      (post) => isOutsider(post) && /[hm]p\b/i.test(post.text) && figuresIn(post.text, fighters).announced.length > 0,
    )
    .map(({ author }) => author);
  const times = (name: string): number => announcers.filter((each) => each === name).length;
  return announcers.toSorted((a, b) => times(b) - times(a))[0];
}

function surenessOf(match: Omit<Match, "sureness">, { guesses, turns }: Seating): Sighting["sureness"] {
  const { leadIn, d100s, body, referee, fighters } = match;
  if (turns.length === 0) {
    const askedFor = [...leadIn, ...d100s].some(({ text }) => /\bguess/i.test(text));
    const numbered = leadIn.filter(({ author, text }) => fighters.includes(author) && guessesIn(text).sure);
    return guesses === 2 && askedFor && numbered.every(({ rolls }) => rolls.length === 0) ? "shaped" : "possible";
  }
  const sample = body.slice(0, SAMPLE);
  const rolled = sample.filter(({ rolls }) => rolls.length > 0);
  const fitting = rolled.filter((post) => rollsTurn(post) && facesOf(post).length <= MOST_ACTIONS);
  if (fitting.length * 2 < rolled.length) return "possible";
  if (guesses === 2) return "named";
  const judged = sample.some(
    ({ author, text }) => author === referee && /\bmp\b|\dmp/i.test(text) && /hp\b/i.test(text),
  );
  const declared = sample.filter(
    ({ author, text }) => fighters.includes(author) && declarationsIn(text).flat().length > 1,
  );
  if (judged || declared.length > 1) return "named";
  return d100s.length > 0 && referee !== undefined && turns.length > 1 ? "shaped" : "possible";
}
