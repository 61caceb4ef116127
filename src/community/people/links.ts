import { DAY, isoTime } from "../../basics/calendar.ts";
import { foldName } from "../../basics/names.ts";
import { refuse } from "../../basics/refusal.ts";
import { keepMemo } from "../outside/memos.ts";
import type { Account, Link, Role } from "../rows.ts";
import { hashOf, hashPassword, newId, newSecret } from "../secrets.ts";
import { linkTo, type Service } from "../service.ts";
import type { Reads, Writes } from "../storage.ts";
import { fetchOwn, logDeed, mapPage, need, notFound, type Paged, type Paging, pageOwn, type Visit } from "../visit.ts";
import { accountByToken, addAccount, changeAccount, issueToken, setPassword } from "./accounts.ts";

const LASTS: Record<Link["purpose"], number> = {
  "first-owner": 7 * DAY,
  founder: 7 * DAY,
  invitation: 7 * DAY,
  reset: DAY,
};

export interface IssuedLink {
  id: string;
  link: string;
  expiresAt: string;
}

type Issuer = Pick<Service, "storage" | "now" | "publicUrl">;

async function issue(service: Issuer, db: Writes, details: Pick<Link, "purpose"> & Partial<Link>): Promise<IssuedLink> {
  const [id, code] = [newId(), newSecret()];
  const expiresAt = service.now() + LASTS[details.purpose];
  await db.insert("links", {
    id,
    hash: hashOf(code),
    community: null,
    role: null,
    account: null,
    issuer: null,
    expiresAt,
    ...details,
  });
  return { id, link: linkTo(service, `/links/${code}`), expiresAt: isoTime(expiresAt) };
}

/** A link for the first owner, for as long as nobody can found a community. */
export function firstOwnerLink(service: Service): Promise<IssuedLink | undefined> {
  return service.storage.write(async (db) =>
    (await db.find("accounts", { founder: true })) ? undefined : issue(service, db, { purpose: "first-owner" }),
  );
}

const FIRST_OWNER = "first owner";

/** Other founders are the first owner's guests. */
export async function ownsInstallation(db: Reads, { id }: Account): Promise<boolean> {
  return (await db.find("memos", { id: FIRST_OWNER, account: id })) !== undefined;
}

export function inviteFounder(service: Service, account: Account): Promise<IssuedLink> {
  if (!account.founder) refuse("forbidden", "Only a founder may invite another.");
  return changeAccount(service, account, (db) => issue(service, db, { purpose: "founder", issuer: account.id }));
}

export async function invite(visit: Visit, role: Role): Promise<IssuedLink> {
  need(visit, role === "player" || role === "referee" ? "staff" : "owner");
  const issued = await issue(visit.service, visit.db, {
    purpose: "invitation",
    community: visit.community.id,
    role,
    issuer: visit.account.id,
  });
  await logDeed(visit, "invite", issued.id, "", { role });
  return issued;
}

export async function listInvitations(
  visit: Visit<Reads>,
  paging: Paging,
): Promise<Paged<{ id: string; role: Role | null; expiresAt: string }>> {
  need(visit, "staff");
  const open = await pageOwn(visit, "links", paging, {
    purpose: "invitation",
    expiresAt: { is: ">", than: visit.now },
  });
  return mapPage(open, ({ id, role, expiresAt }) => ({ id, role, expiresAt: isoTime(expiresAt) }));
}

export async function withdrawInvitation(visit: Visit, id: string): Promise<void> {
  need(visit, "staff");
  const { purpose, role } = await fetchOwn(visit, "links", id, "invitation");
  if (purpose !== "invitation") notFound("invitation");
  await visit.db.remove("links", { id });
  await logDeed(visit, "withdraw-invitation", id, "", { role });
}

/** A reset link is the whole account, so an owner may issue one only where it opens nothing that is not theirs already. */
async function checkMayReset(db: Reads, owner: string, { id, founder }: Account): Promise<void> {
  const owned = await db.list("members", { account: owner, role: "owner", banned: false });
  const theirs = await db.list("members", { account: id });
  const elsewhere = theirs.some((member) => !owned.some(({ community }) => community === member.community));
  // A Discord user is the same account in every server that they will ever play in.
  const roams = (await db.find("identities", { account: id, realm: "discord" })) !== undefined;
  if (elsewhere || ((founder || roams) && id !== owner)) {
    refuse(
      "forbidden",
      "This account reaches beyond your communities; ask the server's host to run dicewarden reset-password.",
    );
  }
}

export async function issueReset(visit: Visit, memberId: string, reason: string): Promise<IssuedLink> {
  need(visit, "owner");
  const { db, service, account: owner, community } = visit;
  const member = await fetchOwn(visit, "members", memberId, "member");
  await checkMayReset(db, owner.id, (await db.find("accounts", { id: member.account })) as Account);
  await logDeed(visit, "reset-link", member.id, reason);
  return issue(service, db, { purpose: "reset", account: member.account, issuer: owner.id, community: community.id });
}

/** For whoever runs the server: lets a locked-out owner, or anyone else, back in. */
export function hostReset(service: Issuer, username: string): Promise<IssuedLink> {
  return service.storage.write(async (db) => {
    const account = await db.find("accounts", { folded: foldName(username) });
    if (account === undefined) refuse("not-found", `There is no account called ${username}.`);
    return issue(service, db, { purpose: "reset", account: account.id });
  });
}

async function liveLink(service: Service, db: Reads, code: string): Promise<Link> {
  const link = await db.find("links", { hash: hashOf(code), expiresAt: { is: ">", than: service.now() } });
  return link ?? refuse("not-found", "This link has been used, or has run out; ask for a new one.");
}

export async function showLink(service: Service, code: string) {
  const { purpose, role, community: id, expiresAt } = await liveLink(service, service.storage, code);
  const community = id === null ? undefined : await service.storage.find("communities", { id });
  const keys =
    purpose === "reset" ? '{ "password": ... }' : '{ "username": ..., "password": ... }, or {} with your own token,';
  return {
    purpose,
    community: community?.name,
    role,
    expiresAt: isoTime(expiresAt),
    use: `POST ${keys} to this address.`,
  };
}

export interface Redemption {
  username?: string | undefined;
  password?: string | undefined;
  email?: string | undefined;
}

/** Uses a link up, for a new account or for the one that is logged in. */
export async function redeem(service: Service, code: string, given: Redemption, token: string | undefined) {
  // Looked up first, so that a wrong link costs no password hash.
  const { purpose } = await liveLink(service, service.storage, code);
  const loggedIn = purpose === "reset" ? undefined : await whoJoins(service, given, token);
  const passwordHash = given.password === undefined ? undefined : await hashPassword(given.password);
  return service.storage.write(async (db) => {
    await db.lock("links");
    const link = await liveLink(service, db, code);
    await db.remove("links", link.purpose === "first-owner" ? { purpose: link.purpose } : { id: link.id });
    if (link.purpose === "reset") return reset(db, link, passwordHash, service.now());
    const { username = "", email } = given;
    const account = loggedIn ?? (await addAccount(db, { username, passwordHash: passwordHash ?? "", email }));
    await grant(db, link, account);
    const logIn = loggedIn === undefined ? await issueToken(db, account, service.now()) : undefined;
    return { account: account.id, token: logIn?.token, community: link.community ?? undefined };
  });
}

/** The account that is logged in, or none when a new one is to be made. Then an old token does not matter. */
async function whoJoins(
  service: Service,
  { username, password }: Redemption,
  token: string | undefined,
): Promise<Account | undefined> {
  if (username !== undefined && password !== undefined) return undefined;
  if (username === undefined && password === undefined && token !== undefined) return accountByToken(service, token);
  return refuse("invalid-value", "Choose a username and a password, or log in first and send neither.");
}

async function reset(
  db: Writes,
  link: Link,
  passwordHash: string | undefined,
  now: number,
): Promise<{ account: string; token: string }> {
  await db.lock(link.account ?? "");
  const account = (await db.find("accounts", { id: link.account ?? "" })) ?? notFound("account");
  // The account may have joined another community since the link was issued.
  if (link.issuer !== null) await checkMayReset(db, link.issuer, account);
  const hash = passwordHash ?? refuse("invalid-value", "Choose a new password.");
  return { account: account.id, ...(await setPassword(db, account, hash, now)) };
}

async function grant(db: Writes, { community, role, purpose }: Link, { id: account }: Account): Promise<void> {
  await db.lock(account);
  if (!(await db.find("accounts", { id: account }))) notFound("account");
  if (community === null || role === null) {
    await db.update("accounts", { id: account }, { founder: true });
    if (purpose === "first-owner") await keepMemo(db, FIRST_OWNER, true, { account });
    return;
  }
  const member = await db.find("members", { community, account });
  if (member?.banned) refuse("banned", "You are banned from this community.");
  if (member !== undefined) refuse("taken", "You are a member already; the link is still good for someone else.");
  await db.insert("members", { id: newId(), community, account, role, banned: false });
}
