import { refuse } from "../../../basics/refusal.ts";
import type { Books, Effect, Subject } from "../../../referee/books.ts";
import {
  type Bracket,
  championOf,
  currentRound,
  makePairing,
  type Pairing,
  roundsInAll,
} from "../../../referee/bracket.ts";
import type { ProcedureOutcome } from "../../../referee/rulebook.ts";
import { ROUNDS, type Type } from "../rounds.ts";

/** A community has one tournament at a time. Its number keeps its pairings apart from those of earlier ones. */
export interface Tournament {
  number: number;
  bracket: Bracket;
}

type Heading = { number: number; entrants: string[]; roundsBegun: number };

const pageOf = (number: number): Subject => ({ period: `tournament ${number}` });
const markOf = (round: number, number: number): string => `match-${round}-${number}`;

export function latestTournament(books: Books): Tournament | undefined {
  const heading = books.mark({}, "tournament")?.detail as Heading | undefined;
  if (heading === undefined) return undefined;
  const { number, entrants, roundsBegun } = heading;
  const bracket: Bracket = { entrants, rounds: [] };
  for (let round = 1; round <= roundsBegun; round++) {
    const length = 2 ** (roundsInAll(bracket) - round);
    const marks = Array.from({ length }, (_, index) => books.mark(pageOf(number), markOf(round, index + 1)));
    bracket.rounds.push(marks.flatMap((mark) => (mark?.detail as Pairing | undefined) ?? []));
  }
  return { number, bracket };
}

export function tournamentIn(books: Books): Tournament {
  return latestTournament(books) ?? refuse("no-tournament", "No tournament has been opened.");
}

/** Each pairing is a mark of its own, so that undoing one match's effects leaves the others' results alone. */
export function changesTo({ number, bracket: before }: Tournament, after: Bracket): Effect[] {
  const kept = new Set(before.rounds.flat());
  const changed = after.rounds.flat().filter((pairing) => !kept.has(pairing));
  const effects = changed.map((detail) => ({ on: pageOf(number), mark: markOf(detail.round, detail.number), detail }));
  if (after.rounds.length === before.rounds.length) return effects;
  const detail: Heading = { number, entrants: after.entrants, roundsBegun: after.rounds.length };
  return [{ on: {}, mark: "tournament", detail }, ...effects];
}

/** The last round is the final. Earlier ones count up from the first, and stay at the third. */
export function typeOfRound(bracket: Bracket): Type {
  const round = bracket.rounds.length;
  if (round === roundsInAll(bracket)) return "final-round";
  if (round === 1) return "first-round";
  return round === 2 ? "second-round" : "third-round";
}

/** What was done to the bracket, and how its round now stands. */
export function outcomeOf(tournament: Tournament, after: Bracket, done: string): ProcedureOutcome {
  const pairings = currentRound(after);
  const type = typeOfRound(after);
  const champion = championOf(after) ?? null;
  const lines = pairings.map((each) =>
    each.stage === "decided" && each.wonBy !== "bye" ? `${makePairing(each)} for ${each.winner}` : makePairing(each),
  );
  const crowned = champion === null ? "" : ` ${champion} is the champion.`;
  return {
    working: `${done} ${ROUNDS[type].name}: ${lines.join("; ")}.${crowned}`,
    result: { round: after.rounds.length, type, pairings, champion },
    effects: changesTo(tournament, after),
  };
}
