import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { DAY } from "../../src/basics/calendar.ts";
import { restartChains } from "../../src/community/fights/restored.ts";
import { sceneIn } from "../../src/community/outside/channels.ts";
import { linkIdentity } from "../../src/community/outside/identities.ts";
import { deliver } from "../../src/community/outside/outbox.ts";
import { changeFrom } from "../../src/community/outside/people.ts";
import { setUpPlace } from "../../src/community/outside/places.ts";
import { seal } from "../../src/record/entries.ts";
import { sealOf } from "../../src/record/secrets.ts";
import { verify } from "../../src/record/verify.ts";
import { backUp, openCopy } from "../../src/store/backup.ts";
import { exportCommunity, importCommunity } from "../../src/store/transfer.ts";
import { addCommunity, expectVerified, refusal, streamed } from "../support/people.ts";
import { startService } from "../support/service.ts";
import { DIALECTS, scratchFolder } from "../support/stores.ts";

/** The moves differ in their dice, their cost, their choices and their uses, and one fails against another. */
const RULES = `format: 1
id: masks
gauges: { health: 10, mana: 3 }
turns: { order: secret }
posts: { hours: 24 }
actions:
  lunge: { do: target.health -= 1d4 }
  hexes: { cost: { mana: 2 }, uses: 1, choose: { power: { min: 1, max: 3 } }, do: target.health -= power }
  trick: { do: "target.health -= 6 / (target.move == 'hexes' ? 0 : 2)" }
`;
const LUNGE = { do: "lunge", text: "She darts in." };
const HEX = { do: "hexes", power: 3, text: "She mutters something old and long." };

/** Ids, hashes, keys, salts and times differ between any two fights. Nothing else may. */
const blurred = (value) =>
  (typeof value === "string" ? value : JSON.stringify(value))
    .replace(/\b[0-9a-z]{24,}\b/g, "#")
    .replace(/\b\d{4}-\d\d-\d\dT[\d:.]+Z/g, "#");
const on = (user) => ({ platform: "discord", place: "500", user, name: user });

describe.each(DIALECTS)("on %s", (dialect) => {
  async function start(fighters = ["Asha", "Boro"]) {
    const world = await startService(dialect);
    const plains = await addCommunity(world, { rules: RULES, sheet: {} });
    if (fighters.includes("Cleo")) await plains.addCharacter("Cleo", plains.bob);
    for (const { id, username } of [plains.owner, plains.ann])
      await world.store.write((db) => linkIdentity(db, id, { realm: "discord", user: username, name: username }));
    await setUpPlace(world.service, on("olga"), { name: "", community: plains.id });
    const scene = await changeFrom(world.service, on("ann"), (call) => sceneIn(call, "ring", "The ring"));
    const fight = await plains.startFight({ type: "fight", fighters, scene });
    const act = (who, step) => who.post(`${fight}/actions`, step);
    return { ...world, ...plains, fight, act };
  }

  /** All that anyone but Ann can get while her move is secret. */
  async function seenAfter(move) {
    const world = await start();
    const { ann, bob, owner, fight, path, service, store } = world;
    const seen = { answer: (await ann.try("POST", `${fight}/actions`, move, { "idempotency-key": "1" })).body };
    // A simulation runs for a set time, so no two give the same figures. What it is told is compared instead.
    seen.simulated = [];
    service.odds = async (job) => void seen.simulated.push(job);
    const { paths } = await bob.get("/openapi.json");
    const routes = Object.keys(paths).filter((route) => paths[route].get && !route.endsWith("/events"));
    const filled = routes.map((route) =>
      route.replace("/api/v1", "").replace("/fights/{id}", fight).replace("/communities/{community}", path),
    );
    for (const who of [bob, owner]) {
      for (const route of filled.filter(
        (each) => !each.includes("{") && /^\/(?:fights|communities|account)/.test(each),
      ))
        seen[`${who.username} ${blurred(route)}`] = (await who.try("GET", route)).body;
      seen[`${who.username} stream`] = (await streamed(world, who, fight)).text;
    }
    const wrong = [
      { do: "hexes", power: 9 },
      { do: "lunge", target: "Boro" },
      { do: "pass" },
      { do: "continue" },
      { do: "lunge", as: "Asha" },
      { do: "lunge", version: 0 },
    ];
    for (const step of wrong) {
      const { status, body } = await bob.try("POST", `${fight}/actions`, step);
      expect(status, JSON.stringify(step)).toBeGreaterThanOrEqual(400);
      seen[`refusal ${JSON.stringify(step)}`] = body;
    }
    seen.messages = [];
    await deliver(service, "discord", async ({ news, prose }) => void seen.messages.push({ news, prose }));
    const folder = scratchFolder();
    await exportCommunity(store, world.id, join(folder, "export"));
    await backUp(store, join(folder, "backup"));
    for (const copy of ["export", "backup"])
      seen[copy] = blurred(gunzipSync(readFileSync(join(folder, copy))).toString())
        .split(/[{}]/)
        .sort()
        .join("\n");
    return { world, seen };
  }

  test("every route, stream, record, refusal, message, odds and copy is the same whichever move was chosen", async () => {
    const [one, other] = [await seenAfter(LUNGE), await seenAfter(HEX)];
    expect(Object.keys(one.seen)).toEqual(
      expect.arrayContaining(["bob /fights/#", "bob /fights/#/record", "olga /fights/#/odds"]),
    );
    expect(one.seen.simulated[0].state.fighters).toHaveLength(2);
    expect(one.seen.messages.at(-1).news).toMatchObject({
      do: "secret",
      working: [{ text: "Asha has chosen a move in secret." }],
    });
    for (const way of Object.keys(one.seen)) expect(blurred(other.seen[way]), way).toBe(blurred(one.seen[way]));
    const own = await other.world.ann.get(other.world.fight);
    expect(own.secrets).toEqual([{ fighter: "Asha", move: "Hexes, power: 3" }]);
    expect(other.seen["bob /fights/#"].secrets).toEqual([{ fighter: "Asha" }]);
  });

  test("no hash that is shown or copied can be found by trying each move", async () => {
    const { world, seen } = await seenAfter(LUNGE);
    const { ann, bob, fight, act } = world;
    await act(bob, LUNGE);
    const { entries } = await ann.get(`${fight}/record`);
    const [secret] = entries[2].opens;
    expect(sealOf(secret)).toBe(entries[1].sealed);
    expect(secret.salt).toMatch(/^[0-9a-f]{32}$/);
    expect(JSON.stringify(seen)).not.toContain(secret.salt);
    // The hash of the request, which is kept for its Idempotency-Key, has no salt.
    expect(seen.export + seen.backup).not.toContain("request");
  });

  test("the record holds before and after the reveal, which brings the move and its words", async () => {
    const world = await start();
    const { ann, bob, fight, act } = world;
    const { receipt } = await act(ann, HEX);
    const before = verify(await bob.get(`${fight}/record`), [], [receipt]);
    expect([before.ok, before.notes.join()]).toEqual([true, expect.stringContaining("Entry 1 is a secret move")]);
    expect(await refusal(ann, "POST", `${fight}/actions`, LUNGE)).toBe("409 out-of-turn");

    // This move's formula fails against hers. A refusal would have told him so.
    const answer = await act(bob, { do: "trick" });
    expect(answer.findings.map(({ code }) => code)).toEqual(["formula-failed"]);
    expect(answer.fighters.map(({ health, mana }) => [health, mana])).toEqual([
      [10, 1],
      [7, 3],
    ]);
    const record = await bob.get(`${fight}/record`);
    expect(verify(record, [], [receipt])).toMatchObject({ ok: true, problems: [] });
    expect(record.texts.map(({ index, text }) => [index, text])).toEqual([[1, HEX.text]]);
    expect((await streamed(world, bob, fight)).text).toMatch(/"opened":\[\{"index":1,"action":\{[^}]*"do":"hexes"/);
  });

  test("a host who reveals another move than the sealed one, or none, is found out", async () => {
    const { ann, bob, fight, act } = await start();
    await act(ann, HEX);
    await act(bob, { do: "forfeit" });
    const record = await bob.get(`${fight}/record`);
    expect(verify(record, []).problems).toEqual([]);
    const forged = (opens) => {
      const { hash: _, ...last } = { ...record.entries[2], opens };
      const { hash } = seal(last);
      return verify(
        { ...record, head: hash, entries: record.entries.with(2, { ...last, hash }), texts: [] },
        [],
      ).problems.map(({ code }) => code);
    };
    const [secret] = record.entries[2].opens;
    expect(forged([{ ...secret, action: { ...secret.action, power: 1 } }])).toEqual(["wrong-reveal"]);
    expect(forged(undefined)).toEqual(["wrong-reveal"]);
  });

  test("a move that staff take back stays secret while its player chooses again", async () => {
    const { ann, bob, owner, fight, act } = await start();
    await act(ann, HEX);
    await act(owner, { do: "retract", reason: "A slip of the thumb." });
    await act(ann, LUNGE);
    expect(JSON.stringify((await bob.get(`${fight}/record`)).entries.slice(1))).not.toMatch(/hexes|lunge/);
    await expectVerified(bob, fight);
    expect((await act(bob, LUNGE)).fighters[0].mana).toBe(3);
    await act(owner, { do: "retract", reason: "And another." });
    expect((await act(bob, { do: "trick" })).fighters[0].health).toBe(7);
    await expectVerified(bob, fight);
  });

  test("whoever does not choose in time defaults, and the record still holds", async () => {
    const { ann, bob, fight, act, pass } = await start();
    await act(ann, LUNGE);
    await pass(2 * DAY);
    expect(await bob.get(fight)).toMatchObject({ outcome: "default", winners: ["Asha"] });
    await expectVerified(bob, fight);
  });

  test("in an imported community the secret move is chosen again, and an open move since then stands", async () => {
    const { ann, bob, fight, act, store, id, clock } = await start(["Asha", "Boro", "Cleo"]);
    await act(ann, { ...HEX, target: "Boro" });
    await act(bob, { do: "forfeit", as: "Cleo" });
    const file = join(scratchFolder(), "export");
    await exportCommunity(store, id, file);
    const there = await startService(dialect, { clock });
    await importCommunity(there.store, await openCopy(file, "export"), (db, community) =>
      restartChains(db, clock.now, community),
    );
    const logIn = async (username) =>
      there.as((await there.as().post("/sessions", { username, password: "a long enough password" })).token);
    const [annThere, bobThere] = [await logIn("ann"), await logIn("bob")];
    expect((await bobThere.get(fight)).waitingFor).toEqual(["Asha", "Boro"]);
    await annThere.post(`${fight}/actions`, { do: "trick" });
    const { fighters } = await bobThere.post(`${fight}/actions`, { do: "trick" });
    expect(fighters.map(({ health }) => health)).toEqual([7, 7, 10]);
    const { ok, notes } = verify(await bobThere.get(`${fight}/record`), []);
    expect([ok, notes.join()]).toEqual([true, expect.stringContaining("entry 1 was never revealed")]);
  });

  test("in a quick fight only the fighter's own seat is shown the move", async () => {
    const { as } = await startService(dialect);
    const { id, seats, refereeSeat } = await as().post("/fights", {
      rules: RULES,
      withReferee: true,
      fighters: [{ name: "Ash" }, { name: "Bex" }],
    });
    await as(seats.Ash).post(`/fights/${id}/actions`, LUNGE);
    const moves = [];
    for (const seat of [seats.Ash, seats.Bex, refereeSeat, undefined])
      moves.push((await as(seat).get(`/fights/${id}`)).secrets[0].move);
    expect(moves).toEqual(["Lunge", undefined, undefined, undefined]);
  });
});
