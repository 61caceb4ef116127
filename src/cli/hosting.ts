import { existsSync } from "node:fs";
import { join } from "node:path";
import { MINUTE } from "../basics/calendar.ts";
import { refuse } from "../basics/refusal.ts";
import { counted } from "../basics/wording.ts";
import { giveGrace } from "../community/clocks/outages.ts";
import { restartChains } from "../community/fights/restored.ts";
import { runOddsJob } from "../community/odds/job.ts";
import { hostReset } from "../community/people/links.ts";
import type { Service } from "../community/service.ts";
import { StorageDown } from "../community/storage.ts";
import { runTally } from "../community/tally-job.ts";
import { printable } from "../reports/page.ts";
import { shelf } from "../rulebooks/shelf.ts";
import { backUp, openCopy, restore } from "../store/backup.ts";
import { DATABASE_FILE, openStore } from "../store/open.ts";
import type { Store } from "../store/store.ts";
import { exportCommunity, importCommunity } from "../store/transfer.ts";
import { withUpgraded } from "../store/upgrade.ts";
import { DEFAULT_PORT } from "./hosting-commands.ts";
import { print } from "./terminal.ts";

export interface StoreFlags {
  data: string;
}

/** Does the work on the store that the flags and DATABASE_URL name, and closes it. */
export async function withStore(
  flags: StoreFlags,
  mustExist: boolean,
  work: (store: Store) => Promise<void>,
): Promise<void> {
  const databaseUrl = process.env.DATABASE_URL;
  if (mustExist && !databaseUrl && !existsSync(join(flags.data, DATABASE_FILE))) {
    refuse("no-store", `There is no store in ${flags.data}; name its folder with --data, or set DATABASE_URL.`);
  }
  try {
    const store = await openStore({ data: flags.data, databaseUrl });
    await work(store).finally(() => store.close());
  } catch (error) {
    if (!(error instanceof StorageDown)) throw error;
    refuse(
      "unavailable",
      `The store ${databaseUrl ? "of DATABASE_URL" : `in ${flags.data}`} cannot be used: ${error.message}.`,
    );
  }
}

const say = (line: string): void => print(`${printable(line)}\n`);

export function backupCommand(file: string, flags: StoreFlags): Promise<void> {
  return withStore(flags, true, async (store) =>
    say(`Backed up ${counted(await backUp(store, file), "row")} to ${file}.`),
  );
}

export async function restoreCommand(file: string, flags: StoreFlags & { replace?: boolean }): Promise<void> {
  const backup = await openCopy(file, "backup");
  await withStore(flags, false, async (store) => {
    await restore(store, backup, flags.replace ?? false, (db) => restartChains(db, Date.now()));
    say(`Restored ${file}, which was taken at ${backup.heading.at}.`);
  });
}

export function exportCommand(community: string, file: string, flags: StoreFlags): Promise<void> {
  return withStore(flags, true, async (store) =>
    say(`Exported ${counted(await exportCommunity(store, community, file), "row")} to ${file}.`),
  );
}

export async function importCommand(file: string, flags: StoreFlags & { graceMinutes: number }): Promise<void> {
  const exported = await openCopy(file, "export");
  await withStore(flags, false, async (storage) => {
    const service: Service = {
      storage,
      shelf,
      now: Date.now,
      publicUrl: () => "",
      grace: Math.round(flags.graceMinutes * MINUTE),
      tally: async (job) => runTally(job, shelf),
      odds: async (job) => runOddsJob(job, shelf),
    };
    const { name, renamed } = await withUpgraded(exported, (dump) =>
      importCommunity(storage, dump, async (db, community) => {
        await restartChains(db, Date.now(), community);
        // For this community the move was an outage, however long this store has been served.
        await giveGrace(service, db, 0, Date.now(), community);
      }),
    );
    say(`Imported ${name}.`);
    for (const [from, to] of renamed) say(`The username ${from} was taken, so that member is now ${to}.`);
  });
}

export function resetPasswordCommand(username: string, flags: StoreFlags & { publicUrl?: string }): Promise<void> {
  return withStore(flags, true, async (storage) => {
    const publicUrl = (): string => flags.publicUrl ?? `http://127.0.0.1:${DEFAULT_PORT}`;
    say((await hostReset({ storage, now: Date.now, publicUrl }, username)).link);
  });
}
