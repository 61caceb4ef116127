import { describe, expect, test } from "vitest";
import { eventually, lionFight, startServer } from "../support/server.ts";
import { DIALECTS, emptyStore } from "../support/stores.ts";

const KILLS = 5;
const FIGHTS = 8;

describe.each(DIALECTS)("on %s", (dialect) => {
  test("killed under load again and again, it keeps every acknowledged action, and none twice", async () => {
    const place = await emptyStore(dialect);
    let server = await startServer(place);
    const fights = await Promise.all(Array.from({ length: FIGHTS }, () => server.startSpar()));
    const played = new Map(fights.map((fight) => [fight, []]));
    const acknowledged = () => [...played.values()].flat().length;

    /** An action that got no answer is sent again with the same key, as a client would. */
    async function attack(fight) {
      const [by, nonce] = [fight.next, `attack ${played.get(fight).length}`];
      const answer = await server.attack(fight, { nonce }, nonce).catch(() => undefined);
      if (answer === undefined) return false;
      expect(answer.status).toBe(200);
      played.get(fight).push({ by, nonce, answer: answer.body });
      return true;
    }

    for (let kill = 1; kill <= KILLS; kill++) {
      const load = fights.map(async (fight) => {
        while (await attack(fight));
      });
      const enough = acknowledged() + 20 + 7 * kill;
      await eventually(() => expect(acknowledged()).toBeGreaterThan(enough));
      expect(await server.stop("SIGKILL")).toBe("SIGKILL");
      await Promise.all(load);
      server = await startServer(place);
    }

    for (const [fight, actions] of played) {
      expect(await attack(fight)).toBe(true);
      const { entries } = await server.verified(fight, { receipts: actions.map(({ answer }) => answer.receipt) });
      const attacks = entries.filter(({ action }) => action?.do === "attack");
      expect(attacks.map(({ nonce, rolls }) => [nonce, rolls])).toEqual(
        actions.map(({ nonce, answer }) => [nonce, answer.rolls]),
      );
      expect((await server.get(`/fights/${fight.id}`)).actions).toBe(entries.length - 1);
    }
  }, 240_000);

  test("an Idempotency-Key gives the first answer after a restart, and belongs to one seat and one body", async () => {
    const place = await emptyStore(dialect);
    const before = await startServer(place);
    const fight = await before.post("/fights", lionFight());
    const first = await before.act(fight, "Asha", { do: "post", nonce: "n" }, "key");
    const others = await before.act(fight, "Boro", { do: "post", nonce: "n" }, "key");
    expect([first.body.actions, others.body.actions]).toEqual([1, 2]);
    await before.stop("SIGKILL");

    const after = await startServer(place);
    const again = await after.act(fight, "Asha", { nonce: "n", do: "post" }, "key");
    expect([again.status, again.body]).toEqual([200, first.body]);
    const otherBody = await after.act(fight, "Asha", { do: "forfeit" }, "key");
    expect(otherBody).toMatchObject({ status: 409, body: { code: "key-reused" } });
    expect((await after.verified(fight)).entries).toHaveLength(3);
  });
});
