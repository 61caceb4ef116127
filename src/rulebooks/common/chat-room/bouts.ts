/** A chat room's log as bouts: who fights, their rolls, and the talk around them. No rule is applied here. */
import { commonest } from "../../../basics/commonest.ts";
import type { Post } from "../../../transcripts/post.ts";
import { listedOnly, nameLines, scoreLinesIn, takingPart } from "./cast.ts";
import { Names } from "./mentions.ts";
import { findRuns, isAttack, type Run } from "./runs.ts";
import type { NamedScore } from "./score-lines.ts";
import { firstOf, LEAD_IN, lastOf, shareRollers, talkAround } from "./talk.ts";

export interface Bout {
  /** Its rolls and the talk near them, in order. Onlookers' rolls, and other fights' rolls and talk, are left out. */
  posts: Post[];
  /** How many of those come before the first roll. The terms are there. */
  leadIn: number;
  /** Those who roll in it, in the order of their first rolls. */
  rollers: string[];
  /** The rollers, then those whom only the score lines list. */
  fighters: string[];
  /** Finds the fighters in prose, by the score lines' short names too. */
  names: Names;
  /** The sides of the die that it opens with, 6 or 100, if it has initiative. */
  initiative: number | undefined;
  /** The posts that are its score lines. */
  scoreLines: ReadonlyMap<Post, NamedScore[]>;
  /** Whoever posts most of the score lines, a fighter or not. */
  scorekeeper: string | undefined;
  /** One of its rollers goes straight on to another bout. */
  followed: boolean;
}

/** More than one rulebook asks about the same log. */
const found = new WeakMap<readonly Post[], Bout[]>();

export function findBouts(posts: readonly Post[]): readonly Bout[] {
  const bouts = found.get(posts) ?? boutsOf(posts);
  found.set(posts, bouts);
  return bouts;
}

function boutsOf(posts: readonly Post[]): Bout[] {
  const runs = findRuns(posts).filter((run) => couldBeFight(posts, run));
  runs.sort((a, b) => firstOf(a) - firstOf(b));
  const crowded = runs.filter(({ rollers }) => rollers.size > 1);
  let next = 0;
  let around: Run[] = [];
  return runs.flatMap((run) => {
    const isNear = (other: Run | undefined): other is Run =>
      other !== undefined && firstOf(other) <= lastOf(run) + LEAD_IN;
    for (let other = crowded[next]; isNear(other); other = crowded[++next]) around.push(other);
    around = around.filter((other) => lastOf(other) >= firstOf(run) - LEAD_IN);
    const others = around.filter((other) => other !== run && isNear(other));
    return boutOf(posts, run, others) ?? [];
  });
}

function couldBeFight(posts: readonly Post[], { rolls, initiative }: Run): boolean {
  const isHand = (at: number): boolean =>
    (posts[at]?.rolls ?? []).some((roll) => roll.faces.length > 1 && isAttack(roll));
  return initiative !== undefined || rolls.some(isHand);
}

function boutOf(log: readonly Post[], run: Run, others: readonly Run[]): Bout | undefined {
  const talk = talkAround(log, run, others);
  const rolling = [...new Set(run.rolls.map((at) => (log[at] as Post).author))];
  const lines = scoreLinesIn(talk, rolling, run.initiative !== undefined);
  const rollers = takingPart(rolling, talk, lines);
  // Where two rolled off with a d6, a third name that never speaks is only a score line's heading.
  const isPair = run.initiative === 6 && rollers.length === 2;
  const listed = listedOnly(lines, talk, rollers).filter(
    (name) => !isPair || talk.some(({ author }) => author === name),
  );
  const fighters = [...rollers, ...listed];
  if (rollers.length === 0 || fighters.length < 2) return undefined;
  const posts = talk.filter(({ author, rolls }) => rolls.length === 0 || rollers.includes(author));
  const scoreLines = nameLines(lines, fighters);
  return {
    posts,
    leadIn: posts.findIndex(({ rolls }) => rolls.length > 0),
    rollers,
    fighters,
    names: new Names(fighters, aliasesIn(scoreLines)),
    initiative: run.initiative,
    scoreLines,
    scorekeeper: commonest([...lines.keys()].map(({ author }) => author)),
    followed: others.some((other) => firstOf(other) > lastOf(run) && shareRollers(run, other)),
  };
}

function aliasesIn(lines: Bout["scoreLines"]): Map<string, string> {
  const aliases = new Map<string, string>();
  for (const scores of lines.values()) {
    for (const { label, name } of scores) if (name !== undefined) aliases.set(label, name);
  }
  return aliases;
}

/** The item that comes most often; of equals, the one that got there first. */
