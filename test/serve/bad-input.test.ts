import { once } from "node:events";
import { request } from "node:http";
import { describe, expect, test } from "vitest";
import { hashedBack } from "../../src/record/keys.ts";
import { lionFight, startServer } from "../support/server.ts";
import { DIALECTS, emptyStore } from "../support/stores.ts";

const MEGABYTE = 2 ** 20;
const refusal = (status, code, path) => ({ status, body: { code, message: expect.stringMatching(/\w.*[.?]$/), path } });
const answered = ({ status, body }) => ({ status, body });

describe.each(DIALECTS)("on %s", (dialect) => {
  test("bad input gets a code and a sentence, draws no die and changes nothing", async () => {
    const server = await startServer(await emptyStore(dialect));
    const [fight, other] = [await server.post("/fights", lionFight()), await server.post("/fights", lionFight())];
    await server.act(fight, "Asha", { do: "post" });
    const both = () => Promise.all([server.get(`/fights/${fight.id}`), server.verified(fight)]);
    const before = await both();
    const post = { do: "post" };
    const usual = { path: `/fights/${fight.id}/actions`, token: fight.seats.Boro, body: post };
    const cases = [
      ["no seat", { token: undefined }, 401, "unauthorized"],
      ["a made-up seat", { token: "0".repeat(48) }, 401, "unauthorized"],
      ["another fight's seat", { token: other.seats.Boro }, 401, "unauthorized"],
      ["the seat whose turn it is not", { token: fight.seats.Asha }, 409, "out-of-turn"],
      ["a ruling by a fighter", { body: { do: "rule", ruling: "void", reason: "No." } }, 403, "forbidden"],
      ["a stale version", { body: { ...post, version: 0 } }, 409, "stale-version"],
      ["its own faces", { body: { ...post, faces: [20] } }, 400, "not-yours-to-give"],
      ["a misspelt step", { body: { do: "pots" } }, 400, "unknown-step", ["do"]],
      ["a body just over the limit", { body: { ...post, text: "x".repeat(MEGABYTE / 4) } }, 413, "too-large"],
      ["a body far over the limit", { body: { ...post, text: "x".repeat(30 * MEGABYTE) } }, 413, "too-large"],
      ["a transcript over the limit", { path: "/tally", body: { text: "x".repeat(26 * MEGABYTE) } }, 413, "too-large"],
      ["headers over the limit", { headers: { "idempotency-key": "k".repeat(17_000) } }, 431, "too-large"],
      ["malformed JSON", { body: '{"do": "post"' }, 400, "bad-request"],
      ["JSON that is no step", { body: "[1]" }, 400, "invalid-value", []],
      ["deep nesting", { body: "[".repeat(50_000) + "]".repeat(50_000) }, 400, "too-deep"],
      ["a form", { body: "do=post", headers: { "content-type": "text/plain" } }, 415, "not-json"],
      ["no such fight", { path: "/fights/none/actions" }, 404, "not-found"],
      ["a NUL for a fight", { path: "/fights/%00/actions" }, 404, "not-found"],
      ["a broken address", { path: "/fights/%zz/actions" }, 400, "bad-request"],
      ["no such route", { path: "/brawls" }, 404, "not-found"],
    ];
    for (const [title, changes, ...expected] of cases) {
      const { path, ...request } = { ...usual, ...changes };
      expect.soft(answered(await server.call("POST", path, request)), title).toEqual(refusal(...expected));
    }
    expect(await both()).toEqual(before);
    expect((await server.act(fight, "Boro", post)).status).toBe(200);
    const { entries } = await server.verified(fight);
    expect(hashedBack(entries[2].key), "the very next key").toBe(entries[1].key);
  });

  test("too many requests are refused, on routes that do not exist too", async () => {
    const place = await emptyStore(dialect);
    const [free, strict] = [await startServer(place), await startServer(place, "--rate-limit", "3")];
    const fight = await free.post("/fights", lionFight());
    const unknown = await Promise.all([1, 2, 3, 4].map(() => strict.call("GET", "/nothing")));
    const claimed = { headers: { "x-forwarded-for": "192.0.2.1" } };
    const [action, disguised] = await Promise.all([
      strict.act(fight, "Asha", { do: "post" }),
      strict.call("GET", "/nothing", claimed),
    ]);
    expect(unknown.map(({ status }) => status).sort()).toEqual([404, 404, 404, 429]);
    expect(answered(action)).toEqual(refusal(429, "too-many-requests"));
    expect(Number(action.headers.get("retry-after"))).toBeGreaterThan(0);
    expect(disguised.status).toBe(429);
    expect((await fetch(`${strict.url}/healthz`)).status).toBe(200);
    expect((await free.verified(fight)).entries).toHaveLength(1);
  });

  test("a long tally does not stall a live fight", async () => {
    const server = await startServer(await emptyStore(dialect));
    const fight = await server.startSpar();
    const text = "Ash: a line of chatter\nOnlineHost: Ash rolled 2 20-sided dice: 3 17\n".repeat(60_000);
    const headers = { "content-type": "application/json" };
    const sending = request(`${server.url}/api/v1/tally`, { method: "POST", headers }).end(JSON.stringify({ text }));
    let answer;
    sending.once("response", (response) => (answer = response.resume()));
    await once(sending, "finish");
    let actions = 0;
    for (; answer === undefined; actions++) expect((await server.attack(fight)).status).toBe(200);
    expect([200, 422]).toContain(answer.statusCode);
    // On the server's own thread, the tally would let through only what came before the end of its upload.
    expect(actions).toBeGreaterThan(8);
  });
});

test("behind a proxy, each client has a limit of its own", async () => {
  const server = await startServer(await emptyStore("sqlite"), "--rate-limit", "1", "--proxies", "1");
  const from = async (chain) =>
    (await server.call("GET", "/nothing", { headers: { "x-forwarded-for": chain } })).status;
  const statuses = [await from("192.0.2.1"), await from("192.0.2.2"), await from("192.0.2.3, 192.0.2.1")];
  expect(statuses).toEqual([404, 404, 429]);
});
