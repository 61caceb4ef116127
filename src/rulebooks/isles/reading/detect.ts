import type { Context, Sighting } from "../../../referee/reading.ts";
import type { Post } from "../../../transcripts/post.ts";
import { type Bout, findBouts } from "../../common/chat-room/bouts.ts";
import type { IslesKinds } from "../kinds.ts";
import { findAttempts } from "./attempts.ts";
import { surenessOf } from "./evidence.ts";
import { wordsOf } from "./words.ts";

export interface IslesSighting extends Sighting {
  bout: Bout;
  assassination: boolean;
}

/** How many messages before the initiative a Stealth roll may be. */
const APPROACH = 12;

export function detect(log: readonly Post[], context: Context<IslesKinds>): IslesSighting[] {
  const { type } = context.given;
  const attempts = type === undefined || type === "assassination" ? findAttempts(log, type !== undefined) : [];
  const taken = new Set(attempts.flatMap(({ posts }) => posts.filter(({ rolls }) => rolls.length > 0)));
  const others = findBouts(log).filter(({ posts }) => taken.size === 0 || !posts.some((post) => taken.has(post)));
  const sightings = [...attempts, ...others].map((bout, index) => {
    const assassination = index < attempts.length;
    return { posts: bout.posts, bout, assassination, sureness: surenessOf(bout, assassination, context) };
  });
  for (const [at, sighting] of sightings.entries()) {
    const last = sightings[at - 1];
    if (last !== undefined && sighting.sureness === "possible" && isRematch(sighting.bout, last.bout)) {
      sighting.sureness = last.sureness;
    }
  }
  if (sightings.every(({ sureness }) => sureness === "possible") && attempts.length === 0) return sightings;
  const places = new Map(log.map((post, at) => [post, at]));
  const placeOf = (post: Post | undefined): number => (post && places.get(post)) ?? 0;
  const opens = ({ bout }: IslesSighting): number => placeOf(bout.posts[bout.leadIn]);
  let floor = 0;
  return sightings
    .sort((a, b) => opens(a) - opens(b))
    .map((sighting) => {
      const before = log.slice(Math.max(floor, opens(sighting) - APPROACH), opens(sighting));
      floor = placeOf(sighting.posts.findLast(({ rolls }) => rolls.length > 0)) + 1;
      const added = sighting.sureness === "possible" ? [] : sneakingUp(before, sighting.bout);
      if (added.length === 0) return sighting;
      return {
        ...sighting,
        posts: [...new Set([...added, ...sighting.posts])].sort((a, b) => placeOf(a) - placeOf(b)),
      };
    });
}

/** The same fighters go again with the same sort of dice, and nobody names another kind of match. */
function isRematch({ fighters, posts, leadIn, initiative }: Bout, last: Bout): boolean {
  const same = fighters.length === last.fighters.length && fighters.every((name) => last.fighters.includes(name));
  const inPairs = posts.every(({ rolls }) => rolls.every(({ faces }) => faces.length < 4));
  return same && inPairs && initiative === 6 && !posts.slice(0, leadIn).some(({ text }) => /\bspar/i.test(text));
}

/** The talk before the initiative, with its dice, if a fighter rolled Stealth in it. */
function sneakingUp(before: readonly Post[], { fighters, initiative }: Bout): Post[] {
  const rolled = before.filter(({ author, rolls }, at) => {
    if (initiative === undefined || !fighters.includes(author) || rolls[0]?.faces.length !== 2) return false;
    const { declared, told } = wordsOf(
      before.slice(0, at + 1).flatMap((post) => (post.author === author ? post.text : [])),
    );
    return declared?.deed === "stealth" || told.includes("stealth");
  });
  return rolled.length === 0 ? [] : before.filter((post) => post.rolls.length === 0 || rolled.includes(post));
}
