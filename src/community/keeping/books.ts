import { canonical } from "../../record/canonical.ts";
import type { Character, Effect, Subject } from "../../referee/books.ts";
import { blankPapers, type Margin, marginOf } from "../../referee/desk.ts";
import { Ledger, subjectKey } from "../../referee/ledger.ts";
import type { Fields } from "../../referee/schema.ts";
import type { CharacterRow, PageRow, Posting } from "../rows.ts";
import { hashOf, newId } from "../secrets.ts";
import type { Reads } from "../storage.ts";
import type { Hall } from "../visit.ts";
import { queueWhatIsOwed } from "./owed.ts";

export interface Setting {
  scene?: string | null | undefined;
  /** The present, when absent. */
  at?: number | undefined;
}

/** For rules whose remarks nobody will read. */
export function quietMargin({ options }: Hall<Reads>): Margin {
  return marginOf(blankPapers(), options);
}

/** The sheet that held at a time, aged to that time. Before its first sheet, a character is taken to have had that one. */
export function sheetAt(
  { rulebook, options, community }: Hall<Reads>,
  { name, sheets }: CharacterRow,
  at: number,
): Character<Fields> {
  const { since, sheet } = sheets.findLast((each) => each.since <= at) ?? (sheets[0] as CharacterRow["sheets"][number]);
  const character = { ...sheet, name };
  return (rulebook.upkeep?.age?.(character, { from: since, to: at, timezone: community.timezone }, options) ??
    character) as Character<Fields>;
}

async function blankBooks(hall: Hall<Reads>, { scene, at = hall.now }: Setting): Promise<Ledger> {
  const { id, timezone } = hall.community;
  const rows = await hall.db.list("characters", { community: id, standing: { is: "!=", than: "pending" } });
  const books = new Ledger(
    rows.map((row) => sheetAt(hall, row, at)),
    { now: at, scene: scene ?? "", timezone },
  );
  for (const { name, aliases } of rows) for (const alias of aliases) books.addAlias(alias, name);
  return books;
}

/** The books as they stand. */
export async function openBooks(hall: Hall<Reads>, setting: Setting = {}): Promise<Ledger> {
  const books = await blankBooks(hall, setting);
  for (const page of await hall.db.list("pages", { community: hall.community.id })) books.reopen(page);
  return books;
}

/** The books made again from the postings that stand, or from some of them. */
export async function rebuildBooks(
  hall: Hall<Reads>,
  setting: Setting = {},
  counts: (posting: Posting) => boolean = () => true,
): Promise<Ledger> {
  const books = await blankBooks(hall, setting);
  const { now } = books;
  const postings = await hall.db.list(
    "postings",
    { community: hall.community.id, reversed: false },
    { by: ["position"] },
  );
  for (const { at, effects } of postings.filter(counts)) {
    books.now = at;
    books.enter(effects);
  }
  books.now = now;
  return books;
}

function pageRow({ community }: Hall<Reads>, books: Ledger, on: Subject): PageRow {
  return { id: hashOf(community.id + subjectKey(on)), community: community.id, ...books.accountOf(on) };
}

async function savePages(hall: Hall, books: Ledger, effects: readonly Effect[]): Promise<void> {
  const subjects = new Map(effects.map(({ on }) => [subjectKey(on), on]));
  for (const on of subjects.values()) {
    const page = pageRow(hall, books, on);
    await hall.db.remove("pages", { id: page.id });
    if (page.counts.length + page.marks.length > 0) await hall.db.insert("pages", page);
  }
  await queueWhatIsOwed(hall, books);
}

/** Enters effects after all the others. `books` must be the books as they stand, and stay so. */
export async function post(hall: Hall, books: Ledger, effects: Effect[], source: string, revision = 0): Promise<void> {
  if (effects.length === 0 && revision === 0) return;
  const community = hall.community.id;
  const [last] = await hall.db.list("postings", { community }, { by: ["position"], descending: true, limit: 1 });
  const position = (last?.position ?? 0) + 1;
  await hall.db.insert("postings", {
    id: newId(),
    community,
    position,
    source,
    revision,
    at: books.now,
    effects,
    reversed: false,
  });
  books.enter(effects);
  await savePages(hall, books, effects);
}

/** Reverses exactly one posting, and puts other effects in its place if there are any. */
export async function repost(
  hall: Hall,
  old: Posting,
  replacement?: Pick<Posting, "effects" | "revision">,
): Promise<void> {
  await hall.db.update("postings", { id: old.id }, { reversed: true });
  if (replacement !== undefined) await hall.db.insert("postings", { ...old, ...replacement, id: newId() });
  await savePages(hall, await rebuildBooks(hall), [...old.effects, ...(replacement?.effects ?? [])]);
}

/** The subjects whose kept pages differ from a rebuild. There should be none. */
export async function auditBooks(hall: Hall<Reads>): Promise<Subject[]> {
  const [kept, rebuilt] = [await openBooks(hall), await rebuildBooks(hall)];
  const subjects = [...kept.pages(), ...rebuilt.pages()].map(({ counts: _, marks: __, ...on }) => on);
  const figures = (books: Ledger, on: Subject): string => {
    const { counts, marks } = books.accountOf(on);
    return canonical([Object.fromEntries(counts), Object.fromEntries(marks)]);
  };
  const wrong = subjects.filter((on) => figures(kept, on) !== figures(rebuilt, on));
  return [...new Map(wrong.map((on) => [subjectKey(on), on])).values()];
}
