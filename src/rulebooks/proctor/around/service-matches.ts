/** The matches that begin and end a term of service. */
import { DAY } from "../../../basics/calendar.ts";
import { sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Character, Effect } from "../../../referee/books.ts";
import type { Ending } from "../../../referee/verdict.ts";
import { lineUp } from "../setup/lineup.ts";
import type { Sheet } from "../sheet.ts";
import { inAttempt, namesOf, type State } from "../state.ts";
import type { Terms } from "../terms.ts";
import { leadOf, losersOf, victorsOf } from "../xp.ts";
import { type ProctorBooks, untilWhen } from "./books.ts";
import { endService, recordService, type Service, serviceOf, serviceOwedTo } from "./service.ts";

const SHORTEST_DAYS = 3;
const LONGEST_DAYS = 14;

type Entrant = Character<Sheet>;

/** Checks that each servant is due a release match, and marks the owner on the sheets. */
export function admitToRelease(entrants: readonly Entrant[], terms: Terms, books: ProctorBooks): Entrant[] {
  const { championFor } = terms;
  if (championFor !== undefined && (entrants.length > 2 || entrants.some(({ name }) => sameName(name, championFor)))) {
    refuse("illegal-terms", "A champion fights the owner one-on-one, in the servant's place.");
  }
  const candidates = championFor === undefined ? namesOf(entrants) : [books.character(championFor).name];
  const owners = candidates.flatMap((name) => serviceOf(books, name)?.owner ?? []);
  const owner =
    entrants.find(({ name }) => owners.some((each) => sameName(each, name))) ??
    refuse("not-in-service", "A release match is between an owner and someone who serves them, or their champion.");
  const cast = entrants.map((each): Entrant => {
    if (each === owner) return { ...each, role: "owner" };
    return each.role === "owner" ? { ...each, role: undefined } : each;
  });
  for (const servant of servantsIn(lineUp("release-match", cast).fighters, terms)) {
    checkDue(serviceOwedTo(books, owner.name, servant), books);
  }
  return cast;
}

function servantsIn(fighters: readonly Pick<Entrant, "name" | "side" | "role">[], { championFor }: Terms): string[] {
  const ownersSide = fighters.find(({ role }) => role === "owner")?.side;
  return championFor === undefined ? namesOf(fighters.filter(({ side }) => side !== ownersSide)) : [championFor];
}

function checkDue(service: Service, books: ProctorBooks): void {
  const { servant, releasesLeft, releaseFrom } = service;
  if (releasesLeft < 1) {
    refuse("no-release-left", `${servant} has no release match left, and serves${untilWhen(service, books)}.`);
  }
  if (books.now < releaseFrom) {
    refuse("too-early", `${servant} cannot have a release match${untilWhen({ until: releaseFrom }, books)}.`);
  }
}

export function servicesAfter(state: State, ending: Ending, books: ProctorBooks): Effect[] {
  if (state.type === "release-match") return releases(state, ending, books);
  if (state.type !== "slave-match" && state.type !== "kidnap") return [];
  // A first strike takes the target, and nobody who only stood by or got away.
  const taken = losersOf(state, ending).filter(({ role, status }) =>
    inAttempt(state) ? role === "target" : status !== "escaped",
  );
  return taken.flatMap(({ name, role }) => newService(state, ending, books, name, role === "target"));
}

function newService(state: State, ending: Ending, books: ProctorBooks, servant: string, kidnapped: boolean): Effect[] {
  const [owner] = victorsOf(state, ending);
  if (owner === undefined) return [];
  const { serviceDays, releaseAfterDays, releaseMatches, transferable, mayHarm } = state.terms;
  const days = serviceDays ?? Math.min(LONGEST_DAYS, Math.max(SHORTEST_DAYS, leadOf(state, ending)));
  const service = {
    servant,
    owner: owner.name,
    began: books.now,
    until: books.now + days * DAY,
    releaseFrom: books.now + releaseAfterDays * DAY,
    releasesLeft: releaseMatches,
    transferable,
    mayHarm: mayHarm && !kidnapped,
    kidnapped,
  };
  return [recordService(service)];
}

/** In a team, only those still standing when the owner falls go free. */
function releases(state: State, ending: Ending, books: ProctorBooks): Effect[] {
  const { championFor, championServes } = state.terms;
  const victors = victorsOf(state, ending);
  const ownerLost = losersOf(state, ending).some(({ role }) => role === "owner") && victors.length > 0;
  const effects = servantsIn(state.fighters, state.terms).flatMap((servant): Effect[] => {
    const service = serviceOf(books, books.character(servant).name);
    if (service === undefined) return [];
    const freed = ownerLost && (championFor !== undefined || namesOf(victors).includes(servant));
    return freed
      ? endService(service.servant)
      : [recordService({ ...service, releasesLeft: service.releasesLeft - 1 })];
  });
  if (ownerLost || championFor === undefined || !championServes) return effects;
  return [...effects, ...losersOf(state, ending).flatMap(({ name }) => newService(state, ending, books, name, false))];
}
