/** A bout's posts as the things that happen in it, in order. No rule is applied yet. */
import type { Post, Roll } from "../../../transcripts/post.ts";
import type { Bout } from "../../common/chat-room/bouts.ts";
import { type Call, callsIn } from "../../common/chat-room/calls.ts";
import { whoIsLabelled } from "../../common/chat-room/nicknames.ts";
import { isAttack } from "../../common/chat-room/runs.ts";
import { claimIn, type NamedScore } from "../../common/chat-room/score-lines.ts";

/** One roll, with what its roller said for it. */
export interface Throw {
  kind: "throw";
  by: string;
  post: Post;
  roll: Roll;
  /** Their messages since their last attack. */
  words: Post[];
  /** Those of them since the last attack by anyone. */
  fresh: Post[];
}

export interface ScoreLine {
  kind: "score";
  post: Post;
  scores: NamedScore[];
}

export type Aside =
  | ScoreLine
  | Call
  | { kind: "claim"; by: string; post: Post; points: number }
  | { kind: "presence"; by: string; post: Post }
  /** A fighter's `::action::`. */
  | { kind: "action"; by: string; post: Post }
  | { kind: "typed"; by: string; post: Post; faces: number[] }
  /** A roll that was asked for, and whose result is not in the log. */
  | { kind: "unread"; by: string; post: Post };

const MOST_WORDS_KEPT = 12;

export function beatsOf(bout: Bout, proctor: string | undefined): (Throw | Aside)[] {
  const beats: (Throw | Aside)[] = [];
  const words = new Map<string, Post[]>();
  const fresh = new Set<Post>();
  let [begun, isUnderWay] = [false, false];
  const readFighter = (post: Post): void => {
    const { author: by } = post;
    const isTold = post.text !== "" && !post.forged && (!bout.scoreLines.has(post) || post.rolls.length > 0);
    if (isTold) words.set(by, [...(words.get(by) ?? []).slice(-MOST_WORDS_KEPT), post]);
    fresh.add(post);
    beats.push(...doingsOf(post, isTold));
    for (const roll of post.rolls) {
      const own = words.get(by) ?? [];
      beats.push({ kind: "throw", by, post, roll, words: own, fresh: own.filter((each) => fresh.has(each)) });
      begun ||= isAttack(roll);
      // A die that picks a target comes between an action and its roll.
      if (begun && roll.faces.length === 1 && roll.sides < 15) continue;
      words.delete(by);
      fresh.clear();
    }
  };
  for (const [at, post] of bout.posts.entries()) {
    if (bout.fighters.includes(post.author)) readFighter(post);
    const scores = bout.scoreLines.get(post);
    if (scores !== undefined) beats.push({ kind: "score", post, scores });
    // What is said before the first roll or score is about some other match.
    isUnderWay ||= at >= bout.leadIn || scores !== undefined;
    if (post.text !== "" && !post.forged && isUnderWay) beats.push(...saidIn(post, bout, proctor, begun));
  }
  return beats;
}

function doingsOf(post: Post, isTold: boolean): Aside[] {
  const { author: by, forged = [], unread, presence, text } = post;
  if (presence !== undefined) return [{ kind: "presence", by, post }];
  if (forged.length > 0) return [{ kind: "typed", by, post, faces: forged.flatMap(({ faces }) => faces) }];
  if (unread !== undefined) return [{ kind: "unread", by, post }];
  return isTold && text.includes("::") ? [{ kind: "action", by, post }] : [];
}

function saidIn(post: Post, bout: Bout, proctor: string | undefined, begun: boolean): Aside[] {
  const calls = callsIn(post, bout, proctor);
  if (!begun) return calls.filter(({ what }) => what !== "wins");
  const claim = claimIn(post.text);
  if (claim === undefined) return calls;
  const [by, rival] = claim.label === "I" ? [post.author] : whoIsLabelled(claim.label, bout.fighters);
  const hasSay = post.author === by || post.author === proctor;
  return by === undefined || rival || !hasSay ? calls : [{ kind: "claim", by, post, points: claim.points }, ...calls];
}

/** Each fighter's rolls with nobody else's between them. */
export function burstsOf(beats: readonly (Throw | Aside)[]): Throw[][] {
  const bursts: Throw[][] = [];
  for (const beat of beats) {
    if (beat.kind !== "throw") continue;
    const last = bursts.at(-1);
    if (last?.[0]?.by === beat.by) last.push(beat);
    else bursts.push([beat]);
  }
  return bursts;
}
