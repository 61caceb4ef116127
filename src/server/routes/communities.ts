import * as z from "zod";
import { closeTask } from "../../community/fights/disputes.ts";
import { showForms } from "../../community/keeping/forms.ts";
import { listLog, listQueue } from "../../community/keeping/queue.ts";
import { adoptRulebook, showRulebook } from "../../community/keeping/rulebooks.ts";
import { withTopics } from "../../community/keeping/topics.ts";
import { changeMember, changeSettings, found, listMembers } from "../../community/people/communities.ts";
import { HIDEABLE, hide } from "../../community/people/hiding.ts";
import { invite, issueReset, listInvitations, withdrawInvitation } from "../../community/people/links.ts";
import { ROLES } from "../../community/rows.ts";
import * as answers from "../answers.ts";
import * as asks from "../asks.ts";
import { forAccount, forMember } from "../route.ts";

const role = z.enum(ROLES);
const withReason = z.strictObject({ reason: asks.reason });
const settings = z.strictObject({
  name: asks.name.optional(),
  options: asks.fields.optional().describe("House options."),
  transcripts: asks.fields.optional().describe("The community's bots, roll patterns and selectors."),
  timezone: z.string().max(100).optional(),
  defaultsWaitForStaff: z
    .boolean()
    .optional()
    .describe("A missed deadline goes to the queue instead of defaulting at once."),
  hideOdds: z.boolean().optional().describe("Nobody is shown the chances of a challenge or a fight."),
});

export const communityRoutes = [
  forAccount(
    "POST",
    "/communities",
    {
      summary: "A founder starts a community, and owns it.",
      creates: true,
      body: settings.extend({
        name: asks.name,
        rulebook: z.string().optional(),
        rules: z.string().optional().describe("The text of a rulebook file, in place of a rulebook that ships."),
      }),
      answer: answers.community,
    },
    (account, { service, body }) => found(service, account, body),
  ),
  forMember(
    "GET",
    "",
    { summary: "The community's settings.", answer: answers.community },
    ({ community }) => community,
  ),
  forMember(
    "PATCH",
    "",
    { summary: "An owner changes the settings.", body: settings, answer: answers.community },
    (visit, { body }) => changeSettings(visit, body),
  ),
  forMember(
    "GET",
    "/rules",
    { summary: "What the community's rulebook asks for, as JSON Schemas.", answer: answers.forms },
    showForms,
  ),
  forMember(
    "GET",
    "/rulebook",
    { summary: "The community's rulebook, with its file if it is the community's own.", answer: answers.rulebook },
    showRulebook,
  ),
  forMember(
    "PUT",
    "/rulebook",
    {
      summary: "Staff put a rulebook file in use. Fights that have begun keep their rules.",
      body: z.strictObject({
        source: z.string().describe("The file's text."),
        reason: asks.reason.default("New rules."),
        preview: z.boolean().optional().describe("Says what would follow, and changes nothing."),
      }),
      answer: answers.adoption,
    },
    (visit, { body }) => adoptRulebook(visit, body),
  ),
  forMember(
    "GET",
    "/members",
    { summary: "The members.", query: asks.paging, answer: answers.pageOf(answers.member) },
    (visit, { query }) => listMembers(visit, query),
  ),
  forMember(
    "PATCH",
    "/members/:member",
    {
      summary: "Staff ban a member or lift a ban; an owner changes a role.",
      body: withReason.extend({ role: role.optional(), banned: z.boolean().optional() }),
      answer: answers.member,
    },
    (visit, { params, body }) => changeMember(visit, params.member, body),
  ),
  forMember(
    "POST",
    "/members/:member/reset-links",
    {
      summary: "An owner issues a link that sets a member's password.",
      creates: true,
      body: withReason,
      answer: answers.link,
    },
    (visit, { params, body }) => issueReset(visit, params.member, body.reason),
  ),
  forMember(
    "POST",
    "/invitations",
    {
      summary: "Staff invite one person.",
      creates: true,
      body: z.strictObject({ role: role.default("player") }),
      answer: answers.link,
    },
    (visit, { body }) => invite(visit, body.role),
  ),
  forMember(
    "GET",
    "/invitations",
    {
      summary: "The invitations that are still open.",
      query: asks.paging,
      answer: answers.pageOf(answers.made.extend({ role: role.nullable(), expiresAt: z.string() })),
    },
    (visit, { query }) => listInvitations(visit, query),
  ),
  forMember("DELETE", "/invitations/:invitation", { summary: "Staff withdraw an invitation." }, (visit, { params }) =>
    withdrawInvitation(visit, params.invitation),
  ),
  forMember(
    "GET",
    "/queue",
    { summary: "What waits for staff.", query: asks.paging, answer: answers.pageOf(answers.task) },
    async (visit, { query }) => withTopics(visit, await listQueue(visit, query), ({ about }) => about),
  ),
  forMember(
    "POST",
    "/queue/:task/close",
    { summary: "Staff answer a dispute, or clear a flag.", body: withReason },
    (visit, { params, body }) => closeTask(visit, params.task, body.reason),
  ),
  forMember(
    "POST",
    "/hidden-texts",
    {
      summary:
        "Staff remove a dispute's or a transcript's text, a scene's name, a challenge's terms or a new character.",
      body: withReason.extend({ kind: z.enum(HIDEABLE), id: asks.id }),
    },
    (visit, { body }) => hide(visit, body.kind, body.id, body.reason),
  ),
  forMember(
    "GET",
    "/log",
    { summary: "All that staff have done.", query: asks.paging, answer: answers.pageOf(answers.deed) },
    async (visit, { query }) => withTopics(visit, await listLog(visit, query), ({ about }) => about),
  ),
];
