import { expect, onTestFinished } from "vitest";
import { HOUR } from "../../src/basics/calendar.ts";
import { sendLetters } from "../../src/community/clocks/letters.ts";
import { tick } from "../../src/community/clocks/tick.ts";
import { runOddsJob } from "../../src/community/odds/job.ts";
import { firstOwnerLink } from "../../src/community/people/links.ts";
import { runTally } from "../../src/community/tally-job.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { buildApp } from "../../src/server/app.ts";
import { openStore } from "../../src/store/open.ts";
import { emptyStore } from "./stores.ts";

export const PASSWORD = "a long enough password";

/** The server in this process, on a real store and a fake clock. */
export async function startService(dialect, settings = {}) {
  const { start = "2026-01-05T12:00:00Z", cleanUp = onTestFinished, rateLimit = 0, sendMail, log } = settings;
  const place = settings.place ?? (await emptyStore(dialect, cleanUp));
  const store = await openStore(place);
  const clock = settings.clock ?? { now: Date.parse(start) };
  const service = {
    storage: store,
    shelf: settings.shelf ?? shelf,
    now: () => clock.now,
    publicUrl: () => "https://dice.example.org",
    grace: 12 * HOUR,
    sendMail,
    tally: async (job) => runTally(job, shelf),
    odds: async (job) => runOddsJob(structuredClone(job), shelf),
  };
  const app = await buildApp(service, { rateLimit, log });
  cleanUp(async () => {
    await app.close();
    await store.close();
  });
  await tick(service, true);

  /** Gives { status, body, headers }. The path may be a whole link. */
  async function call(method, path, { token, body, headers } = {}) {
    const url = `/api/v1${path.replace(/^.*\/(?:api\/v1|#)/, "")}`;
    const response = await app.inject({
      method,
      url,
      body,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
    const json = response.headers["content-type"]?.includes("application/json");
    return { status: response.statusCode, body: json ? response.json() : response.body, headers: response.headers };
  }

  /** Someone with a token. `get`, `post` and `patch` expect success and give the body; `try` gives it all. */
  function as(token) {
    const attempt = (method, path, body, headers) => call(method, path, { token, body, headers });
    const succeed = (method) => async (path, body) => {
      const answer = await attempt(method, path, body);
      expect(answer.status, `${method} ${path}: ${JSON.stringify(answer.body)}`).toBeLessThan(300);
      return answer.body;
    };
    return { token, try: attempt, get: succeed("GET"), post: succeed("POST"), patch: succeed("PATCH") };
  }

  /** Lets time pass with the server running: it jumps to each moment at which a clock rings. */
  async function pass(span) {
    const end = clock.now + span;
    while (clock.now < end) {
      const ringing = { wakeAt: { is: ">", than: clock.now } };
      const firsts = await Promise.all(
        ["fights", "challenges"].map((table) => store.list(table, ringing, { by: ["wakeAt"], limit: 1 })),
      );
      clock.now = Math.min(end, ...firsts.flat().map(({ wakeAt }) => wakeAt));
      await store.write((db) => db.update("counters", { id: "running" }, { value: clock.now }));
      expect(await tick(service)).toEqual([]);
      await sendLetters(service);
    }
  }

  const signUp = async (link, username, more) =>
    as((await as().post(link, { username, password: PASSWORD, ...more })).token);
  let founder;

  /** A community, its path and its owner. `join` signs a new member up. */
  async function foundCommunity(details) {
    founder ??= await signUp((await firstOwnerLink(service)).link, "Founder");
    const { id } = await founder.post("/communities", { name: "The Plains", ...details });
    const path = `/communities/${id}`;
    const join = async (username, role = "player", more = {}) =>
      signUp((await founder.post(`${path}/invitations`, { role })).link, username, more);
    return { id, path, owner: founder, join };
  }

  return { app, service, store, place, clock, call, as, pass, signUp, foundCommunity };
}
