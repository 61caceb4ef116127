import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openCopy } from "../../src/store/backup.ts";
import { MIGRATIONS } from "../../src/store/migrations/index.ts";
import { exportCommunity } from "../../src/store/transfer.ts";
import { addCommunity, everything, LIONS, PROSE } from "../support/people.ts";
import { startService } from "../support/service.ts";
import { DIALECTS, emptyStore, scratchFolder } from "../support/stores.ts";

const nextMigration = () => [
  "alter table characters rename column standing to state",
  "update characters set state = 'was ' || state",
];

test.each(DIALECTS)("a later version imports today's export through its migrations, on %s", async (dialect) => {
  const world = await startService(dialect);
  const { ann, id, startFight } = await addCommunity(world, LIONS);
  await ann.post(`${await startFight()}/actions`, { do: "post", text: PROSE });
  const file = join(scratchFolder(), "plains.export");
  await exportCommunity(world.store, id, file);

  vi.resetModules();
  vi.doMock("../../src/store/migrations/index.ts", () => ({ MIGRATIONS: [...MIGRATIONS, nextMigration] }));
  onTestFinished(() => vi.doUnmock("../../src/store/migrations/index.ts"));
  const { withUpgraded } = await import("../../src/store/upgrade.ts");
  const { importCommunity } = await import("../../src/store/transfer.ts");
  const later = await (await import("../../src/store/open.ts")).openStore(await emptyStore(dialect));
  onTestFinished(() => later.close());
  await withUpgraded(await openCopy(file, "export"), (dump) => importCommunity(later, dump, async () => {}));

  expect((await later.list("characters", {})).map(({ state }) => state)).toEqual(["was active", "was active"]);
  const kept = ["members", "entries", "texts", "log"];
  expect(await everything(later, kept)).toEqual(await everything(world.store, kept));
});
