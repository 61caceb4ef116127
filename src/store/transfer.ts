import { foldName, sameName } from "../basics/names.ts";
import { refuse } from "../basics/refusal.ts";
import { suggestion } from "../basics/wording.ts";
import { freeUsername, mergeAccounts } from "../community/outside/identities.ts";
import type { Identity } from "../community/outside/rows.ts";
import type { Community } from "../community/rows.ts";
import type { Reads, Table, Writes } from "../community/storage.ts";
import { batchesOf, headingOf, insertBatch } from "./backup.ts";
import { decode, encode } from "./columns.ts";
import { type Batch, type Dump, writeDump } from "./dump.ts";
import type { Store } from "./store.ts";

/** All that is a community's own. Log-ins, tokens, links and a forum's keys stay behind. */
const OWN: Table[] = [
  "rulebooks",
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
  "places",
  "channels",
  "memos",
  "letters",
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
      const realms = ["discord", ...(await db.list("places", { community: id })).map((place) => place.id)];
      for (const { account } of await db.list("members", { community: id })) {
        const row = await db.find("accounts", { id: account });
        yield ["accounts", [encode("accounts", { ...row, calendar: null, founder: false })]];
        const identities = await db.list("identities", { account, realm: { is: "in", than: realms } });
        if (identities.length > 0) yield ["identities", identities.map((each) => encode("identities", each))];
      }
      for (const table of OWN) {
        for await (const [, rows] of batchesOf(connection, table, ["community", id]))
          yield [table, table === "places" ? rows.map((row) => ({ ...row, keys: null })) : rows];
      }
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
    const arrivals: Arrivals = { imported, accounts: new Set(), identities: [] };
    for await (const [table, rows] of batches()) {
      if (table === "communities") {
        [community, imported.name] = [String(rows[0]?.id), String(rows[0]?.name)];
        if (await db.find("communities", { id: community }))
          refuse("taken", `${imported.name} is in this store already. Nothing was changed.`);
      }
      await insertBatch(connection, [table, await admitted(db, [table, rows], arrivals)]);
    }
    for (const identity of arrivals.identities) await settleIdentity(db, identity, arrivals);
    await afterwards(db, community);
    return imported;
  });
}

interface Arrivals {
  imported: Imported;
  /** The accounts that are new here. */
  accounts: Set<unknown>;
  identities: Identity[];
}

/** The rows of a batch that go straight in. */
async function admitted(db: Writes, [table, rows]: Batch, arrivals: Arrivals): Promise<Batch[1]> {
  if (table === "places") await checkPlacesFree(db, rows);
  if (table === "accounts") return newcomers(db, rows, arrivals);
  if (table !== "identities") return rows;
  arrivals.identities.push(...rows.map((row) => decode(table, row)));
  return [];
}

/** An account that came with another community is here already. A stranger with the same username is not the same person. */
async function newcomers(db: Writes, accounts: Batch[1], arrivals: Arrivals): Promise<Batch[1]> {
  const rows: Batch[1] = [];
  for (const account of accounts) {
    if (await db.find("accounts", { id: String(account.id) })) continue;
    const wanted = String(account.username);
    const username = await freeUsername(db, wanted);
    if (username !== wanted) arrivals.imported.renamed.push([wanted, username]);
    arrivals.accounts.add(account.id);
    rows.push({ ...account, username, folded: foldName(username) });
  }
  return rows;
}

async function checkPlacesFree(db: Reads, rows: Batch[1]): Promise<void> {
  for (const { platform, address } of rows.map((row) => decode("places", { ...row }))) {
    if (await db.find("places", { platform, address }))
      refuse("taken", `Another community here has ${address} (${platform}); disconnect it first. Nothing was changed.`);
  }
}

/** A Discord user who already plays here keeps their account, and what they had there comes into it. */
async function settleIdentity(db: Writes, identity: Identity, { accounts }: Arrivals): Promise<void> {
  const { realm, user, account } = identity;
  const known = await db.find("identities", { realm, user });
  if (await db.find("identities", { realm, account })) return;
  if (known === undefined) await db.insert("identities", identity);
  else if (accounts.has(account)) await mergeAccounts(db, account, known.account);
}
