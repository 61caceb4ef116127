import { expect, test } from "vitest";
import { HOUR } from "../../src/basics/calendar.ts";
import { openStore } from "../../src/store/open.ts";
import { eventually, startServer } from "../support/server.ts";
import { emptyStore } from "../support/stores.ts";
import { startDiscord } from "./stand-in/discord.ts";
import { labelsOf, textOf } from "./stand-in/user.ts";
import { awaitedOn, fightOn, moveOn, PROSE, receiptIn, startBot, startCommunity } from "./table.ts";

const LIONS = { Ash: ["ann", "ageMonths: 48, size: large"], Bex: ["bob", "ageMonths: 48, size: large"] };
const isPost = ({ method, path }) => method === "POST" && path.startsWith("/channels/");
const errorsOf = ({ printed }) => printed.stderr.split("\n").filter((line) => line && !line.includes('"level":30'));

/** A spar past its initiative, which no one move can end. `attack` presses the newest card's button. */
async function spar(where) {
  const table = await startCommunity("proctor", { Ash: ["ann", "dice: 4d50"], Bex: ["bob", "dice: 4d50"] });
  Object.assign(table.channel, where);
  const terms = "target: 100, instants: false, doubles: false, selfies: false";
  let card = await table.begin(["Ash", "Bex"], { type: "spar", terms });
  while (labelsOf(card).includes("Roll initiative")) card = await moveOn(table, card);
  const [id, token] = [fightOn(card), await table.logIn(table.mod)];
  const entry = parseInt(receiptIn(card), 10);
  const mover = table.players[awaitedOn(card)[0]];
  const other = mover === table.ann ? table.bob : table.ann;
  const actions = async () => (await table.server.get(`/fights/${id}`, token)).actions - entry;
  const receipts = (channel) => table.posts(channel).flatMap((each) => parseInt(receiptIn(each), 10) - entry || []);
  const since = (channel) => receipts(channel).filter((index) => index > 0);
  return Object.assign(table, { id, entry, shown: structuredClone(card), mover, other, actions, since });
}

test("an interaction that arrives twice acts once, after a restart too", async () => {
  const table = await spar();
  const { discord, mover, other, shown, entry } = table;
  const attack = await mover.press(shown, "Attack");
  const voided = await table.mod.command("staff clock", { order: "pause", reason: "A holiday." });
  const repeat = () => [attack, voided].map(({ payload }) => discord.gateway.dispatch("INTERACTION_CREATE", payload));
  repeat();
  await other.press(await table.card(entry + 1), "My moves");
  expect(discord.faults).toEqual([]);
  await table.server.stop();
  await table.start();
  repeat();
  await eventually(() => expect(discord.faults).toEqual([0, 1].map(() => expect.stringContaining("already been"))));
  discord.faults.length = 0;
  expect(await table.actions()).toBe(1);
  expect(table.posts().filter((each) => textOf(each).includes("pauses the clock"))).toHaveLength(1);
  expect(errorsOf(table.server)).toEqual([]);
});

test("two presses of one button at once make one move", async () => {
  const { mover, shown, actions } = await spar();
  await Promise.all([mover.press(shown, "Attack"), mover.press(shown, "Attack")]);
  expect(await actions()).toBe(1);
});

test("after a 429 the message waits as long as it is told to", async () => {
  const { discord, mover, shown, card, entry, since } = await spar();
  const before = discord.requests.length;
  discord.mishaps.push({ when: isPost, status: 429, retryAfter: 2, times: 1 });
  discord.mishaps.push({ when: isPost, status: 429, retryAfter: 1.5, times: 1, inBodyAlone: true });
  await mover.press(shown, "Attack");
  await card(entry + 1);
  const [refused, again, sent, ...more] = discord.requests.slice(before).filter(isPost);
  expect(again.at - refused.at).toBeGreaterThanOrEqual(2000);
  expect(sent.at - again.at).toBeGreaterThanOrEqual(1500);
  expect([more, since()]).toEqual([[], [1]]);
});

test("moves made during a 5xx outage arrive in order after it, across a restart", async () => {
  const table = await spar();
  const { discord, mover, other, shown, entry } = table;
  const outage = { when: isPost, status: 502, times: Infinity };
  discord.mishaps.push(outage);
  const held = await mover.press(shown, "Attack");
  expect(held).toMatchObject({ isPrivate: true, text: expect.stringMatching(/Receipt[\s\S]*It counts/) });
  await other.press((await other.command("fight")).message, "Attack");
  await table.server.stop();
  outage.times = 0;
  await table.start();
  const newest = await table.card(entry + 2);
  expect(table.since()).toEqual([1, 2]);
  expect([table.posts().at(-2).pinged, newest.pinged]).toEqual([[], [mover.id]]);
});

test("a message that arrived although Discord answered 500 is not shown twice", async () => {
  const { discord, mover, other, shown, card, entry, since } = await spar();
  discord.mishaps.push({ when: isPost, status: 500, times: 1, afterwards: true });
  await mover.press(shown, "Attack");
  await other.press(await card(entry + 1), "Attack");
  await card(entry + 2);
  expect(since()).toEqual([1, 2]);
});

test("a dropped gateway is resumed, and a session that is gone is begun again", async () => {
  const table = await spar();
  const { discord, mover, other, shown, entry } = table;
  const { gateway } = discord;
  gateway.drop();
  await eventually(() => expect(gateway.live).toBeDefined());
  await mover.press(shown, "Attack");
  expect(gateway).toMatchObject({ identifies: 1, resumes: 1 });

  // The channel hears of a move from the web all the same.
  gateway.drop(4007);
  await table.server.post(`/fights/${table.id}/actions`, { do: "attack" }, await table.logIn(other));
  const card = await table.card(entry + 2);
  await eventually(() => expect(gateway.identifies).toBe(2));
  await mover.press(card, "Attack");
  await table.card(entry + 3);
  expect(table.since()).toEqual([1, 2, 3]);
});

test("a thread that has archived itself is reopened by the next move, and a locked one keeps it", async () => {
  const table = await spar({ type: 11, parent_id: "1" });
  const { channel, mover, other, entry } = table;
  const live = table.posts().at(-1);
  channel.archived = true;
  await table.server.post(`/fights/${table.id}/actions`, { do: "attack" }, await table.logIn(mover));
  const card = await table.card(entry + 1);
  await eventually(() => expect(live.components).toEqual([]));

  channel.locked = true;
  expect((await other.press(card, "Attack")).text).toContain("It counts");
  await table.post(/has not been delivered. The thread is locked/, table.staffRoom);
  channel.locked = false;
  expect((await table.mod.command("staff resend")).text).toBe("1 message will be sent again.");
  await table.card(entry + 2);
  expect(table.since()).toEqual([1, 2]);
});

test("a channel that the bot may not post in keeps its moves until staff mend it", async () => {
  const { channel, mover, mod, shown, card, post, staffRoom, entry } = await spar();
  channel.forbidden = true;
  expect((await mover.press(shown, "Attack")).text).toContain("It counts");
  await post(/The bot may not post there/, staffRoom);
  channel.forbidden = false;
  await mod.command("staff resend");
  await card(entry + 1);
});

test("when a channel is deleted staff are told, and the fight goes on elsewhere with the moves that it missed", async () => {
  const table = await spar();
  const { discord, channel, mover, other, staffRoom, entry } = table;
  discord.channels.delete(channel.id);
  await table.server.post(`/fights/${table.id}/actions`, { do: "attack" }, await table.logIn(mover));
  await table.post(/has not been delivered. The channel has been deleted/, staffRoom);
  expect((await table.mod.with({ channel: staffRoom }).command("staff queue")).text).toContain("has been deleted");

  const elsewhere = discord.addChannel("meadow");
  const [moved, stranger] = [other, table.cy].map((each) => each.with({ channel: elsewhere }));
  const [{ name, value: fight }] = await moved.suggest("fight", { fight: "bex" }, "fight");
  expect(name).toBe("Ash v Bex (spar)");
  expect((await stranger.command("fight", { fight, here: true })).text).toMatch(/^Only its fighters' players/);
  await moved.command("fight", { fight, here: true });
  await moved.press(await table.post(/goes on here/, elsewhere), "Attack");
  await table.card(entry + 2, elsewhere);
  expect(table.since(elsewhere)).toEqual([1, 2]);
  expect((await table.mod.with({ channel: staffRoom }).command("staff queue")).text).toBe("Nothing waits for staff.");
});

test("a reminder and a default arrive in the fight's channel", async () => {
  const table = await startCommunity("pride", LIONS);
  const { ann, bob } = table;
  const first = await table.begin(["Ash", "Bex"], { type: "minor-maim" });
  const id = fightOn(first);
  await ann.submit(await ann.press(first, "Post round 1"), { "post-1": PROSE });
  await table.card(1);
  const store = await openStore(table.store);
  const { clock } = await store.find("fights", { id });
  const windOn = (changes) => store.write((db) => db.update("fights", { id }, { wakeAt: Date.now(), ...changes }));
  await windOn({});
  const reminder = await table.post(/waits for Bex until/);
  expect([reminder.pinged, labelsOf(reminder)[0]]).toEqual([[bob.id], "Post round 1"]);
  await windOn({ clock: { ...clock, lag: -72 * HOUR, deadline: Date.now() } });
  await store.close();
  expect((await table.post(/Ash wins by default/)).pinged).toEqual([]);
});

test("a slow store still gets a first response within three seconds, and a refusal stays private", async () => {
  const table = await spar();
  const store = await openStore(table.store);
  const responses = () => [...table.discord.interactions.values()].map(({ response }) => response);
  const before = responses().length;
  let answers: Promise<unknown>[] = [];
  await store.write(async (db) => {
    await db.lock("test");
    await db.insert("counters", { id: "test", value: 0, expiresAt: null });
    answers = [table.mover.press(table.shown, "Attack"), table.ann.command("tournament next-round")];
    await eventually(() => expect(responses().slice(before)).toEqual([6, 5]));
  });
  await store.close();
  await answers[0];
  await table.card(table.entry + 1);
  const refusals = () => table.discord.messages.filter((each) => /no tournament|Thinking/.test(textOf(each)));
  await eventually(() => expect(refusals()).toMatchObject([{ seenBy: table.ann.id }]));
});

test("a wrong token is one clear line, and the web app keeps running", async () => {
  const discord = await startDiscord();
  const env = { ...discord.env, DISCORD_TOKEN: "not.the.token" };
  const server = await startServer({ ...(await emptyStore("sqlite")), env });
  await eventually(() => expect(server.printed.stderr).toContain("Discord refuses DISCORD_TOKEN"));
  expect((await server.attack(await server.startSpar())).status).toBe(200);
  expect(await server.stop()).toBe(0);
  expect(errorsOf(server)).toHaveLength(1);
  expect(server.printed.stderr).not.toContain("not.the.token");
  expect(discord.requests).toHaveLength(1);
});

test("a token that is reset while the bot runs ends the bot alone", async () => {
  const { discord, server } = await startBot();
  discord.gateway.drop(4004);
  await eventually(() => expect(errorsOf(server)).toEqual([expect.stringContaining("Discord refuses DISCORD_TOKEN")]));
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect(discord.gateway.identifies).toBe(1);
});

test("the bot waits for a Discord that is down at the start, and the server stops without waiting for it", async () => {
  const discord = await startDiscord();
  const down = { when: () => true, status: 503, times: Infinity };
  discord.mishaps.push(down);
  const server = await startServer({ ...(await emptyStore("sqlite")), env: discord.env });
  await eventually(() => expect(server.printed.stderr).toContain("Discord cannot be reached"));
  down.times = 0;
  await eventually(() => expect(discord.commands).toBeDefined());
  discord.gateway.drop();
  expect(await server.stop()).toBe(0);
});
