import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/basics/calendar.ts";
import { refuse } from "../../src/basics/refusal.ts";
import { sendLetters } from "../../src/community/clocks/letters.ts";
import { sceneIn, showSceneIn } from "../../src/community/outside/channels.ts";
import { linkIdentity } from "../../src/community/outside/identities.ts";
import { once } from "../../src/community/outside/memos.ts";
import { sayIn } from "../../src/community/outside/news.ts";
import { deliver, Postponed, Undeliverable } from "../../src/community/outside/outbox.ts";
import { changeFrom, lookFrom } from "../../src/community/outside/people.ts";
import { setUpPlace } from "../../src/community/outside/places.ts";
import { openCopy } from "../../src/store/backup.ts";
import { exportCommunity, importCommunity } from "../../src/store/transfer.ts";
import { addCommunity, everything, LIONS, PROSE } from "../support/people.ts";
import { PASSWORD, startService } from "../support/service.ts";
import { DIALECTS, scratchFolder } from "../support/stores.ts";

const on = (user, more) => ({ platform: "discord", place: "500", user, name: user, ...more });
const gist = ({ channel, news }) => `${channel} ${news.kind === "move" ? news.index : news.kind}`;

describe.each(DIALECTS)("on %s", (dialect) => {
  /** A fight begun on the web, in a scene that the channel "ring" shows. */
  async function start() {
    const mails = [];
    const world = await startService(dialect, { sendMail: async (mail) => void mails.push(mail) });
    const { service, store } = world;
    const plains = await addCommunity(world, LIONS);
    for (const { id, username } of [plains.owner, plains.ann, plains.bob])
      await store.write((db) => linkIdentity(db, id, { realm: "discord", user: username, name: username }));
    await setUpPlace(service, on("olga"), {
      name: "",
      community: plains.id,
      staffRole: "mods",
      staffChannel: "office",
    });
    const scene = await changeFrom(service, on("ann"), (call) => sceneIn(call, "ring", "The ring"));
    const fight = await plains.startFight({ type: "minor-maim", scene });
    const move = (who) => who.post(`${fight}/actions`, { do: "post", text: PROSE });
    /** What gets through. `trouble` may throw. */
    async function send(trouble = () => {}, from = service) {
      const sent = [];
      await deliver(from, "discord", async (delivery) => {
        await trouble(delivery);
        sent.push(delivery);
      });
      return sent;
    }
    const queue = async () => (await plains.owner.get(`${plains.path}/queue`)).items.map(({ text }) => text);
    return { ...world, ...plains, mails, scene, fight, move, send, queue };
  }

  const failing = (error) => (delivery) => {
    if (delivery.channel === "ring") throw error;
  };

  test("all that happens on the web or by the clock is told in order, and calls only whoever is next", async () => {
    const { ann, owner, fight, move, send, pass } = await start();
    await move(ann);
    expect((await ann.try("POST", `${fight}/actions`, { do: "post", text: PROSE })).status).toBe(409);
    await pass(4 * DAY);
    await owner.post(`${fight}/actions`, { do: "overrule", outcome: "void", reason: "Bob was ill." });
    const sent = await send();
    expect(
      sent.map(({ news, pings }) => [
        news.kind,
        news.byClock,
        news.fight?.outcome,
        pings.map(({ user }) => user).join(),
      ]),
    ).toEqual([
      ["challenge", undefined, undefined, "bob"],
      ["start", undefined, undefined, "ann,bob"],
      ["move", false, undefined, "bob"],
      ["notice", undefined, undefined, "bob"],
      ["move", true, "default", ""],
      ["move", false, "void", ""],
    ]);
    expect([sent[2].prose, await send()]).toEqual([PROSE, []]);
  });

  test("a 429 holds back its own channel for just as long as it says", async () => {
    const { service, clock, send } = await start();
    await changeFrom(service, on("ann"), (call) => sayIn(call, "inn", "Hello."));
    expect((await send(failing(new Postponed(2500)))).map(gist)).toEqual(["inn notice"]);
    clock.now += 2499;
    expect(await send()).toEqual([]);
    clock.now += 1;
    expect((await send()).map(gist)).toEqual(["ring challenge", "ring start"]);
  });

  test("an outage is tried ever less often, staff are told once, and nothing is lost", async () => {
    const { service, clock, send, queue, owner, mails } = await start();
    await owner.patch("/account", { email: "olga@example.org" });
    const [began, tried, told] = [clock.now, [], []];
    for (; clock.now < began + 30 * MINUTE; clock.now += clock.now - began < 20_000 ? 1000 : 20_000) {
      told.push(
        ...(await send(({ channel }) => {
          if (channel === "ring") throw new Error(`No answer to try ${tried.push((clock.now - began) / 1000)}.`);
        })),
      );
    }
    await sendLetters(service);
    expect([tried.slice(0, 5), tried.at(-1) - tried.at(-2)]).toEqual([[0, 1, 3, 7, 15], 300]);
    expect([told.map(gist), await queue()]).toEqual([
      ["office notice"],
      [expect.stringContaining("still being tried")],
    ]);
    expect(mails.filter(({ to }) => to === "olga@example.org")).toHaveLength(1);
    clock.now += 5 * MINUTE;
    expect([(await send()).map(gist), await queue()]).toEqual([["ring challenge", "ring start"], []]);
  });

  test("what a deleted channel missed follows its fight to another", async () => {
    const { service, scene, ann, bob, move, send, queue } = await start();
    await move(ann);
    expect((await send(failing(new Undeliverable("The channel is gone.")))).map(gist)).toEqual(["office notice"]);
    expect(await queue()).toEqual([expect.stringContaining("The channel is gone.")]);
    await move(bob);
    await changeFrom(service, on("ann"), (call) => showSceneIn(call, scene, "yard"));
    expect([(await send()).map(gist), await queue()]).toEqual([
      ["yard challenge", "yard start", "yard 1", "yard 2"],
      [],
    ]);
  });

  test("of several servers, one sends each message, in order", async () => {
    const { place, clock, ann, bob, move, send } = await start();
    for (const who of [ann, bob, ann]) await move(who);
    const { service: other } = await startService(dialect, { place, clock });
    const sent = [];
    const slowly = (delivery) => new Promise((resolve) => setTimeout(resolve, 5, sent.push(gist(delivery))));
    await Promise.all([send(slowly), send(slowly, other), send(slowly), send(slowly, other)]);
    expect(sent).toEqual(["ring challenge", "ring start", "ring 1", "ring 2", "ring 3"]);
  });

  test("a message whose server died is sent by the next, which knows that it may have arrived", async () => {
    const { clock, send } = await start();
    const { id } = await new Promise((taken) => void send((delivery) => new Promise(() => taken(delivery))));
    expect(await send()).toEqual([]);
    clock.now += MINUTE;
    expect(await send()).toMatchObject([{ id, tries: 1 }, { tries: 0 }]);
  });

  test("a repeat acts once, and work that is refused leaves no mark and no message", async () => {
    const { service, send } = await start();
    await send();
    const greet = (answer) =>
      changeFrom(service, on("ann"), (call) =>
        once(call, "interaction", () => sayIn(call, "inn", "Hello.").then(answer)),
      );
    await expect(greet(() => refuse("no", "No."))).rejects.toThrow("No.");
    const both = await Promise.all([greet(() => 7), greet(() => 7)]);
    expect(both.map(({ first, answer }) => `${first} ${answer}`).sort()).toEqual(["false 7", "true 7"]);
    expect(await send()).toHaveLength(1);
  });

  test("the server's staff role makes staff, and takes away only what it gave", async () => {
    const { service, owner, path, ann, bob } = await start();
    const roleOf = async (user, ...roles) => (await lookFrom(service, on(user, { roles }))).member.role;
    await owner.patch(`${path}/members/${ann.member}`, { role: "referee", reason: "Keen." });
    await owner.patch(`${path}/members/${bob.member}`, { role: "staff", reason: "Keen." });
    const roles = [];
    for (const user of ["newcomer", "ann", "bob", "olga"])
      roles.push(`${await roleOf(user, "mods")} ${await roleOf(user, "bards")}`);
    expect(roles).toEqual(["staff player", "staff referee", "staff staff", "owner owner"]);
    const taking = setUpPlace(service, on("bob", { place: "501" }), { name: "", community: path.split("/").at(-1) });
    await expect(taking).rejects.toThrow("Only owners");
  });

  test("words that are erased while their message waits are not sent", async () => {
    const { ann, move, send } = await start();
    await move(ann);
    await ann.post("/account/erasure", { password: PASSWORD });
    const sent = await send();
    expect([sent[1].pings.map(({ user }) => user), sent[2].prose]).toEqual([["bob"], undefined]);
  });

  test("an export brings its places, its people and what waits, but no forum's keys", async () => {
    const { service, store, id, owner, path, send } = await start();
    service.forums = ["http://127.0.0.1/forum"];
    const { secret } = await owner.post(`${path}/forums`, {
      url: service.forums[0],
      username: "referee",
      apiKey: "a-long-key",
    });
    const file = join(scratchFolder(), "plains.export");
    await exportCommunity(store, id, file);
    const next = await startService(dialect);
    await setUpPlace(next.service, on("ann", { place: "501" }), { name: "Ann's own", rulebook: "pride" });
    const { account } = await lookFrom(next.service, on("ann", { place: "501" }));
    await importCommunity(next.store, await openCopy(file, "export"), async () => {});
    expect(JSON.stringify(await everything(next.store))).not.toMatch(new RegExp(`${secret}|a-long-key`));
    expect(await next.store.find("characters", { name: "Asha" })).toMatchObject({ owner: account.id });
    expect((await send(undefined, next.service)).map(({ pings }) => pings[0].user)).toEqual(["bob", "ann"]);
  });

  test.each([
    [
      "one player's two characters",
      "ann",
      ["Asha and Cleo have the same player, and earned XP by fighting each other."],
    ],
    ["two players' characters", "bob", []],
  ])("XP from a fight of %s", async (_, player, flags) => {
    const plains = await addCommunity(await startService(dialect), { rulebook: "proctor", sheet: { dice: "4d60" } });
    const { ann, owner, path } = plains;
    await plains.addCharacter("Cleo", plains[player]);
    const fight = await plains.startFight({ fighters: ["Asha", "Cleo"] }, player === "ann" ? [] : [plains.bob]);
    for (let shown = await ann.get(fight); shown.status !== "finished"; shown = await ann.get(fight)) {
      const offer = shown.offers.find(({ optional }) => !optional);
      await (offer.by === "Asha" ? ann : plains[player]).post(`${fight}/actions`, { do: offer.do, as: offer.by });
    }
    expect((await owner.get(`${path}/queue`)).items.map(({ text }) => text)).toEqual(flags);
  });
});
