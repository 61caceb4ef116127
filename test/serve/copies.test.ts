import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { DAY } from "../../src/basics/calendar.ts";
import { hashedBack } from "../../src/record/keys.ts";
import { openStore } from "../../src/store/open.ts";
import { eventually, onStore, saved, startServer } from "../support/server.ts";
import { PASSWORD, startService } from "../support/service.ts";
import { DIALECTS, emptyStore, scratchFolder } from "../support/stores.ts";

const done = { status: 0, stderr: "" };

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a backup taken while running holds no key, and is restored with new chains", async () => {
    const [place, elsewhere] = [await emptyStore(dialect), await emptyStore(DIALECTS.at(0))];
    const file = join(scratchFolder(), "copy.backup");
    const server = await startServer(place);
    const fight = await server.startSpar();
    const { body: kept } = await server.attack(fight, { text: "Two\u2028lines, a NUL \0 and a lion 🦁" }, "key");
    const store = await openStore(place);
    const { chain } = await store.find("fights", { id: fight.id }).finally(() => store.close());
    expect(onStore(place, "backup", file)).toMatchObject(done);
    expect(gunzipSync(readFileSync(file)).includes(chain.seed)).toBe(false);
    const before = await server.verified(fight);
    await server.attack({ ...fight });
    const shownSince = (await server.verified(fight)).entries.at(-1).key;
    await server.stop();

    expect(onStore(place, "restore", file)).toMatchObject({ status: 1, stderr: expect.stringContaining("--replace") });
    for (const target of [place, elsewhere]) {
      expect(onStore(target, "restore", file, ...(target === place ? ["--replace"] : []))).toMatchObject(done);
      const restored = await startServer(target);
      expect((await restored.attack({ ...fight })).status).toBe(200);
      const { entries, texts } = await restored.verified(fight, { receipts: [kept.receipt] });
      const [notice, next] = entries.slice(before.entries.length);
      expect([entries.slice(0, -2), texts]).toEqual([before.entries, before.texts]);
      expect(hashedBack(next.key)).toBe(notice.commitment);
      expect(next.key).not.toBe(shownSince);
    }
  });

  test("a running server takes backups on a schedule", async () => {
    const place = await emptyStore(dialect);
    const server = await startServer(place, "--backup-every", "0.00025001", "--backup-keep", "2");
    const fight = await server.startSpar();
    const taken = () => server.printed.stderr.split("backed up").length - 1;
    const enough = taken() + 3;
    await eventually(() => expect(taken()).toBeGreaterThanOrEqual(enough));
    await server.stop();
    const names = readdirSync(join(place.data, "backups")).sort();
    expect(names).toHaveLength(2);
    const fresh = await emptyStore(dialect);
    expect(onStore(fresh, "restore", join(place.data, "backups", names[1]))).toMatchObject(done);
    await (await startServer(fresh)).verified(fight);
  });
});

test("a community moves to the other store and back, with records that verify and books that audit", async () => {
  // Ten days ago by the real clock, so that the open fight's deadline passes during the move.
  const home = await startService("sqlite", { start: new Date(Date.now() - 10 * DAY).toISOString() });
  const { path, owner, join: signUp } = await home.foundCommunity({ rulebook: "pride" });
  const stranger = await home.foundCommunity({ rulebook: "sins", name: "Another Place" });
  const ann = await signUp("ann");
  const csv = "Name;Player;Dice\nAsha;ann;5-3-5\nBoro;ann;4-4-5\nCato;ann;4-4-5\nDara;ann;4-4-5\n";
  await owner.post(`${path}/roster`, { csv });
  async function begin(fighters) {
    const challenge = await ann.post(`${path}/challenges`, { type: "minor-maim", fighters });
    const id = challenge.fight ?? (await ann.post(`${path}/challenges/${challenge.id}/accept`)).fight;
    const { receipt } = await ann.post(`/fights/${id}/actions`, {
      do: "post",
      as: fighters[0],
      text: "word ".repeat(100),
    });
    return { id, receipt };
  }
  const defaulted = await begin(["Asha", "Boro"]);
  await home.pass(4 * DAY);
  const open = await begin(["Cato", "Dara"]);
  const postings = await owner.get(`${path}/postings`);
  expect(postings.items).not.toEqual([]);

  let from = home.place;
  for (const dialect of [DIALECTS.at(-1), "sqlite"]) {
    const [to, file] = [await emptyStore(dialect), join(scratchFolder(), "plains.export")];
    expect(onStore(from, "export", "the plains", file)).toMatchObject(done);
    expect(gunzipSync(readFileSync(file)).includes(stranger.id)).toBe(false);
    const server = await startServer(to);
    expect(onStore(to, "import", file)).toMatchObject({ ...done, stdout: "Imported The Plains.\n" });
    expect(onStore(to, "import", file)).toMatchObject({ status: 1, stderr: expect.stringContaining("already") });
    const { get, post, verified } = server;
    const { token } = await post("/sessions", { username: "Founder", password: PASSWORD });
    for (const fight of [defaulted, open]) await verified(fight, { token, receipts: [fight.receipt] });
    expect(await get(`${path}/postings`, token)).toEqual(postings);
    expect(await post(`${path}/books/audit`, {}, token)).toEqual({ agree: true, differing: [] });
    const waiting = await get(`/fights/${open.id}`, token);
    expect(waiting).toMatchObject({ status: "unfinished", waitingFor: ["Dara"] });
    expect(Date.parse(waiting.deadline)).toBeGreaterThan(Date.now());
    await server.stop();
    from = to;
  }
}, 240_000);

test("a slip in a host's command gets one sentence, and harms nothing", async () => {
  const { place } = await startService("sqlite");
  const database = join(place.data, "dicewarden.db");
  const nowhere = { data: join(scratchFolder(), "new") };
  const slips = [
    [onStore(place, "backup", database), "is not a backup or an export"],
    [onStore(place, "backup", join(nowhere.data, "copy")), "there is no such folder"],
    [onStore(nowhere, "backup", "copy"), "There is no store in"],
    [onStore(nowhere, "restore", saved("words")), "is not a whole Dicewarden backup"],
    [onStore(nowhere, "import", join(nowhere.data, "copy")), "there is no such file"],
    [onStore(place, "export", "Nobody's", "copy"), "There is no community"],
  ];
  for (const [{ status, stderr }, cause] of slips)
    expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(cause)]]);
  expect(readFileSync(database, "latin1")).toMatch(/^SQLite format 3/);
  expect(existsSync(nowhere.data)).toBe(false);
});
