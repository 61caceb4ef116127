import { isoTime } from "../../basics/calendar.ts";
import { refuse } from "../../basics/refusal.ts";
import type { Effect, Subject } from "../../referee/books.ts";
import type { LedgerPage } from "../../referee/ledger.ts";
import { subjectKey } from "../../referee/ledger.ts";
import type { Posting } from "../rows.ts";
import type { Reads } from "../storage.ts";
import { fetchOwn, logDeed, mapPage, need, type Paged, type Paging, pageOwn, type Visit } from "../visit.ts";
import { auditBooks, openBooks, post, repost } from "./books.ts";
import { Cast, checkNotOwn } from "./characters.ts";

/** Staff change the books by hand. Like every change, it is a posting beside the others. */
export async function adjust(visit: Visit, given: readonly Effect[], reason: string): Promise<LedgerPage[]> {
  need(visit, "staff");
  const cast = await Cast.of(visit);
  const effects = given.map((effect) => ({ ...effect, on: spelt(cast, effect.on) }));
  checkImpartial(visit, cast, effects);
  const books = await openBooks(visit);
  await post(visit, books, effects, await logDeed(visit, "adjust", visit.community.id, reason, { effects }));
  return [...new Map(effects.map(({ on }) => [subjectKey(on), books.pageOf(on)])).values()];
}

/** The books know a character by one spelling of one name. A retired one's can still be put right. */
function spelt(cast: Cast, { character, other, ...on }: Subject): Subject {
  const nameOf = (typed: string): string => {
    const known = cast.find(typed);
    return (known?.standing === "retired" ? known : cast.active(typed)).name;
  };
  return {
    ...on,
    ...(character !== undefined && { character: nameOf(character) }),
    ...(other !== undefined && { other: cast.find(other)?.name ?? other }),
  };
}

function checkImpartial(visit: Visit, cast: Cast, effects: readonly Effect[]): void {
  checkNotOwn(
    visit,
    effects.flatMap(({ on }) => [cast.find(on.character ?? ""), cast.find(on.other ?? "")]),
  );
}

/** Undoes a procedure, an adjustment or an opening balance. A fight's own are undone by ruling on the fight. */
export async function reverse(visit: Visit, id: string, reason: string): Promise<void> {
  need(visit, "staff");
  const posting = await fetchOwn(visit, "postings", id, "posting");
  if (posting.reversed) refuse("already-decided", "This posting has been reversed.");
  if (await visit.db.find("fights", { id: posting.source })) {
    refuse("fight-posting", "This posting is a fight's: overrule the fight, or retract its last step.");
  }
  checkImpartial(visit, await Cast.of(visit), posting.effects);
  await repost(visit, posting);
  await logDeed(visit, "reverse", id, reason);
}

export async function listPages(visit: Visit<Reads>, paging: Paging): Promise<Paged<LedgerPage>> {
  const books = await openBooks(visit);
  return mapPage(await pageOwn(visit, "pages", paging), ({ subject }) => books.pageOf(subject));
}

export async function listPostings(
  visit: Visit<Reads>,
  paging: Paging,
): Promise<Paged<Omit<Posting, "community" | "at"> & { at: string }>> {
  return mapPage(await pageOwn(visit, "postings", paging), ({ community: _, at, ...posting }) => ({
    ...posting,
    at: isoTime(at),
  }));
}

export async function checkBooks(visit: Visit): Promise<{ agree: boolean; differing: Subject[] }> {
  need(visit, "staff");
  const differing = await auditBooks(visit);
  return { agree: differing.length === 0, differing };
}
