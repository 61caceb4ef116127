import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { eventually, LONG_SPAR, startServer, watch } from "../support/server.ts";
import { DIALECTS, emptyStore, onPostgres } from "../support/stores.ts";

const UNAVAILABLE = { status: 503, body: { code: "unavailable", message: expect.stringContaining("Try again") } };
const CAN_LIMIT_FILES = spawnSync("prlimit", ["--version"]).status === 0;
const withPostgres = test.runIf(DIALECTS.includes("postgres"));

/** Plays before, during and after an outage, with a stream open throughout. */
async function playThrough(server, { begin, meanwhile, end }) {
  const fight = await server.startSpar();
  const stream = await watch(server, fight);
  const before = await server.attack(fight, { nonce: "before" });
  await begin();
  const refused = await Promise.all([1, 2, 3].map(() => server.attack(fight, { nonce: "during" }, "key")));
  expect(refused).toMatchObject([UNAVAILABLE, UNAVAILABLE, UNAVAILABLE]);
  expect(await server.call("POST", "/fights", { body: LONG_SPAR })).toMatchObject(UNAVAILABLE);
  await meanwhile(fight);
  await end();
  const after = await server.attack(fight, { nonce: "during" }, "key");
  expect(after).toMatchObject({ status: 200, body: { actions: before.body.actions + 1 } });
  const { entries } = await server.verified(fight, { receipts: [before.body.receipt, after.body.receipt] });
  expect(entries.flatMap(({ nonce }) => nonce ?? [])).toEqual(["before", "during"]);
  await eventually(() => expect(stream.events.at(-1).receipt).toBe(after.body.receipt));
  expect(await server.stop()).toBe(0);
}

test.runIf(CAN_LIMIT_FILES)("a full disk gives 503, and the server carries on when there is room", async () => {
  const server = await startServer(await emptyStore("sqlite"));
  const limitFiles = (bytes) =>
    expect(spawnSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]).status).toBe(0);
  await playThrough(server, {
    begin: () => limitFiles(1),
    meanwhile: (fight) => server.verified(fight),
    end: () => limitFiles("unlimited"),
  });
});

/** A loopback relay to the test's own database, which can be cut. */
async function relayTo(databaseUrl) {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = new Set();
  const state = { cut: false, loseAnswerTo: undefined };
  const relay = createServer((near) => {
    if (state.cut) return near.destroy();
    const far = connect(Number(port || 5432), hostname);
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => [near, far].map((each) => each.destroy()));
    }
    near.pipe(far).pipe(near);
    let armed = false;
    near.on("data", (chunk) => {
      armed ||= state.loseAnswerTo !== undefined && chunk.includes(state.loseAnswerTo);
      if (!armed || !chunk.includes("commit\0")) return;
      state.loseAnswerTo = undefined;
      far
        .unpipe(near)
        .once("data", () => far.destroy())
        .resume();
    });
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  const cut = () => {
    state.cut = true;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => void relay.close(cut()));
  const url = Object.assign(new URL(databaseUrl), { hostname: "127.0.0.1", port: relay.address().port }).href;
  return { url, state, cut };
}

withPostgres("a lost database gives 503, and the server carries on when it is back", async () => {
  const place = await emptyStore("postgres");
  const relay = await relayTo(place.databaseUrl);
  const server = await startServer({ ...place, databaseUrl: relay.url });
  await playThrough(server, {
    begin: relay.cut,
    meanwhile: async () => expect((await fetch(`${server.url}/healthz`)).status).toBe(503),
    end: () => (relay.state.cut = false),
  });
});

withPostgres("an action whose commit was made but never confirmed is not rolled again", async () => {
  const place = await emptyStore("postgres");
  const relay = await relayTo(place.databaseUrl);
  const server = await startServer({ ...place, databaseUrl: relay.url });
  const fight = await server.startSpar();
  relay.state.loseAnswerTo = "unconfirmed";
  expect(await server.attack(fight, { nonce: "unconfirmed" }, "key")).toMatchObject(UNAVAILABLE);
  const { entries } = await server.verified(fight);
  const again = await server.attack(fight, { nonce: "unconfirmed" }, "key");
  expect(again.body.rolls).toEqual(entries.at(-1).rolls);
  expect((await server.verified(fight)).entries).toEqual(entries);
});

withPostgres("the server outlives a database that ends its connections", async () => {
  const place = await emptyStore("postgres");
  const server = await startServer(place);
  const fight = await server.startSpar();
  const name = new URL(place.databaseUrl).pathname.slice(1);
  await onPostgres(`select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`);
  await eventually(async () => expect((await server.attack(fight, {}, "key")).status).toBe(200));
  await server.verified(fight);
});
