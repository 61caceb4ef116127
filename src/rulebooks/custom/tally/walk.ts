import { Refusal } from "../../../basics/refusal.ts";
import type { Fight } from "../../../referee/fight.ts";
import type { Offer } from "../../../referee/offer.ts";
import type { Reading } from "../../../referee/reading.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import { type Added, wrongBonus } from "./bonuses.ts";
import { chooseWay } from "./choice.ts";
import { doubtBorrowedDice, doubtSortedDice } from "./doubts.ts";
import { type Fault, leftBy, lostTurn } from "./leavings.ts";
import type { Manual } from "./manual.ts";
import { awaitedAt, type Move, offersAt, tryStep } from "./moves.ts";
import type { Cue, Run, Throw } from "./runs.ts";
import { facesLeft, type Reach, type Spent } from "./tray.ts";
import { type Scene, Search, strayIn, type Way } from "./ways.ts";

export type Reader = Pick<Reading, "choose" | "finding" | "note">;

export interface Course {
  manual: Manual;
  runs: readonly Run[];
  posts: readonly Post[];
  /** Posts come one for a turn, so one with no marker is not mere chatter. */
  forum: boolean;
}

/** How many runs on the dice of one step may lie, as when a tie is rolled again and again. */
const MOST_EXCHANGES = 10;

/** Takes a fight through the runs of its transcript. */
export class Walk {
  /** The runs that came after the end. */
  rest: readonly Run[] = [];
  /** The last post that a step came from. */
  last: Post | undefined;
  /** Each fighter's standing after each of their runs, for checking what they say of themselves. */
  readonly passed: { run: Run; before: unknown; after: unknown }[] = [];
  readonly added: Added[] = [];
  private readonly spent = new Map<Throw, number>();
  private readonly places: ReadonlyMap<Post | undefined, number>;
  /** Each fighter's last run that tried something and came to nothing. */
  private readonly attempts = new Map<string, Run>();
  /** Those of them whose try the rules turned down, rather than merely lacking its dice. */
  private readonly refused = new Set<string>();
  /** The post of each fighter's last step. */
  private readonly lastSteps = new Map<string, Post>();
  /** The last action of each fighter. */
  private readonly lastMoves = new Map<string, string>();
  private askedOfOrder = false;
  private readonly faults: Fault[] = [];
  private readonly course: Course;
  private readonly fight: Fight;
  private readonly reader: Reader;

  constructor(course: Course, fight: Fight, reader: Reader) {
    this.course = course;
    this.fight = fight;
    this.reader = reader;
    this.places = new Map(course.posts.map((post, place) => [post, place]));
  }

  toTheEnd(): this {
    const { runs, manual } = this.course;
    for (const [at, run] of runs.entries()) {
      this.takeForced((runs[at - 1] ?? run).posts.at(-1)?.post as Post);
      if (this.fight.ending !== undefined) {
        this.rest = [...this.rest, ...runs.slice(at).filter((each) => this.isLive(each))];
        break;
      }
      if (this.isLive(run)) this.read(this.withEarlierWords(run), at);
      else if (manual.order === "secret") doubtBorrowedDice(run, this.lastMoves.get(run.by), manual, this.reader);
    }
    const last = runs.at(-1)?.posts.at(-1)?.post;
    if (last !== undefined) this.takeForced(last);
    // Someone else's step may have come for a stray throw since.
    for (const { thrown, finding } of this.faults)
      if (thrown === undefined || facesLeft(this.spent, thrown) > 0) this.reader.finding(finding);
    return this;
  }

  private isLive({ throws, cues, posts }: Run): boolean {
    const unused = throws.some((thrown) => !this.spent.has(thrown));
    return (
      unused ||
      cues.some(({ beat }) => beat > (throws.at(-1)?.beat ?? -1)) ||
      posts.some(({ post }) => post.forged ?? post.unread)
    );
  }

  /** In a chat, another's words often come between a fighter's words and their roll. */
  private withEarlierWords(run: Run): Run {
    const earlier = this.attempts.get(run.by);
    if (
      earlier === undefined ||
      earlier.throws.length > 0 ||
      run.throws.length === 0 ||
      run.cues.some(({ beat }) => beat === 0)
    )
      return run;
    return { ...run, posts: [...earlier.posts, ...run.posts], cues: [...earlier.cues, ...run.cues] };
  }

  /** Steps that nobody has a say in, and so that nobody need post: a stunned fighter's pass. */
  private takeForced(post: Post): void {
    const { manual } = this.course;
    for (let left = 100; left > 0; left--) {
      const offers = offersAt(manual, this.fight.state);
      const sole = offers.find(
        (offer) =>
          (manual.signs.get(offer.do)?.kind ?? "routine") !== "action" &&
          !offer.fields?.length &&
          offers.every((other) => other === offer || other.by !== offer.by),
      );
      if (sole === undefined) return;
      const action = { ...sole.fixed, by: sole.by as string, do: sole.do, at: post.at };
      const move = tryStep(
        manual,
        { state: this.fight.state, spent: new Map() },
        action,
        { own: [], others: new Map() },
        post,
      );
      if (move instanceof Refusal) return;
      this.fight.observe(action, [], placeOf(post));
    }
  }

  private read(run: Run, at: number): void {
    const { manual } = this.course;
    this.settleAttempt(run);
    const before = this.fight.state;
    const fighters = this.fight.setup.fighters.map(({ name }) => name);
    const scene: Scene = {
      manual,
      fighters,
      run,
      reach: this.reachOf(run, at),
      showing: (name) => this.showing(name, at),
    };
    const search = new Search(scene);
    const way = chooseWay(scene, search.ways({ state: before, spent: this.spentWithin(scene.reach) }), this.reader);
    for (const move of way.moves) this.take(move, run);
    for (const [thrown, faces] of way.spent) this.spent.set(thrown, faces);
    this.passed.push({ run, before, after: this.fight.state });
    this.last = way.moves.length === 0 ? this.last : this.lastSteps.get(run.by);
    if (this.fight.ending === undefined) this.account(scene, way, search.refusal);
    else {
      const later = run.posts.slice(run.posts.findIndex(({ post }) => post === this.last) + 1);
      const throws = strayIn(scene, way).filter(({ post }) => later.some((each) => each.post === post));
      if (throws.length > 0) this.rest = [{ ...run, posts: later, throws }];
    }
  }

  /** Each step that is tried copies this, so it must not grow with the fight. */
  private spentWithin({ own, others, later }: Reach): Spent {
    const used = [own, ...others.values(), ...(later?.values() ?? [])]
      .flat()
      .filter((thrown) => this.spent.has(thrown));
    return new Map(used.map((thrown) => [thrown, this.spent.get(thrown) as number]));
  }

  private indexOf(post: Post | undefined): number {
    return this.places.get(post) ?? -1;
  }

  /** Where all move at once, a move after one that did not count may mend it, or be the next round's. */
  private settleAttempt({ by, posts: own, cues }: Run): void {
    const { manual, forum } = this.course;
    const [tried, post] = [this.attempts.get(by)?.posts.at(-1)?.post, own[0]?.post as Post];
    const overtaken = tried !== undefined && this.last !== undefined && this.indexOf(this.last) > this.indexOf(tried);
    if (!overtaken) return;
    const refused = this.refused.delete(by);
    // On a forum, a move with no roll is a whole post, and the next with a move of its own may be another.
    const marked = (some: readonly Cue[] = []): boolean => some.some(({ noun, firm }) => !noun && !firm);
    const unrolled = forum && manual.order === "together" && marked(cues) && marked(this.attempts.get(by)?.cues);
    if (!(refused || unrolled) || !awaitedAt(manual, this.fight.state).includes(by)) return;
    const ask = `${by}'s last move did not count. Is this one in its place, or for the next round?`;
    const choices = ["in its place", "for the next round"];
    if (this.reader.choose({ topic: "round", place: placeOf(post), ask, choices }) === choices[0]) return;
    if (!refused) this.reader.finding(lostTurn(by, tried));
    this.fight.observe({ by, do: "pass", at: tried.at }, [], placeOf(tried));
    this.attempts.delete(by);
  }

  private take(move: Move, run: Run): void {
    const { action, pools, post, throws, added } = move;
    const place = placeOf(post, throws[0]?.roll.line);
    const attempt = this.attempts.get(action.by);
    const { manual } = this.course;
    const reacting = ({ do: step }: Offer): boolean => manual.signs.get(step)?.kind === "reaction";
    if (action.do === "pass" && offersAt(manual, this.fight.state).some(reacting)) {
      const message = `${action.by} had to answer here, but no roll for that counts. The action lands unanswered.`;
      if (!this.refused.has(action.by))
        this.reader.finding({ code: "missing-roll", message, fighter: action.by, ...place });
    } else if (action.do === "pass" && action.by !== run.by && attempt !== undefined && !this.refused.has(action.by)) {
      this.reader.finding(lostTurn(action.by, attempt.cues[0]?.post ?? post));
    }
    this.askedOfOrder ||= doubtSortedDice(move, this.fight.state, manual, this.reader);
    for (const finding of added.flatMap((each) => wrongBonus(each, this.fight.setup.fighters) ?? []))
      this.reader.finding(finding);
    this.added.push(...added);
    this.fight.observe(action, pools, place);
    if (manual.signs.get(action.do)?.kind === "action") this.lastMoves.set(action.by, action.do);
    this.attempts.delete(action.by);
    this.refused.delete(action.by);
    this.lastSteps.set(action.by, action.by === run.by ? (throws.at(-1)?.post ?? post) : (run.posts[0]?.post ?? post));
  }

  private account(scene: Scene, way: Way, refusal: Refusal | undefined): void {
    const { by } = scene.run;
    const { attempt, refused, fault } = leftBy(scene, way, refusal);
    if (attempt !== undefined) this.attempts.set(by, attempt);
    if (refused) this.refused.add(by);
    if (fault !== undefined) this.faults.push(fault);
  }

  private reachOf(run: Run, at: number): Reach {
    const { runs } = this.course;
    const [earlier, later] = [runs.slice(Math.max(0, at - 40), at), runs.slice(at + 1, at + 40)];
    const others = new Map<string, readonly Throw[]>();
    for (const name of new Set([...earlier, ...later].map(({ by }) => by))) {
      const theirs = ({ by, throws }: Run): boolean => by === name && throws.length > 0;
      const waiting = earlier.findLast(theirs)?.throws ?? [];
      const kept = waiting.filter(
        (thrown) =>
          this.spent.get(thrown) === 0 && thrown.beat === waiting.findLast((each) => this.spent.get(each) === 0)?.beat,
      );
      const unused = waiting.filter(
        ({ beat }) => beat >= (waiting.findLast((each) => this.spent.has(each))?.beat ?? 0),
      );
      if (name !== run.by)
        others.set(
          name,
          kept.length > 0 ? kept : [...unused, ...(later.find(theirs)?.throws ?? []).filter(({ beat }) => beat <= 1)],
        );
    }
    // The rest of a step's dice may come after someone's remark, or after the others' when all reveal at once.
    const next = later.findIndex(({ by }) => by === run.by);
    const revealing = (this.course.manual.rulebook.secrets?.(this.fight.state) ?? []).length > 0;
    const unbroken =
      revealing || (run.throws.length > 0 && later.slice(0, next).every(({ throws }) => throws.length === 0));
    const more = unbroken && !later[next]?.cues.some(({ beat }) => beat === 0) ? (later[next]?.throws ?? []) : [];
    const follows = more.filter(
      ({ beat, roll }) => beat === 0 && (revealing || !run.throws.some((thrown) => thrown.roll.sides === roll.sides)),
    );
    const onward = new Map<string, Throw[]>();
    for (const { by, throws } of later.slice(0, MOST_EXCHANGES)) onward.set(by, [...(onward.get(by) ?? []), ...throws]);
    return { own: [...run.throws, ...follows], others, later: onward };
  }

  private showing(name: string, at: number): ReturnType<Scene["showing"]> {
    const { runs, posts, forum, manual } = this.course;
    const [run, next] = [runs[at] as Run, runs[at + 1]];
    const attempt = this.attempts.get(name);
    const stillToRoll =
      !forum && next?.by === name && next.throws.length > 0 && !next.cues.some(({ beat }) => beat === 0);
    const tried =
      attempt !== undefined &&
      awaitedAt(manual, this.passed.findLast((each) => each.run.by === name)?.after ?? this.fight.state).includes(name);
    if (tried)
      return {
        shows: stillToRoll && attempt.cues.length > 0 && attempt.throws.length === 0 ? "nothing" : "attempt",
        post: attempt.posts[0]?.post,
      };
    const since = this.indexOf(this.lastSteps.get(name));
    const between = posts.slice(since + 1, this.indexOf(run.posts.at(-1)?.post));
    const post = between.findLast(({ author, text }) => author === name && text !== "");
    const mayBeUnmarked = [...manual.signs.values()].some(({ kind, dice }) => kind === "action" && dice.length === 0);
    const skipped = next !== undefined && next.by !== name && next.by !== run.by;
    return { shows: skipped || (post !== undefined && (forum || mayBeUnmarked)) ? "words" : "nothing", post };
  }
}
