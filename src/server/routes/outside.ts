import * as z from "zod";
import { Refusal, refuse } from "../../basics/refusal.ts";
import { connectForum, disconnect, listPlaces } from "../../community/outside/forums.ts";
import { listIdentities, offerLink, unlink } from "../../community/outside/links.ts";
import { ATTEMPT_LASTS, beginLogIn, finishLogIn, takeAttempt } from "../../community/outside/log-in.ts";
import { discardMessage, listUndelivered, sendAgain } from "../../community/outside/undelivered.ts";
import { linkTo } from "../../community/service.ts";
import { pageOf } from "../answers.ts";
import * as asks from "../asks.ts";
import { keepLogIn } from "../cookie.ts";
import { type Call, forAccount, forAnyone, forMember } from "../route.ts";

const text = z.string();
const platform = z.enum(["discord", "discourse"]);
const place = z.object({
  id: text,
  platform,
  address: text,
  staffRole: text.nullable(),
  staffChannel: text.nullable(),
  username: text.optional(),
  webhook: text.optional(),
  connected: z.boolean(),
});
const forumUser = text.trim().regex(/^@?[\p{L}\p{M}\p{N}_.-]{1,60}$/u, "must be a username on the forum");

/** It ties Discord's answer to the browser that asked, so that nobody can be sent into another's log-in. */
const STATE = "dicewarden-discord";
const returning = z.object({ state: text.max(200).optional(), code: text.max(500).optional() });

/** The page to go on to. */
async function comeBack({ service, query, request, reply }: Call<string, unknown, z.output<typeof returning>>) {
  const { state, code } = query;
  const ours = state !== undefined && state === request.cookies[STATE];
  const attempt = ours ? await takeAttempt(service, state) : undefined;
  try {
    if (attempt === undefined) refuse("expired", "This log-in was not begun here, or is too old.");
    const token = await finishLogIn(service, attempt, code ?? refuse("denied", "Discord was told no."));
    if (token !== undefined) keepLogIn(reply, service, token);
    return attempt.next;
  } catch (error) {
    if (!(error instanceof Refusal))
      request.log.error({ cause: (error as Error).message }, "log-in with Discord failed");
    return `${attempt?.linking ? "/account" : "/log-in"}?problem=${error instanceof Refusal ? error.code : "unavailable"}`;
  }
}

export const outsideRoutes = [
  forAnyone(
    "GET",
    "/log-ins",
    { summary: "Which ways to log in there are besides a password.", answer: z.object({ discord: z.boolean() }) },
    (service) => ({ discord: service.discordLogIn !== undefined }),
  ),
  forAnyone(
    "POST",
    "/log-ins/discord",
    {
      summary: "Begins a log-in with Discord, and gives the address to send the browser to.",
      body: z.strictObject({
        next: text
          .regex(/^\/[!-~]{0,500}$/, "must be a page's path")
          .default("/")
          .describe("The page to return to."),
        link: z.boolean().default(false).describe("Joins Discord to the account that is logged in."),
      }),
      answer: z.object({ url: text }),
    },
    async (service, { body, token, reply }) => {
      const { url, state } = await beginLogIn(service, body, token);
      const secure = service.publicUrl().startsWith("https:");
      reply.setCookie(STATE, state, {
        path: "/",
        httpOnly: true,
        sameSite: "lax",
        secure,
        maxAge: ATTEMPT_LASTS / 1000,
      });
      return { url };
    },
  ),
  forAnyone(
    "GET",
    "/log-ins/discord/callback",
    {
      summary: "Where Discord returns the browser, which is sent on to the web app.",
      query: returning,
      redirects: true,
      contentType: "text/plain",
      answer: text,
    },
    async (service, call) => {
      const address = linkTo(service, await comeBack(call));
      call.reply.header("location", address);
      return address;
    },
  ),
  forAccount(
    "GET",
    "/account/identities",
    {
      summary: "Who you are on Discord and on forums.",
      query: asks.paging,
      answer: pageOf(z.object({ id: text, platform, name: text, place: text.nullable() })),
    },
    (account, { service, query }) => listIdentities(service, account, query),
  ),
  forAccount(
    "DELETE",
    "/account/identities/:identity",
    { summary: "Unlinks one. Your characters stay with this account." },
    (account, { service, params }) => unlink(service, account, params.identity),
  ),
  forMember(
    "GET",
    "/places",
    { summary: "The community's Discord servers and forums.", query: asks.paging, answer: pageOf(place) },
    (visit, { query }) => listPlaces(visit, query),
  ),
  forMember(
    "DELETE",
    "/places/:place",
    { summary: "Disconnects one, and drops what waits for it." },
    (visit, { params }) => disconnect(visit, params.place),
  ),
  forMember(
    "POST",
    "/forums",
    {
      summary: "Connects a Discourse forum, or gives it a new key. The webhook's secret is shown only now.",
      creates: true,
      body: z.strictObject({
        url: text.trim().max(300),
        username: forumUser.transform((name) => name.replace(/^@/, "")).describe("Who posts the referee's replies."),
        apiKey: text.trim().regex(/^[!-~]{8,200}$/, "must be the key as Discourse showed it"),
      }),
      answer: place.extend({ secret: text }),
    },
    (visit, { body }) => connectForum(visit, body),
  ),
  forMember(
    "POST",
    "/places/:place/links",
    {
      summary: "Gives a line to post on the forum, which joins your user there to this account.",
      creates: true,
      body: z.strictObject({ username: forumUser }),
      answer: z.object({ line: text, expiresAt: text }),
    },
    (visit, { params, body }) => offerLink(visit, params.place, body.username),
  ),
  forMember(
    "GET",
    "/undelivered",
    {
      summary: "Messages that Discord or a forum has not taken.",
      query: asks.paging,
      answer: pageOf(
        z.object({
          id: text,
          platform: text,
          channel: text,
          about: text,
          failure: text,
          givenUp: z.boolean(),
          at: text,
        }),
      ),
    },
    (visit, { query }) => listUndelivered(visit, query),
  ),
  forMember(
    "POST",
    "/undelivered/retries",
    { summary: "Sends again, in order, all that were given up.", answer: z.object({ queued: z.number() }) },
    async (visit) => ({ queued: await sendAgain(visit) }),
  ),
  forMember("DELETE", "/undelivered/:message", { summary: "Drops one. Its move stands." }, (visit, { params }) =>
    discardMessage(visit, params.message),
  ),
];
