import { describe, expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/basics/calendar.ts";
import { addToken } from "../../src/community/people/accounts.ts";
import { firstOwnerLink, hostReset } from "../../src/community/people/links.ts";
import { addCommunity, addPerson, everything, LIONS, refusal } from "../support/people.ts";
import { PASSWORD, startService } from "../support/service.ts";
import { DIALECTS } from "../support/stores.ts";

const NEW_PASSWORD = "another long password";

describe.each(DIALECTS)("on %s", (dialect) => {
  async function start() {
    const world = await startService(dialect);
    return { ...world, nobody: world.as(), ...(await addCommunity(world, LIONS)), world };
  }

  describe("a one-time link", () => {
    test("makes the first owner once, and no secret is kept as it was given", async () => {
      const { service, store, as } = await startService(dialect);
      const [first, second] = [await firstOwnerLink(service), await firstOwnerLink(service)];
      expect(await as().get(first.link)).toMatchObject({ purpose: "first-owner" });
      const { token } = await as().post(first.link, { username: "Olga", password: PASSWORD });
      expect(await as(token).get("/account")).toMatchObject({ username: "Olga", founder: true });
      for (const { link } of [first, second])
        expect(await refusal(as(), "POST", link, { username: "Eve", password: PASSWORD })).toBe("404 not-found");
      expect(await firstOwnerLink(service)).toBeUndefined();
      const kept = JSON.stringify(await everything(store));
      expect([token, PASSWORD].filter((secret) => kept.includes(secret))).toEqual([]);
      expect(kept).toContain("scrypt$32768$8$3$");
    });

    test("lets in one of several who use it at once", async () => {
      const { world, owner, path } = await start();
      const { link } = await owner.post(`${path}/invitations`, { role: "referee" });
      const people = await Promise.all([..."uvwxyz"].map((name) => addPerson(world, name)));
      const answers = await Promise.all(people.map((person) => person.try("POST", link, {})));
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404, 404, 404]);
      const { items } = await owner.get(`${path}/members`);
      expect(items.map(({ role }) => role)).toEqual(["owner", "player", "player", "referee"]);
    });

    test("runs out after seven days, or when it is withdrawn", async () => {
      const { world, clock, owner, path, nobody } = await start();
      const [kept, withdrawn] = [await owner.post(`${path}/invitations`), await owner.post(`${path}/invitations`)];
      expect((await owner.try("DELETE", `${path}/invitations/${withdrawn.id}`)).status).toBe(204);
      expect(await refusal(nobody, "GET", withdrawn.link)).toBe("404 not-found");
      clock.now += 7 * DAY - 1;
      expect(await nobody.get(kept.link)).toMatchObject({ community: "The Plains", role: "player" });
      clock.now += 1;
      expect(await refusal(await addPerson(world, "cy"), "POST", kept.link, {})).toBe("404 not-found");
      expect((await owner.get(`${path}/invitations`)).items).toEqual([]);
    });

    test("is not used up by a refusal, nor spoilt by an old token", async () => {
      const { as, owner, ann, path, nobody } = await start();
      const { link } = await owner.post(`${path}/invitations`);
      expect(await refusal(nobody, "POST", link, { username: "A.N.N.", password: PASSWORD })).toBe("409 taken");
      expect(await refusal(nobody, "POST", link, { username: "cy", password: "short" })).toBe("400 invalid-value");
      expect(await refusal(nobody, "POST", link, {})).toBe("400 invalid-value");
      expect(await refusal(ann, "POST", link, { username: "cy" })).toBe("400 invalid-value");
      expect(await refusal(ann, "POST", link, {})).toBe("409 taken");
      const { token } = await as("an-old-token").post(link, { username: "cy", password: PASSWORD });
      expect((await as(token).get("/account")).communities).toMatchObject([{ role: "player" }]);
    });

    test("goes when its issuer is demoted, but not when they are promoted", async () => {
      const { owner, join, path, nobody } = await start();
      const sam = await join("sam", "staff");
      expect(await refusal(sam, "POST", `${path}/invitations`, { role: "staff" })).toBe("403 forbidden");
      const { link } = await sam.post(`${path}/invitations`);
      await owner.patch(`${path}/members/${sam.member}`, { role: "owner", reason: "Trusted." });
      await nobody.get(link);
      await owner.patch(`${path}/members/${sam.member}`, { role: "player", reason: "Not trusted." });
      expect(await refusal(nobody, "GET", link)).toBe("404 not-found");
    });
  });

  describe("logging in", () => {
    const logIn = async ({ app }, username, password, remoteAddress = "127.0.0.1") =>
      (await app.inject({ method: "POST", url: "/api/v1/sessions", body: { username, password }, remoteAddress }))
        .statusCode;

    test("lasts 30 days or until logging out, and does not tell who has an account", async () => {
      const { as, clock, nobody } = await start();
      const again = async () => as((await nobody.post("/sessions", { username: "ANN", password: PASSWORD })).token);
      const [one, other] = [await again(), await again()];
      await one.try("DELETE", "/sessions/current");
      expect(await refusal(one, "GET", "/account")).toBe("401 unauthorized");
      clock.now += 30 * DAY - 1;
      await other.get("/account");
      clock.now += 1;
      expect(await refusal(other, "GET", "/account")).toBe("401 unauthorized");
      const wrong = await nobody.try("POST", "/sessions", { username: "ann", password: "wrong" });
      const unknown = await nobody.try("POST", "/sessions", { username: "nobody", password: "wrong" });
      expect([unknown.status, unknown.body]).toEqual([401, wrong.body]);
    });

    test("stops for 15 minutes after ten wrong tries, even made at once, and locks nobody else out", async () => {
      const world = await start();
      const statuses = await Promise.all(Array.from({ length: 14 }, () => logIn(world, "ann", "wrong")));
      expect(statuses.sort()).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
      expect(await logIn(world, "Ann", PASSWORD)).toBe(429);
      expect(await refusal(world.ann, "POST", "/account/erasure", { password: PASSWORD })).toBe("429 too-many-log-ins");
      expect(await logIn(world, "bob", PASSWORD)).toBe(201);
      expect(await logIn(world, "ann", PASSWORD, "127.0.0.2")).toBe(201);
      world.clock.now += 15 * MINUTE;
      for (let times = 0; times < 12; times++) expect(await logIn(world, "ann", PASSWORD)).toBe(201);
    });

    test("stops after fifty wrong tries from one client at any names", async () => {
      const world = await start();
      for (const name of "vwxyz") {
        await addPerson(world, name);
        for (let tries = 0; tries < 10; tries++) expect(await logIn(world, name, "wrong")).toBe(401);
      }
      expect(await logIn(world, "ann", PASSWORD)).toBe(429);
    });
  });

  test("an API token lasts until its own account revokes it", async () => {
    const { as, clock, ann, bob } = await start();
    const { id, token } = await ann.post("/account/tokens", { name: "My bot" });
    expect(JSON.stringify(await ann.get("/account/tokens"))).not.toContain(token);
    clock.now += 400 * DAY;
    expect(await refusal(bob, "DELETE", `/account/tokens/${id}`)).toBe("404 not-found");
    expect(await as(token).get("/account")).toMatchObject({ username: "ann" });
    await ann.try("DELETE", `/account/tokens/${id}`);
    expect(await refusal(as(token), "GET", "/account")).toBe("401 unauthorized");
  });

  test("a new password ends every token, feed and reset link, and any request that was under way", async () => {
    const { as, service, store, owner, ann, path, nobody } = await start();
    const feed = await ann.post("/account/calendar");
    const reset = await owner.post(`${path}/members/${ann.member}/reset-links`, { reason: "Asked for." });
    const underWay = await store.find("accounts", { id: ann.id });
    const change = (password) => ann.try("POST", "/account/password", { password, newPassword: NEW_PASSWORD });
    expect((await change("wrong")).status).toBe(401);
    await as((await change(PASSWORD)).body.token).get("/account");
    expect(await refusal(ann, "GET", "/account")).toBe("401 unauthorized");
    for (const { link } of [feed, reset]) expect(await refusal(nobody, "GET", link)).toBe("404 not-found");
    await expect(addToken(service, underWay, "A way back in")).rejects.toMatchObject({ code: "unauthorized" });
    await nobody.post("/sessions", { username: "ann", password: NEW_PASSWORD });
  });

  describe("a reset link", () => {
    const reason = { reason: "Forgotten." };

    test("sets the password once, within a day, and is in the log", async () => {
      const { as, clock, owner, ann, bob, path, nobody } = await start();
      const issue = ({ member }) => owner.post(`${path}/members/${member}/reset-links`, reason);
      const [anns, bobs] = [await issue(ann), await issue(bob)];
      expect(await refusal(owner, "DELETE", `${path}/invitations/${anns.id}`)).toBe("404 not-found");
      const { token } = await as("an-old-token").post(anns.link, { password: NEW_PASSWORD });
      expect(await as(token).get("/account")).toMatchObject({ username: "ann" });
      expect(await refusal(ann, "GET", "/account")).toBe("401 unauthorized");
      expect(await refusal(nobody, "POST", anns.link, { password: PASSWORD })).toBe("404 not-found");
      clock.now += DAY;
      expect(await refusal(nobody, "POST", bobs.link, { password: NEW_PASSWORD })).toBe("404 not-found");
      expect((await bob.get(`${path}/log`)).items.at(-1)).toMatchObject({ did: "reset-link", by: "olga", ...reason });
    });

    test("cannot reach into another community, even one that is joined afterwards", async () => {
      const { world, service, owner, ann, join, path, nobody } = await start();
      const early = await owner.post(`${path}/members/${ann.member}/reset-links`, reason);
      const other = await addCommunity(world, { rulebook: "clans", owner: "otto", players: ["x", "y"] });
      await ann.post((await other.owner.post(`${other.path}/invitations`, { role: "staff" })).link, {});
      expect(await refusal(nobody, "POST", early.link, { password: NEW_PASSWORD })).toBe("403 forbidden");
      const founder = await join("fay", "player", { founder: true });
      for (const { member } of [ann, founder])
        expect(await refusal(owner, "POST", `${path}/members/${member}/reset-links`, reason)).toBe("403 forbidden");
      await nobody.post((await hostReset(service, "ann")).link, { password: NEW_PASSWORD });
    });
  });

  test("the last owner cannot step down, be banned or be erased, and of two who step down at once one stays", async () => {
    const { owner, ann, path } = await start();
    const change = (who, changes) =>
      refusal(who, "PATCH", `${path}/members/${who.member}`, { ...changes, reason: "Tired." });
    expect(await change(owner, { role: "staff" })).toBe("422 last-owner");
    expect(await change(owner, { banned: true })).toBe("422 last-owner");
    expect(await change(owner, {})).toBe("400 invalid-value");
    expect(await refusal(owner, "POST", "/account/erasure", { password: PASSWORD })).toBe("422 last-owner");
    await owner.patch(`${path}/members/${ann.member}`, { role: "owner", reason: "My heir." });
    const both = await Promise.all([owner, ann].map((who) => change(who, { role: "player" })));
    expect(both.sort()).toEqual(["200 undefined", "422 last-owner"]);
  });

  test("a ban shuts a member out until it is lifted, and only an owner bans staff", async () => {
    const { owner, ann, bob, join, path, startFight } = await start();
    const [sam, sue, fight] = [await join("sam", "staff"), await join("sue", "staff"), await startFight()];
    const ban = (who, { member }, banned) =>
      who.try("PATCH", `${path}/members/${member}`, { banned, reason: "Abuse." });
    for (const target of [sue, owner]) expect((await ban(sam, target, true)).status).toBe(403);
    expect((await ban(sam, bob, true)).body).toMatchObject({ username: "bob", banned: true });
    expect(await refusal(bob, "POST", `${fight}/actions`, { do: "forfeit" })).toBe("403 banned");
    expect(await refusal(bob, "POST", (await owner.post(`${path}/invitations`)).link, {})).toBe("403 banned");
    expect((await bob.get("/account")).communities).toEqual([]);
    const seenBy = async (who) => (await who.get(`${path}/members`)).items.map(({ username }) => username);
    expect([await seenBy(ann), await seenBy(sam)].map((names) => names.includes("bob"))).toEqual([false, true]);
    await ban(sam, bob, false);
    await bob.get(fight);
    const { items } = await bob.get(`${path}/log`);
    expect(items.filter(({ about }) => about === bob.member)).toMatchObject([
      { did: "ban", by: "sam", reason: "Abuse." },
      { did: "unban", by: "sam" },
    ]);
  });
});
