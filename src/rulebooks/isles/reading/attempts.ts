/**
 * Assassinations are gathered apart from other bouts: one may have no roll but initiative, roll it twice,
 * or be finished by bodyguards who rolled none.
 */
import { commonest } from "../../../basics/commonest.ts";
import type { Post, Roll } from "../../../transcripts/post.ts";
import type { Bout } from "../../common/chat-room/bouts.ts";
import { nameLines, scoreLinesIn } from "../../common/chat-room/cast.ts";
import { Names } from "../../common/chat-room/mentions.ts";
import { isAttack } from "../../common/chat-room/runs.ts";
import { isHeading } from "../../common/chat-room/terms.ts";
import { MAX_BODYGUARDS } from "../sheet.ts";

/** The proctor's opening words, and the target that they name. */
export const ANNOUNCEMENT = /\bthis is an? (?:AA|assassination(?: attempt)?) (?:on|against) ([^,.!^~\n]{1,60})/i;
const MENTION = /\bAA\b|\b[Aa]ssassination/;
/** How many messages may stand between the announcement and the first roll, and between any two rolls. */
const LEAD_IN = 30;
const LONGEST_LULL = 60;

const isDie = (roll: Roll | undefined, sides: number): boolean => roll?.sides === sides && roll.faces.length === 1;
const isD6 = ({ rolls }: Post): boolean => isDie(rolls[0], 6);

/** `assumed`: the user says that the fights are assassinations, so none needs to be announced. */
export function findAttempts(log: readonly Post[], assumed: boolean): Bout[] {
  const attempts: Bout[] = [];
  let floor = 0;
  for (let at = 0; at < log.length; at++) {
    if (!isD6(log[at] as Post)) continue;
    const leadIn = log.slice(Math.max(floor, at - LEAD_IN), at);
    const openings = leadIn.map(({ text }) => text).filter(opensFight);
    const opening = openings.findLast((text) => ANNOUNCEMENT.test(text)) ?? openings.at(-1) ?? "";
    const announced = assumed || (ANNOUNCEMENT.test(opening) && !startsAnother(openings.at(-1) ?? ""));
    const gathered = announced || MENTION.test(opening) ? gather(log, at) : undefined;
    if (gathered !== undefined && gathered.cast.length > 1 && (announced || goesOnAsOne(gathered.posts))) {
      attempts.push(boutOf(leadIn, gathered));
      at = gathered.last;
    }
    floor = at + 1;
  }
  return attempts;
}

function opensFight(text: string): boolean {
  return ANNOUNCEMENT.test(text) || MENTION.test(text) || isHeading(text) || /\bspar\b/i.test(text);
}

/** What follows the initiative is a Death Strike, or a lone d20. */
function goesOnAsOne(posts: readonly Post[]): boolean {
  const next = posts.find((post) => post.rolls.length > 0 && !isD6(post))?.rolls[0];
  return next?.faces.length === 3 || isDie(next, 20);
}

interface Gathered {
  posts: Post[];
  /** The two who roll initiative, then any bodyguards. */
  cast: string[];
  last: number;
}

function gather(log: readonly Post[], first: number): Gathered {
  const gathered: Gathered = { posts: [], cast: [], last: first };
  const { posts, cast } = gathered;
  let guarded = false;
  let fighting = false;
  for (let at = first; at < log.length && at - gathered.last <= LONGEST_LULL; at++) {
    const post = log[at] as Post;
    const [roll] = post.rolls;
    if (roll === undefined) {
      if (cast.length > 1 && (ANNOUNCEMENT.test(post.text) || startsAnother(post.text))) break;
      posts.push(post);
      continue;
    }
    if (joins(post, cast, guarded)) cast.push(post.author);
    if (!cast.includes(post.author)) continue;
    if (fighting && isD6(post)) break;
    guarded ||= !fighting && isDie(roll, 20) && !isPerception(posts);
    fighting ||= roll.faces.length === 2;
    posts.push(post);
    gathered.last = at;
  }
  return gathered;
}

function joins(post: Post, cast: readonly string[], guarded: boolean): boolean {
  if (post.author === "" || cast.includes(post.author)) return false;
  if (cast.length < 2) return isD6(post);
  return guarded && cast.length < 2 + MAX_BODYGUARDS && post.rolls.some(isAttack);
}

/** The death match that an attempt leads to may have a heading of its own. */
function startsAnother(text: string): boolean {
  return isHeading(text) && !/\b(?:AA|DM|death ?match|wins|melee)\b/i.test(text);
}

/** The d20 that comes straight after a tied initiative. */
function isPerception(before: readonly Post[]): boolean {
  const [one, other, more] = before.flatMap(({ rolls }) => rolls);
  return more === undefined && one?.faces[0] === other?.faces[0];
}

function boutOf(leadIn: readonly Post[], { posts: fought, cast }: Gathered): Bout {
  const lastRoll = leadIn.findLastIndex(({ rolls }) => rolls.length > 0);
  const talk = leadIn.filter(({ text, rolls }, at) => at > lastRoll || (rolls.length === 0 && ANNOUNCEMENT.test(text)));
  const posts = [...talk, ...fought];
  const scoreLines = nameLines(scoreLinesIn(posts, cast, true), cast);
  return {
    posts,
    leadIn: posts.length - fought.length,
    rollers: cast,
    fighters: cast,
    names: new Names(cast),
    initiative: 6,
    scoreLines,
    scorekeeper: commonest([...scoreLines.keys()].map(({ author }) => author)),
    followed: false,
  };
}
