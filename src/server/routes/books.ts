import * as z from "zod";
import { adjust, checkBooks, listPages, listPostings, reverse } from "../../community/keeping/adjustments.ts";
import { addCharacter, changeCharacter, listCharacters, MAX_ALIASES } from "../../community/keeping/characters.ts";
import { leaderboard } from "../../community/keeping/leaderboard.ts";
import { showProfile } from "../../community/keeping/profile.ts";
import { importRoster } from "../../community/keeping/roster.ts";
import { exportRoster } from "../../community/keeping/roster-export.ts";
import { withTopics } from "../../community/keeping/topics.ts";
import type { Effect } from "../../referee/books.ts";
import type { Json } from "../../referee/schema.ts";
import * as answers from "../answers.ts";
import * as asks from "../asks.ts";
import { forMember } from "../route.ts";

const character = {
  aliases: z.array(asks.name).max(MAX_ALIASES).optional(),
  player: asks.id.nullable().optional().describe("A member's id, or null for nobody. Only staff may give it."),
  since: asks.time.optional().describe("From when the sheet holds; now without it."),
};

const on = z.strictObject(
  Object.fromEntries(Object.keys(answers.subject.shape).map((key) => [key, asks.name.optional()])),
);
const effect = z.union([
  z.strictObject({ on, count: asks.name, by: z.int().min(-1e9).max(1e9) }),
  z.strictObject({
    on,
    mark: asks.name,
    until: asks.time.optional(),
    detail: (asks.fields as z.ZodType<Record<string, Json>>).optional(),
  }),
  z.strictObject({ on, clear: asks.name }),
]);

const part = asks.paging.extend({
  character: asks.id.optional(),
  scene: asks.id.optional(),
  shared: z.stringbool().optional().describe("Only what is no character's and no scene's."),
});

export const bookRoutes = [
  forMember(
    "GET",
    "/characters",
    { summary: "The characters, as they are today.", query: asks.paging, answer: answers.pageOf(answers.character) },
    (visit, { query }) => listCharacters(visit, query),
  ),
  forMember(
    "POST",
    "/characters",
    {
      summary: "Makes a character. A player's waits for staff.",
      creates: true,
      body: z.strictObject({ name: asks.name, sheet: asks.fields.default({}), ...character }),
      answer: answers.character,
    },
    (visit, { body }) =>
      addCharacter(visit, { ...body, since: asks.timeIn(body.since, visit.community.timezone, "since") }),
  ),
  forMember(
    "GET",
    "/characters/:character",
    { summary: "One character, with its XP, its wounds and today's dice.", answer: answers.profile },
    (visit, { params }) => showProfile(visit, params.character),
  ),
  forMember(
    "PATCH",
    "/characters/:character",
    {
      summary: "Staff approve, retire or hand over a character, or give it aliases or a dated sheet.",
      body: z.strictObject({
        sheet: asks.fields.optional(),
        standing: z.enum(["active", "retired"]).optional(),
        reason: asks.reason,
        ...character,
      }),
      answer: answers.character,
    },
    (visit, { params, body }) =>
      changeCharacter(visit, params.character, {
        ...body,
        since: asks.timeIn(body.since, visit.community.timezone, "since"),
      }),
  ),
  forMember(
    "POST",
    "/roster",
    {
      summary: "Staff import characters with their XP and wounds: every row, or none and each bad row's error.",
      large: true,
      body: z.strictObject({ csv: z.string().max(2_000_000), preview: z.boolean().default(false) }),
      answer: answers.roster,
    },
    (visit, { body }) => importRoster(visit, body.csv, body.preview),
  ),
  forMember(
    "GET",
    "/roster",
    { summary: "The roster as CSV.", contentType: "text/csv", answer: z.string() },
    exportRoster,
  ),
  forMember(
    "GET",
    "/leaderboard",
    { summary: "Each active character's results and counts.", answer: answers.leaderboard },
    leaderboard,
  ),
  forMember(
    "GET",
    "/books",
    {
      summary: "Every count and mark: characters, groups, scenes and territories.",
      query: part,
      answer: answers.pageOf(answers.ledgerPage),
    },
    (visit, { query }) => listPages(visit, query),
  ),
  forMember(
    "POST",
    "/books/audit",
    {
      summary: "Staff check the books against a rebuild from the postings.",
      answer: z.object({ agree: z.boolean(), differing: z.array(answers.subject) }),
    },
    checkBooks,
  ),
  forMember(
    "GET",
    "/postings",
    {
      summary: "Every change to the books, reversed ones too.",
      query: part.extend({ fight: asks.id.optional().describe("Only what came from this fight.") }),
      answer: answers.pageOf(answers.posting),
    },
    async (visit, { query }) => withTopics(visit, await listPostings(visit, query), ({ source }) => source),
  ),
  forMember(
    "POST",
    "/postings",
    {
      summary: "Staff adjust the books.",
      creates: true,
      body: z.strictObject({ effects: z.array(effect).min(1).max(100), reason: asks.reason }),
      answer: z.object({ pages: z.array(answers.ledgerPage) }),
    },
    async (visit, { body }) => {
      const dated = (each: z.output<typeof effect>): Effect =>
        "mark" in each ? { ...each, until: asks.timeIn(each.until, visit.community.timezone, "until") } : each;
      return { pages: await adjust(visit, body.effects.map(dated), body.reason) };
    },
  ),
  forMember(
    "POST",
    "/postings/:posting/reverse",
    { summary: "Staff undo a procedure or an adjustment.", body: z.strictObject({ reason: asks.reason }) },
    (visit, { params, body }) => reverse(visit, params.posting, body.reason),
  ),
];
