import type { Post } from "../../../transcripts/post.ts";
import { guessesIn } from "./guesses.ts";
import { rollsD100, rollsTurn } from "./match.ts";

/** A match while it is being found. Its posts are given by their places in the thread. */
export interface Seating {
  fighters: [string, string];
  leadFrom: number;
  d100s: number[];
  turns: number[];
  /** How many of the fighters plainly guessed. */
  guesses: number;
}

const LONGEST_LEAD_IN = 40;
const TURNS_AHEAD = 6;

interface Thread {
  posts: readonly Post[];
  seatings: Seating[];
  /** Each fighter's latest match. */
  seats: Map<string, Seating>;
  /** The match that last had dice rolled in it. */
  current?: Seating;
}

/** Shares a thread's d100s and d10s out among its matches, which may be on hold while others are fought. */
export function seatFighters(posts: readonly Post[]): Seating[] {
  const rolled: number[] = [];
  for (let index = 0; index < posts.length; index++) {
    const post = posts[index] as Post;
    if (post.rolls.length > 0 && (rollsTurn(post) || rollsD100(post))) rolled.push(index);
  }
  const thread: Thread = { posts, seatings: [], seats: new Map() };
  for (const [order, index] of rolled.entries()) {
    const ahead = rolled.slice(order + 1, order + 1 + TURNS_AHEAD).map((each) => posts[each] as Post);
    if (rollsD100(posts[index] as Post)) takeD100(thread, index, ahead);
    else takeTurn(thread, index, ahead);
  }
  return thread.seatings;
}

function open(thread: Thread, seating: Seating): Seating {
  thread.seatings.push(seating);
  for (const name of seating.fighters) thread.seats.set(name, seating);
  thread.current = seating;
  return seating;
}

function takeD100(thread: Thread, index: number, ahead: readonly Post[]): void {
  const { posts, current, seatings } = thread;
  const leadFrom = Math.max(index - LONGEST_LEAD_IN, (seatings.at(-1)?.d100s.at(-1) ?? -1) + 1);
  const leadIn = posts.slice(leadFrom, index + 1);
  const guessed = guessersIn(leadIn);
  const roller = posts[index]?.author;
  const rollers = ahead.filter(rollsTurn).map(({ author }) => author);
  if (!rollers.includes(roller ?? "")) guessed.delete(roller ?? "");
  const newcomers = [...guessed].filter(([name, sure]) => sure && !current?.fighters.includes(name));
  if (current?.turns.length === 0 && index - leadFrom < LONGEST_LEAD_IN && newcomers.length < 2) {
    current.d100s.push(index);
    return;
  }
  const [one, other] = likeliestFighters(thread, guessed, rollers);
  if (one === undefined || other === undefined) return;
  const guesses = [one, other].filter((name) => guessed.get(name)).length;
  const seated = thread.seats.get(one);
  const lastTurn = leadIn.findLastIndex(rollsTurn);
  const since = leadIn.slice(lastTurn + 1);
  const calledFor = since.some(({ author, text }) => author === roller && /(?<!\bI )\bguess\b/i.test(text));
  const refereeStarts = guesses > 0 && calledFor && roller !== one && roller !== other;
  const rematch = refereeStarts || since.some(({ text }) => /\brematch\b|\bsudden death\b/i.test(text));
  // A d100 that nobody guessed at does not cut a match in two.
  if (seated !== undefined && seated === thread.seats.get(other) && guesses < 2 && !rematch) return;
  const spoke = (name: string): number => leadIn.findLastIndex(({ author }) => author === name);
  const fighters: [string, string] = spoke(one) <= spoke(other) ? [one, other] : [other, one];
  open(thread, { fighters, leadFrom, d100s: [index], turns: [], guesses });
}

/** Who has posted since their last turn, and whether they plainly guessed. */
function guessersIn(leadIn: readonly Post[]): Map<string, boolean> {
  const guessed = new Map<string, boolean>();
  for (const post of leadIn) {
    if (rollsTurn(post)) guessed.delete(post.author);
    else if (post.text !== "") guessed.set(post.author, guessed.get(post.author) || guessesIn(post.text).sure);
  }
  return guessed;
}

/** Best is to have guessed and then rolled. An observer may do either, and so may a fighter of another match. */
function likeliestFighters({ seats }: Thread, guessed: ReadonlyMap<string, boolean>, rollers: string[]): string[] {
  const weight = (name: string): number => {
    const turns = Math.min(3, rollers.filter((each) => each === name).length);
    const joinsIn = turns > 0 && (guessed.get(name) || (guessed.has(name) && !seats.has(name)));
    return turns + (guessed.get(name) ? 4 : 0) + (joinsIn ? 10 : 0);
  };
  const names = [...new Set([...rollers, ...[...guessed.keys()].reverse()])].filter(
    (name) => name !== "" && weight(name) > 0,
  );
  return names.toSorted((a, b) => weight(b) - weight(a));
}

function takeTurn(thread: Thread, index: number, ahead: readonly Post[]): void {
  const { author } = thread.posts[index] as Post;
  const nextD100 = ahead.findIndex(rollsD100);
  const rollers = ahead.slice(0, nextD100 < 0 ? undefined : nextD100).map((post) => post.author);
  const other = rollers.find((name) => name !== author && name !== "");
  let seating = author === "" ? thread.current : thread.seats.get(author);
  if (author !== "" && other !== undefined && !seating?.fighters.includes(other)) {
    const strangers = seating === undefined && !thread.seats.has(other);
    const trading =
      rollers.length >= 3 && rollers.slice(0, 5).every((name, at) => name === (at % 2 === 0 ? other : author));
    if (strangers || trading) {
      const leadFrom = Math.max(index - LONGEST_LEAD_IN, (thread.current?.turns.at(-1) ?? -1) + 1);
      seating = open(thread, { fighters: [author, other], leadFrom, d100s: [], turns: [], guesses: 0 });
    }
  }
  if (seating === undefined) return;
  seating.turns.push(index);
  thread.current = seating;
}
