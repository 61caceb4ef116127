import { foldName, sameName } from "../basics/names.ts";
import { refuse } from "../basics/refusal.ts";
import { suggestion } from "../basics/wording.ts";
import type { Community } from "../community/rows.ts";
import type { Reads, Table, Writes } from "../community/storage.ts";
import { batchesOf, headingOf, insertBatch } from "./backup.ts";
import { encode } from "./columns.ts";
import { type Batch, type Dump, writeDump } from "./dump.ts";
import type { Store } from "./store.ts";

/** All that is a community's own. Log-ins, tokens and links stay behind. */
const OWN: Table[] = [
  "members",
  "characters",
  "scenes",
  "fights",
  "entries",
  "texts",
  "postings",
  "pages",
  "challenges",
  "submissions",
  "tasks",
  "log",
  "tournaments",
];

async function findCommunity(db: Reads, typed: string): Promise<Community> {
  const all = await db.list("communities", {});
  const [community, namesake] = all.filter(({ id, name }) => id === typed || sameName(name, typed));
  if (community === undefined)
    refuse(
      "not-found",
      `There is no community "${typed}"${suggestion(
        typed,
        all.map(({ name }) => name),
      )}`,
    );
  if (namesake !== undefined)
    refuse(
      "same-name",
      `Several communities are called ${typed}; give an id, such as ${community.id} or ${namesake.id}.`,
    );
  return community;
}

/** Writes one community, with its members' accounts. Gives the number of rows. */
export function exportCommunity(store: Store, typed: string, path: string): Promise<number> {
  return store.snapshot(async (db, connection) => {
    const { id } = await findCommunity(db, typed);
    async function* own(): AsyncGenerator<Batch> {
      yield* batchesOf(connection, "communities", ["id", id]);
      for (const { account } of await db.list("members", { community: id })) {
        const row = await db.find("accounts", { id: account });
        yield ["accounts", [encode("accounts", { ...row, calendar: null, founder: false })]];
      }
      for (const table of OWN) yield* batchesOf(connection, table, ["community", id]);
    }
    return writeDump(path, headingOf("export"), own());
  });
}

export interface Imported {
  name: string;
  /** Members whose usernames were taken here, and what they are now called. */
  renamed: [from: string, to: string][];
}

/** Adds an exported community to a store, or changes nothing. */
export function importCommunity(
  store: Store,
  { batches }: Dump,
  afterwards: (db: Writes, community: string) => Promise<void>,
): Promise<Imported> {
  return store.write(async (db, connection) => {
    await db.lock("usernames");
    const imported: Imported = { name: "", renamed: [] };
    let community = "";
    for await (const [table, rows] of batches()) {
      if (table === "communities") {
        [community, imported.name] = [String(rows[0]?.id), String(rows[0]?.name)];
        if (await db.find("communities", { id: community }))
          refuse("taken", `${imported.name} is in this store already. Nothing was changed.`);
      }
      await insertBatch(connection, [table, table === "accounts" ? await newcomers(db, rows, imported) : rows]);
    }
    await afterwards(db, community);
    return imported;
  });
}

/** An account that came with another community is here already. A stranger with the same username is not the same person. */
async function newcomers(db: Writes, accounts: Batch[1], { renamed }: Imported): Promise<Batch[1]> {
  const rows: Batch[1] = [];
  for (const account of accounts) {
    if (await db.find("accounts", { id: String(account.id) })) continue;
    const wanted = String(account.username);
    let username = wanted;
    for (let number = 2; await db.find("accounts", { folded: foldName(username) }); number++)
      username = `${wanted} ${number}`;
    if (username !== wanted) renamed.push([wanted, username]);
    rows.push({ ...account, username, folded: foldName(username) });
  }
  return rows;
}
