import { refuse } from "../../basics/refusal.ts";
import { countWords } from "../../basics/words.ts";
import type { Pool } from "../../dice/source.ts";
import { findStep, parseStep } from "../../referee/action.ts";
import { blankPapers, strictDesk } from "../../referee/desk.ts";
import { assumptionsOf } from "../../referee/judge.ts";
import type { Procedure } from "../../referee/rulebook.ts";
import type { Fields } from "../../referee/schema.ts";
import { checkNothingOfOurs, type Request } from "../fights/act.ts";
import { hideText } from "../fights/officiating.ts";
import { recall, repeatOf, Scribe } from "../fights/records.ts";
import { openBooks, post } from "../keeping/books.ts";
import { Cast, checkNotOwn, needToPlay } from "../keeping/characters.ts";
import { announce } from "../outside/news.ts";
import type { Scene } from "../rows.ts";
import type { Reads } from "../storage.ts";
import {
  fetchOwn,
  type Hall,
  hasRole,
  logDeed,
  mapPage,
  need,
  type Paged,
  type Paging,
  pageOwn,
  signedAs,
  type Visit,
} from "../visit.ts";
import { proceduresOf, useLeave } from "./leave.ts";

export interface ShownScene {
  id: string;
  name: string;
  /** How many entries its record has. */
  entries: number;
}

const shown = ({ id, name, length }: Scene): ShownScene => ({ id, name, entries: length });

/** A scene is a thread, a room or a channel: what fatigue, risk and the like are counted within. */
export async function openScene({ db, community, now, rulebook }: Hall, name: string): Promise<ShownScene> {
  const { id, version } = rulebook;
  const { head } = await Scribe.open(db, community.id, now, (common) => ({
    kind: "scene",
    ...common,
    rulebook: id,
    version,
  }));
  const scene = { ...head, community: community.id, name };
  await db.insert("scenes", scene);
  return shown(scene);
}

/** The scene that was named, or else a new one. */
export async function sceneFor(hall: Hall, id: string | null | undefined, name: string): Promise<string> {
  return (id ? await fetchOwn(hall, "scenes", id, "scene") : await openScene(hall, name)).id;
}

export async function listScenes(visit: Visit<Reads>, paging: Paging): Promise<Paged<ShownScene>> {
  return mapPage(await pageOwn(visit, "scenes", paging), shown);
}

export async function hideSceneText(visit: Visit, id: string, index: number, reason: string): Promise<void> {
  need(visit, "staff");
  await hideText(visit.db, (await fetchOwn(visit, "scenes", id, "scene")).id, index);
  await logDeed(visit, "hide-text", id, reason, { index });
}

export type ProcedureAnswer = { working: string; result: Fields; rolls: Pool[]; receipt: string };

/** Decides one of the rulebook's procedures with dice that anyone can check, and enters its effects. */
export async function runProcedure(
  visit: Visit,
  id: string,
  request: Request,
  idempotencyKey: string | undefined,
): Promise<ProcedureAnswer> {
  const { db, now, rulebook, options, account } = visit;
  const scene = await fetchOwn(visit, "scenes", id, "scene");
  const repeat = repeatOf(account.id, idempotencyKey, request);
  const earlier = await recall(db, id, repeat);
  if (earlier !== undefined) return earlier as ProcedureAnswer;
  checkNothingOfOurs(request);
  const { text, nonce, as, reason = "", ...step } = request;
  const [procedures, cast] = [proceduresOf(rulebook), await Cast.of(visit)];
  const procedure = findStep(procedures, step.do);
  const fields = "reason" in (procedure.fields?.() ?? {}) ? { ...step, reason: request.reason } : step;
  if (procedure.by === "staff") await checkImpartial(visit, cast, id, step);
  const by = doerOf(cast, procedure, as);
  const { action } = parseStep(procedures, { ...fields, by, words: countWords(text ?? "") });
  const leave = rulebook.upkeep?.leaveFor?.({ ...action }) ?? [];
  const doer = procedure.by === "staff" || as === undefined ? undefined : cast.active(as);
  if (leave === "staff") await checkConfirmed(visit, cast, id, { ...step, as });
  else if (doer !== undefined) needToPlay(visit, doer);
  const [scribe, papers, books] = [new Scribe(db, scene, now), blankPapers(), await openBooks(visit, { scene: id })];
  const others = leave === "staff" ? [] : leave.map((name) => cast.active(name));
  const used = useLeave(visit, books, action, others);
  const { dice, proof } = await scribe.draw(nonce ?? null);
  const { working, result, ...decided } = procedure.decide(
    { ...action, at: now },
    books,
    strictDesk(papers, options, dice),
  );
  const effects = [...used, ...decided.effects];
  const { rolls, findings, notes } = papers;
  const told = {
    working: [{ text: working }],
    findings,
    notes,
    assumptions: assumptionsOf(rulebook, options, [papers]),
  };
  const prose = await scribe.keepProse(text, account.id);
  const entry = { kind: "procedure", action, ...proof, rolls, prose, result, effects, ...told } as const;
  const answer = await scribe.answer(entry, repeat, (receipt) => ({ working, result, rolls, receipt }));
  await db.update("scenes", { id }, scribe.head as Scene);
  await post(visit, books, effects, id);
  const deed = { index: scribe.head.length - 1, by, do: step.do, rolls, receipt: answer.receipt };
  await announce(visit, id, { kind: "procedure", scene: id, working, ...deed });
  if (procedure.by === "staff" || leave === "staff")
    await logDeed(visit, step.do, id, String(reason), { ...step, as, receipt: answer.receipt });
  return answer;
}

/** Staff rule on no character of their own, nor on one that has fought theirs in this scene. */
async function checkImpartial(visit: Visit, cast: Cast, scene: string, { do: _, ...step }: Fields): Promise<void> {
  need(visit, "staff");
  const named = textsIn(step).flatMap((name) => cast.find(name) ?? []);
  const fights = await visit.db.list("fights", { community: visit.community.id, scene }, { only: ["cast"] });
  const theirs = fights.filter((fight) => fight.cast.some(({ character }) => named.some(({ id }) => id === character)));
  checkNotOwn(visit, [...named, ...theirs.flatMap((fight) => fight.cast.map(({ name }) => cast.find(name)))]);
}

/** Some of a character's steps rest on a judgement of prose, so staff take them in its name. */
function checkConfirmed(visit: Visit, cast: Cast, scene: string, step: Fields): Promise<void> {
  if (!hasRole(visit, "staff")) refuse("forbidden", `Staff must confirm "${step.do}": ask them to enter it for you.`);
  return checkImpartial(visit, cast, scene, step);
}

function doerOf(cast: Cast, { by = "fighter" }: Procedure, as: string | undefined): string {
  if (by === "staff" || (as === undefined && by === "anyone")) {
    return signedAs(by === "staff" ? "Staff" : "A member", (name) => cast.find(name) !== undefined);
  }
  return cast.active(as ?? refuse("which-character", 'Say with "as" which of your characters does this.')).name;
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
