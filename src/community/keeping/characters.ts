import { isoTime } from "../../basics/calendar.ts";
import { foldName } from "../../basics/names.ts";
import { refuse } from "../../basics/refusal.ts";
import { excerpt, suggestion } from "../../basics/wording.ts";
import type { Character } from "../../referee/books.ts";
import type { Ledger } from "../../referee/ledger.ts";
import { type Fields, fit, schemaOf } from "../../referee/schema.ts";
import { usernames } from "../people/communities.ts";
import type { CharacterRow } from "../rows.ts";
import { newId } from "../secrets.ts";
import type { Reads } from "../storage.ts";
import {
  fetchOwn,
  type Hall,
  hasRole,
  logDeed,
  mapPage,
  need,
  type Paged,
  type Paging,
  pageOwn,
  type Visit,
} from "../visit.ts";
import { openBooks, quietMargin, sheetAt } from "./books.ts";
import { addTask, closeTasks } from "./queue.ts";

export const MAX_CHARACTERS = 5000;
export const MAX_ALIASES = 20;
/** So that one player cannot fill the queue, or hold many names. */
const MAX_PENDING = 10;

/** A community's characters, by any of their names. */
export class Cast {
  readonly all: CharacterRow[] = [];
  private readonly byName = new Map<string, CharacterRow>();

  static async of({ db, community }: Hall<Reads>): Promise<Cast> {
    const cast = new Cast();
    for (const row of await db.list("characters", { community: community.id })) cast.add(row);
    return cast;
  }

  find(name: string): CharacterRow | undefined {
    return this.byName.get(foldName(name));
  }

  /** A character who may take part in things. */
  active(name: string): CharacterRow {
    const row = this.find(name);
    if (row === undefined) {
      refuse(
        "unknown-character",
        `There is no character "${excerpt(name)}"${suggestion(
          name,
          this.all.map((each) => each.name),
        )}`,
      );
    }
    if (row.standing === "active") return row;
    return refuse(
      "not-active",
      `${row.name} ${row.standing === "pending" ? "waits for staff to approve the sheet" : "has retired"}.`,
    );
  }

  /** Refuses a name or an alias that is another character's. */
  check(row: CharacterRow): void {
    for (const name of [row.name, ...row.aliases]) {
      const holder = this.find(name);
      if (holder !== undefined && holder.id !== row.id)
        refuse("taken", `The name ${name} is already ${holder.name}'s.`);
    }
  }

  add(row: CharacterRow): void {
    this.check(row);
    if (this.all.length >= MAX_CHARACTERS) refuse("too-many", `A community has at most ${MAX_CHARACTERS} characters.`);
    this.all.push(row);
    for (const name of [row.name, ...row.aliases]) this.byName.set(foldName(name), row);
  }
}

/** Players play their own characters, and staff those that are nobody's. */
export function plays(visit: Visit<Reads>, { owner }: CharacterRow): boolean {
  return owner === visit.account.id || (owner === null && hasRole(visit, "staff"));
}

export function needToPlay(visit: Visit<Reads>, row: CharacterRow): void {
  if (!plays(visit, row)) refuse("forbidden", `${row.name} is not your character.`);
}

export function checkNotOwn({ account }: Visit<Reads>, rows: readonly (CharacterRow | undefined)[]): void {
  const own = rows.find((row) => row?.owner === account.id);
  if (own !== undefined) refuse("own-fight", `${own.name} is your character, so other staff must decide this.`);
}

/** A sheet to keep. What holds for one fight, such as a wound, would stay on it for ever, and is refused. */
export function parseSheet({ rulebook }: Hall<Reads>, name: string, given: unknown): Fields {
  const sheet = fit(schemaOf(rulebook.sheet), given, ["sheet"]);
  const key = rulebook.upkeep?.fleeting?.find((each) => sheet[each]);
  if (key !== undefined) {
    refuse("kept-in-books", `Leave ${key} off ${name}'s sheet: it comes from the books, or is chosen for one fight.`);
  }
  rulebook.upkeep?.check?.({ ...sheet, name });
  return sheet;
}

async function checkNewcomer(visit: Visit, character: Character<Fields>, since: number | undefined): Promise<void> {
  const { db, community, account, rulebook } = visit;
  if (since !== undefined) refuse("forbidden", "Only staff may date a sheet.");
  rulebook.upkeep?.checkNew?.(character);
  const waiting = await db.list("characters", { community: community.id, owner: account.id, standing: "pending" });
  if (waiting.length >= MAX_PENDING) refuse("too-many", `You have ${MAX_PENDING} characters that wait for staff.`);
}

async function ownerOf(visit: Visit, member: string | null): Promise<string | null> {
  need(visit, "staff");
  return member === null ? null : (await fetchOwn(visit, "members", member, "member")).account;
}

export interface NewCharacter {
  name: string;
  sheet: Fields;
  aliases?: string[] | undefined;
  /** A member's id, or null for nobody; the caller when absent. */
  player?: string | null | undefined;
  since?: number | undefined;
}

export async function addCharacter(
  visit: Visit,
  { name, aliases = [], player, since, ...given }: NewCharacter,
): Promise<ShownCharacter> {
  const { db, community, account, now } = visit;
  const sheet = parseSheet(visit, name, given.sheet);
  const byStaff = hasRole(visit, "staff");
  // Staff also enter old hands, whose sheets have long outgrown a new character's.
  if (!byStaff) await checkNewcomer(visit, { ...sheet, name }, since);
  const owner = player === undefined ? account.id : await ownerOf(visit, player);
  const standing = byStaff ? "active" : "pending";
  const row: CharacterRow = {
    id: newId(),
    community: community.id,
    name,
    aliases,
    owner,
    sheets: [{ since: since ?? now, sheet }],
    standing,
  };
  (await Cast.of(visit)).add(row);
  await db.insert("characters", row);
  if (byStaff) await logDeed(visit, "add-character", row.id, "", { name, sheet });
  else await addTask(visit, "character", row.id, `${name} is a new character, and waits for approval.`);
  return showCharacter(visit, row.id);
}

export interface CharacterChange {
  aliases?: string[] | undefined;
  player?: string | null | undefined;
  standing?: "active" | "retired" | undefined;
  /** The whole sheet, as it holds from `since`. */
  sheet?: Fields | undefined;
  since?: number | undefined;
  reason: string;
}

/** Someone who runs a community alone has nobody else to keep their own character's sheet. */
async function hasOtherStaff({ db, community, member }: Visit): Promise<boolean> {
  const others = await db.list("members", {
    community: community.id,
    banned: false,
    id: { is: "!=", than: member.id },
  });
  return others.some((other) => hasRole({ member: other }, "staff"));
}

/** A name never changes, since the books and the records know it: a new one is an alias. */
export async function changeCharacter(
  visit: Visit,
  id: string,
  { reason, since = visit.now, ...change }: CharacterChange,
): Promise<ShownCharacter> {
  need(visit, "staff");
  const old = await fetchOwn(visit, "characters", id, "character");
  const { aliases = old.aliases, standing = old.standing, player, sheet } = change;
  // Handing one's character over for a while would be a way to rule on it.
  if ((sheet !== undefined || player !== undefined) && (await hasOtherStaff(visit))) checkNotOwn(visit, [old]);
  const dated = sheet === undefined ? [] : [{ since, sheet: parseSheet(visit, old.name, sheet) }];
  const kept = old.sheets.filter((each) => each.since !== dated[0]?.since);
  const sheets = [...kept, ...dated].sort((a, b) => a.since - b.since);
  const row = {
    ...old,
    aliases,
    standing,
    sheets,
    owner: player === undefined ? old.owner : await ownerOf(visit, player),
  };
  (await Cast.of(visit)).check(row);
  await visit.db.update("characters", { id }, row);
  if (standing !== "pending") await closeTasks(visit, "character", id);
  await logDeed(visit, "change-character", id, reason, { ...change, since: sheet && isoTime(since) });
  const shown = await showCharacter(visit, id);
  // A character that is turned down never played, so its name is free for another try.
  if (old.standing === "pending" && standing === "retired") await visit.db.remove("characters", { id });
  return shown;
}

/** The sheet that a character would fight with, by these books. */
export function entitlement(hall: Hall<Reads>, row: CharacterRow, books: Ledger): Character<object> {
  const sheet = sheetAt(hall, row, books.now);
  return (
    (row.standing === "pending" ? undefined : hall.rulebook.upkeep?.entitle?.(sheet, books, quietMargin(hall))) ?? sheet
  );
}

export interface ShownCharacter extends Pick<CharacterRow, "id" | "name" | "aliases" | "standing"> {
  player: string | null;
  /** The caller may play it. */
  mine: boolean;
  /** As it is today. */
  sheet: Fields;
  sheets: { since: string; sheet: Fields }[];
  counts: Record<string, number>;
  marks: Fields;
}

async function shower(
  visit: Visit<Reads>,
  rows: readonly CharacterRow[],
): Promise<(row: CharacterRow) => ShownCharacter> {
  const books = await openBooks(visit);
  const nameOf = await usernames(
    visit.db,
    rows.map(({ owner }) => owner),
  );
  return (row) => {
    const { id, name, aliases, standing, owner } = row;
    const { name: _, ...sheet } = entitlement(visit, row, books);
    const { counts, marks } = books.pageOf({ character: name });
    const sheets = row.sheets.map((dated) => ({ ...dated, since: isoTime(dated.since) }));
    return {
      id,
      name,
      aliases,
      standing,
      player: nameOf(owner),
      mine: plays(visit, row),
      sheet,
      sheets,
      counts,
      marks,
    };
  };
}

export async function showCharacter(visit: Visit<Reads>, id: string): Promise<ShownCharacter> {
  const row = await fetchOwn(visit, "characters", id, "character");
  return (await shower(visit, [row]))(row);
}

export async function listCharacters(visit: Visit<Reads>, paging: Paging): Promise<Paged<ShownCharacter>> {
  const page = await pageOwn(visit, "characters", paging);
  return mapPage(page, await shower(visit, page.items));
}
