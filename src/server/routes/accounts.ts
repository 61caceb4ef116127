import * as z from "zod";
import { newCalendar, showCalendar } from "../../community/clocks/calendar.ts";
import * as accounts from "../../community/people/accounts.ts";
import { eraseAccount } from "../../community/people/erasure.ts";
import { inviteFounder, redeem, showLink } from "../../community/people/links.ts";
import * as answers from "../answers.ts";
import * as asks from "../asks.ts";
import { dropLogIn } from "../cookie.ts";
import { forAccount, forAnyone } from "../route.ts";

const anyPassword = z.string().max(200);

export const accountRoutes = [
  forAnyone(
    "GET",
    "/links/:code",
    {
      summary: "What a one-time link is for. Looking does not use it up.",
      answer: z.object({
        purpose: z.string(),
        community: z.string().optional(),
        role: z.string().nullable(),
        expiresAt: z.string(),
        use: z.string(),
      }),
    },
    (service, { params }) => showLink(service, params.code),
  ),
  forAnyone(
    "POST",
    "/links/:code",
    {
      summary: "Uses a one-time link: signs up, joins with the account that is logged in, or sets a new password.",
      logsIn: true,
      body: z.strictObject({
        username: asks.name.optional(),
        password: asks.password.optional(),
        email: asks.email.optional(),
      }),
      answer: z.object({ account: z.string(), token: z.string().optional(), community: z.string().optional() }),
    },
    (service, { params, body, token }) => redeem(service, params.code, body, token),
  ),
  forAnyone(
    "POST",
    "/sessions",
    {
      summary: "Logs in for 30 days.",
      logsIn: true,
      creates: true,
      body: z.strictObject({ username: asks.name, password: anyPassword }),
      answer: answers.token,
    },
    (service, { body, request }) => accounts.logIn(service, body, request.ip),
  ),
  forAccount("DELETE", "/sessions/current", { summary: "Logs out." }, async (_, { service, token, reply }) => {
    await accounts.logOut(service, token ?? "");
    dropLogIn(reply);
  }),
  forAccount(
    "GET",
    "/account",
    { summary: "Your account and your communities.", answer: answers.account },
    (account, { service }) => accounts.showAccount(service, account),
  ),
  forAccount(
    "PATCH",
    "/account",
    {
      summary: "Sets or removes the address that reminders go to.",
      body: z.strictObject({ email: asks.email.nullable() }),
    },
    (account, { service, body }) => accounts.setEmail(service, account, body.email),
  ),
  forAccount(
    "POST",
    "/account/password",
    {
      summary: "Changes your password, which ends every log-in, token and calendar feed.",
      logsIn: true,
      body: z.strictObject({ password: anyPassword.optional(), newPassword: asks.password }),
      answer: answers.token,
    },
    (account, { service, body, request }) => accounts.changePassword(service, account, body, request.ip),
  ),
  forAccount(
    "POST",
    "/account/erasure",
    {
      summary: "Erases your account and all that you wrote.",
      body: z.strictObject({ password: anyPassword.optional() }),
    },
    (account, { service, body, request }) => eraseAccount(service, account, body.password, request.ip),
  ),
  forAccount(
    "GET",
    "/account/tokens",
    {
      summary: "Your API tokens.",
      query: asks.paging,
      answer: answers.pageOf(answers.made.extend({ name: z.string().nullable(), createdAt: z.string() })),
    },
    (account, { service, query }) => accounts.listTokens(service, account, query),
  ),
  forAccount(
    "POST",
    "/account/tokens",
    {
      summary: "Makes an API token, which is shown only now.",
      creates: true,
      body: z.strictObject({ name: asks.name }),
      answer: answers.token.extend(answers.made.shape),
    },
    (account, { service, body }) => accounts.addToken(service, account, body.name),
  ),
  forAccount("DELETE", "/account/tokens/:token", { summary: "Revokes an API token." }, (account, { service, params }) =>
    accounts.revokeToken(service, account, params.token),
  ),
  forAccount(
    "POST",
    "/account/calendar",
    {
      summary: "Makes the address of your calendar feed, in place of any earlier one.",
      creates: true,
      answer: z.object({ link: z.string() }),
    },
    (account, { service }) => newCalendar(service, account),
  ),
  forAnyone(
    "GET",
    "/calendars/:secret",
    {
      summary: "A player's deadlines, for a calendar to subscribe to.",
      contentType: "text/calendar",
      answer: z.string(),
    },
    (service, { params }) => showCalendar(service, params.secret),
  ),
  forAccount(
    "POST",
    "/founder-links",
    { summary: "A founder invites someone to found communities of their own.", creates: true, answer: answers.link },
    (account, { service }) => inviteFounder(service, account),
  ),
];
