import * as z from "zod";
import { sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import { counted, listOf } from "../../../basics/wording.ts";
import type { Books, Character, Effect } from "../../../referee/books.ts";
import { beginMatch, championOf, matchUnderway, pairingOf, recordResult } from "../../../referee/bracket.ts";
import { procedureOf, type Setup } from "../../../referee/rulebook.ts";
import { nameSchema } from "../../../referee/schema.ts";
import type { Ending } from "../../../referee/verdict.ts";
import { start } from "../match.ts";
import { ITEMS, type Items, NAMES } from "../moves.ts";
import { packingFault, ROUNDS, TYPES, type Type } from "../rounds.ts";
import { itemsSchema } from "../schemas.ts";
import type { SinsKinds, SinsMargin, State } from "../state.ts";
import { changesTo, latestTournament, typeOfRound } from "./tournament.ts";

type SinsBooks = Books<SinsKinds["sheet"]>;
type Entrant = Character<SinsKinds["sheet"]>;

const procedure = procedureOf<SinsKinds>();

export const admissionProcedures = {
  "approve-referee": procedure({
    summary: "Approves a Sin to referee matches, or withdraws the approval.",
    by: "staff",
    fields: () => ({
      referee: nameSchema("character").describe("A character whose sheet says that they are a Sin."),
      approved: z.boolean().default(true).describe("False withdraws the approval."),
    }),
    decide({ by, referee, approved }, books) {
      const { name, sin } = books.character(referee);
      if (approved && !sin) refuse("not-a-sin", `${name} is not a Sin, and only a Sin may referee.`);
      const on = { character: name };
      return {
        working: approved ? `${by} approves ${name} to referee.` : `${by} withdraws ${name}'s approval to referee.`,
        result: { referee: name, approved },
        effects: [approved ? { on, mark: "referee", detail: { approvedBy: by } } : { on, clear: "referee" }],
      };
    },
  }),

  "select-items": procedure({
    summary: "Chooses the items to carry in one type of match, in place of those on the sheet.",
    fields: () => ({
      type: z.enum(TYPES).describe("The type of match."),
      items: itemsSchema().describe("How many of each."),
    }),
    decide({ by, type, items }) {
      const fault = packingFault(by, items, ROUNDS[type]);
      if (fault !== undefined) refuse(fault.code, fault.message);
      const packed = ITEMS.flatMap((item) => (items[item] ? counted(items[item], NAMES[`item:${item}`]) : []));
      return {
        working: `${by} selects ${listOf(packed) || "no items"} for ${ROUNDS[type].name}.`,
        result: { type, items },
        effects: [{ on: { character: by }, mark: `items-${type}`, detail: items }],
      };
    },
  }),
};

export function admit(
  challenge: Setup<SinsKinds>,
  books: SinsBooks,
  margin: SinsMargin,
): { fighters: Entrant[]; effects: Effect[] } {
  const type = challenge.type as Type;
  const fighters = challenge.fighters.map((fighter) => ({ ...fighter, items: itemsFor(fighter, type, books) }));
  const [one, other] = namesIn(start({ ...challenge, fighters }));
  checkReferee(challenge.official, books);
  if (type !== "exhibition") return { fighters, effects: enterBracket(type, one, other, books) };
  const mortal = fighters.find(({ sin }) => !sin);
  if (mortal !== undefined && margin.assume("exhibitionForSins")) {
    refuse("not-a-sin", `${mortal.name} is not a Sin, and exhibitions are fought by Sins.`);
  }
  return { fighters, effects: [] };
}

function namesIn({ fighters }: State): [string, string] {
  return fighters.map(({ name }) => name) as [string, string];
}

/** A standing sheet's items stay behind for a match that has none. */
function itemsFor({ name, items }: Entrant, type: Type, books: SinsBooks): Items {
  if (ROUNDS[type].itemsInAll === 0) return {};
  return (books.mark({ character: name }, `items-${type}`)?.detail as Items | undefined) ?? items ?? {};
}

function checkReferee(referee: string | undefined, books: SinsBooks): void {
  if (referee === undefined) refuse("no-referee", "Every match needs an approved Sin as its referee: name one.");
  if (books.mark({ character: referee }, "referee") !== undefined) return;
  refuse(
    "referee-not-approved",
    `${referee} is not approved to referee: ask staff to approve them, or name another Sin.`,
  );
}

/** While a tournament runs, its entrants fight only the matches that it has drawn. */
function enterBracket(type: Type, one: string, other: string, books: SinsBooks): Effect[] {
  const tournament = latestTournament(books);
  if (tournament === undefined || championOf(tournament.bracket) !== undefined) return [];
  if (!tournament.bracket.entrants.some((name) => sameName(name, one) || sameName(name, other))) return [];
  const bracket = beginMatch(tournament.bracket, one, other);
  const due = pairingOf(bracket, one).stage === "rematch-underway" ? "sudden-death" : typeOfRound(bracket);
  if (type !== due)
    refuse("wrong-round", `${one} v ${other} is fought as ${ROUNDS[due].name}, not ${ROUNDS[type].name}.`);
  return changesTo(tournament, bracket);
}

export function settle(state: State, { winners }: Ending, books: SinsBooks): Effect[] {
  const tournament = state.type === "exhibition" ? undefined : latestTournament(books);
  const pairing = tournament && matchUnderway(tournament.bracket, ...namesIn(state));
  if (tournament === undefined || pairing === undefined) return [];
  return changesTo(tournament, recordResult(tournament.bracket, pairing, winners[0], state.disputes.length > 0));
}
