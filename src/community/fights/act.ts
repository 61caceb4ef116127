import { refuse } from "../../basics/refusal.ts";
import { countWords } from "../../basics/words.ts";
import { findStep, parseStep, stepsOf } from "../../referee/action.ts";
import type { Action } from "../../referee/rulebook.ts";
import type { Fields } from "../../referee/schema.ts";
import { wasDownAt } from "../clocks/outages.ts";
import { openBooks, post, quietMargin, sheetAt } from "../keeping/books.ts";
import type { CharacterRow } from "../rows.ts";
import { logDeed, type Visit } from "../visit.ts";
import { type Actor, actorOf, needSeat } from "./actors.ts";
import { checkChosen } from "./admission.ts";
import { isLate } from "./clock.ts";
import { type Answer, type Circumstances, makeMove } from "./moves.ts";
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
  const { text, nonce, version, as, ...step } = request;
  const steps = stepsOf(rulebook);
  const actor = await actorOf(side, step.do, findStep(steps, step.do), as);
  if (version !== undefined && version !== row.actions) {
    refuse(
      "stale-version",
      `The fight has moved on: it has ${row.actions} actions, not ${version}. Look again before you act.`,
    );
  }
  if (row.fingerprint !== null && step.do !== "overrule" && step.do !== "retract") {
    refuse("fight-over", "This fight was tallied from a transcript, and can only be overruled.");
  }
  const parse = (more: Fields = {}): Action =>
    parseStep(steps, { ...step, ...more, by: actor.name, words: countWords(text ?? "") }).action;
  const circumstances = { inTime: await isInTime(side, actor), nonce, text, repeat, account: visit?.account.id };
  if (visit !== undefined && actor.outsider !== undefined)
    return join(side, visit, actor.outsider, { step, parse, circumstances });
  const answer = await makeMove(side, parse(), circumstances);
  if (visit !== undefined && actor.official)
    await logDeed(visit, step.do, row.id, String(step.reason ?? ""), { ...step, receipt: answer.receipt });
  return answer;
}

async function isInTime({ db, row: { clock }, now, hall }: Ringside, { official }: Actor): Promise<boolean> {
  if (official || !isLate(clock, now) || (await wasDownAt(db, clock.deadline ?? now, now))) return true;
  if (!hall?.community.defaultsWaitForStaff) return false;
  return refuse(
    "overdue",
    "The deadline has passed, and the fight waits for staff to confirm the default or give more time.",
  );
}

interface Joining {
  step: Fields;
  parse(more?: Fields): Action;
  circumstances: Circumstances;
}

/** A character from outside takes a step. If that brings it into the fight, it comes with the sheet that the books give it. */
async function join(
  side: Ringside,
  visit: Visit,
  character: CharacterRow,
  { step, parse, circumstances }: Joining,
): Promise<Answer> {
  const { row, rulebook } = side;
  const { do: name, ...chosen } = step;
  checkChosen(visit, chosen);
  const books = await openBooks(visit, { scene: row.scene });
  const sheet = { ...sheetAt(visit, character, visit.now), ...chosen };
  const admitted = rulebook.upkeep?.admitLate?.(
    sheet,
    { step: String(name), state: row.state },
    books,
    quietMargin(visit),
  );
  if (admitted === undefined) refuse("forbidden", `${character.name} is not in this fight.`);
  await post(visit, books, admitted.effects, row.id);
  const answer = await makeMove(side, parse(admitted.fields), circumstances);
  if (answer.fighters.some((fighter) => fighter.name === character.name)) {
    await saveFight(side, { cast: [...row.cast, { name: character.name, character: character.id }] });
  }
  return answer;
}
