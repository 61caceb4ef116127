import { refuse } from "../../basics/refusal.ts";
import { Fight } from "../../referee/fight.ts";
import type { Rulebook } from "../../referee/rulebook.ts";
import { findRulebook } from "../../referee/setup.ts";
import { rulebookFrom } from "../../rulebooks/files.ts";
import { findByToken } from "../people/accounts.ts";
import type { FightRow, Seat } from "../rows.ts";
import { hashOf } from "../secrets.ts";
import type { Service } from "../service.ts";
import type { Reads, Writes } from "../storage.ts";
import { type Hall, notFound, openVisit, type Visit } from "../visit.ts";

/** One piece of work on one fight. */
export interface Ring<Db extends Reads = Writes> {
  service: Service;
  db: Db;
  now: number;
  row: FightRow;
  rulebook: Rulebook;
  /** The community of a fight that has one. */
  hall?: Hall<Db> | undefined;
}

/** The same, with whoever is asking: a seat in a quick fight, a member in a community's. An onlooker has neither. */
export interface Ringside<Db extends Reads = Writes> extends Ring<Db> {
  seat?: Seat | undefined;
  visit?: Visit<Db>;
}

export function ringOf<Db extends Reads>(service: Service, db: Db, row: FightRow, hall?: Hall<Db>): Ring<Db> {
  return {
    service,
    db,
    now: hall?.now ?? service.now(),
    row,
    rulebook: row.source === null ? findRulebook(service.shelf, row.summary.rulebook) : rulebookFrom(row.source),
    hall,
  };
}

/** A quick fight is open to anyone who has its id, and a community's to its members. */
async function approach<Db extends Reads>(
  service: Service,
  db: Db,
  row: FightRow | undefined,
  token: string | undefined,
): Promise<Ringside<Db>> {
  if (row === undefined) notFound("fight");
  if (row.community === null) {
    const seat = token === undefined ? undefined : await db.find("seats", { id: hashOf(token), fight: row.id });
    return { ...ringOf(service, db, row), seat };
  }
  const account = token === undefined ? undefined : await findByToken(db, token, service.now());
  if (account === undefined) refuse("unauthorized", "This fight is a community's: log in to see it.");
  const visit = await openVisit(service, db, account, row.community, "fight");
  return { ...ringOf(service, db, row, visit), visit };
}

export async function watchFight(service: Service, id: string, token: string | undefined): Promise<Ringside<Reads>> {
  return approach(service, service.storage, await service.storage.find("fights", { id }), token);
}

/** The fight as it is once nobody else can change it. A community's fights share the community's lock. */
export async function lockFight(db: Writes, id: string): Promise<FightRow | undefined> {
  await db.lock(id);
  const row = await db.find("fights", { id });
  if (row === undefined || row.community === null) return row;
  await db.lock(row.community);
  return db.find("fights", { id });
}

export function changeFight<R>(
  service: Service,
  id: string,
  token: string | undefined,
  work: (side: Ringside) => Promise<R>,
): Promise<R> {
  return service.storage.write(async (db) => work(await approach(service, db, await lockFight(db, id), token)));
}

/** The fight where it stands, without its past. */
export function resume({ rulebook, row }: Ring<Reads>): Fight {
  return new Fight(rulebook, row.setup, undefined, { state: row.state, imposed: row.imposed ?? undefined });
}

/** Only what differs is written, since a column that is written has its indexes written too. */
export async function saveFight(ring: Ring, changes: Partial<FightRow>): Promise<void> {
  const { db, row } = ring;
  const changed = Object.entries(changes).filter(([column, value]) => value !== row[column as keyof FightRow]);
  if (changed.length > 0) await db.update("fights", { id: row.id }, Object.fromEntries(changed));
  ring.row = Object.assign({}, row, changes);
}
