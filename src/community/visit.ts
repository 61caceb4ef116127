import { refuse } from "../basics/refusal.ts";
import type { Options, Rulebook } from "../referee/rulebook.ts";
import type { Fields } from "../referee/schema.ts";
import { findRulebook, parseOptions } from "../referee/setup.ts";
import { rulebookFrom } from "../rulebooks/files.ts";
import { type Account, type Community, type Member, ROLES, type Role, type Tables } from "./rows.ts";
import { newId } from "./secrets.ts";
import type { Service } from "./service.ts";
import type { Reads, Table, Where, Writes } from "./storage.ts";

/** One piece of work in one community. */
export interface Hall<Db extends Reads = Writes> {
  service: Service;
  db: Db;
  now: number;
  community: Community;
  rulebook: Rulebook;
  options: Options;
  /** The place outside that the work was asked for in, the interaction or post that asked, and when it was written. */
  origin?: { place: string; ref?: string | undefined; at?: number | undefined };
}

/** The same, on behalf of a member. */
export interface Visit<Db extends Reads = Writes> extends Hall<Db> {
  account: Account;
  member: Member;
}

export function notFound(what: string): never {
  return refuse("not-found", `There is no such ${what}.`);
}

export function rulebookKey(community: string, hash: string): string {
  return `${community}-${hash}`;
}

async function rulebookOf({ shelf }: Service, db: Reads, { id, rulebook, rulebookHash }: Community): Promise<Rulebook> {
  if (rulebookHash === null) return findRulebook(shelf, rulebook);
  return rulebookFrom(
    ((await db.find("rulebooks", { id: rulebookKey(id, rulebookHash) })) ?? notFound("rulebook")).source,
  );
}

export async function openHall<Db extends Reads>(service: Service, db: Db, id: string): Promise<Hall<Db>> {
  const community = (await db.find("communities", { id })) ?? notFound("community");
  const rulebook = await rulebookOf(service, db, community);
  return { service, db, now: service.now(), community, rulebook, options: parseOptions(rulebook, community.options) };
}

/** To anyone but its members, a community and all that is in it do not exist. */
export async function openVisit<Db extends Reads>(
  service: Service,
  db: Db,
  account: Account,
  id: string,
  what = "community",
): Promise<Visit<Db>> {
  const member = (await db.find("members", { community: id, account: account.id })) ?? notFound(what);
  if (member.banned) refuse("banned", "You are banned from this community.");
  return { ...(await openHall(service, db, id)), account, member };
}

/** A community's changes are made one at a time, on however many servers. */
export function changeCommunity<R>(
  service: Service,
  account: Account,
  id: string,
  work: (visit: Visit) => Promise<R>,
): Promise<R> {
  return service.storage.write(async (db) => {
    await db.lock(id);
    return work(await openVisit(service, db, account, id));
  });
}

export function hasRole({ member }: Pick<Visit, "member">, role: Role): boolean {
  return ROLES.indexOf(member.role) >= ROLES.indexOf(role);
}

const HOLDERS: Record<Role, string> = {
  player: "members",
  referee: "referees and staff",
  staff: "staff",
  owner: "owners",
};

export function need(visit: Pick<Visit, "member">, role: Role): void {
  if (!hasRole(visit, role)) refuse("forbidden", `Only ${HOLDERS[role]} may do this.`);
}

type Owned = { [T in Table]: Tables[T] extends { id: string; community: string | null } ? T : never }[Table];

/** A row of this community. Every look-up by a caller's id goes through here, so none can reach another community's. */
export async function fetchOwn<T extends Owned>(
  { db, community }: Hall<Reads>,
  table: T,
  id: string,
  what: string,
): Promise<Tables[T]> {
  return (await db.find(table, { id, community: community.id } as Where<T>)) ?? notFound(what);
}

export interface Paging {
  after?: string | undefined;
  limit: number;
  order?: "oldest" | "newest" | undefined;
}

export interface Paged<Item> {
  items: Item[];
  /** The `after` of the next page. */
  next: string | null;
}

export async function pageOf<T extends Table>(
  db: Reads,
  table: T,
  { after, limit, order }: Paging,
  where: Where<T>,
): Promise<Paged<Tables[T]>> {
  const descending = order === "newest";
  const id = after === undefined ? undefined : { is: descending ? "<" : ">", than: after };
  const rows = await db.list(table, { ...where, id } as Where<T>, { limit: limit + 1, descending });
  const items = rows.slice(0, limit);
  return { items, next: rows.length > limit ? (items.at(-1) as { id: string }).id : null };
}

export function pageOwn<T extends Owned>(
  { db, community }: Hall<Reads>,
  table: T,
  paging: Paging,
  where: Where<T> = {},
): Promise<Paged<Tables[T]>> {
  return pageOf(db, table, paging, { ...where, community: community.id });
}

/** For a test that the store cannot make: it reads on until the page is full. */
export async function pageThose<T extends Owned>(
  hall: Hall<Reads>,
  table: T,
  paging: Paging,
  wanted: (row: Tables[T]) => boolean,
  where: Where<T> = {},
): Promise<Paged<Tables[T]>> {
  const found: Tables[T][] = [];
  let { after } = paging;
  do {
    const { items, next } = await pageOwn(hall, table, { ...paging, after, limit: paging.limit + 200 }, where);
    found.push(...items.filter(wanted));
    after = next ?? undefined;
  } while (after !== undefined && found.length <= paging.limit);
  const items = found.slice(0, paging.limit);
  return { items, next: found.length > paging.limit ? (items.at(-1) as { id: string }).id : null };
}

export function mapPage<Row, Item>({ items, next }: Paged<Row>, show: (row: Row) => Item): Paged<Item> {
  return { items: items.map(show), next };
}

/** Writes what staff did in the log that nobody can edit, and gives the entry's id. */
export async function logDeed(
  hall: Hall & { account?: Account },
  did: string,
  about: string,
  reason: string,
  detail: Fields = {},
): Promise<string> {
  const id = newId();
  const { db, community, account, now } = hall;
  await db.insert("log", {
    id,
    community: community.id,
    account: account?.id ?? null,
    did,
    about,
    reason,
    detail,
    at: now,
  });
  return id;
}

/**
 * The name that goes into a record for someone who is not a character. It is never a username, which could not be erased
 * from there: the log says who it was. Nor is it a name that is `taken`, since the rules would take them for its bearer.
 */
export function signedAs(title: string, taken: (name: string) => boolean): string {
  return taken(title) ? signedAs(`${title} (not the character)`, taken) : title;
}
