import { describe, expect, test } from "vitest";
import { eventually, lionFight, onStore, startServer, watch } from "../support/server.ts";
import { PASSWORD } from "../support/service.ts";
import { DIALECTS, emptyStore } from "../support/stores.ts";

const ownerLink = ({ printed }) => /one-time link: (\S+)/.exec(printed.stdout)?.[1];
const idsOf = ({ events }) => events.map(({ id }) => id);

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a stream resumes, sees another server's writes, and ends at a clean stop", async () => {
    const place = await emptyStore(dialect);
    const [watched, other] = [await startServer(place), await startServer(place)];
    const fight = await other.post("/fights", lionFight());
    const whole = await watch(watched, fight);
    await other.act(fight, "Asha", { do: "post" });
    const { body: second } = await other.act(fight, "Boro", { do: "post", text: "A swipe.\n\nA miss." });
    const byHeader = await watch(watched, fight, { query: "?after=0", headers: { "last-event-id": "1" } });
    const byQuery = await watch(watched, fight, { query: "?after=2" });
    await watched.act(fight, "Asha", { do: "post" });
    await eventually(() => expect([whole, byHeader, byQuery].map(idsOf)).toEqual([[0, 1, 2, 3], [2, 3], [3]]));
    expect(byHeader.events[0]).toMatchObject({
      text: "A swipe.\n\nA miss.",
      rolls: second.rolls,
      receipt: second.receipt,
    });
    expect(whole.events[3].fight).toMatchObject({ actions: 3, waitingFor: ["Boro"] });

    expect(await watched.stop("SIGTERM")).toBe(0);
    expect(await whole.ended).toBe("ended");
    expect(JSON.parse(watched.printed.stderr.trim().split("\n").at(-1)).msg).toBe("stopped");
    expect(await other.stop("SIGINT")).toBe(0);
  });

  test("a stop under load answers or drops each action, and keeps those that it answered", async () => {
    const place = await emptyStore(dialect);
    const server = await startServer(place);
    const fights = await Promise.all([1, 2, 3, 4].map(() => server.startSpar()));
    const answers = [];
    const load = fights.map(async (fight) => {
      for (;;) answers.push({ fight, ...(await server.attack(fight)) });
    });
    const dropped = Promise.allSettled(load);
    await eventually(() => expect(answers.length).toBeGreaterThan(12));
    expect(await server.stop()).toBe(0);
    await dropped;
    expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
    const again = await startServer(place);
    for (const fight of fights) {
      const receipts = answers.filter((answer) => answer.fight === fight).map(({ body }) => body.receipt);
      await again.verified(fight, { receipts });
    }
  });

  test("the first owner gets in, gets back in, and leaves no secret in the log", async () => {
    const place = await emptyStore(dialect);
    const first = await startServer(place, "--public-url", "https://example.org/dice/", "--log-level", "debug");
    const link = ownerLink(first);
    expect(link).toMatch(/^https:\/\/example\.org\/dice\/#\/links\/[0-9a-f]{48}$/);
    const { token } = await first.post(link, { username: "Olu", password: PASSWORD });
    expect((await first.call("GET", link)).status, "the link a second time").toBe(404);
    const fight = await first.post("/fights", lionFight());
    expect(fight.links.Asha).toBe(`https://example.org/dice/#/fights/${fight.id}?seat=${fight.seats.Asha}`);
    await first.act(fight, "Asha", { do: "post", text: "private words" });
    await first.call("POST", "/sessions", { body: `{"username": "Olu", "password": "${PASSWORD}" oops` });
    await first.call("GET", `/nowhere/${token}?seat=${fight.seats.Boro}`, { token });

    const reset = onStore(place, "reset-password", "olu", "--public-url", "https://example.org").stdout.trim();
    expect(reset).toMatch(/^https:\/\/example\.org\/#\/links\//);
    const renewed = await first.post(reset, { password: "another long password" });
    expect(await first.get("/account", renewed.token)).toMatchObject({ username: "Olu", founder: true });
    expect((await first.call("GET", "/account", { token })).status).toBe(401);
    expect(onStore(place, "reset-password", "nobody")).toMatchObject({ status: 1, stdout: "" });
    await first.stop();

    const log = first.printed.stderr;
    const lines = log
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(lines).toContainEqual(expect.objectContaining({ route: "/api/v1/links/:code", status: 404 }));
    const codes = [link, reset].map((each) => each.split("/").at(-1));
    const secrets = [
      ...codes,
      token,
      renewed.token,
      ...Object.values(fight.seats),
      fight.id,
      PASSWORD,
      "private words",
    ];
    expect(secrets.filter((secret) => log.includes(secret))).toEqual([]);
    expect(ownerLink(await startServer(place)), "a link on a later start").toBeUndefined();
  });
});

test("one client's streams are limited, and a closed one makes room", async () => {
  const server = await startServer(await emptyStore("sqlite"));
  const fight = await server.post("/fights", lionFight());
  const streams = await Promise.all(Array.from({ length: 50 }, () => watch(server, fight)));
  expect(await server.call("GET", `/fights/${fight.id}/events`)).toMatchObject({ status: 429, body: { code: "busy" } });
  streams[0].leave();
  await eventually(async () => expect((await watch(server, fight)).status).toBe(200));
});

test("a port that is taken gets one sentence", async () => {
  const place = await emptyStore("sqlite");
  const { port } = new URL((await startServer(place)).url);
  expect(onStore(place, "serve", "--port", port)).toMatchObject({
    status: 1,
    stderr: `dicewarden: Cannot listen on 127.0.0.1:${port}: the port is in use; choose another with --port.\n`,
  });
});
