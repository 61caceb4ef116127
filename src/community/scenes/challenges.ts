import { DAY, HOUR, makeTime } from "../../basics/calendar.ts";
import { refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import type { Fields } from "../../referee/schema.ts";
import { writeTo } from "../clocks/letters.ts";
import { admit, beginFight, checkChosen, type Proposal } from "../fights/admission.ts";
import { wakeTime } from "../fights/clock.ts";
import { quietMargin } from "../keeping/books.ts";
import { Cast, needToPlay, plays } from "../keeping/characters.ts";
import { closeTasks } from "../keeping/queue.ts";
import type { Challenge, CharacterRow, Entrant } from "../rows.ts";
import { newId } from "../secrets.ts";
import type { Reads } from "../storage.ts";
import { fetchOwn, type Hall, iso, mapPage, type Paged, type Paging, pageOwn, type Visit } from "../visit.ts";
import { sceneFor } from "./scenes.ts";

/** A challenge that need not be answered lapses after this. */
const CHALLENGES_LAST = 14 * DAY;

export interface Terms {
  type?: string | undefined;
  terms?: Fields | undefined;
  fighters?: Entrant[] | undefined;
  official?: string | null | undefined;
}

export type ShownChallenge = Omit<Challenge, "community" | "wakeAt" | "answerBy"> & { answerBy: string };

export function shownChallenge({ community: _, wakeAt: __, answerBy, ...challenge }: Challenge): ShownChallenge {
  return { ...challenge, answerBy: iso(answerBy) };
}

/** Everyone whose yes is needed: the fighters, and whoever is to run the fight. */
export function partiesTo({ fighters, official }: Proposal, cast: Cast): CharacterRow[] {
  return [...new Set([...fighters.map(({ name }) => name), official ?? []].flat())].flatMap(
    (name) => cast.find(name) ?? [],
  );
}

export async function challenge(
  visit: Visit,
  given: Terms & { type: string; fighters: Entrant[]; scene?: string | undefined },
): Promise<ShownChallenge> {
  const cast = await Cast.of(visit);
  needToPlay(visit, cast.active(given.fighters[0]?.name ?? ""));
  const { type, terms = {}, fighters, official = null } = given;
  const scene = await sceneFor(visit, given.scene, listOf(fighters.map(({ name }) => cast.active(name).name)));
  const proposed = await propose(visit, cast, { scene, type, terms, fighters, official });
  const made: Challenge = {
    id: newId(),
    community: visit.community.id,
    ...proposed,
    revision: 1,
    status: "open",
    fight: null,
  };
  await visit.db.insert("challenges", made);
  return startIfAgreed(visit, cast, made);
}

/** Checks a proposal as if it were to start now, so that whoever may not fight is told at once, and tells the others of it. */
async function propose(
  visit: Visit,
  cast: Cast,
  given: Proposal,
): Promise<Proposal & Pick<Challenge, "agreed" | "binding" | "answerBy" | "wakeAt">> {
  const { rulebook, now, community, account } = visit;
  const fighters = given.fighters.map(({ name, ...chosen }) => {
    checkChosen(visit, chosen);
    return { name: cast.active(name).name, ...chosen };
  });
  if (given.official !== null && rulebook.official === undefined)
    refuse("invalid-value", `A ${rulebook.id} fight has no official.`);
  const proposal = { ...given, fighters, official: given.official && cast.active(given.official).name };
  const { challenge: setup, books } = await admit(visit, proposal);
  // Nobody is bound by what someone else chose for their character.
  const plain = fighters
    .slice(1)
    .every((fighter) => Object.keys(fighter).every((key) => key === "name" || key === "side"));
  const binding = plain ? rulebook.upkeep?.binding?.(setup, books, quietMargin(visit)) : undefined;
  const answerBy = now + (binding?.hours === undefined ? CHALLENGES_LAST : binding.hours * HOUR);
  const parties = partiesTo(proposal, cast);
  for (const { name, owner } of parties.filter((party) => party.owner !== account.id)) {
    const text = `${name} is asked to agree to a fight (${setup.type}) of ${listOf(fighters.map((each) => each.name))}, by ${makeTime(answerBy, community.timezone)}.`;
    await writeTo(visit, owner, `A challenge for ${name}`, `${text}\n${binding?.rule ?? ""}`);
  }
  const agreed = parties.filter((party) => plays(visit, party)).map(({ name }) => name);
  return {
    ...proposal,
    type: setup.type,
    agreed,
    binding: binding?.rule ?? null,
    answerBy,
    wakeAt: wakeTime({ lag: 0, deadline: answerBy }, now),
  };
}

export async function closeChallenge(hall: Hall, old: Challenge, changes: Partial<Challenge>): Promise<ShownChallenge> {
  const closed = { ...old, ...changes, wakeAt: null };
  await hall.db.update("challenges", { id: old.id }, closed);
  await closeTasks(hall, "default", old.id);
  return shownChallenge(closed);
}

async function startIfAgreed(visit: Visit, cast: Cast, open: Challenge): Promise<ShownChallenge> {
  if (partiesTo(open, cast).every(({ name }) => open.agreed.includes(name))) {
    return closeChallenge(visit, open, { status: "accepted", fight: (await beginFight(visit, open)).id });
  }
  await visit.db.update("challenges", { id: open.id }, open);
  return shownChallenge(open);
}

export async function fetchOpen(visit: Visit, id: string): Promise<Challenge> {
  const found = await fetchOwn(visit, "challenges", id, "challenge");
  return found.status === "open"
    ? found
    : refuse("already-decided", `This challenge is no longer open: it is ${found.status}.`);
}

async function asParty(
  visit: Visit,
  id: string,
): Promise<{ open: Challenge; cast: Cast; own: string[]; challenger: boolean }> {
  const [open, cast] = [await fetchOpen(visit, id), await Cast.of(visit)];
  const own = partiesTo(open, cast)
    .filter((party) => plays(visit, party))
    .map(({ name }) => name);
  if (own.length === 0) refuse("forbidden", "You have no character in this challenge.");
  return { open, cast, own, challenger: own.includes(open.fighters[0]?.name ?? "") };
}

/** New terms from any party. Everyone else must agree again. */
export async function amend(visit: Visit, id: string, terms: Terms): Promise<ShownChallenge> {
  const { open, cast, challenger } = await asParty(visit, id);
  if (open.binding !== null && !challenger)
    refuse("must-answer", `Only the challenger can change this challenge. ${open.binding}`);
  const { scene, type, fighters, official } = { ...open, ...terms } as Challenge;
  if (cast.find(fighters[0]?.name ?? "")?.name !== open.fighters[0]?.name)
    refuse("invalid-value", "The challenger stays the first fighter.");
  const proposed = await propose(visit, cast, { scene, type, terms: terms.terms ?? open.terms, fighters, official });
  // A counter-offer cannot bind the challenger.
  const binding = challenger ? proposed.binding : null;
  await closeTasks(visit, "default", id);
  return startIfAgreed(visit, cast, { ...open, ...proposed, binding, revision: open.revision + 1 });
}

/** `revision` names the terms that are agreed to, so that nobody accepts terms that changed as they read them. */
export async function accept(visit: Visit, id: string, revision: number): Promise<ShownChallenge> {
  const { open, cast, own } = await asParty(visit, id);
  if (revision !== open.revision)
    refuse("stale-version", `The terms are now at revision ${open.revision}; read them, and accept that.`);
  return startIfAgreed(visit, cast, { ...open, agreed: [...new Set([...open.agreed, ...own])] });
}

export async function decline(visit: Visit, id: string): Promise<ShownChallenge> {
  const { open, own, challenger } = await asParty(visit, id);
  const fights = open.fighters.some(({ name }) => own.includes(name));
  if (open.binding !== null && fights && !challenger)
    refuse("must-answer", `This challenge cannot be declined. ${open.binding}`);
  return closeChallenge(visit, open, { status: challenger ? "withdrawn" : "declined" });
}

export async function listChallenges(
  visit: Visit<Reads>,
  { status, ...paging }: Paging & { status?: Challenge["status"] | undefined },
): Promise<Paged<ShownChallenge>> {
  return mapPage(await pageOwn(visit, "challenges", paging, { status }), shownChallenge);
}
