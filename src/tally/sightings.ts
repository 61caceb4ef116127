import { refuse } from "../basics/refusal.ts";
import { excerpt, listOf } from "../basics/wording.ts";
import type { Sighting } from "../referee/reading.ts";
import { type Post, placeOf, type Transcript } from "../transcripts/post.ts";
import type { Bench } from "./context.ts";

export interface Claim {
  bench: Bench;
  sighting: Sighting;
}

/** One fight, and each rulebook that is equally sure of it. */
export type Claims = [Claim, ...Claim[]];

const SURENESS = { certain: 6, named: 4, shaped: 2, possible: 0 };

/** Between rulebooks that are equally sure, one that can read the user's sheets comes first. */
const rankOf = ({ sighting, bench }: Claim): number => SURENESS[sighting.sureness] + (bench.roster ? 1 : 0);

/** The fights in a transcript, in the order in which they start. */
export function findFights(transcript: Transcript, benches: readonly Bench[], named: boolean): Claims[] {
  const all = benches.flatMap((bench) =>
    bench.rulebook.detect(transcript.posts, bench.context).map((sighting) => ({ bench, sighting })),
  );
  const claims = all.filter(({ sighting }) => named || sighting.sureness !== "possible");
  if (claims.length === 0) refuseNoFight(transcript, all);
  if (claims.every(({ bench }) => bench === claims[0]?.bench)) return claims.map((claim) => [claim]);
  const order = new Map(transcript.posts.map((post, index) => [post, index]));
  const start = ([{ sighting }]: Claims): number => order.get(sighting.posts[0] as Post) ?? 0;
  return settleRivals(claims).sort((a, b) => start(a) - start(b));
}

function settleRivals(claims: readonly Claim[]): Claims[] {
  const fights: Claims[] = [];
  const owners = new Map<Post, Claims>();
  for (const claim of claims.toSorted((a, b) => rankOf(b) - rankOf(a))) {
    const rolled = claim.sighting.posts.filter((post) => post.rolls.length > 0);
    const rival = rolled.map((post) => owners.get(post)).find((owner) => owner && owner[0].bench !== claim.bench);
    if (rival === undefined) {
      const fight: Claims = [claim];
      fights.push(fight);
      for (const post of rolled) owners.set(post, fight);
    } else if (rankOf(rival[0]) === rankOf(claim) && !rival.some(({ bench }) => bench === claim.bench)) {
      rival.push(claim);
    }
  }
  return fights;
}

function refuseNoFight({ posts, format, notes }: Transcript, possible: readonly Claim[]): never {
  const rolled = posts.find((post) => post.rolls.length > 0);
  if (rolled !== undefined) {
    const ids = [...new Set(possible.map(({ bench }) => bench.rulebook.id))];
    const hint = ids.length > 0 ? `; if this is a fight, name its rulebook (${listOf(ids, "or")})` : "";
    const message = `No fight was found: there are dice here, but not as a fight has them${hint}.`;
    refuse("no-fight", message, placeOf(rolled, rolled.rolls[0]?.line));
  }
  // Commands that only an unknown bot answered are not the cause.
  const announcer = notes.find(({ code }) => code === "unknown-bot");
  for (const post of posts.filter(({ line }) => line === (announcer?.line ?? line))) {
    const typed = post.forged?.[0];
    if (typed !== undefined) {
      const message = `No fight was found: the only rolls were typed by ${excerpt(post.author)}; if that is your dice bot, list it under transcripts › bots in house rules.`;
      refuse("no-fight", message, placeOf(post, typed.line));
    }
    const unread = post.unread?.[0];
    if (unread !== undefined) {
      const message = `No fight was found: "${excerpt(unread.text)}" has no result that can be read; save the page or log that shows the numbers.`;
      refuse("no-fight", message, placeOf(post, unread.line));
    }
  }
  return refuse("no-fight", `No fight was found: this ${format} has no dice rolls; check that it is the right page.`);
}
