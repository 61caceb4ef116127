import type { Fields } from "../../referee/schema.ts";
import { makeCsv } from "../../reports/csv.ts";
import { usernames } from "../people/communities.ts";
import type { Reads } from "../storage.ts";
import type { Visit } from "../visit.ts";
import { openBooks, quietMargin } from "./books.ts";
import { Cast, entitlement } from "./characters.ts";
import { balancesOf, rosterShape } from "./roster.ts";

/** The roster as it is today, in the form that `importRoster` takes. */
export async function exportRoster(visit: Visit<Reads>): Promise<string> {
  const active = (await Cast.of(visit)).all.filter(({ standing }) => standing === "active");
  const owners = active.map(({ owner }) => owner);
  const [books, nameOf] = [await openBooks(visit), await usernames(visit.db, owners)];
  const [header, balances] = [Object.keys(rosterShape(visit)), balancesOf(visit)];
  const rows = active.map((row) => {
    const character = entitlement(visit, row, books);
    const values: Fields = { ...character, aliases: row.aliases, player: nameOf(row.owner) };
    for (const { read } of balances) Object.assign(values, read(character, books, quietMargin(visit)));
    return header.map((key) => cellOf(values[key]));
  });
  // The mark makes Excel read it as UTF-8.
  return `\ufeff${makeCsv([header, ...rows])}`;
}

function cellOf(value: unknown): string | number | undefined {
  if (value === null || value === undefined) return undefined;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string" || typeof value === "number") return value;
  const plainList = Array.isArray(value) && value.every((item) => typeof item === "string" && !/[,;|]/.test(item));
  return plainList ? value.join(", ") : JSON.stringify(value);
}
