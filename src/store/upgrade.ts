import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openCopy, restore } from "./backup.ts";
import type { Dump } from "./dump.ts";
import { STORE_VERSION } from "./migrate.ts";
import { openStore } from "./open.ts";
import { exportCommunity } from "./transfer.ts";

/**
 * Hands on an export as this version would have written it. An older one goes through a scratch store of its own version,
 * so that the migrations that upgrade a store also upgrade it.
 */
export async function withUpgraded<R>(dump: Dump, work: (dump: Dump) => Promise<R>): Promise<R> {
  if (dump.heading.version === STORE_VERSION) return work(dump);
  const folder = await mkdtemp(join(tmpdir(), "dicewarden-"));
  try {
    const [scratch, path] = [await openStore({ data: folder }), join(folder, "upgraded.export")];
    try {
      await restore(scratch, dump, false, async () => {});
      await exportCommunity(scratch, (await scratch.find("communities", {}))?.id ?? "", path);
    } finally {
      await scratch.close();
    }
    return await work(await openCopy(path, "export"));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
