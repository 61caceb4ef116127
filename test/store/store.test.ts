import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { DAY } from "../../src/basics/calendar.ts";
import { openStore } from "../../src/store/open.ts";
import { LONG_SPAR, lionFight, playerOf } from "../support/server.ts";
import { startService } from "../support/service.ts";
import { DIALECTS, emptyStore } from "../support/stores.ts";

const counter = (id, value = 0, expiresAt = null) => ({ id, value, expiresAt });
const run = (store, statement) => store.write((_, connection) => sql.raw(statement).execute(connection));

describe.each(DIALECTS)("on %s", (dialect) => {
  async function newStore(place) {
    const store = await openStore(place ?? (await emptyStore(dialect)));
    onTestFinished(() => store.close());
    return store;
  }

  test("a write that throws is undone, and those beside it are not", async () => {
    const store = await newStore();
    const writes = ["a", "b", "c"].map((id) =>
      store.write(async (db) => {
        await db.insert("counters", counter(id));
        if (id === "b") throw new Error("No.");
      }),
    );
    expect((await Promise.allSettled(writes)).map(({ status }) => status)).toEqual([
      "fulfilled",
      "rejected",
      "fulfilled",
    ]);
    expect(await store.list("counters", {})).toEqual([counter("a"), counter("c")]);
  });

  test("queries that look alike are not taken for one another", async () => {
    const store = await newStore();
    await store.write((db) => db.insert("counters", counter("a", 1), counter("b", 2, 5), counter("c", 3, 2 ** 45)));
    const ids = async (where, range) => (await store.list("counters", where, range)).map(({ id }) => id).join("");
    const cases = [
      [{ expiresAt: 5 }, "b"],
      [{ expiresAt: 2 ** 45 }, "c"],
      [{ expiresAt: null }, "a"],
      [{ expiresAt: undefined }, "abc"],
      [{ expiresAt: { is: "!=", than: null } }, "bc"],
      [{ expiresAt: { is: "!=", than: 5 } }, "c"],
      [{ value: { is: ">", than: 1 }, expiresAt: null }, ""],
      [{ value: { is: ">=", than: 1 }, expiresAt: null }, "a"],
      [{ id: { is: "in", than: [] } }, ""],
      [{ id: { is: "in", than: ["c"] } }, "c"],
      [{ id: { is: "in", than: ["a", "\0", "b"] }, value: 2 }, "b"],
      [{}, "ab", { limit: 2 }],
      [{}, "", { limit: 0 }],
      [{}, "cb", { limit: 2, descending: true, by: ["value"] }],
    ];
    for (const [where, expected, range] of cases) expect(await ids(where, range), JSON.stringify(where)).toBe(expected);
    expect(await store.write((db) => db.update("counters", { expiresAt: 5 }, { expiresAt: null, value: 7 }))).toBe(1);
    expect(await store.write((db) => db.remove("counters", { expiresAt: null, value: 1 }))).toBe(1);
    expect(await store.list("counters", {}, { only: ["value"] })).toEqual([{ value: 7 }, { value: 3 }]);
  });

  test("a snapshot does not see what is written while it is read", async () => {
    const store = await newStore();
    const seen = await store.snapshot(async (db) => {
      await db.list("counters", {});
      await store.write((own) => own.insert("counters", counter("later")));
      return db.list("counters", {});
    });
    expect([seen, await store.list("counters", {})]).toEqual([[], [counter("later")]]);
  });

  test("a store from a newer version is refused", async () => {
    const place = await emptyStore(dialect);
    await run(await newStore(place), "insert into migrations select max(version) + 1 from migrations");
    await expect(openStore(place)).rejects.toMatchObject({ code: "too-new" });
  });

  test("the log and the entries cannot be edited in SQL", async () => {
    const { store, call } = await startService(dialect);
    const { post, verified } = playerOf(call);
    const fight = await post("/fights", lionFight());
    const deed = { id: "1", community: "c", account: null, did: "rule", about: "", reason: "Why.", detail: {}, at: 0 };
    const entry = { record: "scene", index: 0, community: "c", hash: "", text: "", repeatKey: null, repeat: null };
    await store.write((db) => Promise.all([db.insert("log", deed), db.insert("entries", entry)]));
    const edits = [
      "update log set reason = 'Other.'",
      "delete from log",
      "update entries set text = '{}'",
      "delete from entries where community is null",
      "delete from entries where community is not null",
      ...["log", "entries"].map((table) =>
        dialect === "sqlite" ? `replace into ${table} select * from ${table}` : `truncate ${table}`,
      ),
    ];
    for (const edit of edits) await expect(run(store, edit), edit).rejects.toThrow("what is written stays written");
    expect(await store.list("log", {})).toEqual([deed]);
    await verified(fight);
  });

  test("a quick fight goes, with all that is its own, 30 days after anyone last acted in it", async () => {
    const { store, call, pass } = await startService(dialect);
    const { get, post, startSpar, attack } = playerOf(call);
    const [idle, played] = [await startSpar(), await startSpar()];
    const timed = await startSpar({ terms: { ...LONG_SPAR.terms, timeLimitMinutes: 20 * 24 * 60 } });
    await attack(idle, { text: "Last words." });
    await pass(30 * DAY - 1);
    expect((await get(`/fights/${timed.id}/record`)).entries.at(-1).action.do).toBe("time-out");
    await post(`/fights/${played.id}/actions`, { do: "attack" }, played.seats[played.next]);
    await get(`/fights/${idle.id}`);
    await pass(1);
    for (const { id } of [idle, timed]) expect((await call("GET", `/fights/${id}`)).status).toBe(404);
    const left = [await store.list("entries", {}), await store.list("texts", {}), await store.list("seats", {})].flat();
    expect(new Set(left.map(({ record, fight }) => record ?? fight))).toEqual(new Set([played.id]));
  });
});
