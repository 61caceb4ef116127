import { refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import {
  answerRematchOffer,
  type Bracket,
  beginMatch,
  beginNextRound,
  championOf,
  currentRound,
  drawBracket,
  giveWalkover,
  type Pairing,
  pairingOf,
} from "../../referee/bracket.ts";
import { type Fields, fit, schemaOf } from "../../referee/schema.ts";
import { findType } from "../../referee/setup.ts";
import type { StaffAction } from "../../referee/staff.ts";
import { officialOf } from "../fights/actors.ts";
import { beginFight } from "../fights/admission.ts";
import { makeMove } from "../fights/moves.ts";
import { ringOf } from "../fights/ring.ts";
import { Cast, checkNotOwn, needToPlay } from "../keeping/characters.ts";
import { closeTasks } from "../keeping/queue.ts";
import type { Tournament } from "../rows.ts";
import { openScene } from "../scenes/scenes.ts";
import { newId } from "../secrets.ts";
import type { Reads } from "../storage.ts";
import { fetchOwn, logDeed, mapPage, need, type Paged, type Paging, pageOwn, type Visit } from "../visit.ts";
import { latestBout, reviewed } from "./results.ts";

export type ShownTournament = Omit<Tournament, "community" | "bracket"> &
  Bracket & { champion: string | null; advice?: string | undefined };

function shown({ community: _, bracket, ...tournament }: Tournament): ShownTournament {
  return { ...tournament, ...bracket, champion: championOf(bracket) ?? null };
}

export interface NewTournament {
  name: string;
  /** Best seed first. */
  entrants: string[];
  type?: string | undefined;
  terms: Fields;
}

export async function openTournament(
  visit: Visit,
  { name, entrants, type, terms }: NewTournament,
): Promise<ShownTournament> {
  need(visit, "staff");
  const { rulebook, community, db } = visit;
  if (type === undefined && rulebook.upkeep?.tournament === undefined)
    refuse(
      "invalid-value",
      `Name the type of fight that the matches are: ${listOf(Object.keys(rulebook.types), "or")}.`,
    );
  fit(schemaOf(rulebook.terms), terms, ["terms"]);
  const cast = await Cast.of(visit);
  const bracket = drawBracket(entrants.map((entrant) => cast.active(entrant).name));
  const tournament = {
    id: newId(),
    community: community.id,
    name,
    type: type === undefined ? null : findType(rulebook, type),
    terms,
    bracket,
    bouts: [],
  };
  await db.insert("tournaments", tournament);
  await logDeed(visit, "open-tournament", tournament.id, "", { name });
  return shown(tournament);
}

async function change(
  visit: Visit,
  id: string,
  work: (tournament: Tournament, cast: Cast) => Promise<Partial<Tournament>>,
): Promise<ShownTournament> {
  const tournament = await fetchOwn(visit, "tournaments", id, "tournament");
  const changes = await work(tournament, await Cast.of(visit));
  await visit.db.update("tournaments", { id }, changes);
  return shown({ ...tournament, ...changes });
}

/** Starts the match or rematch that is due between two entrants, in a scene of its own. Its result goes into the bracket by itself. */
export function startMatch(
  visit: Visit,
  id: string,
  given: { fighters: [string, string]; official?: string | undefined },
): Promise<ShownTournament> {
  need(visit, "referee");
  return change(visit, id, async ({ name, type: fixed, terms, bouts, bracket: before }, cast) => {
    const [one, other] = given.fighters.map((fighter) => cast.active(fighter).name) as [string, string];
    const bracket = beginMatch(before, one, other);
    const { round, number: match, stage } = pairingOf(bracket, one);
    const rematch = stage === "rematch-underway";
    const rules = visit.rulebook.upkeep?.tournament;
    const type = (rematch ? rules?.rematch : undefined) ?? fixed ?? rules?.typeOfRound(bracket) ?? "";
    const { id: scene } = await openScene(visit, `${name}: ${one} v ${other}`);
    const official = given.official === undefined ? null : cast.active(given.official).name;
    const fight = await beginFight(
      visit,
      { scene, type, terms, fighters: [{ name: one }, { name: other }], official },
      id,
    );
    await logDeed(visit, "start-match", id, "", { fight: fight.id, official });
    return { bracket, bouts: [...bouts, { fight: fight.id, round, match, rematch }] };
  });
}

/** A ruling on one pairing, by staff with no character in it. It answers any dispute of that pairing's fights. */
function ruleOnPairing(
  visit: Visit,
  id: string,
  ruling: { did: string; fighter: string; reason: string },
  rule: (tournament: Tournament, pairing: Pairing, name: string) => Promise<Partial<Tournament>>,
): Promise<ShownTournament> {
  need(visit, "staff");
  return change(visit, id, async (tournament, cast) => {
    const name = cast.find(ruling.fighter)?.name ?? ruling.fighter;
    const pairing = pairingOf(tournament.bracket, name);
    checkImpartial(visit, cast, pairing);
    const bouts = tournament.bouts.filter(({ round, match }) => round === pairing.round && match === pairing.number);
    for (const { fight } of bouts) await closeTasks(visit, "dispute", fight);
    await logDeed(visit, ruling.did, id, ruling.reason, { fighter: name });
    return rule(tournament, pairing, name);
  });
}

function checkImpartial(visit: Visit, cast: Cast, { fighters }: Pairing): void {
  checkNotOwn(
    visit,
    fighters.map((fighter) => cast.find(fighter)),
  );
}

/** A match that is still being fought is voided, so that no deadline or later result of it reaches the books. */
export function walkover(
  visit: Visit,
  id: string,
  { to, reason }: { to: string; reason: string },
): Promise<ShownTournament> {
  return ruleOnPairing(visit, id, { did: "walkover", fighter: to, reason }, async (tournament, pairing, name) => {
    const bracket = giveWalkover(tournament.bracket, name);
    const { service, db } = visit;
    const row = await db.find("fights", { id: latestBout(tournament, pairing)?.fight ?? "", status: "unfinished" });
    if (row !== undefined) {
      const side = { ...ringOf(service, db, row, visit), visit };
      const by = await officialOf(side, "staff");
      const ruling: StaffAction = {
        by,
        do: "rule",
        ruling: "void",
        reason: `${name} has a walkover. ${reason}`.slice(0, 1000),
      };
      await makeMove(side, ruling, { inTime: true });
    }
    return { bracket };
  });
}

export function review(
  visit: Visit,
  id: string,
  { fighter, mistake, reason }: { fighter: string; mistake: boolean; reason: string },
): Promise<ShownTournament> {
  const did = mistake ? "review-mistake" : "review-stands";
  return ruleOnPairing(visit, id, { did, fighter, reason }, async (tournament, pairing) =>
    reviewed(tournament, pairing, mistake),
  );
}

/** Either fighter may ask for the rematch that a review offered. Only the loser can give it up. */
export function answerRematch(
  visit: Visit,
  id: string,
  { as, wanted }: { as: string; wanted: boolean },
): Promise<ShownTournament> {
  return change(visit, id, async ({ bracket }, cast) => {
    const character = cast.active(as);
    needToPlay(visit, character);
    if (!wanted && pairingOf(bracket, character.name).winner === character.name)
      refuse("forbidden", "Only the loser can let the result stand.");
    return { bracket: answerRematchOffer(bracket, character.name, wanted) };
  });
}

/** A rematch that nobody has asked for lapses. After the final, that is all there is to do. */
export function nextRound(visit: Visit, id: string): Promise<ShownTournament> {
  need(visit, "referee");
  return change(visit, id, async ({ bracket }, cast) => {
    const offered = currentRound(bracket).filter(({ stage }) => stage === "rematch-offered");
    for (const pairing of offered) checkImpartial(visit, cast, pairing);
    const lapsed = offered.reduce((left, { winner }) => answerRematchOffer(left, winner ?? "", false), bracket);
    await logDeed(visit, "end-round", id, "", { round: bracket.rounds.length });
    return { bracket: offered.length > 0 && championOf(lapsed) !== undefined ? lapsed : beginNextRound(lapsed) };
  });
}

export async function showTournament(visit: Visit<Reads>, id: string): Promise<ShownTournament> {
  const tournament = await fetchOwn(visit, "tournaments", id, "tournament");
  const rules = visit.rulebook.upkeep?.tournament;
  return { ...shown(tournament), advice: rules?.advice?.(tournament.type ?? rules.typeOfRound(tournament.bracket)) };
}

export async function listTournaments(visit: Visit<Reads>, paging: Paging): Promise<Paged<ShownTournament>> {
  return mapPage(await pageOwn(visit, "tournaments", paging), shown);
}
