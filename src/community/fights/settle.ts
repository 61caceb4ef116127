import { attempt, Refusal } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import { canonical } from "../../record/canonical.ts";
import type { Effect } from "../../referee/books.ts";
import type { Fight } from "../../referee/fight.ts";
import type { Ledger } from "../../referee/ledger.ts";
import { openBooks, post, quietMargin, rebuildBooks, repost } from "../keeping/books.ts";
import { addTask } from "../keeping/queue.ts";
import type { Posting } from "../rows.ts";
import { recordBout } from "../tournaments/results.ts";
import type { Hall } from "../visit.ts";
import { type Ring, saveFight } from "./ring.ts";

/**
 * Brings the books into line with a fight's ending. A new ending reverses exactly the old one's effects,
 * and its own take their place and their date, so that a wound still runs from the day of the fight.
 */
export async function settleUp(ring: Ring, hall: Hall, fight: Fight, endedAt = hall.now): Promise<void> {
  const { id, scene } = ring.row;
  const revision = ring.row.revision + 1;
  const old = await hall.db.find("postings", { source: id, reversed: false, revision: { is: ">", than: 0 } });
  await recordBout(hall, ring.row);
  if (old === undefined) {
    const books = await openBooks(hall, { scene, at: endedAt });
    await post(hall, books, await effectsOf(ring, hall, fight, books), id, revision);
  } else if (fight.ending === undefined) {
    await repost(hall, old);
  } else {
    const books = await rebuildBooks(hall, { scene, at: old.at }, ({ position }) => position < old.position);
    const effects = await effectsOf(ring, hall, fight, books);
    if (canonical(effects) === canonical(old.effects)) return;
    await repost(hall, old, { effects, revision });
  }
  if (old !== undefined) await flagLater(ring, hall, old);
  await saveFight(ring, { revision });
}

/** The dice have been rolled, so books that cannot take the result must not undo it: staff are told instead. */
async function effectsOf(
  { row }: Ring,
  hall: Hall,
  { rulebook, state, ending }: Fight,
  books: Ledger,
): Promise<Effect[]> {
  const effects = ending === undefined ? [] : attempt(() => rulebook.settle(state, ending, books, quietMargin(hall)));
  if (!(effects instanceof Refusal)) return effects;
  await addTask(hall, "leaned-on", row.id, `This fight's result could not be entered in the books: ${effects.message}`);
  return [];
}

/** What came later and may have leaned on the old result is flagged for staff, never rewritten. */
async function flagLater({ row }: Ring, hall: Hall, old: Posting): Promise<void> {
  const { db, community } = hall;
  const names = new Set(row.cast.map(({ name }) => name));
  const fights = await db.list("fights", {
    community: community.id,
    startedAt: { is: ">=", than: old.at },
    id: { is: ">", than: row.id },
  });
  const postings = await db.list("postings", {
    community: community.id,
    reversed: false,
    position: { is: ">", than: old.position },
  });
  const later = [
    ...fights.map(({ id, cast }) => ({ about: id, what: "fight", who: cast.map(({ name }) => name) })),
    ...postings
      .filter(({ source }) => source !== row.id && !fights.some(({ id }) => id === source))
      .map(({ id, effects }) => ({ about: id, what: "posting", who: effects.flatMap(({ on }) => on.character ?? []) })),
  ];
  for (const { about, what, who } of later) {
    const shared = [...new Set(who)].filter((name) => names.has(name));
    if (shared.length === 0 || (await db.find("tasks", { kind: "leaned-on", about, open: true }))) continue;
    await addTask(
      hall,
      "leaned-on",
      about,
      `This ${what} came after fight ${row.id} of ${listOf(shared)}, whose result has changed.`,
    );
  }
}
