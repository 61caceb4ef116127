import { HOUR } from "../../../basics/calendar.ts";
import type { Context, Sighting } from "../../../referee/reading.ts";
import type { Post } from "../../../transcripts/post.ts";
import { calledIn } from "./called.ts";
import type { Lineup } from "./lineup.ts";
import { type Manual, mayRoll } from "./manual.ts";
import { cuesOf, runsOf } from "./runs.ts";
import { lineupShown } from "./shown.ts";
import { tryOut } from "./trial.ts";
import type { Course } from "./walk.ts";
import { namedBy, wordsOf } from "./words.ts";

export interface Bout extends Sighting {
  /** In the order in which they first act. */
  fighters: string[];
  /** Others who act while it goes on, and may be in it. */
  doubtful: string[];
}

/** How far back a fight's opening talk is looked for, and how far on at first for its end. */
const PREAMBLE = 12;
const FIRST_LOOK = 400;
const A_NEW_FIGHT =
  /\b(?:rematch|(?:new|next|another|second|third) (?:fight|duel|spar|match|bout|go|round)|(?:go|fight|duel) again|one more|best of|initiative)\b/i;

export function courseOf(
  manual: Manual,
  posts: readonly Post[],
  fighters: readonly string[],
  { transcript }: Context,
): Course {
  return { manual, posts, runs: runsOf(posts, fighters, manual), forum: transcript.medium === "forum" };
}

export function detect(manual: Manual, posts: readonly Post[], context: Context): Bout[] {
  const posted = boutsIn(manual, posts, context);
  if (manual.order !== "secret" || [...manual.signs.values()].some(({ dice }) => dice.length > 0)) return posted;
  // A caller's account is taken over the fighters' own only where it has more of their moves.
  const calls = calledIn(manual, posts);
  const callers = new Set(posts.filter((post) => calledIn(manual, [post]).length > 0).map(({ author }) => author));
  const named = new Set(calls.map(({ author }) => author));
  const own = actsIn(manual, posts).filter(({ author }) => named.has(author) || !callers.has(author));
  return calls.length > own.length ? boutsIn(manual, calls, context) : posted;
}

/** Each fight runs from its first step until the rules end it. */
function boutsIn(manual: Manual, posts: readonly Post[], context: Context): Bout[] {
  const acts = new Set(actsIn(manual, posts));
  const bouts: Bout[] = [];
  for (const [at, post] of posts.entries()) {
    if (!acts.has(post)) continue;
    const taken = new Set(
      bouts.slice(-4).flatMap((bout) => bout.posts.filter(({ author }) => bout.fighters.includes(author))),
    );
    const ahead = (many: number): Post[] => posts.slice(at, at + many).filter((each) => !taken.has(each));
    const before = posts.slice(Math.max(0, at - PREAMBLE), at);
    const first = ahead(FIRST_LOOK);
    const cast = castOf(
      manual,
      first.filter((each) => acts.has(each)),
      [...before, ...first.slice(0, 100)],
      context,
    );
    if (cast.fighters.length < 2 || !cast.fighters.includes(post.author)) continue;
    const fought = (each: Post): boolean =>
      taken.has(each) && (each.rolls.length > 0 || cuesOf(each, cast.fighters, manual).length > 0);
    const opening = before.slice(before.findLastIndex(fought) + 1).filter(({ rolls }) => rolls.length === 0);
    let own: Post[] = [];
    // A room's log may hold hundreds of fights, so each is looked for no further on than it reaches.
    for (let many = FIRST_LOOK; ; many *= 4) {
      own = untilItEnds(manual, opening, together(ahead(many), cast.fighters, acts), cast.fighters, context);
      if (at + many >= posts.length || posts.indexOf(own.at(-1) as Post, at) < at + many / 2) break;
    }
    const inIt = (name: string): boolean => own.some((each) => each.author === name && acts.has(each));
    const doubtful = cast.doubtful.filter(inIt);
    for (const each of own) if ([...cast.fighters, ...doubtful].includes(each.author)) acts.delete(each);
    acts.delete(post);
    bouts.push({ posts: own, sureness: "named", fighters: cast.fighters, doubtful });
  }
  return bouts;
}

/** The posts that could be a step. Where a fighter's actions roll dice, someone who never rolls is only talking. */
function actsIn(manual: Manual, posts: readonly Post[]): Post[] {
  const signs = [...manual.signs.values()];
  const fits = (sides: number): boolean => signs.some((sign) => mayRoll(sign, sides));
  const readable = posts.some(({ rolls }) => rolls.length > 0);
  const rolls = ({ rolls, unread = [] }: Post): boolean =>
    rolls.some(({ sides }) => fits(sides)) ||
    (readable && unread.some(({ cause, asked }) => cause === "unreadable" && (!asked || fits(asked.sides))));
  const authors = [...new Set(posts.map(({ author }) => author))].filter((author) => author !== "");
  const rollers = new Set(posts.filter(rolls).map(({ author }) => author));
  const { diceless } = manual;
  const few = authors.length <= 50 ? authors : [];
  const marks = (post: Post): boolean => {
    const cues = cuesOf(post, few, manual).filter(({ steps }) =>
      steps.some((step) => manual.signs.get(step)?.kind !== "routine"),
    );
    // Whoever calls a fight names both fighters and their moves.
    const named = new Set(
      wordsOf(post.text)
        .flatMap((word) => namedBy(word, few))
        .filter((name) => name !== post.author),
    );
    return cues.length > 0 && (rollers.has(post.author) || named.size < 2);
  };
  const first = posts.findIndex(rolls);
  const faced = new Set(
    diceless ? posts.filter(rolls).flatMap(({ text }) => wordsOf(text).flatMap((word) => namedBy(word, few))) : [],
  );
  const mayMark = ({ author }: Post, at: number): boolean =>
    rollers.has(author) ? diceless || at >= first - 2 : diceless && (rollers.size < 2 || faced.has(author));
  return posts.filter((post, at) => post.author !== "" && (rolls(post) || (mayMark(post, at) && marks(post))));
}

/** Those who act in the first rounds. Someone who acts once, or is one too many for the rules, is doubtful. */
function castOf(
  manual: Manual,
  acts: readonly Post[],
  talk: readonly Post[],
  context: Context,
): Pick<Bout, "fighters" | "doubtful"> {
  const { mostFighters } = manual;
  const turns = acts.map(({ author }) => author).filter((author, at, all) => author !== all[at - 1]);
  const count = (name: string, among = turns): number => among.filter((each) => each === name).length;
  const third = turns.slice(0, 400).findIndex((name, at) => count(name, turns.slice(0, at)) === 2);
  const early = [...new Set(third < 0 ? turns : turns.slice(0, third))].slice(0, 100);
  if (early.length <= 2) return { fighters: early, doubtful: [] };
  const links = talk.flatMap(({ author, text }) => {
    const named = early.includes(author) ? wordsOf(text).flatMap((word) => namedBy(word, early)) : [];
    return named.flatMap((name) => (name === author ? [] : [[author, name]]));
  });
  // Where those who speak to each other fall into separate groups, each group has a fight of its own.
  const circle = new Set(early.slice(0, 1));
  for (const _ of early)
    for (const link of links) if (link.some((name) => circle.has(name))) for (const name of link) circle.add(name);
  const apart = early.every((name) => circle.has(name) || links.some((link) => link.includes(name)));
  const tooMany = early.length > mostFighters;
  if (tooMany && apart && circle.size > 1 && circle.size <= mostFighters)
    return { fighters: early.filter((name) => circle.has(name)), doubtful: [] };
  const named = (name: string): number => links.filter(([, to]) => to === name).length;
  const strikes = (post: Post): boolean =>
    cuesOf(post, early, manual).some(
      ({ steps, noun }) => !noun && manual.signs.get(steps[0] as string)?.aims === "enemy",
    ) && wordsOf(post.text).some((word) => namedBy(word, early).some((name) => name !== post.author));
  const weight = (name: string): number =>
    Math.min(3, count(name)) +
    Number(talk.some((post) => post.author === name && strikes(post))) +
    Math.min(2, named(name)) +
    (context.sheet(name) === undefined ? 0 : 1);
  const likeliest = early.toSorted((a, b) => weight(b) - weight(a));
  const sure = likeliest.filter((name, at) => at < 2 || (at < mostFighters && weight(name) > 1));
  return {
    fighters: early.filter((name) => sure.includes(name)),
    doubtful: early.filter((name) => !sure.includes(name)),
  };
}

/** The posts for as long as two of the fighters are still at it, and the one who is left has not turned to someone else. */
function together(posts: readonly Post[], fighters: readonly string[], acts: ReadonlySet<Post>): Post[] {
  const lasts = fighters
    .map((name) => posts.findLastIndex((post) => post.author === name && acts.has(post)))
    .sort((a, b) => b - a);
  const stranger = posts.findIndex(
    (post, at) => at > (lasts[1] ?? 0) && acts.has(post) && !fighters.includes(post.author),
  );
  const again =
    posts.slice(stranger).filter((post) => acts.has(post) && post.author === posts[stranger]?.author).length > 1;
  return posts.slice(0, stranger >= 0 && again ? stranger : (lasts[0] ?? 0) + 1 + PREAMBLE);
}

/** Cuts the posts where a new fight follows the end of this one. Play that merely goes on stays, to be asked about. */
function untilItEnds(
  manual: Manual,
  opening: readonly Post[],
  ahead: readonly Post[],
  fighters: readonly string[],
  context: Context,
): Post[] {
  const posts = [...opening, ...ahead];
  const course = courseOf(manual, posts, fighters, context);
  const lineup = lineupShown(course, fighters, context);
  const { rest = [], last } = tryOut(course, lineup) ?? {};
  const next = rest.find(({ throws }) => throws.length > 0) ?? rest[0];
  if (next === undefined) return posts;
  const [from, to] = [posts.indexOf(last as Post), posts.indexOf(next.posts.at(-1)?.post as Post)];
  const paused = !course.forum && (posts[to]?.at ?? 0) - (last?.at ?? Infinity) > HOUR / 2;
  const called = posts
    .slice(from + 1, to + 1)
    .some(({ text, rolls }) => A_NEW_FIGHT.test([text, ...rolls.map(({ label }) => label)].join(" ")));
  const newcomer = posts
    .slice(from + 1, to + 3)
    .some(({ author, rolls }) => rolls.length > 0 && !fighters.includes(author));
  const anew = paused || called || newcomer || standsAlone(manual, posts.slice(from + 1), lineup, context);
  return from >= opening.length && anew ? posts.slice(0, from + 1) : posts;
}

/** Whether the posts after an end are a whole fight. With assumed sheets they could be the rest of this one, unless they start afresh. */
function standsAlone(manual: Manual, posts: readonly Post[], { fighters, blanks }: Lineup, context: Context): boolean {
  if (blanks.length > 0 && !manual.signs.has("initiative")) return false;
  const names = fighters.map(({ name }) => name);
  const inOrder = [
    ...new Set([
      ...runsOf(posts, names, manual)
        .filter(({ throws }) => throws.length > 0)
        .map(({ by }) => by),
      ...names,
    ]),
  ];
  const course = courseOf(manual, posts, inOrder, context);
  const trial = tryOut(course, lineupShown(course, inOrder, context));
  return trial?.result !== undefined && trial.faults === 0;
}
