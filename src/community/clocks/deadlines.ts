import { MINUTE, makeTime } from "../../basics/calendar.ts";
import { listOf } from "../../basics/wording.ts";
import { castOf } from "../fights/actors.ts";
import { isLate } from "../fights/clock.ts";
import { addOwnNotice, makeMove } from "../fights/moves.ts";
import { type Ring, saveFight } from "../fights/ring.ts";
import { addTask } from "../keeping/queue.ts";
import { forumAt, LOOK_AGAIN } from "../outside/bookmarks.ts";
import { announce } from "../outside/news.ts";
import { linkTo } from "../service.ts";
import { writeTo } from "./letters.ts";

/** Takes the action that the rules keep for a deadline that has passed. */
export async function callDefault(ring: Ring): Promise<void> {
  const { rulebook, row, hall } = ring;
  const due = rulebook.due(row.state);
  if (due === undefined) return saveFight(ring, { wakeAt: null });
  const { deadline = due.at } = row.clock;
  // The rules will name their own deadline, which knows nothing of the time that was added.
  if (deadline - due.at >= MINUTE)
    await addOwnNotice(
      ring,
      `With the time that was added, the deadline was ${makeTime(deadline, hall?.community.timezone)}.`,
    );
  await makeMove(ring, due.action, { inTime: false, byClock: true });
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
    const text = `${row.summary.title} waits for ${listOf(awaited)} until ${by}.`;
    await announce(hall, row.scene, { kind: "notice", text, fight: row.id }, awaited);
    return;
  }
  const forum = hall === undefined ? "read" : await forumAt(hall, row.scene, deadline);
  if (forum === "soon") {
    await saveFight(ring, { wakeAt: now + LOOK_AGAIN });
  } else if (hall !== undefined && (hall.community.defaultsWaitForStaff || forum === "unread")) {
    await saveFight(ring, { clock: { ...row.clock, overdue: true }, wakeAt: null });
    const missed = `${listOf(awaited)} did not act by ${makeTime(deadline, hall.community.timezone)}.`;
    await addTask(hall, "default", row.id, forum === "unread" ? `${missed} But the forum cannot be read.` : missed);
    const text = `${missed} Staff will confirm the default, or give more time.`;
    await announce(hall, row.scene, { kind: "notice", text, fight: row.id });
  } else {
    await callDefault(ring);
  }
}
