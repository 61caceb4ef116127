import { DAY, isoTime, MINUTE } from "../../basics/calendar.ts";
import { foldName } from "../../basics/names.ts";
import { refuse } from "../../basics/refusal.ts";
import type { Account } from "../rows.ts";
import { hashOf, hashPassword, newId, newSecret, passwordMatches } from "../secrets.ts";
import type { Service } from "../service.ts";
import type { Reads, Where, Writes } from "../storage.ts";
import { mapPage, notFound, type Paged, type Paging, pageOf } from "../visit.ts";

export const LOG_IN_LASTS = 30 * DAY;
const MAX_TOKENS = 50;
/** Tries at one name from one client, and at all names from one client, in a window. */
const TRIES = { name: 10, client: 50, window: 15 * MINUTE };

export interface Credentials {
  username: string;
  password: string;
}

export async function accountByToken(service: Service, secret: string | undefined): Promise<Account> {
  const account = secret === undefined ? undefined : await findByToken(service.storage, secret, service.now());
  return account ?? refuse("unauthorized", "Log in, and send the token as Authorization: Bearer TOKEN.");
}

export async function findByToken(db: Reads, secret: string, now: number): Promise<Account | undefined> {
  const token = await db.find("tokens", { hash: hashOf(secret) });
  return token && (token.expiresAt ?? Infinity) > now ? db.find("accounts", { id: token.account }) : undefined;
}

/** Changes an account, unless a new password or an erasure has ended the request's log-in since it began. */
export function changeAccount<R>(
  service: Service,
  { id, password }: Account,
  work: (db: Writes) => Promise<R>,
): Promise<R> {
  return service.storage.write(async (db) => {
    await db.lock(id);
    if (!(await db.find("accounts", { id, password })))
      refuse("unauthorized", "The password has just changed; log in again.");
    return work(db);
  });
}

export async function addAccount(
  db: Writes,
  details: { username: string; passwordHash: string; email?: string | undefined },
): Promise<Account> {
  const { username, passwordHash: password, email = null } = details;
  const folded = foldName(username);
  await db.lock("usernames");
  if (await db.find("accounts", { folded }))
    refuse("taken", `The name ${username} is taken; choose another, or log in first.`);
  const account = { id: newId(), username, folded, email, password, calendar: null, founder: false };
  await db.insert("accounts", account);
  return account;
}

/** A token with no name is a log-in, and runs out. */
export async function issueToken(
  db: Writes,
  account: Account,
  now: number,
  name: string | null = null,
): Promise<{ id: string; token: string }> {
  const [id, token] = [newId(), newSecret()];
  const expiresAt = name === null ? now + LOG_IN_LASTS : null;
  await db.insert("tokens", { id, hash: hashOf(token), account: account.id, name, createdAt: now, expiresAt });
  return { id, token };
}

export async function logIn(
  service: Service,
  { username, password }: Credentials,
  client: string,
): Promise<{ token: string }> {
  const found = await service.storage.find("accounts", { folded: foldName(username) });
  const account = await checkPassword(service, { account: found, username, password }, client);
  return { token: (await changeAccount(service, account, (db) => issueToken(db, account, service.now()))).token };
}

/** A try is counted before it is made, so that many at once are counted too, and forgiven if it succeeds. */
async function checkPassword(
  service: Service,
  tried: Credentials & { account: Account | undefined },
  client: string,
): Promise<Account> {
  const limits = {
    [`tries ${hashOf(`${client} ${foldName(tried.username)}`)}`]: TRIES.name,
    [`tries ${hashOf(client)}`]: TRIES.client,
  };
  const count = (by: number): Promise<void> =>
    service.storage.write(async (db) => {
      await db.lock(`tries ${client}`);
      for (const [id, most] of Object.entries(limits)) await countTry(db, id, by, most, service.now());
    });
  await count(1);
  if (!(await passwordMatches(tried.password, tried.account?.password)) || tried.account === undefined)
    refuse("unauthorized", "That name and password do not match.");
  await count(-1);
  return tried.account;
}

/** An account that was made by a log-in with Discord has no password to ask for. */
export async function checkOwnPassword(service: Service, account: Account, password = "", client = ""): Promise<void> {
  if (account.password !== null)
    await checkPassword(service, { account, username: account.username, password }, client);
}

async function countTry(db: Writes, id: string, by: number, most: number, now: number): Promise<void> {
  const counter = await db.find("counters", { id, expiresAt: { is: ">", than: now } });
  const value = Math.max(0, (counter?.value ?? 0) + by);
  if (value > most) refuse("too-many-log-ins", "There have been too many wrong passwords; try again in 15 minutes.");
  await db.remove("counters", { id });
  await db.insert("counters", { id, value, expiresAt: counter?.expiresAt ?? now + TRIES.window });
}

export async function logOut(service: Service, secret: string): Promise<void> {
  await service.storage.write((db) => db.remove("tokens", { hash: hashOf(secret) }));
}

/** Every log-in, token and calendar feed ends with the old password, and a new log-in begins. */
export async function setPassword(
  db: Writes,
  account: Account,
  passwordHash: string,
  now: number,
): Promise<{ token: string }> {
  await db.lock(account.id);
  await db.update("accounts", { id: account.id }, { password: passwordHash, calendar: null });
  await db.remove("tokens", { account: account.id });
  await db.remove("links", { account: account.id });
  return { token: (await issueToken(db, account, now)).token };
}

export async function changePassword(
  service: Service,
  account: Account,
  change: { password?: string | undefined; newPassword: string },
  client: string,
): Promise<{ token: string }> {
  await checkOwnPassword(service, account, change.password, client);
  const hash = await hashPassword(change.newPassword);
  return changeAccount(service, account, (db) => setPassword(db, account, hash, service.now()));
}

export async function setEmail(service: Service, account: Account, email: string | null): Promise<void> {
  await changeAccount(service, account, (db) => db.update("accounts", { id: account.id }, { email }));
}

export async function showAccount({ storage }: Service, { id, username, email, founder, password }: Account) {
  const members = await storage.list("members", { account: id, banned: false });
  const communities = await storage.list("communities", {
    id: { is: "in", than: members.map(({ community }) => community) },
  });
  const roleIn = (community: string): string =>
    members.find((member) => member.community === community)?.role ?? "player";
  return {
    id,
    username,
    email,
    founder,
    hasPassword: password !== null,
    communities: communities.map(({ id, name }) => ({ id, name, role: roleIn(id) })),
  };
}

const namedTokens = ({ id }: Account): Where<"tokens"> => ({ account: id, name: { is: "!=", than: null } });

export async function listTokens(
  { storage }: Service,
  account: Account,
  paging: Paging,
): Promise<Paged<{ id: string; name: string | null; createdAt: string }>> {
  const page = await pageOf(storage, "tokens", paging, namedTokens(account));
  return mapPage(page, ({ id, name, createdAt }) => ({ id, name, createdAt: isoTime(createdAt) }));
}

export function addToken(service: Service, account: Account, name: string): Promise<{ id: string; token: string }> {
  return changeAccount(service, account, async (db) => {
    if ((await db.list("tokens", namedTokens(account))).length >= MAX_TOKENS)
      refuse("too-many", `An account has at most ${MAX_TOKENS} tokens; revoke one.`);
    return issueToken(db, account, service.now(), name);
  });
}

export async function revokeToken(service: Service, account: Account, id: string): Promise<void> {
  if ((await service.storage.write((db) => db.remove("tokens", { id, account: account.id }))) === 0) notFound("token");
}
