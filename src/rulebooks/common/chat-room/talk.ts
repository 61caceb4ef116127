/** The messages that go with one fight's rolls, in a room that may hold other fights. */
import type { Post } from "../../../transcripts/post.ts";
import { Names } from "./mentions.ts";
import type { Run } from "./runs.ts";
import { isHeading } from "./terms.ts";

/** How many messages before a fight's first roll, and around each of the others, may belong to it. */
export const LEAD_IN = 80;
const NEARBY = 30;

/** Terms that may also be someone's name, or the start of it: Honor, Death, Sparrow. */
const GAME_WORDS = /\b(?:(?:honou?r|death|war|mass|team) (?:strike|match|spar|mass|death)|spar(?= to\b|,))/gi;

export const firstOf = ({ rolls }: Run): number => rolls[0] ?? 0;
export const lastOf = ({ rolls }: Run): number => rolls.at(-1) ?? 0;

export function shareRollers(a: Run, b: Run): boolean {
  return [...a.rollers].some((name) => b.rollers.has(name));
}

/** The run's own rolls, and the words near them. `others` are the fights around it. */
export function talkAround(log: readonly Post[], run: Run, others: readonly Run[]): Post[] {
  const [first, last] = [firstOf(run), lastOf(run)];
  const kin = others.filter((other) => shareRollers(run, other));
  // Fighters may agree terms while they wait for strangers to finish, unless a heading comes after that.
  const endOf = (other: Run, isKin: boolean): number =>
    isKin || log.slice(lastOf(other), first).some(({ text }) => isHeading(text)) ? lastOf(other) + 1 : 0;
  const pastEarlier = others.map((other) => (lastOf(other) < first ? endOf(other, kin.includes(other)) : 0));
  const start = Math.max(0, first - LEAD_IN, ...pastEarlier);
  const end = Math.min(log.length, ...kin.map(firstOf).filter((at) => at > last));
  const isOthers = othersTalk(
    log,
    run,
    others.filter((other) => !kin.includes(other)),
  );
  const own = new Set(run.rolls);
  const talk: Post[] = [];
  let at = start;
  for (const roll of run.rolls) {
    if (roll !== first) at = Math.max(at, roll - NEARBY);
    for (; at < Math.min(end, roll + NEARBY); at++) {
      const post = log[at] as Post;
      if (at > last && isHeading(post.text) && !/\bwins\b/i.test(post.text)) return talk;
      if (own.has(at) || (post.rolls.length === 0 && !isOthers(post, at))) talk.push(post);
    }
  }
  return talk;
}

/** Tells the words of strangers' fights: by who speaks, by whom they name, and by whose rolls follow a heading. */
function othersTalk(log: readonly Post[], run: Run, strangers: readonly Run[]): (post: Post, at: number) => boolean {
  if (strangers.length === 0) return () => false;
  const names = new Names([...run.rollers, ...strangers.flatMap(({ rollers }) => [...rollers])]);
  const namesOthers = ({ text }: Post): boolean | undefined => {
    const named = names.wordsOf(text.slice(0, 500).replace(GAME_WORDS, " ")).flatMap((word) => word.names);
    return named.length === 0 ? undefined : !named.some((name) => run.rollers.has(name));
  };
  const runsOnlyOurs = (author: string, at: number): boolean => {
    const later = log
      .slice(at, at + LEAD_IN)
      .flatMap((post) => (post.author === author ? (namesOthers(post) ?? []) : []));
    return later.length > 0 && !later.includes(true);
  };
  return (post, at) => {
    if (run.rollers.has(post.author)) return false;
    const busy = strangers.filter((other) => at <= lastOf(other) && at >= firstOf(other) - NEARBY);
    if (busy.length === 0) return false;
    if (busy.some(({ rollers }) => rollers.has(post.author))) return true;
    const opensAnother = (other: Run): boolean =>
      firstOf(other) > at && !run.rolls.some((roll) => roll > at && roll < firstOf(other));
    return namesOthers(post) ?? (isHeading(post.text) && busy.some(opensAnother) && !runsOnlyOurs(post.author, at));
  };
}
