import { foldName } from "../../basics/names.ts";
import { refuse } from "../../basics/refusal.ts";
import { type Account, ROLES } from "../rows.ts";
import { newId } from "../secrets.ts";
import type { Service } from "../service.ts";
import type { Reads, Writes } from "../storage.ts";
import type { Identity, Place } from "./rows.ts";

export type Person = Pick<Identity, "realm" | "user" | "name">;

export function realmOf({ platform, id }: Pick<Place, "platform" | "id">): string {
  return platform === "discord" ? platform : id;
}

export async function freeUsername(db: Reads, wanted: string): Promise<string> {
  let username = wanted;
  for (let number = 2; await db.find("accounts", { folded: foldName(username) }); number++)
    username = `${wanted} ${number}`;
  return username;
}

/** A person's account, which is made on first sight. It has no password, and a namesake's is never taken for it. */
export async function accountOf({ storage }: Service, person: Person): Promise<Account> {
  const { realm, user, name } = person;
  const known = await storage.find("identities", { realm, user, name });
  const account = known && (await storage.find("accounts", { id: known.account }));
  if (account !== undefined) return account;
  return storage.write(async (db) => {
    await db.lock("usernames");
    const renamed = await db.find("identities", { realm, user });
    if (renamed !== undefined) {
      await db.update("identities", { id: renamed.id }, { name });
      return (await db.find("accounts", { id: renamed.account })) as Account;
    }
    const wanted = name.replace(/\p{Cc}/gu, "").trim();
    const username = await freeUsername(db, wanted.slice(0, 80) || "Player");
    const folded = foldName(username);
    const made = { id: newId(), username, folded, email: null, password: null, calendar: null, founder: false };
    await db.insert("accounts", made);
    await db.insert("identities", { id: newId(), realm, user, name, account: made.id });
    return made;
  });
}

/** Someone has shown that they are both. An account that was only made for the identity goes into the other. */
export async function linkIdentity(db: Writes, account: string, { realm, user, name }: Person): Promise<void> {
  await db.lock("usernames");
  const known = await db.find("identities", { realm, user });
  if (known?.account === account) return;
  const held = await db.find("identities", { realm, account });
  if (held !== undefined) refuse("taken", `This account is already linked to ${held.name}; unlink that first.`);
  if (known === undefined) return db.insert("identities", { id: newId(), realm, user, name, account });
  if (!(await isOnlyMadeFor(db, known)))
    refuse("taken", `${name} is linked to another account; log in to that one, and unlink it first.`);
  await mergeAccounts(db, known.account, account);
}

async function isOnlyMadeFor(db: Reads, { id, account }: Identity): Promise<boolean> {
  const other = await db.find("identities", { account, id: { is: "!=", than: id } });
  return other === undefined && (await db.find("accounts", { id: account, password: null })) !== undefined;
}

/** The higher role is kept, and so is a ban. */
export async function mergeAccounts(db: Writes, from: string, into: string): Promise<void> {
  for (const { community } of await db.list("members", { account: from }, { by: ["community"] })) {
    await db.lock(community);
    const [old, kept] = [
      await db.find("members", { community, account: from }),
      await db.find("members", { community, account: into }),
    ];
    if (old === undefined || kept === undefined) continue;
    const role = ROLES.indexOf(old.role) > ROLES.indexOf(kept.role) ? old.role : kept.role;
    await db.update("members", { id: kept.id }, { role, banned: old.banned || kept.banned });
    if (role !== kept.role) await db.update("memos", { id: byRole(old) }, { id: byRole(kept) });
    await db.remove("members", { id: old.id });
  }
  for (const table of ["members", "identities", "texts", "submissions", "tasks", "memos", "letters"] as const)
    await db.update(table, { account: from }, { account: into });
  await db.update("characters", { owner: from }, { owner: into });
  for (const table of ["tokens", "links"] as const) await db.remove(table, { account: from });
  await db.remove("links", { issuer: from });
  if (await db.find("accounts", { id: from, founder: true }))
    await db.update("accounts", { id: into }, { founder: true });
  // The staff log cannot be changed, so what the old account did there is found by this.
  await db.insert("memos", { id: mergedAs(from), community: null, account: into, value: {}, expiresAt: null });
  await db.remove("accounts", { id: from });
}

export const mergedAs = (account: string): string => `merged ${account}`;

/** The memo of a member who is staff only by a role in some place. */
export const byRole = ({ id }: { id: string }): string => `staff by role ${id}`;
