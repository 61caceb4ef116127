/** Sorts a room's rolls into runs, one for each fight. It reads text only where the rolls leave it open. */
import type { Post, Roll } from "../../../transcripts/post.ts";
import { castNear, startsAfresh } from "./surroundings.ts";
import { isHeading } from "./terms.ts";

/** The rolls of one fight, as indexes into the posts. */
export interface Run {
  rolls: number[];
  rollers: Set<string>;
  /** The die that it opens with. */
  initiative: number | undefined;
  /** The index of its latest attack. */
  last: number;
}

/** No smaller die can hit. */
const SMALLEST_ATTACK_DIE = 15;
/** Rolls with no initiative, by new people, this many messages apart are not one fight. */
const LONGEST_LULL = 80;
/** No fight is larger. */
const MOST_ROLLERS = 100;

export function isInitiative({ faces, sides }: Roll): boolean {
  return faces.length === 1 && (sides === 6 || sides === 100);
}

export function isAttack(roll: Roll): boolean {
  return roll.sides >= SMALLEST_ATTACK_DIE && !isInitiative(roll);
}

/** Other games' rolls: with a modifier, with dice dropped, or d20 pools with a forum game's labels. */
function isForeign({ modifier, kept, label, faces }: Roll): boolean {
  return (
    modifier !== 0 || kept !== undefined || faces.length === 0 || /^\W*(?:hits?|dodges?|luck)\b/i.test(label ?? "")
  );
}

export function findRuns(posts: readonly Post[]): Run[] {
  const room = new Room(posts);
  for (let at = 0; at < posts.length; at++) {
    const post = posts[at] as Post;
    if (post.rolls.length > 0 && post.author !== "" && !post.rolls.some(isForeign)) room.take(at, post);
  }
  return room.close();
}

class Room {
  private readonly posts: readonly Post[];
  private readonly runs: Run[] = [];
  private readonly runOf = new Map<string, Run>();
  /** Each roller's small rolls since their last attack. What follows shows whether they were initiative. */
  private readonly waiting = new Map<string, number[]>();
  private latest: Run | undefined;
  private loose: Run | undefined;

  constructor(posts: readonly Post[]) {
    this.posts = posts;
  }

  take(at: number, { author, rolls }: Post): void {
    if (!rolls.some(isAttack) && !this.endsSplit(at, author)) {
      const own = this.waiting.get(author) ?? [];
      own.push(at);
      // The latest rollers stay last.
      this.waiting.delete(author);
      this.waiting.set(author, own);
      const [oldest = author] = this.waiting.keys();
      if (this.waiting.size > MOST_ROLLERS) this.settle(oldest, this.runOf.get(oldest));
      return;
    }
    const run = this.openedBy(author, at) ?? this.goingOn(author, at) ?? this.joinedBy(author, at);
    this.seat(author, run);
    run.rolls.push(at);
    run.last = at;
    this.latest = run;
  }

  close(): Run[] {
    const last = [...this.waiting.keys()].at(-1);
    if (last !== undefined) this.openedBy(last, this.posts.length - 1);
    for (const name of [...this.waiting.keys()]) this.settle(name, this.runOf.get(name));
    for (const { rolls } of this.runs) rolls.sort((a, b) => a - b);
    return this.runs;
  }

  /** One d100 straight after the roller's own d100s is the last part of a split attack. */
  private endsSplit(at: number, author: string): boolean {
    const last = this.runOf.get(author)?.last ?? -1;
    const before = this.posts[last];
    const [roll, earlier] = [this.posts[at]?.rolls[0], before?.rolls[0]];
    return at - last <= 3 && before?.author === author && roll?.sides === 100 && earlier?.sides === 100;
  }

  private initiativeOf(name: string): number | undefined {
    const rolls = (this.waiting.get(name) ?? []).flatMap((at) => this.posts[at]?.rolls ?? []);
    return rolls.findLast(isInitiative)?.sides;
  }

  /** A new run, if this roller and someone else have rolled initiative since they last attacked. */
  private openedBy(author: string, at: number): Run | undefined {
    const sides = this.initiativeOf(author);
    if (sides === undefined) return undefined;
    const crowd = this.crowdOf(author, sides);
    const cast = (sides === 6 && crowd.length > 2 && castNear(this.posts, at, author, crowd)) || crowd;
    const old = this.runOf.get(author);
    const isRival = (name: string): boolean =>
      name !== author && (old === undefined || old.rollers.has(name) || this.attacksSoon(name, at));
    if (!cast.some(isRival)) return undefined;
    const run = this.open(sides, at);
    const from = this.lastCall(cast, at);
    for (const name of cast) {
      const own = this.waiting.get(name) ?? [];
      this.waiting.set(
        name,
        own.filter((index) => index > from),
      );
      this.seat(name, run);
    }
    return run;
  }

  /** Those who have rolled this die, without any whose roll came long before the others'. */
  private crowdOf(author: string, sides: number): string[] {
    const rolledAt = (name: string): number => this.waiting.get(name)?.at(-1) ?? 0;
    const all = [...this.waiting.keys()].filter((name) => this.initiativeOf(name) === sides);
    const recent = all.filter((name) => rolledAt(author) - rolledAt(name) <= LONGEST_LULL);
    return recent.length > 1 ? recent : all;
  }

  /** Where initiative was last called for, if everyone rolled it after that. Earlier small rolls were idle ones. */
  private lastCall(cast: readonly string[], at: number): number {
    const lasts = cast.map((name) => this.waiting.get(name)?.at(-1) ?? at).filter((last) => last > at - LONGEST_LULL);
    const allAfter = lasts.reduce((least, last) => Math.min(least, last), at);
    for (let back = allAfter; back >= Math.max(0, allAfter - LONGEST_LULL); back--) {
      const text = this.posts[back]?.text ?? "";
      if (lasts.length > 1 && (isHeading(text) || /\broll (?:for |your )?init/i.test(text))) return back;
    }
    return -1;
  }

  private attacksSoon(name: string, at: number): boolean {
    const soon = this.posts.slice(at, at + LONGEST_LULL);
    return soon.some(({ author, rolls }) => author === name && rolls.some(isAttack));
  }

  private goingOn(author: string, at: number): Run | undefined {
    const run = this.runOf.get(author);
    if (run === undefined || !startsAfresh(this.posts, run.last, at, author)) return run;
    for (const name of run.rollers) if (this.runOf.get(name) === run) this.runOf.delete(name);
    if (this.loose === run) this.loose = undefined;
    if (this.latest === run) this.latest = undefined;
    return undefined;
  }

  /** Someone new belongs to the fight whose score lists them, or else with others who rolled no initiative. */
  private joinedBy(author: string, at: number): Run {
    const { latest, loose } = this;
    const listedWith = (run: Run): boolean | undefined => {
      const cast = castNear(this.posts, at, author, [...run.rollers, author]);
      return cast && cast.length > 1;
    };
    if (latest !== undefined && at - latest.last <= LONGEST_LULL && listedWith(latest)) return latest;
    const isOpen = loose !== undefined && at - loose.last <= LONGEST_LULL && loose.rollers.size < MOST_ROLLERS;
    if (isOpen && listedWith(loose) !== false) return loose;
    this.loose = this.open(undefined, at);
    return this.loose;
  }

  private open(initiative: number | undefined, at: number): Run {
    const run = { rolls: [], rollers: new Set<string>(), initiative, last: at };
    this.runs.push(run);
    return run;
  }

  private seat(name: string, run: Run): void {
    this.settle(name, run);
    run.rollers.add(name);
    this.runOf.set(name, run);
  }

  private settle(name: string, run: Run | undefined): void {
    for (const at of this.waiting.get(name) ?? []) run?.rolls.push(at);
    this.waiting.delete(name);
  }
}
