import { DAY, HOUR, isoTime, makeTime } from "../../basics/calendar.ts";
import { refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import type { Fields } from "../../referee/schema.ts";
import type { Binding } from "../../referee/upkeep.ts";
import { writeTo } from "../clocks/letters.ts";
import { admit, beginFight, type Proposal, partOf } from "../fights/admission.ts";
import { wakeTime } from "../fights/clock.ts";
import { Cast, needToPlay, plays } from "../keeping/characters.ts";
import { closeTasks } from "../keeping/queue.ts";
import { announce } from "../outside/news.ts";
import type { Challenge, Entrant } from "../rows.ts";
import { newId } from "../secrets.ts";
import type { Reads } from "../storage.ts";
import { fetchOwn, type Hall, mapPage, type Paged, type Paging, pageOwn, type Visit } from "../visit.ts";
import { bindingOf, checkProposal, partiesTo } from "./proposals.ts";
import { sceneFor } from "./scenes.ts";

/** A challenge lapses after this, unless the rules set a time to answer in. */
const CHALLENGES_LAST = 14 * DAY;
const LONGEST_SCENE_NAME = 100;

export interface Terms {
  type?: string | undefined;
  terms?: Fields | undefined;
  fighters?: Entrant[] | undefined;
  official?: string | null | undefined;
}

export type ShownChallenge = Omit<Challenge, "community" | "wakeAt" | "answerBy"> & { answerBy: string };

export function shownChallenge({ community: _, wakeAt: __, answerBy, ...challenge }: Challenge): ShownChallenge {
  return { ...challenge, answerBy: isoTime(answerBy) };
}

export async function challenge(
  visit: Visit,
  given: Terms & { type: string; fighters: Entrant[]; scene?: string | undefined },
): Promise<ShownChallenge> {
  const cast = await Cast.of(visit);
  const { type, terms = {}, fighters, official = null } = given;
  needToPlay(visit, cast.active(fighters[0]?.name ?? ""));
  const names = listOf(fighters.map(({ name }) => cast.active(name).name));
  const scene = await sceneFor(visit, given.scene, names.slice(0, LONGEST_SCENE_NAME));
  const proposal = await checkProposal(visit, cast, { scene, type, terms, fighters, official });
  const made: Challenge = {
    id: newId(),
    community: visit.community.id,
    ...proposal,
    ...(await putToOthers(visit, cast, proposal, await bindingOf(visit, proposal, cast))),
    revision: 1,
    status: "open",
    fight: null,
  };
  await visit.db.insert("challenges", made);
  return startIfAgreed(visit, cast, made);
}

/** Whoever proposes has agreed. The others are told, and their time to answer begins. */
async function putToOthers(
  visit: Visit,
  cast: Cast,
  proposal: Proposal,
  binding: Binding | undefined,
): Promise<Pick<Challenge, "agreed" | "binding" | "answerBy" | "wakeAt">> {
  const { now, community } = visit;
  const answerBy = now + (binding?.hours === undefined ? CHALLENGES_LAST : binding.hours * HOUR);
  const parties = partiesTo(visit, proposal, cast);
  const fight = `a fight (${proposal.type}) of ${listOf(proposal.fighters.map(({ name }) => name))}`;
  for (const { name, owner } of parties.filter((party) => !plays(visit, party))) {
    const text = `${name} is asked to agree to ${fight}, by ${makeTime(answerBy, community.timezone)}.`;
    await writeTo(visit, owner, `A challenge for ${name}`, name === binding?.bound ? `${text}\n${binding.rule}` : text);
  }
  return {
    agreed: parties.filter((party) => plays(visit, party)).map(({ name }) => name),
    binding: binding?.rule ?? null,
    answerBy,
    wakeAt: wakeTime({ lag: 0, deadline: answerBy }, now),
  };
}

export async function closeChallenge(hall: Hall, old: Challenge, changes: Partial<Challenge>): Promise<ShownChallenge> {
  const closed = { ...old, ...changes, wakeAt: null };
  await hall.db.update("challenges", { id: old.id }, closed);
  await closeTasks(hall, "default", old.id);
  // One that has become a fight is told by the fight's start.
  if (closed.fight === null) await announce(hall, old.scene, { kind: "challenge", challenge: shownChallenge(closed) });
  return shownChallenge(closed);
}

async function startIfAgreed(visit: Visit, cast: Cast, open: Challenge): Promise<ShownChallenge> {
  const awaited = partiesTo(visit, open, cast).flatMap(({ name }) => (open.agreed.includes(name) ? [] : name));
  if (awaited.length === 0) {
    return closeChallenge(visit, open, { status: "accepted", fight: (await beginFight(visit, open)).id });
  }
  await visit.db.update("challenges", { id: open.id }, open);
  await announce(visit, open.scene, { kind: "challenge", challenge: shownChallenge(open) }, awaited);
  return shownChallenge(open);
}

export async function fetchOpen(visit: Visit, id: string): Promise<Challenge> {
  const found = await fetchOwn(visit, "challenges", id, "challenge");
  return found.status === "open"
    ? found
    : refuse("already-decided", `This challenge is no longer open: it is ${found.status}.`);
}

interface Party {
  open: Challenge;
  cast: Cast;
  /** The caller's characters in it. */
  own: string[];
  challenger: boolean;
}

async function asParty(visit: Visit, id: string): Promise<Party> {
  const [open, cast] = [await fetchOpen(visit, id), await Cast.of(visit)];
  const own = partiesTo(visit, open, cast)
    .filter((party) => plays(visit, party))
    .map(({ name }) => name);
  if (own.length === 0) refuse("forbidden", "You have no character in this challenge.");
  return { open, cast, own, challenger: own.includes(open.fighters[0]?.name ?? "") };
}

/** New terms from any party. Everyone else must agree again. */
export async function amend(visit: Visit, id: string, offer: Terms): Promise<ShownChallenge> {
  const { open, cast, challenger } = await asParty(visit, id);
  if (open.binding !== null && !challenger) {
    refuse("must-answer", `Only the challenger can change this challenge. ${open.binding}`);
  }
  const { type = open.type, terms = open.terms, fighters = open.fighters, official = open.official } = offer;
  if (cast.find(fighters[0]?.name ?? "")?.name !== open.fighters[0]?.name) {
    refuse("invalid-value", "The challenger stays the first fighter.");
  }
  const proposal = await checkProposal(visit, cast, { ...open, type, terms, fighters, official }, open.fighters);
  // A counter-offer cannot bind the challenger.
  const put = await putToOthers(visit, cast, proposal, challenger ? await bindingOf(visit, proposal, cast) : undefined);
  await closeTasks(visit, "default", id);
  return startIfAgreed(visit, cast, { ...open, ...proposal, ...put, revision: open.revision + 1 });
}

/**
 * `revision` names the terms that are agreed to, so that nobody accepts terms that changed as they read them.
 * `fighters` has what the caller's own characters bring, which needs nobody else's yes.
 */
export async function accept(
  visit: Visit,
  id: string,
  { revision, fighters: choices = [] }: { revision: number; fighters?: Entrant[] | undefined },
): Promise<ShownChallenge> {
  const { open, cast, own } = await asParty(visit, id);
  if (revision !== open.revision) {
    refuse("stale-version", `The terms are now at revision ${open.revision}; read them, and accept that.`);
  }
  let { fighters } = open;
  for (const { name: typed, ...chosen } of choices) {
    const { name } = cast.active(typed);
    const at = fighters.findIndex((fighter) => fighter.name === name);
    if (at < 0 || !own.includes(name)) refuse("forbidden", `${name} is not your fighter in this challenge.`);
    const [part] = Object.keys(partOf(visit, chosen));
    if (part !== undefined) refuse("not-yours-to-give", `A fighter's ${part} is one of the terms: offer new ones.`);
    fighters = fighters.with(at, { ...fighters[at], ...chosen, name });
  }
  const agreed = { ...open, fighters, agreed: [...new Set([...open.agreed, ...own])] };
  // A choice that the rules forbid is refused now, not to whoever agrees last.
  if (choices.length > 0) await admit(visit, agreed);
  return startIfAgreed(visit, cast, agreed);
}

export async function decline(visit: Visit, id: string): Promise<ShownChallenge> {
  const { open, cast, own, challenger } = await asParty(visit, id);
  const binding = open.binding === null || challenger ? undefined : await bindingOf(visit, open, cast);
  if (binding !== undefined && own.includes(binding.bound)) {
    refuse("must-answer", `This challenge cannot be declined. ${binding.rule}`);
  }
  return closeChallenge(visit, open, { status: challenger ? "withdrawn" : "declined" });
}

export async function listChallenges(
  visit: Visit<Reads>,
  { status, ...paging }: Paging & { status?: Challenge["status"] | undefined },
): Promise<Paged<ShownChallenge>> {
  return mapPage(await pageOwn(visit, "challenges", paging, { status }), shownChallenge);
}
