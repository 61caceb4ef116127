import { DAY, isoTime } from "../../basics/calendar.ts";
import { refuse } from "../../basics/refusal.ts";
import { changeAccount } from "../people/accounts.ts";
import type { Account } from "../rows.ts";
import { hashOf, newSecret } from "../secrets.ts";
import type { Service } from "../service.ts";
import { fetchOwn, type Hall, notFound, type Paged, type Paging, pageOf, type Visit } from "../visit.ts";
import { keepBans } from "./bans.ts";
import { linkIdentity, type Person } from "./identities.ts";
import { keepMemo } from "./memos.ts";
import type { Platform } from "./rows.ts";

/** The line is posted where anyone can read it, so it works only for the forum user that it was made for. */
const memoOf = (place: string, username: string, code: string): string =>
  `link ${hashOf(`${place} ${username.replace(/^@/, "").toLowerCase()} ${code}`)}`;

export async function offerLink(
  visit: Visit,
  id: string,
  username: string,
): Promise<{ line: string; expiresAt: string }> {
  const place = await fetchOwn(visit, "places", id, "forum");
  if (place.platform !== "discourse") notFound("forum");
  const [code, expiresAt] = [newSecret(12), visit.now + DAY];
  await keepMemo(visit.db, memoOf(id, username, code), true, { account: visit.account.id, expiresAt });
  return { line: `!link ${code}`, expiresAt: isoTime(expiresAt) };
}

export async function takeLink({ db, now }: Hall, person: Person, code: string): Promise<void> {
  const id = memoOf(person.realm, person.name, code);
  const account = (await db.find("memos", { id, expiresAt: { is: ">", than: now } }))?.account;
  if (!account) refuse("not-found", "That code is used, too old, or for another user. Get a new one in the web app.");
  await db.remove("memos", { id });
  await linkIdentity(db, account, person);
}

export async function listIdentities(
  { storage }: Service,
  account: Account,
  paging: Paging,
): Promise<Paged<{ id: string; platform: Platform; name: string; place: string | null }>> {
  const { items, next } = await pageOf(storage, "identities", paging, { account: account.id });
  const forums = await storage.list("places", { id: { is: "in", than: items.map(({ realm }) => realm) } });
  return {
    next,
    items: items.map(({ id, realm, name }) => ({
      id,
      name,
      platform: realm === "discord" ? "discord" : "discourse",
      place: forums.find((forum) => forum.id === realm)?.address ?? null,
    })),
  };
}

export function unlink(service: Service, account: Account, id: string): Promise<void> {
  return changeAccount(service, account, async (db) => {
    const identity = (await db.find("identities", { id, account: account.id })) ?? notFound("link");
    if (identity.realm === "discord" && account.password === null)
      refuse("last-way-in", "Discord is how you log in: set a password before you unlink it.");
    await keepBans(db, [identity]);
    await db.remove("identities", { id });
  });
}
