import type { Context } from "../../../referee/reading.ts";
import type { Post, Roll } from "../../../transcripts/post.ts";
import type { PrideKinds } from "../state.ts";
import { Announcer } from "./announcements.ts";
import { type Bout, type Draft, Gathering, isFightPost, type Move } from "./bouts.ts";
import { Cast } from "./cast.ts";
import { entriesOf } from "./entries.ts";
import { hasDice } from "./lines.ts";
import { messagesOf } from "./messages.ts";
import { labelOf } from "./spellings.ts";

/** In a chat, how many messages either side of a luck roll can belong to its fight. */
const NEARBY = 60;
const ROUND_ZERO = /\bround\W{0,3}(?:0|zero)\b/i;

export function detect(posts: readonly Post[], context: Context<PrideKinds>): Bout[] {
  const near = worthReading(posts, context.transcript.medium === "forum");
  if (near.length === 0) return [];
  const entries = messagesOf(near, context.transcript).flatMap(entriesOf);
  const cast = new Cast(entries, (lion) => context.sheet(lion));
  const moves = entries.map((entry, index): Move => {
    const named = { ...entry, sides: cast.sidesOf(entry) };
    const lion = cast.lionOf(entry);
    return { ...named, lion, index, fights: isFightPost(named, lion) };
  });
  const nextRounds = new Map<string, number | undefined>();
  for (const move of moves.filter(({ fights }) => fights).reverse()) {
    move.nextRound = nextRounds.get(move.lion);
    nextRounds.set(move.lion, move.round);
  }
  const gathering = new Gathering(moves);
  const announcer = new Announcer();
  const arrivals = new Map<string, number>();
  for (const move of moves) {
    if (!arrivals.has(move.lion)) arrivals.set(move.lion, move.index);
    gathering.add(move);
    if (!move.fights) announcer.hear(move, gathering.drafts);
  }
  const gaps = moves.at(-1)?.gaps ?? 0;
  return gathering.drafts.filter(isFight).map((draft) => boutOf(draft, cast, arrivals, gaps));
}

/** Luck is labelled, or is five d20 straight after the same lion's other d20. */
function looksLikeLuck(roll: Roll, before: Roll | undefined): boolean {
  if (roll.sides !== 20) return false;
  return (roll.faces.length === 5 && before?.sides === 20) || (roll.label !== undefined && /luck/i.test(roll.label));
}

function couldBeOurs({ sides, faces, label = "" }: Roll): boolean {
  return sides === 20 ? faces.length > 2 || /luck/i.test(label) : sides === 10 && /escape/i.test(label);
}

function worthReading(posts: readonly Post[], forum: boolean): readonly Post[] {
  const near: Post[] = [];
  let taken = 0;
  let anyDice = false;
  for (let index = 0; index < posts.length; index++) {
    const { rolls, author, unread } = posts[index] as Post;
    anyDice ||= rolls.length > 0 || unread !== undefined;
    if (rolls.length === 0) continue;
    if (forum && rolls.some(couldBeOurs)) return posts;
    const before = posts[index - 1];
    const earlier = before?.author === author ? before.rolls.at(-1) : undefined;
    if (!rolls.some((roll, nth) => looksLikeLuck(roll, rolls[nth - 1] ?? earlier))) continue;
    for (const post of posts.slice(Math.max(taken, index - NEARBY), index + NEARBY)) near.push(post);
    taken = index + NEARBY;
  }
  return forum && !anyDice && posts.some(({ text }) => ROUND_ZERO.test(text)) ? posts : near;
}

function isFight({ lions, moves }: Draft): boolean {
  return lions.size >= 2 && moves.some((move) => move.fights && (move.round === 0 || move.rolls.length > 0));
}

function surenessOf(moves: readonly Move[]): Bout["sureness"] {
  const pools = moves.map(({ rolls }) => rolls.filter(({ sides }) => sides === 20));
  const endsInLuck = (rolls: Roll[]): boolean => rolls.length >= 2 && rolls.at(-1)?.faces.length === 5;
  const footed = moves.some(
    ({ sides, types, round }) =>
      sides !== undefined && round !== undefined && (types !== undefined || pools.some(endsInLuck)),
  );
  const ours = pools.every((rolls) => rolls.length === 0) || pools.flat().some(({ faces }) => faces.length > 2);
  if (
    (footed && ours) ||
    pools.some((rolls) => rolls.length >= 2 && rolls.some(({ label }) => labelOf(label) === "luck"))
  )
    return "named";
  return pools.filter((rolls) => rolls.length === 3 && endsInLuck(rolls)).length * 2 > moves.length
    ? "shaped"
    : "possible";
}

function boutOf(
  { moves, lions, announcements }: Draft,
  cast: Cast,
  arrivals: ReadonlyMap<string, number>,
  gaps: number,
): Bout {
  const fightPosts = moves.filter(({ fights }) => fights);
  const first = moves[0] as Move;
  // A fighter's other dice may be another game's.
  const own = moves.filter((move) => move.fights || !hasDice(move));
  const challenged = [...lions].filter(([, side]) => side !== lions.get(first.lion));
  return {
    posts: [...new Set([...own, ...announcements].flatMap(({ posts }) => posts))],
    sureness: surenessOf(fightPosts),
    moves,
    lions,
    announcements,
    guessed: cast.guessed,
    summons: first.gaps === 0 && challenged.every(([lion]) => (arrivals.get(lion) ?? Infinity) > first.index),
    cutShort: gaps > (fightPosts.at(-1)?.gaps ?? 0),
  };
}
