import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../src/basics/calendar.ts";
import { restartChains } from "../../src/community/fights/restored.ts";
import { backUp, headingOf, openCopy, restore } from "../../src/store/backup.ts";
import { writeDump } from "../../src/store/dump.ts";
import { backUpIfDue } from "../../src/store/schedule.ts";
import { exportCommunity, importCommunity } from "../../src/store/transfer.ts";
import { lionFight, playerOf, saved } from "../support/server.ts";
import { PASSWORD, startService } from "../support/service.ts";
import { DIALECTS, scratchFolder } from "../support/stores.ts";

const newPath = () => join(scratchFolder(), "copy");
const restoreFile = async (store, path) =>
  restore(store, await openCopy(path, "backup"), true, (db) => restartChains(db, 0));

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a backup taken under load holds whole fights", async () => {
    const [{ store, call }, other, path] = [await startService(dialect), await startService(dialect), newPath()];
    const { startSpar, attack } = playerOf(call);
    const fights = await Promise.all([1, 2, 3, 4].map(() => startSpar()));
    let [actions, backedUp, backup] = [0, false, undefined];
    const load = fights.map(async (fight) => {
      while (!backedUp) {
        await attack(fight);
        // Enough entries for more than one batch.
        if (++actions === 220) backup = backUp(store, path).finally(() => (backedUp = true));
      }
    });
    await Promise.all(load);
    await backup;
    await restoreFile(other.store, path);
    for (const fight of fights) {
      const { entries } = await playerOf(other.call).verified(fight);
      expect(await other.store.list("entries", { record: fight.id })).toHaveLength(entries.length);
    }
  });

  test("a damaged, newer or other kind of file changes nothing", async () => {
    const [{ store, call }, path] = [await startService(dialect), newPath()];
    const { post, verified } = playerOf(call);
    await post("/fights", lionFight());
    await backUp(store, path);
    const later = await post("/fights", lionFight());
    const bytes = readFileSync(path);
    const text = gunzipSync(bytes).toString();
    const middle = bytes.length >> 1;
    const dumpOf = async (heading, ...batches) => {
      const other = newPath();
      await writeDump(other, { ...headingOf("backup"), ...heading }, batches);
      return other;
    };
    const damaged = [
      "",
      text,
      bytes.subarray(0, middle),
      bytes.with(middle, bytes[middle] ^ 1),
      gzipSync(text.replace('"status":', '"statue":')),
      gzipSync(text.split("\n").toSpliced(1, 1).join("\n")),
      gzipSync(text.split("\n").slice(0, -2).join("\n")),
    ];
    for (const content of damaged)
      await expect(restoreFile(store, saved(content))).rejects.toMatchObject({ code: "damaged-file" });
    await expect(restoreFile(store, await dumpOf({ version: 999 }))).rejects.toMatchObject({ code: "too-new" });
    await expect(restoreFile(store, await dumpOf({ kind: "export" }))).rejects.toMatchObject({ code: "other-kind" });
    await expect(restoreFile(store, await dumpOf({}, ["seats", [{ id: "half a row" }]]))).rejects.toThrow(/null/i);
    expect((await verified(later)).entries).toHaveLength(1);
  });

  test("a scheduled backup is taken once by two servers, and the newest are kept", async () => {
    const one = await startService(dialect);
    const two = await startService(dialect, { place: one.place });
    const schedule = { folder: scratchFolder(), every: DAY, keep: 2 };
    for (const name of ["notes.txt", "dicewarden-20260101T000000Z.backup.77.partial"])
      writeFileSync(join(schedule.folder, name), "");
    const start = Date.parse("2026-01-05T12:00:00Z");
    const takenAt = async (after, changes) => {
      const paths = await Promise.all(
        [one, two].map(({ store }) => backUpIfDue(store, { ...schedule, ...changes }, start + after)),
      );
      return paths.filter(Boolean).length;
    };
    expect([await takenAt(0), await takenAt(DAY - 1), await takenAt(DAY)]).toEqual([1, 0, 1]);
    expect(await takenAt(DAY + 2 * HOUR, { every: HOUR }), "once the schedule is faster").toBe(1);
    expect(readdirSync(schedule.folder).sort()).toEqual([
      "dicewarden-20260106T120000Z.backup",
      "dicewarden-20260106T140000Z.backup",
      "notes.txt",
    ]);
  });

  test("an imported member does not become the stranger who has their username", async () => {
    const [from, to, path] = [await startService(dialect), await startService(dialect), newPath()];
    const moved = await from.foundCommunity({ rulebook: "pride" });
    const { owner: stranger } = await to.foundCommunity({ rulebook: "sins", name: "Here First" });
    await exportCommunity(from.store, moved.id, path);
    const { renamed } = await importCommunity(to.store, await openCopy(path, "export"), async () => {});
    expect(renamed).toEqual([["Founder", "Founder 2"]]);
    expect((await stranger.try("GET", moved.path)).status).toBe(404);
    const { token } = await to.as().post("/sessions", { username: "Founder 2", password: PASSWORD });
    expect(await to.as(token).get("/account")).toMatchObject({ founder: false, communities: [{ id: moved.id }] });
  });
});
