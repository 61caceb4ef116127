import { join } from "node:path";
import Database from "better-sqlite3";
import { hashOf, newId, newSecret } from "../../src/community/secrets.ts";
import type { Offer } from "../../src/referee/offer.ts";
import { DATABASE_FILE } from "../../src/store/open.ts";
import { type Spar, send, takeStep } from "./load.ts";

/** An honor match is a spar that may go on to any score. */
const LONG_SPAR = {
  rulebook: "proctor",
  type: "honor-match",
  terms: { target: 10_000, selfies: false, instants: false, doubles: false },
  fighters: ["Ash", "Bex"].map((name) => ({ name, dice: "4d60" })),
};

/** A new spar, played through its initiative and until its record has at least this many entries. */
export async function startSpar(server: string, entries = 0): Promise<Spar> {
  const spar = await send<Spar>(`${server}/api/v1/fights`, LONG_SPAR);
  for (;;) {
    const { offers, actions } = await send<{ offers: Offer[]; actions: number }>(`${server}/api/v1/fights/${spar.id}`);
    const offer = offers.find(({ optional }) => !optional) as Offer;
    spar.next = offer.by as string;
    if (offer.do === "attack" && actions + 1 >= entries) return spar;
    await takeStep(server, spar, offer.do);
  }
}

/** Copies a store's one spar, with its entries, until there are this many: playing them all would take too long. */
export function multiply(data: string, spar: Spar, count: number): { spars: Spar[]; entries: number } {
  const database = new Database(join(data, DATABASE_FILE));
  database.pragma("journal_mode = OFF");
  const copier = (table: string, key: string): Database.Statement => {
    const columns = (database.pragma(`table_info(${table})`) as { name: string }[]).map(({ name }) => name);
    const values = columns.map((name) => (name === key ? "?" : `"${name}"`));
    database.exec(`create temp table first_${table} as select * from ${table}`);
    return database.prepare(`insert into ${table} select ${values.join()} from first_${table}`);
  };
  const copiers = [copier("fights", "id"), copier("entries", "record")];
  const addSeat = database.prepare("insert into seats (id, fight, fighter) values (?, ?, ?)");
  const spars = [spar];
  database.transaction(() => {
    while (spars.length < count) {
      const [id, seats] = [newId(), { Ash: newSecret(), Bex: newSecret() }];
      for (const copy of copiers) copy.run(id);
      for (const [fighter, seat] of Object.entries(seats)) addSeat.run(hashOf(seat), id, fighter);
      spars.push({ id, seats, next: spar.next });
    }
  })();
  const entries = database.prepare("select count(*) from entries").pluck().get() as number;
  database.close();
  // In the order of their random seats, so that one action after another touches far-apart pages.
  return { spars: spars.sort((a, b) => String(a.seats.Ash).localeCompare(String(b.seats.Ash))), entries };
}
