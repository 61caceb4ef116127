import Fastify from "fastify";
import { onTestFinished } from "vitest";
import { ForumReferee } from "../../src/discourse/referee.ts";
import { addWebhook } from "../../src/discourse/webhook.ts";
import { failureOf } from "../../src/server/failures.ts";
import { addCommunity, PROSE } from "../support/people.ts";
import { startService } from "../support/service.ts";
import { REFEREE, startForum } from "./stand-in.ts";

/** A community with a forum, in this process and on a fake clock. On the forum, ann plays Ash and bob plays Bex. */
export async function forumWorld(
  dialect,
  { rulebook = "pride", sheet = "dice=5-3-5", names = ["Ash", "Bex"], ...settings } = {},
) {
  const world = await startService(dialect, settings);
  const { service, clock } = world;
  const [community, forum] = [
    await addCommunity(world, { rulebook, players: ["web ann", "web bob"] }),
    await startForum({ now: () => clock.now }),
  ];
  service.forums = [forum.url];
  const place = await community.owner.post(`${community.path}/forums`, { url: forum.url, ...REFEREE });
  const referee = new ForumReferee(service);
  const app = Fastify().setErrorHandler((error, _, reply) =>
    reply.code(failureOf(error).status).send(failureOf(error).body),
  );
  await addWebhook(app, service, referee);
  onTestFinished(() => app.close());
  const send = async (body, headers) =>
    (await app.inject({ method: "POST", url: new URL(place.webhook).pathname, body, headers })).statusCode;
  forum.hook = { secret: place.secret, send };

  /** The replies that something brings. */
  async function after(deed, topic = 7) {
    const before = forum.replies(topic).length;
    await deed();
    // The webhook of a reply may set the next one off.
    for (let awaited; awaited !== referee.replying; await referee.reply()) {
      awaited = referee.replying;
      await awaited;
    }
    return forum.replies(topic).slice(before);
  }
  const say = async (user, raw, more) => (await after(() => forum.write(user, raw, more), more?.topic)).join("\n");
  for (const [at, user] of ["ann", "bob"].entries()) await say(user, `!character ${names[at]} ${sheet}`);
  await say("mod", names.map((name) => `!approve ${name}`).join("\n"));

  /** Gives the fight's path. */
  async function startFight(type = "minor-maim") {
    await say("ann", `!challenge ${type} ${names[1]}`);
    return /\/fights\/\w+/.exec(await say("bob", "!accept"))[0];
  }
  const actions = async (fight) => (await community.owner.get(fight)).actions;
  return {
    ...world,
    ...community,
    forum,
    place,
    referee,
    after,
    say,
    startFight,
    actions,
    POST: `${PROSE}\n\n!post`,
  };
}
