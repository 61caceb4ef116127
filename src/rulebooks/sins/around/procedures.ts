import * as z from "zod";
import { sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Dice } from "../../../dice/source.ts";
import {
  answerRematchOffer,
  type Bracket,
  beginNextRound,
  championOf,
  currentRound,
  disputeResult,
  drawBracket,
  giveWalkover,
  pairingOf,
  reviewDispute,
  takesPart,
} from "../../../referee/bracket.ts";
import { procedureOf } from "../../../referee/rulebook.ts";
import { nameSchema } from "../../../referee/schema.ts";
import { reasonSchema } from "../schemas.ts";
import type { SinsKinds } from "../state.ts";
import { latestTournament, outcomeOf, tournamentIn } from "./tournament.ts";

const procedure = procedureOf<SinsKinds>();

export const bracketProcedures = {
  "open-tournament": procedure({
    summary: "Draws the bracket. The best seeds get the byes.",
    by: "staff",
    fields: () => ({
      entrants: z.array(nameSchema("character")).describe("Best seed first."),
      byLot: z
        .boolean()
        .default(false)
        .describe("Seeds the entrants by dice instead: a die picks each from those left."),
    }),
    decide({ entrants, byLot }, books, desk) {
      const last = latestTournament(books);
      if (last !== undefined && championOf(last.bracket) === undefined) {
        refuse("tournament-running", "A tournament is still being fought: finish it or call it off first.");
      }
      const listed = drawBracket(entrants.map((name) => books.character(name).name));
      const bracket = byLot ? drawBracket(drawLots(listed.entrants, desk)) : listed;
      const blank = { number: books.count({}, "tournaments") + 1, bracket: { entrants: [], rounds: [] } };
      const outcome = outcomeOf(blank, bracket, "The tournament is open.");
      return { ...outcome, effects: [{ on: {}, count: "tournaments", by: 1 }, ...outcome.effects] };
    },
  }),

  "call-off": procedure({
    summary: "Ends the tournament where it stands.",
    by: "staff",
    fields: () => ({ reason: reasonSchema() }),
    decide({ by, reason }, books) {
      const { number } = tournamentIn(books);
      const effects = [{ on: {}, clear: "tournament" }];
      return { working: `${by} calls the tournament off: ${reason}`, result: { tournament: number }, effects };
    },
  }),

  bracket: procedure({
    summary: "Shows how the round stands, and the champion once there is one.",
    by: "anyone",
    decide(_, books) {
      const tournament = tournamentIn(books);
      return outcomeOf(tournament, tournament.bracket, `Tournament ${tournament.number}.`);
    },
  }),

  "next-round": procedure({
    summary: "Begins the next round once this one has ended. A rematch that nobody has asked for lapses.",
    by: "staff",
    decide(_, books) {
      const tournament = tournamentIn(books);
      const offered = currentRound(tournament.bracket).filter(({ stage }) => stage === "rematch-offered");
      const lapsed = offered.reduce(
        (left, { winner }) => answerRematchOffer(left, winner ?? "", false),
        tournament.bracket,
      );
      if (offered.length > 0 && championOf(lapsed) !== undefined)
        return outcomeOf(tournament, lapsed, "The result stands.");
      return outcomeOf(tournament, beginNextRound(lapsed), "The next round begins.");
    },
  }),

  walkover: procedure({
    summary: "Gives a match or rematch to one fighter without a fight.",
    by: "staff",
    fields: () => ({ winner: nameSchema("character").describe("Who goes through."), reason: reasonSchema() }),
    decide({ by, winner, reason }, books) {
      const tournament = tournamentIn(books);
      checkImpartial(tournament.bracket, winner, by);
      return outcomeOf(
        tournament,
        giveWalkover(tournament.bracket, winner),
        `${by} gives ${winner} a walkover (${reason}).`,
      );
    },
  }),

  dispute: procedure({
    summary: "Asks for one's finished match to be reviewed. The next round waits for the review.",
    fields: () => ({ reason: reasonSchema() }),
    decide({ by, reason }, books) {
      const tournament = tournamentIn(books);
      return outcomeOf(tournament, disputeResult(tournament.bracket, by), `${by} disputes the match (${reason}).`);
    },
  }),

  review: procedure({
    summary: "Records the review of a disputed match. With no mistake, the result stands.",
    by: "staff",
    fields: () => ({
      fighter: nameSchema("character").describe("Either fighter of the match."),
      mistake: z.boolean().describe("Whether the referee was found to have made a mistake."),
    }),
    decide({ by, fighter, mistake }, books) {
      const tournament = tournamentIn(books);
      checkImpartial(tournament.bracket, fighter, by);
      const found = mistake ? "a mistake: either fighter may ask for a rematch" : "no mistake: the result stands";
      return outcomeOf(tournament, reviewDispute(tournament.bracket, fighter, mistake), `${by} finds ${found}.`);
    },
  }),

  "ask-rematch": procedure({
    summary: "Asks for a Sudden Death rematch, after a review has found a mistake.",
    decide({ by }, books) {
      const tournament = tournamentIn(books);
      const after = answerRematchOffer(tournament.bracket, by, true);
      return outcomeOf(tournament, after, `${by} asks for a Sudden Death rematch.`);
    },
  }),

  "accept-result": procedure({
    summary: "The loser does without the rematch that a review has offered.",
    decide({ by }, books) {
      const tournament = tournamentIn(books);
      const after = answerRematchOffer(tournament.bracket, by, false);
      if (sameName(pairingOf(after, by).winner ?? "", by)) {
        refuse("not-the-loser", `${by} won the match, and cannot turn down the other fighter's rematch.`);
      }
      return outcomeOf(tournament, after, `${by} accepts the result.`);
    },
  }),
};

function drawLots(entrants: readonly string[], dice: Dice): string[] {
  const left = [...entrants];
  const seeded: string[] = [];
  while (left.length > 1) {
    const [face = 1] = dice.roll(`seed ${seeded.length + 1}`, 1, left.length);
    seeded.push(...left.splice(face - 1, 1));
  }
  return [...seeded, ...left];
}

function checkImpartial(bracket: Bracket, fighter: string, by: string): void {
  if (!takesPart(pairingOf(bracket, fighter), by)) return;
  refuse("own-fight", `${by} is in this match, and nobody rules on a match of their own.`);
}
