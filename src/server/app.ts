import cookie from "@fastify/cookie";
import rateLimit from "@fastify/rate-limit";
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest, LogController } from "fastify";
import { nestsDeeperThan } from "../basics/nesting.ts";
import { Refusal, refuse } from "../basics/refusal.ts";
import type { Account } from "../community/rows.ts";
import type { Service } from "../community/service.ts";
import { fit } from "../referee/schema.ts";
import { handOverLogIn, tokenOf } from "./cookie.ts";
import { answerUnreadable, failureOf } from "./failures.ts";
import { addOpenApi, describedAs, statusOf } from "./openapi.ts";
import { type Call, knock, type Route } from "./route.ts";
import { ROUTES } from "./routes/index.ts";
import { Streams } from "./stream.ts";
import { addWebApp } from "./web.ts";

const BODY_LIMIT = { usual: 256 * 1024, large: 25 * 1024 * 1024 };
const MAX_NESTING = 32;

/** No answer may be run or framed as a page, and no link's address may be passed on. */
const NOT_A_PAGE = {
  "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
};

export interface AppSettings {
  /** Requests a minute from one client; 0 for no limit. */
  rateLimit: number;
  /** How many proxies stand in front, whose X-Forwarded-For is believed. */
  proxies?: number | undefined;
  /** The folder of the built web app; only the API is served when absent. */
  web?: string | undefined;
  /** Where the log's JSON lines go; nowhere when absent. */
  log?: { stream: { write(line: string): void }; level: string } | undefined;
}

export async function buildApp(service: Service, settings: AppSettings): Promise<FastifyInstance> {
  const app = Fastify({
    logger: settings.log ?? false,
    // Fastify's own lines hold the address, and a link's address is a secret.
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: settings.proxies ? (_, hop) => hop < (settings.proxies ?? 0) : false,
    bodyLimit: BODY_LIMIT.usual,
    requestTimeout: 120_000,
    exposeHeadRoutes: false,
    frameworkErrors: answerFailure,
    clientErrorHandler: answerUnreadable,
    // The store is open until the last request is done, so one that comes during a stop can still be served.
    return503OnClosing: false,
  });
  app.setErrorHandler(answerFailure);
  readJsonOnly(app);
  app.addHook("onRequest", (_, reply, done) => {
    reply.headers(NOT_A_PAGE);
    done();
  });
  if (settings.rateLimit > 0) await limitRate(app, settings.rateLimit);
  app.setNotFoundHandler(() => refuse("not-found", "There is no such route; /api/v1/openapi.json lists them."));
  await app.register(cookie);
  await addOpenApi(app);
  if (settings.web !== undefined) await addWebApp(app, settings.web);
  const streams = new Streams(service);
  app.decorate("streams", streams).addHook("preClose", async () => streams.close());
  app.addHook("onResponse", ({ log, method, routeOptions }, { statusCode: status, elapsedTime }, done) => {
    log[status < 400 ? "debug" : "info"](
      { method, route: routeOptions.url, status, ms: Math.round(elapsedTime) },
      "request",
    );
    done();
  });
  app.get("/healthz", { schema: { summary: "200 while the store answers." } }, async () => {
    await service.storage.find("counters", { id: "" });
    return { ok: true };
  });
  for (const [tag, routes] of Object.entries(ROUTES)) for (const route of routes) addRoute(app, service, route, tag);
  return app;
}

function answerFailure(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, body } = failureOf(error);
  // Only the stack: a database's error object can hold the row that it refused.
  if (status >= 500)
    request.log.error({ route: request.routeOptions.url, status, cause: (error as Error).stack }, "failed");
  if (status === 401) reply.header("www-authenticate", "Bearer");
  if (status === 503) reply.header("retry-after", 5);
  // Hanging up on a client that is still sending would lose it this answer. The rest of its body is read and dropped.
  reply.removeHeader("connection").code(status).send(body);
}

/** An empty body is an empty object, since many clients name JSON whether or not they send any. */
function readJsonOnly(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser("error", "ignore");
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, body, done) =>
    body === "" ? done(null, {}) : parse(request, body, done),
  );
}

async function limitRate(app: FastifyInstance, max: number): Promise<void> {
  await app.register(rateLimit, {
    global: false,
    allowList: ({ routeOptions }) => routeOptions.url !== undefined && !routeOptions.url.startsWith("/api/"),
    max,
    timeWindow: 60_000,
    errorResponseBuilder: (_, { after }) =>
      new Refusal("too-many-requests", `That is over ${max} requests a minute; try again in ${after}.`),
  });
  // A hook of the whole server, so that it also counts requests for routes that do not exist.
  app.addHook("onRequest", app.rateLimit());
}

function addRoute(app: FastifyInstance, service: Service, route: Route, tag: string): void {
  const accounts = new WeakMap<FastifyRequest, Account | undefined>();
  const status = statusOf(route);
  app.route({
    method: route.method,
    url: `/api/v1${route.path}`,
    config: describedAs(route, tag),
    bodyLimit: route.large ? BODY_LIMIT.large : BODY_LIMIT.usual,
    preParsing: async (request) => void accounts.set(request, await knock(route, service, tokenOf(request))),
    async handler(request, reply) {
      const answer = await route.run(callOf(route, service, request, reply), accounts.get(request));
      if (reply.sent) return reply;
      if (route.contentType !== undefined) reply.type(`${route.contentType}; charset=utf-8`);
      const body = route.logsIn ? handOverLogIn(reply, service, answer as object) : answer;
      return reply.code(status).header("cache-control", "no-store").send(body);
    },
  });
}

function callOf(route: Route, service: Service, request: FastifyRequest, reply: FastifyReply): Call {
  const given = request.body ?? {};
  if (nestsDeeperThan(given, MAX_NESTING)) refuse("too-deep", `The body nests over ${MAX_NESTING} deep.`);
  const key = request.headers["idempotency-key"];
  return {
    service,
    params: request.params as Call["params"],
    body: route.body && fit(route.body, given),
    query: route.query && fit(route.query, { ...(request.query as object) }),
    token: tokenOf(request),
    idempotencyKey: key === undefined || key === "" ? undefined : String(key),
    request,
    reply,
  };
}
