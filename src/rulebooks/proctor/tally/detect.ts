import type { Context, Sighting } from "../../../referee/reading.ts";
import type { Post } from "../../../transcripts/post.ts";
import { type Bout, findBouts } from "../../common/chat-room/bouts.ts";
import { isAttack } from "../../common/chat-room/runs.ts";
import type { ProctorKinds } from "../kinds.ts";
import { isAttempt } from "../match-types.ts";
import { HEALTH_PER_DIE } from "../setup/fighters.ts";
import { type Agreement, agreementOf } from "./agreement.ts";

export interface MatchSighting extends Sighting {
  bout: Bout;
  agreement: Agreement;
}

const LARGEST_SCUFFLE = 6;

export function detect(posts: readonly Post[], context: Context<ProctorKinds>): MatchSighting[] {
  const sightings: MatchSighting[] = [];
  for (const bout of findBouts(posts)) {
    const agreement = agreementOf(bout);
    const last = sightings.at(-1);
    if (last !== undefined && goesOn(last, bout, agreement)) {
      const whole = joined(last.bout, bout);
      sightings[sightings.length - 1] = { ...last, bout: whole, posts: postsOf(whole, last.agreement) };
    } else {
      const sureness = surenessOf(bout, agreement, context);
      sightings.push({ bout, agreement, sureness, posts: postsOf(bout, agreement) });
    }
  }
  return sightings;
}

/** From the terms, an opening score or the first roll on. */
function postsOf({ posts, leadIn, scoreLines, fighters }: Bout, { opening }: Agreement): Post[] {
  const opens = (post: Post, at: number): boolean =>
    at === leadIn || post === opening || scoreLines.has(post) || (!!post.forged && fighters.includes(post.author));
  return posts.slice(posts.findIndex(opens));
}

function surenessOf(bout: Bout, agreement: Agreement, { transcript }: Context<ProctorKinds>): Sighting["sureness"] {
  const attacks = bout.posts.flatMap(({ rolls }) => rolls.filter(isAttack));
  const hands = attacks.filter(({ faces }) => faces.length > 1);
  const { named, type = "", terms } = agreement;
  const singleDice = hands.length === 0 && attacks.some(({ sides }) => sides === 20);
  if (singleDice || (attacks.length === 0 && !named)) return "possible";
  const hasTerms = Object.keys(terms).length > 0;
  const hasFrame = bout.initiative !== undefined || bout.scoreLines.size > 0 || hasTerms;
  const onlyD20s = attacks.length > 0 && attacks.every(({ sides }) => sides === 20);
  if (transcript.medium === "forum" && (!hasFrame || (onlyD20s && bout.initiative !== 6))) return "possible";
  // Here an attempt opens with perception. One that opens with initiative is another community's.
  if (named || (isAttempt(type) && bout.initiative === undefined)) return "named";
  // Only this rulebook's masses open with a d100. Health by the number of dice is its mark too, though others borrow it.
  if (type === "death-match" && (bout.initiative === 100 || marksTenPerDie(bout))) return "named";
  const isActedOut = bout.posts.some(({ author, text }) => text.includes("::") && bout.rollers.includes(author));
  // With nothing around them, rolls are a fight only where people trade them. A crowd that rolls once each is not.
  const areTraded = hands.length >= bout.rollers.length * 2 && !onlyD20s;
  return hasFrame || areTraded || (isActedOut && bout.rollers.length <= LARGEST_SCUFFLE) ? "shaped" : "possible";
}

/** The score marks every roller's health, at ten for each die that they last rolled. */
function marksTenPerDie({ scoreLines, posts, rollers }: Bout): boolean {
  const [scores = []] = scoreLines.values();
  return rollers.every((roller) => {
    const last = posts.findLast(({ author, rolls }) => author === roller && rolls.some(isAttack))?.rolls.at(-1);
    return scores.some(({ name, outOf }) => name === roller && outOf === (last?.faces.length ?? 0) * HEALTH_PER_DIE);
  });
}

/** An attempt or an aggress may begin with a blow, and come to initiative afterwards. */
function goesOn({ bout: opening, agreement }: MatchSighting, bout: Bout, { type }: Agreement): boolean {
  const opensWithABlow = isAttempt(agreement.type ?? "") || agreement.type === "aggress";
  const follows = opening.followed && bout.rollers.some((name) => opening.fighters.includes(name));
  const isItsFight = type === undefined || type === "death-match" || type === "slave-match" || type === agreement.type;
  return opensWithABlow && opening.initiative === undefined && bout.initiative !== undefined && follows && isItsFight;
}

function joined(opening: Bout, rest: Bout): Bout {
  const fuller = rest.fighters.length > opening.fighters.length ? rest : opening;
  return {
    ...fuller,
    posts: [...new Set([...opening.posts, ...rest.posts])],
    leadIn: opening.leadIn,
    initiative: rest.initiative,
    scoreLines: new Map([...opening.scoreLines, ...rest.scoreLines]),
    scorekeeper: rest.scorekeeper ?? opening.scorekeeper,
    followed: rest.followed,
  };
}
