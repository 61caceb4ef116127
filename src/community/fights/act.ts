import { makeTime } from "../../basics/calendar.ts";
import { refuse } from "../../basics/refusal.ts";
import { countWords } from "../../basics/words.ts";
import { findStep, parseStep, stepsOf } from "../../referee/action.ts";
import type { Action } from "../../referee/rulebook.ts";
import type { Fields } from "../../referee/schema.ts";
import { wasDownAt } from "../clocks/outages.ts";
import type { CharacterRow, FightRow } from "../rows.ts";
import { logDeed, type Visit } from "../visit.ts";
import { actorOf, needSeat } from "./actors.ts";
import { admitLate } from "./admission.ts";
import { isLate } from "./clock.ts";
import { followDispute } from "./disputes.ts";
import { type Answer, type Circumstances, makeMove } from "./moves.ts";
import { checkOffered, offersTo } from "./offered.ts";
import { recall, repeatOf } from "./records.ts";
import { type Ringside, saveFight } from "./ring.ts";

/** A step without what the server supplies, and with what goes beside it. */
export interface Request extends Fields {
  do: string;
  text?: string | undefined;
  nonce?: string | undefined;
  /** The fight's `actions` as the sender last saw them. */
  version?: number | undefined;
  /** Which of the sender's characters acts. */
  as?: string | undefined;
}

const OURS = { by: "knows who you are", faces: "rolls the dice", at: "keeps the time", words: "counts the words" };

export function checkNothingOfOurs(request: Fields): void {
  const brought = Object.entries(OURS).find(([key]) => Object.hasOwn(request, key));
  if (brought !== undefined) refuse("not-yours-to-give", `Leave out "${brought[0]}": the server ${brought[1]}.`);
}

export async function act(side: Ringside, request: Request, idempotencyKey: string | undefined): Promise<Answer> {
  const { db, row, rulebook, visit } = side;
  const seat = visit === undefined ? [needSeat(side).fighter] : visit.account.id;
  const repeat = repeatOf(seat, idempotencyKey, request);
  const earlier = await recall(db, row.id, repeat);
  if (earlier !== undefined) return earlier as Answer;
  checkNothingOfOurs(request);
  const { text: written, nonce, version, as, ...given } = request;
  const steps = stepsOf(rulebook);
  const kind = findStep(steps, given.do);
  const actor = await actorOf(side, given.do, kind, as);
  checkOpen(row, given.do, version);
  if (!actor.official) await checkInTime(side);
  const parse = (step: Fields): Action =>
    parseStep(steps, { ...step, by: actor.name, words: countWords(written ?? "") }).action;
  const { step, text } = actor.official ? { step: given, text: written } : withWordsApart(given, written, parse);
  const circumstances = { inTime: true, nonce, text, repeat, account: visit?.account.id };
  if (
    visit !== undefined &&
    actor.outsider !== undefined &&
    !offersTo(side, actor).some((offer) => offer.do === given.do)
  )
    return join(side, visit, actor.outsider, { step, parse, circumstances });
  if (kind.by !== "staff") checkOffered(side, actor, step, parse);
  const answer = await makeMove(side, parse(step), circumstances);
  if (visit === undefined) return answer;
  await followDispute(visit, row, side.row);
  if (actor.official)
    await logDeed(visit, given.do, row.id, String(step.reason ?? ""), { ...step, receipt: answer.receipt });
  return answer;
}

function checkOpen({ actions, fingerprint }: FightRow, step: string, version: number | undefined): void {
  if (version !== undefined && version !== actions)
    refuse(
      "stale-version",
      `The fight has moved on: it has ${actions} actions, not ${version}. Look again before you act.`,
    );
  if (fingerprint !== null && step !== "overrule" && step !== "retract")
    refuse("fight-over", "This fight was tallied from a transcript, and can only be overruled.");
}

/** Past the deadline only the clock or staff move a fight on, however soon after it a step arrives. */
async function checkInTime({ db, row: { clock }, now, hall }: Ringside): Promise<void> {
  if (!isLate(clock, Math.min(now, hall?.origin?.at ?? now)) || (await wasDownAt(db, clock.deadline ?? now, now)))
    return;
  const follows =
    clock.overdue || hall?.community.defaultsWaitForStaff
      ? "the fight waits for staff to confirm the default or give more time"
      : "the default is about to be called";
  refuse(
    "overdue",
    `The deadline passed at ${makeTime(clock.deadline ?? now, hall?.community.timezone)}, and ${follows}.`,
  );
}

/** An action is for ever, so a player's reason goes with their other words, which can be hidden or erased. */
function withWordsApart(
  step: Fields,
  text: string | undefined,
  parse: Parser,
): { step: Fields; text: string | undefined } {
  if (step.reason === undefined) return { step, text };
  parse(step);
  return { step: { ...step, reason: "see their words." }, text: [text, step.reason].filter(Boolean).join("\n\n") };
}

type Parser = (step: Fields) => Action;

interface Joining {
  step: Fields;
  parse: Parser;
  circumstances: Circumstances;
}

/** A character from outside takes a step. If that brings it into the fight, it comes with the sheet that the books give it. */
async function join(
  side: Ringside,
  visit: Visit,
  character: CharacterRow,
  { step, parse, circumstances }: Joining,
): Promise<Answer> {
  const { row } = side;
  if (row.tournament !== null)
    refuse("forbidden", `${character.name} is not in this match, and nobody joins a tournament's.`);
  const fields = await admitLate(visit, row, character, step);
  const answer = await makeMove(side, parse({ ...step, ...fields }), circumstances);
  if (answer.fighters.some((fighter) => fighter.name === character.name)) {
    await saveFight(side, { cast: [...row.cast, { name: character.name, character: character.id }] });
  }
  return answer;
}
