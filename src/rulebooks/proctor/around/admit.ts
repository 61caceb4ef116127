import { sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import type { Character, Effect } from "../../../referee/books.ts";
import type { Margin } from "../../../referee/desk.ts";
import type { Setup } from "../../../referee/rulebook.ts";
import type { Fields } from "../../../referee/schema.ts";
import type { ProctorKinds } from "../kinds.ts";
import { isAttempt, MATCH_TYPES, type MatchType } from "../match-types.ts";
import type { Options } from "../options.ts";
import { type Lineup, lineUp, type Seated } from "../setup/lineup.ts";
import type { Sheet } from "../sheet.ts";
import { namesOf, type State } from "../state.ts";
import type { Terms } from "../terms.ts";
import { type ProctorBooks, untilWhen } from "./books.ts";
import { checkNotDeclined, useConsent } from "./consent.ts";
import { DEAD, EXILED } from "./death.ts";
import { freeze } from "./frozen-sheet.ts";
import { admitToAggress, attackersOf } from "./home-defence.ts";
import { BARRED, BLACKLISTED } from "./penalties.ts";
import { isCertified, registrationOf, WATCHED } from "./registers.ts";
import { serviceOf } from "./service.ts";
import { admitToRelease } from "./service-matches.ts";

interface Challenge extends Lineup {
  type: MatchType;
  terms: Terms;
}

export function admit(
  setup: Setup<ProctorKinds>,
  books: ProctorBooks,
  margin: Margin<Options>,
): { fighters: Character<Sheet>[]; effects: Effect[] } {
  const { terms } = setup;
  const type = setup.type as MatchType;
  const entrants = type === "release-match" ? admitToRelease(setup.fighters, terms, books) : setup.fighters;
  const challenge = { type, terms, ...lineUp(type, entrants) };
  for (const fighter of challenge.fighters) {
    checkStanding(challenge, fighter.name, books);
    checkService(challenge, fighter, books);
  }
  checkProctor(challenge, setup.official, books, margin);
  checkStatedInAdvance(challenge);
  const effects = useGrounds(challenge, books);
  return { fighters: entrants.map((sheet) => freeze(type, sheet, books, margin)), effects };
}

/** Someone who joins a home defence must have had the right to begin it. */
export function admitJoiner(
  sheet: Character<Sheet>,
  { type, fighters }: State,
  books: ProctorBooks,
  margin: Margin<Options>,
): { fields: Fields; effects: Effect[] } {
  const { name } = sheet;
  checkAmongUs(name, books);
  const offender = fighters.find(({ role }) => role === "offender")?.name;
  const attackers = offender === undefined ? undefined : attackersOf(books, offender);
  if (attackers !== undefined && !attackers.includes(name)) {
    refuse("no-grounds", `${listOf(attackers)} may attack ${offender}, but ${name} may not.`);
  }
  const { dice, damage } = freeze(type, sheet, books, margin);
  if (dice === undefined) refuse("no-dice", `${name} has no dice; give them some, such as 4d50.`);
  return { fields: { dice, damage }, effects: [] };
}

function opponentsIn({ fighters }: Challenge, { side }: Seated): string[] {
  return namesOf(fighters.filter((fighter) => fighter.side !== side));
}

/** An agreed match among three or more, fought for XP. */
function isMassMatch({ type, format }: Challenge): boolean {
  return format !== "single" && !isAttempt(type) && MATCH_TYPES[type].multiplier > 0;
}

function checkAmongUs(character: string, books: ProctorBooks): void {
  for (const standing of [DEAD, EXILED, BLACKLISTED]) {
    const mark = books.mark({ character }, standing);
    if (mark !== undefined) refuse(standing, `${character} is ${standing}${untilWhen(mark, books)}, and cannot fight.`);
  }
}

function checkStanding(challenge: Challenge, character: string, books: ProctorBooks): void {
  checkAmongUs(character, books);
  const barred = isMassMatch(challenge) ? books.mark({ character }, BARRED) : undefined;
  if (barred !== undefined) {
    refuse("barred", `${character} is kept out of mass matches for team tactics${untilWhen(barred, books)}.`);
  }
}

function checkService(challenge: Challenge, fighter: Seated, books: ProctorBooks): void {
  const { type } = challenge;
  const { name, role } = fighter;
  const service = serviceOf(books, name);
  if (service === undefined) return;
  const serves = `${name} serves ${service.owner}${untilWhen(service, books)}`;
  if (type === "slave-match" || (type === "kidnap" && role === "target")) {
    refuse("in-service", `${serves}, and cannot be bound to anyone else before then.`);
  }
  const assassinated = type === "assassination" && role === "target";
  if (service.kidnapped && assassinated) {
    refuse("protected", `${serves} after a kidnap, and can die only in a death match that they agree to.`);
  }
  const byOwner = opponentsIn(challenge, fighter).some((other) => sameName(other, service.owner));
  const deadly = assassinated || (type === "death-match" && !service.kidnapped);
  if (byOwner && deadly && !service.mayHarm) refuse("protected", `${serves}, who may not kill or maim them.`);
}

function checkProctor(
  challenge: Challenge,
  proctor: string | undefined,
  books: ProctorBooks,
  margin: Margin<Options>,
): void {
  const { label, certified } = MATCH_TYPES[challenge.type];
  if (proctor === undefined) {
    if (certified) refuse("no-proctor", `${label}: it needs a certified proctor.`);
    if (isMassMatch(challenge)) refuse("no-proctor", "A mass or team match needs a proctor, who may be anyone.");
    return;
  }
  if (certified && challenge.fighters.some(({ name }) => sameName(name, proctor))) {
    refuse("proctor-not-neutral", `${label}: its proctor must be a neutral third party, and ${proctor} is fighting.`);
  }
  if (isCertified(books, proctor)) return;
  if (certified) refuse("proctor-not-certified", `${label}: it needs a certified proctor, and ${proctor} is not one.`);
  if (isMassMatch(challenge) && challenge.terms.certifiedProctor) {
    margin.note({ code: "proctor-not-certified", message: `${proctor} is not certified, so no proctor's XP is paid.` });
  }
}

function checkStatedInAdvance({ type, format, terms }: Challenge): void {
  if (type === "honor-match" && terms.reason === undefined) {
    refuse("no-reason", "An honor match needs its reason stated for the record; add reason to the terms.");
  }
  if (type === "slave-match" && format !== "single" && terms.serviceDays === undefined) {
    refuse("no-service-terms", "A mass slave match needs its term of service set in advance; add serviceDays.");
  }
}

/** Checks what gives the right to this match, and uses it up: grounds, a watch, everyone's yes. */
function useGrounds(challenge: Challenge, books: ProctorBooks): Effect[] {
  const { type, format, terms, fighters } = challenge;
  const lead = fighters.find(({ role }) => role === "offender" || role === "target");
  if (lead !== undefined) {
    const others = opponentsIn(challenge, lead);
    return type === "aggress"
      ? admitToAggress(books, lead.name, others, terms)
      : admitToAttempt(type, lead.name, others, books);
  }
  for (const fighter of fighters) checkNotDeclined(books, type, fighter.name, opponentsIn(challenge, fighter));
  const needsYes = type === "slave-match" || type === "death-match" || (type === "release-match" && format === "team");
  return needsYes ? fighters.map((each) => useConsent(books, type, each.name, opponentsIn(challenge, each))) : [];
}

function admitToAttempt(type: MatchType, target: string, assassins: string[], books: ProctorBooks): Effect[] {
  const unlisted = assassins.filter((name) => registrationOf(books, name) !== "listed");
  for (const name of unlisted) {
    if (registrationOf(books, name) === "none") refuse("not-registered", `${name} is not a registered assassin.`);
    if (type === "kidnap") refuse("not-registered", `${name} must list their registration number to kidnap anyone.`);
  }
  if (type === "assassination") return unlisted.length > 0 ? [useConsent(books, type, target, unlisted)] : [];
  const watches = assassins.map((character) => ({ character, other: target }));
  if (watches.every((on) => books.mark(on, WATCHED) === undefined)) {
    refuse("not-watched", `A kidnapper must first be recorded watching ${target}.`);
  }
  return watches.map((on) => ({ on, clear: WATCHED }));
}
