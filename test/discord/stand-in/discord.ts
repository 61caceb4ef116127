import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { openGateway } from "./gateway.ts";
import { Refused } from "./limits.ts";
import { routesOf } from "./routes.ts";

const TOKEN = "stand-in.bot.token";
const REQUESTS_A_SECOND = 50;
/** What a channel's state brings about. Any other refusal is the bot's own fault. */
const NOT_THE_BOTS_FAULT = [10003, 10004, 50013, 50083, 160005];

/** A stand-in for Discord on loopback, with one server. `faults` lists what it had to refuse through the bot's fault. */
export async function startDiscord() {
  // Past 2^53, so that an id that was taken for a number shows.
  let lastId = 1_300_000_000_000_000_000n;
  const newId = () => String(++lastId);
  const files = new Map();
  const [guildId, botRole, staffRole] = [newId(), newId(), newId()];
  const roles = [
    { id: guildId, permissions: "0" },
    { id: botRole, permissions: "274877959168" },
    { id: staffRole, permissions: "0" },
  ];
  const world = {
    newId,
    bot: { id: newId(), application: newId(), username: "Dicewarden", bot: true },
    application: {},
    guild: { id: guildId, name: "The Hollow", roles },
    botRoles: [botRole],
    staffRole,
    commands: undefined,
    channels: new Map(),
    messages: [],
    interactions: new Map(),
    requests: [],
    faults: [],
    /** Each is { when(request), status, times, retryAfter?, afterwards? }: `afterwards` fails a request that was carried out. */
    mishaps: [],
    gatewayUrl: () => world.url.replace("http", "ws"),
    addChannel(name, more) {
      const channel = { id: newId(), name, type: 0, ...more };
      world.channels.set(channel.id, channel);
      return channel;
    },
    attach({ name, bytes }) {
      const id = newId();
      files.set(`/attachments/${id}`, Buffer.from(bytes));
      const url = `${world.url}/attachments/${id}`;
      return { id, filename: name, size: bytes.length, url, proxy_url: url };
    },
    textOf: ({ id }) => files.get(`/attachments/${id}`).toString(),
  };
  const routes = routesOf(world);

  async function read(request) {
    const [bytes, type = ""] = [await buffer(request), request.headers["content-type"]];
    if (type.includes("urlencoded")) return [Object.fromEntries(new URLSearchParams(bytes.toString())), []];
    if (!type.startsWith("multipart/")) return [bytes.length === 0 ? undefined : JSON.parse(bytes), []];
    const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
    const sent = [...form.values()].filter((part) => typeof part !== "string");
    const unpack = async (file) => ({ name: file.name, bytes: Buffer.from(await file.arrayBuffer()) });
    return [JSON.parse(form.get("payload_json")), await Promise.all(sent.map(unpack))];
  }

  async function answer(request, path) {
    const { method, headers } = request;
    const [body, sent] = await read(request);
    const byToken = /^\/(?:interactions|webhooks)\//.test(path);
    const heard = { method, path, body, byToken, at: Date.now() };
    world.requests.push(heard);
    // A log-in's code, and then its token, is the user's id. The log-in's own tests are stricter.
    if (path === "/oauth2/token") return [200, { access_token: body.code, token_type: "Bearer" }];
    if (path === "/users/@me" && headers.authorization?.startsWith("Bearer "))
      return [200, { id: headers.authorization.slice("Bearer ".length), username: "someone" }];
    if (!byToken && headers.authorization !== `Bot ${TOKEN}`) return [401, { code: 0, message: "401: Unauthorized" }];
    return carryOut(heard, sent);
  }

  function carryOut(heard, sent) {
    const { method, path, body, byToken } = heard;
    const lately = world.requests.filter((each) => !each.byToken && each.at > heard.at - 1000);
    const tooFast = !byToken && lately.length > REQUESTS_A_SECOND && { status: 429, retryAfter: 1, times: 1 };
    const mishap = tooFast || world.mishaps.find(({ when, times }) => times > 0 && when(heard));
    const [, pattern, handler] = routes.find(([verb, each]) => verb === method && each.test(path)) ?? [];
    if (handler === undefined) throw new Refused(404, 0, "404: Not Found");
    const result = mishap && !mishap.afterwards ? undefined : handler(body, sent, ...pattern.exec(path).slice(1));
    if (!mishap) return [result === undefined ? 204 : 200, result];
    mishap.times -= 1;
    const { status, retryAfter, inBodyAlone } = mishap;
    if (status !== 429) return [status, { code: 0, message: "Server error" }];
    const limited = { message: "You are being rate limited.", retry_after: retryAfter, global: false };
    return [429, limited, inBodyAlone ? {} : { "retry-after": retryAfter, "x-ratelimit-scope": "user" }];
  }

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, world.url);
    if (files.has(pathname)) return response.end(files.get(pathname));
    const path = decodeURIComponent(pathname).replace(/^\/api\/v10/, "");
    const [status, body, headers] = await answer(request, path).catch((error) => {
      if (!NOT_THE_BOTS_FAULT.includes(error.code)) world.faults.push(`${request.method} ${path}: ${error.message}`);
      return [error.status ?? 500, { code: error.code, message: error.message }];
    });
    response.writeHead(status, { ...(body && { "content-type": "application/json" }), ...headers });
    response.end(body && JSON.stringify(body));
  });
  world.gateway = openGateway(server, { token: TOKEN, bot: world.bot, url: world.gatewayUrl });
  await once(server.listen(0, "127.0.0.1"), "listening");
  world.url = `http://127.0.0.1:${server.address().port}`;
  world.env = {
    DISCORD_TOKEN: TOKEN,
    DISCORD_API_URL: `${world.url}/api`,
    DISCORD_CLIENT_ID: world.bot.application,
    DISCORD_CLIENT_SECRET: "a secret",
  };
  onTestFinished(() => {
    world.gateway.close();
    server.closeAllConnections();
    server.close();
  });
  return world;
}
