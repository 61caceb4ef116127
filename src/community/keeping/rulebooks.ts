import * as z from "zod";
import { attempt, Refusal } from "../../basics/refusal.ts";
import { canonical } from "../../record/canonical.ts";
import { championOf } from "../../referee/bracket.ts";
import type { Rulebook } from "../../referee/rulebook.ts";
import { type Fields, fit, schemaOf } from "../../referee/schema.ts";
import { rulebookFrom } from "../../rulebooks/files.ts";
import type { CharacterRow, Community } from "../rows.ts";
import { hashOf } from "../secrets.ts";
import type { Reads, Writes } from "../storage.ts";
import { type Hall, logDeed, need, rulebookKey, type Visit } from "../visit.ts";
import { addTask } from "./queue.ts";

export interface ShownRulebook {
  id: string;
  name: string;
  /** Both are null for a rulebook that ships. */
  hash: string | null;
  source: string | null;
}

export function showRulebook({ community, rulebook: { id, name, source } }: Hall<Reads>): ShownRulebook {
  return { id, name, hash: community.rulebookHash, source: source ?? null };
}

/** Stores a file under its hash, where every earlier version stays too. Gives the community as it then is. */
export async function keepRulebook(db: Writes, community: Community, source: string): Promise<Community> {
  const hash = hashOf(source);
  const id = rulebookKey(community.id, hash);
  if ((await db.find("rulebooks", { id })) === undefined)
    await db.insert("rulebooks", { id, community: community.id, source });
  return { ...community, rulebook: rulebookFrom(source).id, rulebookHash: hash };
}

/** What a new file does to all that the community has. */
export interface Consequences {
  /** The sheets that change, or that staff must mend before their characters can fight. */
  sheets: { name: string; dropped: string[]; added: string[]; misfit?: string | undefined }[];
  /** How many fights go on under the rules that they began with. */
  fightsGoingOn: number;
  /** How many open challenges are of a type or on terms that the file does not have. */
  challengesWithdrawn: number;
  /** The tournaments whose type or terms the file does not have, and which go on with its usual ones. */
  tournamentsChanged: string[];
}

export interface Adoption {
  source: string;
  reason: string;
  /** Says what would follow, and changes nothing. */
  preview?: boolean | undefined;
}

export async function adoptRulebook(
  visit: Visit,
  { source, reason, preview }: Adoption,
): Promise<ShownRulebook & Consequences> {
  need(visit, "staff");
  const { db, community: old } = visit;
  const rulebook = rulebookFrom(source);
  const own = { community: old.id };
  const fits = ({ type, terms }: { type: string | null; terms: Fields }): boolean =>
    Object.hasOwn(rulebook.types, type ?? "") && schemaOf(rulebook.terms).safeParse(terms).success;
  const characters = (await db.list("characters", own))
    .map((row) => refit(visit.rulebook, rulebook, row))
    .filter(({ rewritten }) => rewritten);
  const challenges = (await db.list("challenges", { ...own, status: "open" })).filter((each) => !fits(each));
  const tournaments = (await db.list("tournaments", own)).filter(
    (each) => championOf(each.bracket) === undefined && !fits(each),
  );
  const touched = characters.filter(({ row }) => row.standing !== "retired").map(({ change }) => change);
  const consequences: Consequences = {
    sheets: touched.filter(({ dropped, added, misfit }) => dropped.length + added.length > 0 || misfit !== undefined),
    fightsGoingOn: (await db.list("fights", { ...own, status: "unfinished" }, { only: ["id"] })).length,
    challengesWithdrawn: challenges.length,
    tournamentsChanged: tournaments.map(({ name }) => name),
  };
  const hash = hashOf(source);
  const answer = { id: rulebook.id, name: rulebook.name, hash, source, ...consequences };
  if (preview) return answer;

  const options = schemaOf(rulebook.options).safeParse(old.options).success ? old.options : {};
  await db.update("communities", { id: old.id }, { ...(await keepRulebook(db, old, source)), options });
  for (const { row, sheets, change } of characters) {
    await db.update("characters", { id: row.id }, { sheets });
    if (change.misfit === undefined || row.standing !== "active") continue;
    if (await db.find("tasks", { kind: "character", about: row.id, open: true })) continue;
    await addTask(
      visit,
      "character",
      row.id,
      `${row.name} cannot fight until the sheet fits the new rules: ${change.misfit}`,
    );
  }
  for (const { id } of challenges) await db.update("challenges", { id }, { status: "withdrawn", wakeAt: null });
  const [usual = null] = Object.keys(rulebook.types);
  for (const { id, type } of tournaments)
    await db.update(
      "tournaments",
      { id },
      { type: Object.hasOwn(rulebook.types, type ?? "") ? type : usual, terms: {} },
    );
  // The log keeps what a sheet loses, so that staff can give it back.
  const lost = characters.flatMap(({ row, change }) =>
    change.dropped.length > 0 ? [[row.name, row.sheets.at(-1)?.sheet]] : [],
  );
  await logDeed(visit, "rulebook", old.id, reason, {
    name: rulebook.name,
    hash,
    sheetsBefore: Object.fromEntries(lost),
  });
  return answer;
}

interface Refitted {
  row: CharacterRow;
  sheets: CharacterRow["sheets"];
  change: Consequences["sheets"][number];
  rewritten: boolean;
}

/** A key that is gone is dropped, and a new one gets its default. A figure is never changed: staff decide that. */
function refit(old: Rulebook, rulebook: Rulebook, row: CharacterRow): Refitted {
  const schema = schemaOf(rulebook.sheet);
  const refitted = (sheet: Fields): Fields =>
    Object.fromEntries(
      Object.entries(schema.shape).flatMap(([key, field]) => {
        const value = Object.hasOwn(sheet, key) ? sheet[key] : z.safeParse(field, undefined).data;
        return value === undefined ? [] : [[key, value]];
      }),
    );
  const sheets = row.sheets.map(({ since, sheet }) => ({ since, sheet: refitted(sheet) }));
  const [before = {}, after = {}] = [row.sheets.at(-1)?.sheet, sheets.at(-1)?.sheet];
  const checked = attempt(
    () => rulebook.upkeep?.check?.({ ...fit(schema, after), name: row.name }) ?? fit(schema, after),
  );
  const beyond = (one: Fields, other: Fields): string[] =>
    Object.keys(one).filter((key) => !Object.hasOwn(other, key) && one[key] !== undefined);
  const change = {
    name: row.name,
    dropped: beyond(before, after).filter((key) => !old.upkeep?.fleeting?.includes(key)),
    added: beyond(after, before).filter((key) => !rulebook.upkeep?.fleeting?.includes(key)),
    misfit: checked instanceof Refusal ? checked.message : undefined,
  };
  return { row, sheets, change, rewritten: change.misfit !== undefined || canonical(sheets) !== canonical(row.sheets) };
}
