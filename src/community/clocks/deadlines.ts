import { makeTime } from "../../basics/calendar.ts";
import { listOf } from "../../basics/wording.ts";
import { castOf } from "../fights/actors.ts";
import { isLate } from "../fights/clock.ts";
import { makeMove } from "../fights/moves.ts";
import { type Ring, saveFight } from "../fights/ring.ts";
import { addTask } from "../keeping/queue.ts";
import { linkTo } from "../service.ts";
import { writeTo } from "./letters.ts";

/** Takes the action that the rules keep for a deadline that has passed. */
export async function callDefault(ring: Ring): Promise<void> {
  const due = ring.rulebook.due(ring.row.state);
  if (due === undefined) await saveFight(ring, { wakeAt: null });
  else await makeMove(ring, due.action, { inTime: false });
}

/** A fight's clock has rung: for a reminder, or for the deadline itself. */
export async function wakeFight(ring: Ring): Promise<void> {
  const { row, now, hall, service } = ring;
  const { deadline = now } = row.clock;
  const awaited = row.summary.waitingFor;
  if (!isLate(row.clock, now)) {
    await saveFight(ring, { wakeAt: deadline + 1 });
    if (hall === undefined) return;
    const by = makeTime(deadline, hall.community.timezone);
    for (const { name, owner } of (await castOf(ring)).filter((character) => awaited.includes(character.name))) {
      const text = `${row.summary.title} waits for ${name} until ${by}.\n${linkTo(service, `/fights/${row.id}`)}`;
      await writeTo(hall, owner, `${name} must post by ${by}`, text);
    }
  } else if (hall?.community.defaultsWaitForStaff) {
    await saveFight(ring, { clock: { ...row.clock, overdue: true }, wakeAt: null });
    await addTask(
      hall,
      "default",
      row.id,
      `${listOf(awaited)} did not act by ${makeTime(deadline, hall.community.timezone)}.`,
    );
  } else {
    await callDefault(ring);
  }
}
