import { describe, expect, test } from "vitest";
import { eventually, lionFight, startServer } from "../support/server.ts";
import { DIALECTS, emptyStore } from "../support/stores.ts";

const COPIES = 20;

/** They start at the same moment on an empty store, so they also race to make its tables. */
async function startServers(dialect, count) {
  const place = await emptyStore(dialect);
  return Promise.all(Array.from({ length: count }, () => startServer(place)));
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test.each([1, 2])("twenty copies of one action at once roll once, with %i server(s)", async (count) => {
    const servers = await startServers(dialect, count);

    async function race(body, key) {
      const fight = await servers[0].post("/fights", lionFight());
      const copies = Array.from({ length: COPIES }, (_, n) => servers[n % count].act(fight, "Asha", body, key));
      const answers = await Promise.all(copies);
      const taken = answers.filter(({ status }) => status === 200).map((answer) => answer.body);
      const { entries } = await servers.at(-1).verified(fight, { receipts: [taken[0].receipt] });
      expect(entries.map(({ rolls }) => rolls)).toEqual([undefined, taken[0].rolls]);
      const refused = answers.filter(({ status }) => status !== 200);
      return { taken, refused: refused.map(({ status, body }) => `${status} ${body.code}`) };
    }

    const keyed = await race({ do: "post" }, "one key");
    expect(keyed.taken).toEqual(Array(COPIES).fill(keyed.taken[0]));
    expect((await race({ do: "post", version: 0 })).refused).toEqual(Array(COPIES - 1).fill("409 stale-version"));
    expect((await race({ do: "post" })).refused).toEqual(Array(COPIES - 1).fill("409 out-of-turn"));
  });

  test("a deadline fires once with two servers", async () => {
    const servers = await startServers(dialect, 2);
    const fights = [];
    for (let n = 0; n < 12; n++) {
      fights.push(await servers[n % 2].post("/fights", lionFight({ deadlineHours: 0.0002 })));
      await servers[n % 2].act(fights[n], "Asha", { do: "post" });
    }
    for (const { id } of fights)
      await eventually(async () => expect((await servers[0].get(`/fights/${id}`)).status).toBe("finished"));
    // Once the other server has stopped, nothing of its last round can be still to come.
    expect(await servers[1].stop()).toBe(0);
    for (const fight of fights) {
      const { entries } = await servers[0].verified(fight);
      expect(entries.flatMap(({ action }) => action?.do ?? [])).toEqual(["post", "time-out"]);
    }
    for (const { printed } of servers) expect(printed.stderr).not.toContain('"failed"');
  });
});
