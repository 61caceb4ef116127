import { refuse } from "../../basics/refusal.ts";
import { checkNotOwn, plays } from "../keeping/characters.ts";
import { addTask, checkClosable } from "../keeping/queue.ts";
import type { FightRow } from "../rows.ts";
import { holdBout, releaseBout } from "../tournaments/results.ts";
import { fetchOwn, type Hall, logDeed, need, type Visit } from "../visit.ts";
import { castOf } from "./actors.ts";
import type { Ringside } from "./ring.ts";

const openDisputes = ({ id }: FightRow) => ({ kind: "dispute", about: id, open: true }) as const;

export async function dispute(side: Ringside, text: string): Promise<{ id: string }> {
  const { visit, row, db } = side;
  if (visit === undefined) refuse("forbidden", "A quick fight has no staff: take it up with its referee.");
  if (!(await castOf(side)).some((character) => plays(visit, character)))
    refuse("forbidden", "Only a fighter's player may dispute a fight.");
  if (await db.find("tasks", { ...openDisputes(row), account: visit.account.id })) {
    refuse("already-disputed", "Your dispute of this fight is still with staff.");
  }
  await holdBout(visit, row);
  return { id: await addTask(visit, "dispute", row.id, text, visit.account.id) };
}

const IN_THE_FIGHT = "A fighter disputes a judgement: the fight's record has their words.";

/** Where the rules have a step for disputing, such a dispute waits in the queue too, until the referee settles it. */
export async function followDispute(hall: Hall, before: FightRow, after: FightRow): Promise<void> {
  const [was = false, is = false] = [before, after].map(({ state }) => hall.rulebook.upkeep?.disputed?.(state));
  if (is && !was) {
    await holdBout(hall, after);
    await addTask(hall, "dispute", after.id, IN_THE_FIGHT);
  } else if (was && !is) {
    await hall.db.update("tasks", { ...openDisputes(after), text: IN_THE_FIGHT, account: null }, { open: false });
    await releaseIfAnswered(hall, after);
  }
}

async function releaseIfAnswered(hall: Hall, row: FightRow): Promise<void> {
  if (!(await hall.db.find("tasks", openDisputes(row)))) await releaseBout(hall, row);
}

/** Staff answer a dispute, or clear a flag. The result stands: any change to it is a ruling of its own. */
export async function closeTask(visit: Visit, id: string, reason: string): Promise<void> {
  need(visit, "referee");
  const { db } = visit;
  const task = await fetchOwn(visit, "tasks", id, "task");
  checkClosable(task);
  const row = await db.find("fights", { id: task.about });
  if (row !== undefined) checkNotOwn(visit, await castOf({ db, row }));
  await db.update("tasks", { id }, { open: false });
  if (row !== undefined && task.kind === "dispute") await releaseIfAnswered(visit, row);
  await logDeed(visit, `close-${task.kind}`, task.about, reason);
}
