import { refuse } from "../../basics/refusal.ts";
import { type Ringside, ringOf } from "../fights/ring.ts";
import type { Account, Member } from "../rows.ts";
import { newId } from "../secrets.ts";
import type { Service } from "../service.ts";
import type { Reads, Writes } from "../storage.ts";
import { fetchOwn, hasRole, logDeed, openHall, openVisit, type Visit } from "../visit.ts";
import { takeBan } from "./bans.ts";
import { accountOf, byRole, realmOf } from "./identities.ts";
import { keepMemo, readMemo } from "./memos.ts";
import type { Place, Platform } from "./rows.ts";

/** Someone on a platform, as the platform vouches for them. */
export interface Outsider {
  platform: Platform;
  /** The place's address. */
  place: string;
  user: string;
  name: string;
  /** Their roles there. When absent, their role here is left as it is. */
  roles?: readonly string[] | undefined;
  /** The interaction or the post that they speak in. */
  ref?: string | undefined;
  /** When they wrote it, if we may be hearing it late. */
  at?: number | undefined;
}

export type Call<Db extends Reads = Writes> = Visit<Db> & { place: Place };

export function findPlace(db: Reads, platform: Platform, address: string): Promise<Place | undefined> {
  return db.find("places", { platform, address });
}

/** One transaction under the community's lock. Whoever is in the place is a member. */
export async function changeFrom<R>(service: Service, who: Outsider, work: (call: Call) => Promise<R>): Promise<R> {
  const { place, account } = await arrive(service, who);
  return service.storage.write(async (db) => {
    await db.lock(place.community);
    const visit = await openVisit(service, db, account, place.community);
    return work({ ...visit, place, origin: { place: place.id, ref: who.ref, at: who.at } });
  });
}

export async function lookFrom(service: Service, who: Outsider): Promise<Call<Reads>> {
  const { place, account } = await arrive(service, who);
  return { ...(await openVisit(service, service.storage, account, place.community)), place };
}

export async function ringsideOf<Db extends Reads>(visit: Visit<Db>, fight: string): Promise<Ringside<Db>> {
  return { ...ringOf(visit.service, visit.db, await fetchOwn(visit, "fights", fight, "fight"), visit), visit };
}

/** Membership is settled apart from the work, so that a refused command still takes a lost role away. */
async function arrive(service: Service, who: Outsider): Promise<{ place: Place; account: Account }> {
  const { storage } = service;
  const place =
    (await findPlace(storage, who.platform, who.place)) ??
    refuse("not-set-up", "Dicewarden has not been set up here yet.");
  const person = { realm: realmOf(place), user: who.user, name: who.name };
  const account = await accountOf(service, person);
  const own = { community: place.community, account: account.id };
  const known = await storage.find("members", own);
  if (known !== undefined && (await roleDue(storage, place, known, who)) === known.role) return { place, account };
  await storage.write(async (db) => {
    await db.lock(place.community);
    const found = await db.find("members", own);
    const member: Member = found ?? {
      id: newId(),
      ...own,
      role: "player",
      banned: await takeBan(db, place.community, person),
    };
    if (found === undefined) await db.insert("members", member);
    const role = await roleDue(db, place, member, who);
    if (role === member.role) return;
    await db.update("members", { id: member.id }, { role });
    if (role === "staff") await keepMemo(db, byRole(member), { place: place.id, before: member.role }, own);
    else {
      await db.remove("memos", { id: byRole(member) });
      await db.remove("links", { community: place.community, issuer: account.id });
    }
    const reason = `They ${role === "staff" ? "have" : "no longer have"} the staff's role where the community plays.`;
    await logDeed(await openHall(service, db, place.community), "role", member.id, reason, { role });
  });
  return { place, account };
}

/** A place takes away only what it gave. */
async function roleDue(db: Reads, place: Place, member: Member, { roles }: Outsider): Promise<Member["role"]> {
  if (roles === undefined || member.banned) return member.role;
  if (place.staffRole !== null && roles.includes(place.staffRole))
    return hasRole({ member }, "staff") ? member.role : "staff";
  if (member.role !== "staff") return member.role;
  const given = await readMemo<{ place: string; before: Member["role"] }>(db, byRole(member));
  return given?.place === place.id ? given.before : member.role;
}
