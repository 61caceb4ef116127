import * as z from "zod";
import { approve, handIn, listSubmissions, reject, showSubmission } from "../../community/scenes/submissions.ts";
import { openVisit } from "../../community/visit.ts";
import * as answers from "../answers.ts";
import * as asks from "../asks.ts";
import { forAccount, forMember } from "../route.ts";

export const transcriptRoutes = [
  // Not a member's route, which would hold the community's lock for as long as the tally takes.
  forAccount(
    "POST",
    "/communities/:community/transcripts",
    {
      summary: "Hands in a transcript. It is tallied against the sheets of its day, and waits for staff.",
      creates: true,
      large: true,
      body: z.strictObject({
        ...asks.transcript,
        scene: asks.id.optional(),
        foughtAt: asks.time.optional().describe("When it was fought, if the transcript has no dates."),
      }),
      answer: answers.submission,
    },
    async (account, { service, params, body }) => {
      const visit = await openVisit(service, service.storage, account, params.community);
      const { timezone } = visit.community;
      return handIn(visit, {
        ...body,
        asOf: asks.timeIn(body.asOf, timezone, "asOf"),
        foughtAt: asks.timeIn(body.foughtAt, timezone, "foughtAt"),
      });
    },
  ),
  forMember(
    "GET",
    "/transcripts",
    {
      summary: "Your transcripts; for staff, everyone's.",
      query: asks.paging,
      answer: answers.pageOf(answers.submission),
    },
    (visit, { query }) => listSubmissions(visit, query),
  ),
  forMember(
    "GET",
    "/transcripts/:transcript",
    { summary: "One transcript, with its text.", answer: answers.submission },
    (visit, { params }) => showSubmission(visit, params.transcript),
  ),
  forMember(
    "POST",
    "/transcripts/:transcript/approve",
    {
      summary: "Staff enter its fights in the books: once, however many fighters send the same one.",
      body: z.strictObject({
        reason: asks.reason.default("The tally stands."),
        despiteRules: z.boolean().default(false).describe("Enters a fight that the rules would not have let start."),
        ifAlike: z
          .enum(["same", "different"])
          .optional()
          .describe("For a fight with too few rolls to be told from one that is in the books."),
      }),
      answer: answers.submission,
    },
    (visit, { params, body }) => approve(visit, params.transcript, body),
  ),
  forMember(
    "POST",
    "/transcripts/:transcript/reject",
    {
      summary: "Staff turn a transcript down.",
      body: z.strictObject({ reason: asks.reason }),
      answer: answers.submission,
    },
    (visit, { params, body }) => reject(visit, params.transcript, body.reason),
  ),
];
