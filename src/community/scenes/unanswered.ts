import { makeTime } from "../../basics/calendar.ts";
import { Refusal, refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import type { StaffAction } from "../../referee/staff.ts";
import type { Binding } from "../../referee/upkeep.ts";
import { writeTo } from "../clocks/letters.ts";
import { admit, beginFight } from "../fights/admission.ts";
import { makeMove } from "../fights/moves.ts";
import { ringOf } from "../fights/ring.ts";
import { Cast, checkNotOwn } from "../keeping/characters.ts";
import { addTask } from "../keeping/queue.ts";
import { forumAt, LOOK_AGAIN } from "../outside/bookmarks.ts";
import { announce } from "../outside/news.ts";
import type { Challenge, CharacterRow } from "../rows.ts";
import { type Hall, logDeed, need, signedAs, type Visit } from "../visit.ts";
import { closeChallenge, fetchOpen, type ShownChallenge } from "./challenges.ts";
import { bindingOf, partiesTo } from "./proposals.ts";

function silentIn(hall: Hall, challenge: Challenge, cast: Cast): CharacterRow[] {
  return partiesTo(hall, challenge, cast).filter(({ name }) => !challenge.agreed.includes(name));
}

/** A challenge's clock has rung: for a reminder, or because its time is up. */
export async function wakeChallenge(hall: Hall, challenge: Challenge): Promise<void> {
  const { db, now, community } = hall;
  const { id, answerBy, fighters } = challenge;
  const [by, cast] = [makeTime(answerBy, community.timezone), await Cast.of(hall)];
  if (now <= answerBy) {
    await db.update("challenges", { id }, { wakeAt: answerBy + 1 });
    for (const { name, owner } of silentIn(hall, challenge, cast)) {
      const text = `${fighters[0]?.name}'s challenge waits for ${name} until ${by}.`;
      await writeTo(hall, owner, `${name} has a challenge to answer`, text);
    }
    const awaited = silentIn(hall, challenge, cast).map(({ name }) => name);
    const text = `${fighters[0]?.name}'s challenge waits for ${listOf(awaited)} until ${by}.`;
    await announce(hall, challenge.scene, { kind: "notice", text, challenge: id }, awaited);
    return;
  }
  const forum = await forumAt(hall, challenge.scene, answerBy);
  if (forum === "soon") {
    await db.update("challenges", { id }, { wakeAt: now + LOOK_AGAIN });
    return;
  }
  const owed = await answerOwed(hall, challenge, cast);
  if (owed === undefined) {
    await closeChallenge(hall, challenge, { status: "lapsed" });
    return;
  }
  const obstacle = await obstacleTo(hall, challenge);
  if (owed.hours !== undefined && obstacle === undefined && forum === "read" && !community.defaultsWaitForStaff) {
    await loseByDefault(hall, challenge, owed, "The clock");
    return;
  }
  await db.update("challenges", { id }, { wakeAt: null });
  const but = obstacle === undefined ? "" : ` But the fight could not start now: ${obstacle}`;
  await addTask(hall, "default", id, `${owed.bound} did not answer a challenge by ${by}. ${owed.rule}${but}`);
}

/** Silence costs something only when the one who had to answer is all that the fight waits for. */
async function answerOwed(hall: Hall, challenge: Challenge, cast: Cast): Promise<Binding | undefined> {
  const binding = challenge.binding === null ? undefined : await bindingOf(hall, challenge, cast);
  const [silent, other] = silentIn(hall, challenge, cast);
  return other === undefined && silent?.name === binding?.bound ? binding : undefined;
}

/** Getting into another fight must not be a way to let a challenge lapse, so staff hear of what stands in the way. */
async function obstacleTo(hall: Hall, challenge: Challenge): Promise<string | undefined> {
  try {
    await admit(hall, challenge);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** The fight begins, and the one who never answered is ruled out of it, so that the books get all that a loss brings. */
async function loseByDefault(hall: Hall, challenge: Challenge, owed: Binding, by: string): Promise<ShownChallenge> {
  const ring = ringOf(hall.service, hall.db, await beginFight(hall, challenge), hall);
  const reason = `No answer to the challenge. ${owed.rule}`;
  const ruling: StaffAction = { by, do: "rule", ruling: "disqualify", fighter: owed.bound, reason };
  await makeMove(ring, ruling, { inTime: true });
  return closeChallenge(hall, challenge, { status: "defaulted", fight: ring.row.id });
}

/** Staff confirm the default of a challenge that had to be answered, or call any challenge off. */
export async function ruleOnChallenge(
  visit: Visit,
  id: string,
  ruling: "default" | "call-off",
  reason: string,
): Promise<ShownChallenge> {
  need(visit, "referee");
  const [challenge, cast] = [await fetchOpen(visit, id), await Cast.of(visit)];
  checkNotOwn(visit, partiesTo(visit, { ...challenge, official: null }, cast));
  await logDeed(visit, `challenge-${ruling}`, id, reason);
  if (ruling === "call-off") return closeChallenge(visit, challenge, { status: "lapsed" });
  const owed = visit.now > challenge.answerBy ? await answerOwed(visit, challenge, cast) : undefined;
  if (owed === undefined) refuse("not-overdue", "Nobody has missed an answer that they owed.");
  return loseByDefault(
    visit,
    challenge,
    owed,
    signedAs("Staff", (name) => cast.find(name) !== undefined),
  );
}
