import { attempt, Refusal } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import { canonical } from "../../record/canonical.ts";
import type { Effect } from "../../referee/books.ts";
import type { Fight } from "../../referee/fight.ts";
import { type Ledger, subjectKey } from "../../referee/ledger.ts";
import { openBooks, post, quietMargin, rebuildBooks, repost } from "../keeping/books.ts";
import { addTask } from "../keeping/queue.ts";
import type { Posting } from "../rows.ts";
import { workingsBehind } from "../scenes/workings.ts";
import { recordBout } from "../tournaments/results.ts";
import type { Hall } from "../visit.ts";
import { flagOnePlayer } from "./one-player.ts";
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
    const effects = await effectsOf(ring, hall, fight, books);
    await post(hall, books, effects, id, revision);
    await flagOnePlayer(ring, hall, effects);
  } else if (fight.ending === undefined) {
    await repost(hall, old);
    await flagLater(ring, hall, old, []);
  } else {
    const books = await rebuildBooks(hall, { scene, at: old.at }, ({ position }) => position < old.position);
    const effects = await effectsOf(ring, hall, fight, books);
    if (canonical(effects) === canonical(old.effects)) return;
    await repost(hall, old, { effects, revision });
    await flagLater(ring, hall, old, effects);
  }
  await saveFight(ring, { revision });
}

/** When the step by which a character joined is taken back, so is all that the books made of it. */
export async function undoJoining(ring: Ring, hall: Hall): Promise<void> {
  const { id, cast, summary } = ring.row;
  const gone = cast.find(({ name }) => !summary.fighters.some((fighter) => fighter.name === name));
  if (gone === undefined) return;
  await saveFight(ring, { cast: cast.filter((each) => each !== gone) });
  const admissions = await hall.db.list("postings", { source: id, reversed: false, revision: 0 }, { by: ["position"] });
  const own = admissions.findLast(({ effects }) => effects.every(({ on }) => on.character === gone.name));
  if (own !== undefined) await repost(hall, own);
}

/** The dice have been rolled, so books that cannot take the result must not undo it: staff are told instead. */
async function effectsOf(
  { row }: Ring,
  hall: Hall,
  { rulebook, state, ending }: Fight,
  books: Ledger,
): Promise<Effect[]> {
  // The community may have taken up another rulebook since the fight began.
  const options = rulebook.source === hall.rulebook.source ? hall.options : { ...row.setup.options };
  const margin = quietMargin({ ...hall, options });
  const effects = ending === undefined ? [] : attempt(() => rulebook.settle(state, ending, books, margin));
  if (!(effects instanceof Refusal)) return sparingLater(effects, books);
  await addTask(hall, "leaned-on", row.id, `This fight's result could not be entered in the books: ${effects.message}`);
  return [];
}

/** An old fight that is entered late neither ends nor shortens what has been marked since its day. */
export function sparingLater(effects: readonly Effect[], books: Ledger): Effect[] {
  return effects.filter((effect) => {
    if ("count" in effect) return true;
    const mark = books.mark(effect.on, "mark" in effect ? effect.mark : effect.clear);
    if (mark === undefined || mark.since <= books.now) return true;
    return "mark" in effect && (effect.until ?? Infinity) > (mark.until ?? Infinity);
  });
}

/** What came later and may have leaned on the old result is flagged for staff, never rewritten. */
async function flagLater({ row }: Ring, hall: Hall, old: Posting, effects: readonly Effect[]): Promise<void> {
  const { db, community } = hall;
  const names = row.cast.map(({ name }) => name);
  const changed = new Set([...old.effects, ...effects].map(({ on }) => subjectKey(on)));
  const since = { community: community.id, startedAt: { is: ">=", than: old.at } } as const;
  const fights = await db.list("fights", since, { only: ["id", "cast", "startedAt"] });
  const later = new Set<string>();
  const others: Posting[] = [];
  for (const { id, cast, startedAt } of fights) {
    if ((startedAt > old.at || id > row.id) && cast.some(({ name }) => names.includes(name))) later.add(id);
  }
  const after = { community: community.id, reversed: false, position: { is: ">", than: old.position } } as const;
  for (const posting of await db.list("postings", after)) {
    if (!posting.effects.some(({ on }) => changed.has(subjectKey(on)) || names.includes(on.character ?? ""))) continue;
    if (posting.revision > 0) later.add(posting.source);
    else if (!fights.some(({ id }) => id === posting.source)) others.push(posting);
  }
  later.delete(row.id);
  const came = `came after a fight of ${listOf(names)}, whose result has changed`;
  const flag = async (about: string, text: string): Promise<void> => {
    if (!(await db.find("tasks", { kind: "leaned-on", about, open: true })))
      await addTask(hall, "leaned-on", about, text);
  };
  for (const id of later) await flag(id, `This fight ${came}.`);
  const workings = await workingsBehind(hall, others);
  for (const { id } of others) await flag(id, `This ${came}: ${workings.get(id) ?? "staff adjusted the books."}`);
}
