import { describe, expect, test } from "vitest";
import { MINUTE } from "../../src/basics/calendar.ts";
import { addCharacter } from "../../src/community/keeping/characters.ts";
import { changeFrom } from "../../src/community/outside/people.ts";
import { setUpPlace } from "../../src/community/outside/places.ts";
import { discordLogIn } from "../../src/server/discord-log-in.ts";
import { startDiscordLogIn } from "../support/discord-log-in.ts";
import { addPerson, everything, refusal } from "../support/people.ts";
import { PASSWORD, startService } from "../support/service.ts";
import { DIALECTS } from "../support/stores.ts";

const cookieIn = ({ headers }) => headers["set-cookie"]?.split(";")[0];

describe.each(DIALECTS)("on %s", (dialect) => {
  /** Ann has set a server up with the bot, and has a character there. */
  async function start() {
    const [world, discord] = [await startService(dialect), await startDiscordLogIn()];
    world.service.discordLogIn = discordLogIn(discord.env);
    const ann = { platform: "discord", place: "500", user: discord.user.id, name: "ann" };
    const { community } = await setUpPlace(world.service, ann, { name: "The Plains", rulebook: "pride" });
    await changeFrom(world.service, ann, (call) => addCharacter(call, { name: "Asha", sheet: { dice: "5-3-5" } }));

    /** Goes as far as Discord's answer. */
    async function setOut(body = {}, token = undefined) {
      const begun = await world.call("POST", "/log-ins/discord", { body, token });
      const back = (await fetch(begun.body.url, { redirect: "manual" })).headers.get("location");
      return { back, cookie: cookieIn(begun) };
    }
    async function comeBack({ back, cookie }) {
      const answer = await world.call("GET", back, { headers: cookie && { cookie } });
      return { page: answer.headers.location.split("#")[1], token: cookieIn(answer)?.split("=")[1] };
    }
    const logIn = async (...given) => comeBack(await setOut(...given));
    return { ...world, world, discord, ann, path: `/communities/${community.id}`, setOut, comeBack, logIn };
  }

  test("it is the account that the bot knows, whatever the user is now called", async () => {
    const { as, logIn, discord, path } = await start();
    discord.user = { ...discord.user, username: "annie" };
    const { page, token } = await logIn({ next: "/turns" });
    expect(page).toBe("/turns");
    expect(await as(token).get("/account")).toMatchObject({
      username: "ann",
      hasPassword: false,
      communities: [{ role: "owner" }],
    });
    expect((await as(token).get(`${path}/characters`)).items).toMatchObject([{ name: "Asha", mine: true }]);
  });

  test("a namesake gets an account of their own, which no password opens", async () => {
    const { as, logIn, discord } = await start();
    discord.user = { id: "2", username: "Ann" };
    expect(await as((await logIn()).token).get("/account")).toMatchObject({
      username: "Ann 2",
      communities: [],
      founder: false,
    });
    expect(await refusal(as(), "POST", "/sessions", { username: "Ann 2", password: "" })).toBe("401 unauthorized");
  });

  test("an answer works once, in time, and in the browser that asked", async () => {
    const { setOut, comeBack, clock } = await start();
    const [mine, theirs, late] = [await setOut(), await setOut(), await setOut()];
    const expired = { page: "/log-in?problem=expired", token: undefined };
    expect(await comeBack({ back: theirs.back })).toEqual(expired);
    expect(await comeBack({ ...mine, back: theirs.back })).toEqual(expired);
    expect((await comeBack(mine)).page).toBe("/");
    expect(await comeBack(mine)).toEqual(expired);
    clock.now += 16 * MINUTE;
    expect(await comeBack(late)).toEqual(expired);
  });

  test("a no, and an outage, are told on the page", async () => {
    const { logIn, discord } = await start();
    discord.status = 503;
    expect(await logIn()).toEqual({ page: "/log-in?problem=unavailable", token: undefined });
    discord.user = undefined;
    expect(await logIn()).toEqual({ page: "/log-in?problem=denied", token: undefined });
  });

  test("linking brings what was played on Discord into the account, and nobody else can take it", async () => {
    const { world, as, logIn, path, service, ann } = await start();
    const [web, other] = [await addPerson(world, "Annabel"), await addPerson(world, "Eve")];
    expect(await logIn({ link: true, next: "/account" }, web.token)).toEqual({ page: "/account", token: undefined });
    expect((await web.get(`${path}/characters`)).items).toMatchObject([{ name: "Asha", player: "Annabel" }]);
    expect((await web.get(`${path}/log`)).items.map(({ by }) => by)).toEqual(["Annabel", "Annabel"]);
    expect(await changeFrom(service, ann, async ({ account, member }) => [account.id, member.role])).toEqual([
      web.id,
      "owner",
    ]);
    expect((await logIn({ link: true }, other.token)).page).toBe("/account?problem=taken");
    expect((await as((await logIn()).token).get("/account")).id).toBe(web.id);
  });

  test("linking is no way out of a ban, and an owner cannot reset a Discord user's password", async () => {
    const { world, as, logIn, path, service, ann, discord } = await start();
    const owner = as((await logIn()).token);
    discord.user = { id: "2", username: "bob" };
    const member = await changeFrom(service, { ...ann, user: "2", name: "bob" }, async (call) => call.member.id);
    expect(await refusal(owner, "POST", `${path}/members/${member}/reset-links`, { reason: "Mine now." })).toBe(
      "403 forbidden",
    );
    await owner.patch(`${path}/members/${member}`, { banned: true, reason: "Spam." });
    const web = await addPerson(world, "Robert");
    await web.post((await owner.post(`${path}/invitations`)).link, {});
    await logIn({ link: true }, web.token);
    expect(await refusal(web, "GET", path)).toBe("403 banned");
  });

  test("nor is erasure", async () => {
    const { as, logIn, path, service, ann, discord } = await start();
    const owner = as((await logIn()).token);
    discord.user = { id: "2", username: "bob" };
    const arrive = () => changeFrom(service, { ...ann, user: "2", name: "bob" }, async (call) => call.member.id);
    await owner.patch(`${path}/members/${await arrive()}`, { banned: true, reason: "Spam." });
    await as((await logIn()).token).post("/account/erasure", {});
    await expect(arrive()).rejects.toThrow("You are banned");
  });

  test("the only way in cannot be unlinked until there is a password", async () => {
    const { as, logIn } = await start();
    const ann = as((await logIn()).token);
    const link = `/account/identities/${(await ann.get("/account/identities")).items[0].id}`;
    expect(await refusal(ann, "DELETE", link)).toBe("422 last-way-in");
    const withPassword = as((await ann.post("/account/password", { newPassword: PASSWORD })).token);
    expect(await refusal(withPassword, "POST", "/account/erasure", {})).toBe("401 unauthorized");
    expect((await withPassword.try("DELETE", link)).status).toBe(204);
  });

  test("erasure leaves nothing of who they were on Discord", async () => {
    const { as, logIn, store, discord } = await start();
    await as((await logIn()).token).post("/account/erasure", {});
    expect(JSON.stringify(await everything(store))).not.toMatch(new RegExp(`${discord.user.id}|"ann"`));
  });
});
