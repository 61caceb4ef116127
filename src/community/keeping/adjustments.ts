import { isoTime } from "../../basics/calendar.ts";
import { refuse } from "../../basics/refusal.ts";
import type { Effect, Subject } from "../../referee/books.ts";
import type { LedgerPage } from "../../referee/ledger.ts";
import { subjectKey } from "../../referee/ledger.ts";
import type { Posting } from "../rows.ts";
import { workingsBehind } from "../scenes/workings.ts";
import type { Reads } from "../storage.ts";
import { fetchOwn, logDeed, mapPage, need, type Paged, type Paging, pageThose, type Visit } from "../visit.ts";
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

/** Narrows the books to one character's part, one scene's, or what is neither's: groups, territories and the whole community. */
interface Part extends Paging {
  character?: string | undefined;
  scene?: string | undefined;
  shared?: boolean | undefined;
}

async function within(visit: Visit<Reads>, { character, scene, shared }: Part): Promise<(on: Subject) => boolean> {
  const name = character && (await fetchOwn(visit, "characters", character, "character")).name;
  return (on) =>
    (name === undefined || on.character === name || on.other === name) &&
    (scene === undefined || on.scene === scene) &&
    (!shared || (on.character ?? on.scene) === undefined);
}

export async function listPages(visit: Visit<Reads>, part: Part): Promise<Paged<LedgerPage>> {
  const [books, wanted] = [await openBooks(visit), await within(visit, part)];
  const page = await pageThose(visit, "pages", part, ({ subject }) => wanted(subject));
  return mapPage(page, ({ subject }) => books.pageOf(subject));
}

export async function listPostings(
  visit: Visit<Reads>,
  part: Part & { fight?: string | undefined },
): Promise<Paged<Omit<Posting, "community" | "at"> & { at: string; working: string | undefined }>> {
  const [wanted, whole] = [await within(visit, part), !(part.character ?? part.scene ?? part.shared)];
  const page = await pageThose(
    visit,
    "postings",
    part,
    ({ source, effects }) => whole || source === part.scene || effects.some(({ on }) => wanted(on)),
    { source: part.fight },
  );
  const workings = await workingsBehind(visit, page.items);
  return mapPage(page, ({ community: _, at, ...posting }) => ({
    ...posting,
    at: isoTime(at),
    working: workings.get(posting.id),
  }));
}

export async function checkBooks(visit: Visit): Promise<{ agree: boolean; differing: Subject[] }> {
  need(visit, "staff");
  const differing = await auditBooks(visit);
  return { agree: differing.length === 0, differing };
}
