import { Refusal } from "../../../basics/refusal.ts";
import { countWords } from "../../../basics/words.ts";
import type { Offer } from "../../../referee/offer.ts";
import type { Post } from "../../../transcripts/post.ts";
import { withoutCounts } from "./counts.ts";
import { aimedIn, fillingsOf } from "./fillings.ts";
import { type Manual, mayRoll, type Sign } from "./manual.ts";
import { awaitedAt, type Move, offersAt, type Spot, tryStep } from "./moves.ts";
import type { Cue, Run, Throw } from "./runs.ts";
import { facesLeft, type Reach } from "./tray.ts";
import { type Word, wordsOfPost } from "./words.ts";

/** How much each thing that a reading leaves unexplained counts against it. */
const COST = {
  die: 3,
  cue: 1,
  firmCue: 2,
  farCue: 0.4,
  plainStep: 1,
  markedStep: 1.5,
  onlyStep: 0.4,
  choice: 0.7,
  spareDie: 1.1,
  lostTurn: 0.5,
};
/** Steps tried for one run. What is found within it is the likeliest, since the cheapest way is always taken further first. */
const BUDGET = 3000;
const MOST_STEPS = 24;

/** One way to read a run: the steps that it holds. */
export interface Way extends Spot {
  moves: Move[];
  /** The cues that no step answers to. */
  cues: readonly Cue[];
  cost: number;
  beat: number;
  /** It has a fighter do something, or go for someone, that nothing in the transcript shows. */
  guessed: boolean;
  /** It has the run's author roll for a step that their words do not mark. */
  unmarked: boolean;
  /** False while an action waits for its target's reaction, and so may yet want more of its dice. */
  answered: boolean;
}

/** What a fighter who is awaited has shown since their last step. */
type Showing = "nothing" | "words" | "attempt";

export interface Scene {
  manual: Manual;
  fighters: readonly string[];
  run: Run;
  reach: Reach;
  showing(fighter: string): { shows: Showing; post?: Post | undefined };
}

function unusedIn({ run }: Scene, { spent }: Way): Throw[] {
  return run.throws.filter((thrown) => facesLeft(spent, thrown) > 0 && spent.get(thrown) !== 0);
}

/** The throws of a run that a way leaves unexplained. A step's own dice that it did not reach, as on a miss, are none. */
export function strayIn(scene: Scene, way: Way): Throw[] {
  const [{ manual, run }, { spent, moves }] = [scene, way];
  const room = moves.flatMap(({ action, pools, throws }) => {
    const dice = action.by === run.by ? (manual.signs.get(action.do)?.dice ?? []) : [];
    const waits = throws.some((thrown) => spent.get(thrown) === 0);
    return waits ? [] : dice.filter(({ label }) => !pools.some((pool) => pool.label === label));
  });
  return unusedIn(scene, way).filter((thrown) => {
    const at = room.findIndex(({ sides }) => (sides ?? thrown.roll.sides) === thrown.roll.sides);
    return at < 0 || room.splice(at, 1).length === 0;
  });
}

export function totalOf(scene: Scene, way: Way, spareDie = COST.spareDie): number {
  const cues = way.cues.reduce((sum, { firm }) => sum + (firm ? COST.firmCue : COST.cue), 0);
  const stray = strayIn(scene, way).length;
  return way.cost + cues + stray * COST.die + (unusedIn(scene, way).length - stray) * (way.answered ? spareDie : 0);
}

function unmarkedCost({ kind, words }: Sign, only: boolean): number {
  if (kind === "routine") return 0;
  return only ? COST.onlyStep : words.length > 0 ? COST.markedStep : COST.plainStep;
}

export class Search {
  /** Why the first step that the words mark, or else any step, was turned down. */
  refusal: Refusal | undefined;
  private tries = 0;
  private readonly scene: Scene;
  private readonly words = new Map<number, Word[]>();
  private readonly wordCount: number;

  constructor(scene: Scene) {
    this.scene = scene;
    this.wordCount = scene.run.posts.reduce((sum, { post }) => sum + countWords(post.text), 0);
  }

  /** Every way through the run, the likeliest first. The way that takes no step is among them. */
  ways({ state, spent }: Spot): Way[] {
    const { run } = this.scene;
    const start = {
      state,
      spent,
      moves: [],
      cues: run.cues,
      cost: 0,
      beat: 0,
      guessed: false,
      unmarked: false,
      answered: true,
    };
    const open: Way[] = [start];
    const found: [Way, number][] = [];
    let best = Infinity;
    for (let way = open.pop(); way !== undefined; way = open.pop()) {
      const total = totalOf(this.scene, way);
      const last = way.moves.at(-1);
      if (last === undefined || last.action.by === run.by) {
        found.push([way, total]);
        best = Math.min(best, total);
      }
      if (
        way.cost > best + COST.spareDie ||
        total === way.cost ||
        way.moves.length >= MOST_STEPS ||
        this.tries > BUDGET
      )
        continue;
      open.push(...this.next(way).sort((a, b) => totalOf(this.scene, b) - totalOf(this.scene, a)));
    }
    return found.sort(([, a], [, b]) => a - b).map(([way]) => way);
  }

  private next(way: Way): Way[] {
    const { manual, run } = this.scene;
    const offers = offersAt(manual, way.state);
    const awaited = awaitedAt(manual, way.state);
    const own = offers.filter(({ by }) => by === run.by);
    const [other] = awaited.includes(run.by) ? [] : awaited;
    // Where all move together, someone who lets a round go by holds up the next.
    const theirs =
      other === undefined
        ? []
        : this.implied(
            way,
            other,
            offers.filter(({ by, optional }) => by === other && !optional),
          );
    const needed = own.filter(({ optional }) => !optional);
    const reacting = needed.length > 0 && needed.every((offer) => this.signOf(offer).kind === "reaction");
    const unanswered = reacting ? this.silent(way, { by: run.by, do: "pass" }, COST.markedStep + COST.onlyStep) : [];
    return [
      ...own.flatMap((offer) => this.taken(way, offer, own, needed.length === 1 && !offer.optional)),
      ...theirs,
      ...unanswered,
    ];
  }

  private signOf({ do: step }: Pick<Offer, "do">): Sign {
    return this.scene.manual.signs.get(step) ?? { label: step, words: [], kind: "routine", dice: [], explodes: false };
  }

  /** The ways in which the run's author could take an offer. */
  private taken(way: Way, offer: Offer, offers: readonly Offer[], only: boolean): Way[] {
    const { manual, run, reach } = this.scene;
    const sign = this.signOf(offer);
    const own = reach.own.filter((thrown) => thrown.beat >= way.beat || !run.throws.includes(thrown));
    const marks = way.cues.filter(({ steps }) => steps.includes(offer.do));
    const rolled = own.find((thrown) => !way.spent.has(thrown) && mayRoll(sign, thrown.roll.sides));
    const beat =
      rolled !== undefined && run.throws.includes(rolled)
        ? rolled.beat
        : (marks.find((each) => each.beat >= way.beat)?.beat ?? way.beat);
    const fillings = fillingsOf(offer, offers, this.wordsAt(beat));
    const post = (marks.find((each) => each.beat === beat) ?? run.posts.findLast((each) => each.beat <= beat))
      ?.post as Post;
    const opens = way.moves.every(({ action }) => action.by !== run.by);
    return fillings.flatMap(({ fields, told, against }) => {
      const action = { ...fields, by: run.by, do: offer.do, at: post.at, words: this.wordCount };
      this.tries++;
      const move = tryStep(manual, way, action, { ...reach, own }, post);
      if (!(move instanceof Refusal)) {
        const after = this.after(way, { ...move, told: [move.told, ...told].join(" ") }, marks, only);
        const guessed = after.guessed || (sign.aims === "enemy" && this.isAstray(move, beat));
        return { ...after, guessed, cost: after.cost + against * COST.choice };
      }
      if (opens && against === 0 && (marks.length > 0 || this.refusal === undefined)) this.refusal = move;
      return [];
    });
  }

  /** The words go for someone who cannot be a target, so the blow falls on the only one who can. */
  private isAstray({ targets, action }: Move, beat: number): boolean {
    const { fighters, run } = this.scene;
    if (fighters.length <= 2 || targets.length === 0 || "target" in action) return false;
    const aimed = aimedIn(this.wordsAt(beat), fighters, run.by).filter((name) => name !== run.by);
    return aimed.length > 0 && !aimed.some((name) => targets.includes(name));
  }

  private after(way: Way, move: Move, marks: readonly Cue[], only: boolean): Way {
    const sign = this.signOf(move.action);
    const beats = move.throws.filter((thrown) => this.scene.run.throws.includes(thrown)).map(({ beat }) => beat);
    const [first] = beats;
    const cue = this.cueFor(marks, first, way.beat);
    const far = cue !== undefined && first !== undefined && cue.beat !== first;
    // Someone may well say a thing twice before they roll for it.
    const answered = first === undefined ? [cue] : marks.filter(({ beat }) => beat === cue?.beat);
    return {
      ...way,
      state: move.state,
      spent: move.spent,
      moves: [...way.moves, move],
      cues: way.cues.filter((each) => !answered.includes(each)),
      cost: way.cost + (cue === undefined ? unmarkedCost(sign, only) : 0) + (far ? COST.farCue : 0),
      beat: beats.at(-1) ?? Math.max(way.beat, cue?.beat ?? 0),
      answered: !offersAt(this.scene.manual, move.state).some((offer) => this.signOf(offer).kind === "reaction"),
      unmarked: way.unmarked || (cue === undefined && first !== undefined && sign.kind === "action"),
    };
  }

  /** A roll's words come with it or before it, or after it when no other roll follows them. */
  private cueFor(marks: readonly Cue[], rolledAt: number | undefined, since: number): Cue | undefined {
    if (rolledAt === undefined) return marks.find(({ beat }) => beat >= since);
    const last = this.scene.run.throws.at(-1)?.beat ?? 0;
    return marks.find(({ beat }) => beat === rolledAt) ?? marks.find(({ beat }) => beat < rolledAt || beat > last);
  }

  private wordsAt(beat: number): Word[] {
    const { posts } = this.scene.run;
    const worded = posts.filter(({ post }) => post.text !== "");
    const near = worded.filter((each) => each.beat === beat);
    const textOf = ({ post }: (typeof posts)[number]): string =>
      [withoutCounts(post.text, this.scene.manual), ...post.rolls.map(({ label }) => label ?? "")].join("\n");
    const words =
      this.words.get(beat) ??
      (near.length > 0 ? posts.filter((each) => each.beat === beat) : posts).flatMap((each) =>
        wordsOfPost(each.post, textOf(each)),
      );
    this.words.set(beat, words);
    return words;
  }

  /** What an awaited fighter must have done, for the run's author to act. */
  private implied(way: Way, by: string, offers: readonly Offer[]): Way[] {
    const { shows, post } = this.scene.showing(by);
    const kinds = offers.map((offer) => this.signOf(offer).kind);
    const routine = kinds.every((kind) => kind === "routine");
    const turn = kinds.includes("action");
    const again = way.moves.some(({ action }) => action.by === by && this.signOf(action).kind !== "reaction");
    if (turn && (shows === "nothing" || again)) return [];
    const lost = turn && shows === "attempt";
    const chosen = (lost ? [] : offers).flatMap((offer) => {
      const plain = unmarkedCost(this.signOf(offer), false);
      return fillingsOf(offer, offers, post === undefined ? [] : wordsOfPost(post)).flatMap(({ fields, against }) =>
        this.silent(way, { ...fields, by, do: offer.do }, plain + against * COST.choice, post),
      );
    });
    const passed = routine ? [] : this.silent(way, { by, do: "pass" }, lost ? COST.lostTurn : COST.markedStep, post);
    return [...chosen, ...passed].map((each) => ({ ...each, guessed: each.guessed || (turn && !lost) }));
  }

  /** A step that no words mark. Only routine dice, such as poison's, may be rolled by someone else. */
  private silent(way: Way, action: Move["action"], cost: number, shown?: Post): Way[] {
    const { manual, run, reach } = this.scene;
    const post = shown ?? (run.posts[0]?.post as Post);
    const dice = {
      own: action.do === "continue" ? reach.own : [],
      others: new Map([[run.by, reach.own], ...reach.others]),
    };
    this.tries++;
    const move = tryStep(manual, way, { ...action, at: post.at }, dice, post);
    if (move instanceof Refusal) return [];
    return [{ ...way, state: move.state, spent: move.spent, moves: [...way.moves, move], cost: way.cost + cost }];
  }
}
