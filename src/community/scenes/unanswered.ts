import { makeTime } from "../../basics/calendar.ts";
import { Refusal, refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import type { StaffAction } from "../../referee/staff.ts";
import { writeTo } from "../clocks/letters.ts";
import { admit, beginFight } from "../fights/admission.ts";
import { makeMove } from "../fights/moves.ts";
import { ringOf } from "../fights/ring.ts";
import { quietMargin } from "../keeping/books.ts";
import { Cast, checkNotOwn } from "../keeping/characters.ts";
import { addTask } from "../keeping/queue.ts";
import type { Challenge } from "../rows.ts";
import { type Hall, logDeed, need, type Visit } from "../visit.ts";
import { closeChallenge, fetchOpen, partiesTo, type ShownChallenge } from "./challenges.ts";

const silentIn = ({ fighters, agreed }: Challenge): string[] =>
  fighters.map(({ name }) => name).filter((name) => !agreed.includes(name));

/** A challenge's clock has rung: for a reminder, or because its time is up. */
export async function wakeChallenge(hall: Hall, challenge: Challenge): Promise<void> {
  const { db, now, community } = hall;
  const { id, answerBy, agreed } = challenge;
  const by = makeTime(answerBy, community.timezone);
  if (now <= answerBy) {
    await db.update("challenges", { id }, { wakeAt: answerBy + 1 });
    for (const { name, owner } of partiesTo(challenge, await Cast.of(hall)).filter(
      (party) => !agreed.includes(party.name),
    )) {
      await writeTo(
        hall,
        owner,
        `${name} has a challenge to answer`,
        `${challenge.fighters[0]?.name}'s challenge waits for ${name} until ${by}.`,
      );
    }
    return;
  }
  const hours = await hoursToAnswer(hall, challenge);
  if (hours === undefined) {
    await closeChallenge(hall, challenge, { status: "lapsed" });
  } else if (hours === "staff" || community.defaultsWaitForStaff) {
    await db.update("challenges", { id }, { wakeAt: null });
    await addTask(
      hall,
      "default",
      id,
      `${listOf(silentIn(challenge))} did not answer a challenge by ${by}. ${challenge.binding}`,
    );
  } else {
    await loseByDefault(hall, challenge, "The clock");
  }
}

/** Nothing when silence costs nobody anything, as when a fighter can no longer fight. Staff decide where the rules set no time. */
async function hoursToAnswer(hall: Hall, challenge: Challenge): Promise<number | "staff" | undefined> {
  if (challenge.binding === null || silentIn(challenge).length === 0) return undefined;
  try {
    const { challenge: setup, books } = await admit(hall, challenge);
    const binding = hall.rulebook.upkeep?.binding?.(setup, books, quietMargin(hall));
    return binding && (binding.hours ?? "staff");
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The fight begins, and those who never answered are ruled out of it, so that the books get all that a loss brings. */
async function loseByDefault(hall: Hall, challenge: Challenge, by: string): Promise<ShownChallenge> {
  const ring = ringOf(hall.service, hall.db, await beginFight(hall, challenge), hall);
  for (const fighter of silentIn(challenge)) {
    const ruling: StaffAction = {
      by,
      do: "rule",
      ruling: "disqualify",
      fighter,
      reason: `No answer to the challenge. ${challenge.binding}`,
    };
    if (ring.row.status === "unfinished") await makeMove(ring, ruling, { inTime: true });
  }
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
  checkNotOwn(
    visit,
    challenge.fighters.map(({ name }) => cast.find(name)),
  );
  await logDeed(visit, `challenge-${ruling}`, id, reason);
  if (ruling === "call-off") return closeChallenge(visit, challenge, { status: "lapsed" });
  if (challenge.binding === null || visit.now <= challenge.answerBy)
    refuse("not-overdue", "Nobody has missed an answer that they owed.");
  return loseByDefault(visit, challenge, `${visit.account.username} (staff)`);
}
