import * as z from "zod";
import * as tournaments from "../../community/tournaments/tournaments.ts";
import { tournament as answer, pageOf } from "../answers.ts";
import * as asks from "../asks.ts";
import { forMember } from "../route.ts";

export const tournamentRoutes = [
  forMember(
    "GET",
    "/tournaments",
    { summary: "The tournaments.", query: asks.paging, answer: pageOf(answer) },
    (visit, { query }) => tournaments.listTournaments(visit, query),
  ),
  forMember(
    "POST",
    "/tournaments",
    {
      summary: "Staff draw a knock-out bracket. The best seeds get any byes.",
      creates: true,
      body: z.strictObject({
        name: asks.name,
        entrants: z.array(asks.name).max(1024).describe("Best seed first."),
        type: z.string().optional().describe("Not needed where the rulebook names each round's type."),
        terms: asks.fields.default({}),
      }),
      answer,
    },
    (visit, { body }) => tournaments.openTournament(visit, body),
  ),
  forMember("GET", "/tournaments/:tournament", { summary: "One bracket.", answer }, (visit, { params }) =>
    tournaments.showTournament(visit, params.tournament),
  ),
  forMember(
    "POST",
    "/tournaments/:tournament/matches",
    {
      summary: "A referee starts the match or rematch that is due between two entrants.",
      creates: true,
      body: z.strictObject({ fighters: z.tuple([asks.name, asks.name]), official: asks.name.optional() }),
      answer,
    },
    (visit, { params, body }) => tournaments.startMatch(visit, params.tournament, body),
  ),
  forMember(
    "POST",
    "/tournaments/:tournament/rounds",
    { summary: "A referee begins the next round. A rematch that nobody has asked for lapses.", answer },
    (visit, { params }) => tournaments.nextRound(visit, params.tournament),
  ),
  forMember(
    "POST",
    "/tournaments/:tournament/walkovers",
    { summary: "Staff give a walkover.", body: z.strictObject({ to: asks.name, reason: asks.reason }), answer },
    (visit, { params, body }) => tournaments.walkover(visit, params.tournament, body),
  ),
  forMember(
    "POST",
    "/tournaments/:tournament/reviews",
    {
      summary: "Staff review a disputed match. A mistake offers a rematch.",
      body: z.strictObject({ fighter: asks.name, mistake: z.boolean(), reason: asks.reason }),
      answer,
    },
    (visit, { params, body }) => tournaments.review(visit, params.tournament, body),
  ),
  forMember(
    "POST",
    "/tournaments/:tournament/rematches",
    {
      summary: "A fighter asks for the rematch, or lets the result stand.",
      body: z.strictObject({ as: asks.name, wanted: z.boolean() }),
      answer,
    },
    (visit, { params, body }) => tournaments.answerRematch(visit, params.tournament, body),
  ),
];
