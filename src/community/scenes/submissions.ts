import { attempt, Refusal, refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import { Fight } from "../../referee/fight.ts";
import type { Fields } from "../../referee/schema.ts";
import type { Verdict } from "../../referee/verdict.ts";
import { chosenKeys, setupOf } from "../fights/admission.ts";
import { openFight } from "../fights/open.ts";
import { ringOf } from "../fights/ring.ts";
import { settleUp } from "../fights/settle.ts";
import { openBooks, post, quietMargin, rebuildBooks } from "../keeping/books.ts";
import { Cast, checkNotOwn, entitlement } from "../keeping/characters.ts";
import { addTask, closeTasks } from "../keeping/queue.ts";
import type { Submission, Tallied } from "../rows.ts";
import { newId } from "../secrets.ts";
import type { Reads } from "../storage.ts";
import type { TallyJob } from "../tally-job.ts";
import {
  changeCommunity,
  fetchOwn,
  hasRole,
  logDeed,
  mapPage,
  need,
  type Paged,
  type Paging,
  pageOwn,
  type Visit,
} from "../visit.ts";
import { sceneFor } from "./scenes.ts";

export type HandedIn = Pick<TallyJob, "text" | "type" | "terms" | "answers" | "asOf"> & {
  scene?: string | undefined;
  foughtAt?: number | undefined;
};

export type ShownSubmission = Pick<Submission, "id" | "status" | "scene" | "ruling"> & {
  /** For each fight of the ruling, its id in the books once it has one. */
  fights: (string | null)[];
  transcript?: string | null;
};

function shown({ id, status, scene, ruling, fights }: Submission): ShownSubmission {
  return { id, status, scene, ruling, fights: fights.map((tallied) => tallied?.fight ?? null) };
}

/** Tallies a transcript against the sheets and wounds of its day, and puts it before staff. */
export async function handIn(visit: Visit<Reads>, { scene, foughtAt, ...job }: HandedIn): Promise<ShownSubmission> {
  const { service, community, account, now } = visit;
  if (scene !== undefined) await fetchOwn(visit, "scenes", scene, "scene");
  const rules = { extends: community.rulebook, options: community.options, transcripts: community.transcripts };
  const common = { ...job, rules, timezone: community.timezone };
  const day = Math.min(now, foughtAt ?? (await service.tally({ ...common, want: "date" })).date ?? now);
  const books = await rebuildBooks(visit, { scene, at: day }, ({ at }) => at <= day);
  const known = (await Cast.of(visit)).all.filter(({ standing }) => standing !== "pending");
  const sheets = known.map((row) => ({ ...entitlement(visit, row, books), aliases: row.aliases }));
  const { ruling, fights = [] } = await service.tally({
    ...common,
    sheets: sheets.length > 0 ? sheets : undefined,
    want: "fights",
  });
  const dated = fights.map(
    (fight) => fight && { ...fight, foughtAt: Math.min(now, foughtAt ?? fight.foughtAt ?? day) },
  );
  const submission: Submission = {
    id: newId(),
    community: community.id,
    account: account.id,
    scene: scene ?? null,
    transcript: job.text,
    ruling,
    fights: dated,
    status: "waiting",
  };
  const blocked = obstacleIn(submission);
  if (blocked !== undefined) throw new Unready(blocked, ruling.fights);
  await changeCommunity(service, account, community.id, async (writing) => {
    await writing.db.insert("submissions", submission);
    await addTask(
      writing,
      "transcript",
      submission.id,
      `A transcript of ${listOf(ruling.fights.slice(0, 10).map(({ title }) => title))} waits for approval.`,
    );
  });
  return shown(submission);
}

/** A transcript that staff could not approve yet. It brings its verdicts, with their questions. */
export class Unready extends Refusal {
  readonly fights: Verdict[];

  constructor([code, message]: [string, string], fights: Verdict[]) {
    super(code, message);
    this.fights = fights;
  }
}

function obstacleIn({ ruling, fights }: Submission): [string, string] | undefined {
  if (ruling.fights.some(({ status }) => status === "needs-answer"))
    return ["needs-answer", "The tally has questions: send it again with your answers."];
  if (fights.every((fight) => fight === null)) return ["unfinished", "No fight in this transcript has finished."];
  if (fights.some((fight) => fight?.strangers.length === 0)) return undefined;
  const strangers = new Set(fights.flatMap((fight) => fight?.strangers ?? []));
  return [
    "unknown-character",
    `No character has the name or alias ${listOf([...strangers].slice(0, 10), "or")}; ask staff to add it.`,
  ];
}

async function fetchWaiting(visit: Visit, id: string, cast: Cast): Promise<Submission> {
  need(visit, "referee");
  const submission = await fetchOwn(visit, "submissions", id, "transcript");
  checkNotOwn(
    visit,
    submission.fights.flatMap((fight) => fight?.setup.fighters.map(({ name }) => cast.find(name)) ?? []),
  );
  return submission.status === "waiting"
    ? submission
    : refuse("already-decided", `This transcript has been ${submission.status}.`);
}

async function decide(visit: Visit, submission: Submission, reason: string): Promise<ShownSubmission> {
  const { id, status, scene, fights } = submission;
  await visit.db.update("submissions", { id }, { status, scene, fights });
  await closeTasks(visit, "transcript", id);
  await logDeed(visit, status === "approved" ? "approve-transcript" : "reject-transcript", id, reason);
  return shown(submission);
}

export async function reject(visit: Visit, id: string, reason: string): Promise<ShownSubmission> {
  return decide(visit, { ...(await fetchWaiting(visit, id, await Cast.of(visit))), status: "rejected" }, reason);
}

/** Enters each finished fight between known characters, unless it is in the books from someone else's log. */
export async function approve(
  visit: Visit,
  id: string,
  { reason, despiteRules }: { reason: string; despiteRules: boolean },
): Promise<ShownSubmission> {
  const cast = await Cast.of(visit);
  const submission = await fetchWaiting(visit, id, cast);
  for (const [index, tallied] of submission.fights.entries()) {
    if (tallied === null || tallied.strangers.length > 0) continue;
    const known = await visit.db.find("fights", { community: visit.community.id, fingerprint: tallied.fingerprint });
    if (known === undefined) submission.scene = await sceneFor(visit, submission.scene, "A transcript");
    const verdict = submission.ruling.fights[index] as Verdict;
    tallied.fight =
      known?.id ?? (await enter(visit, cast, { ...tallied, verdict, scene: submission.scene ?? "" }, despiteRules));
  }
  return decide(visit, { ...submission, status: "approved" }, reason);
}

async function enter(
  visit: Visit,
  cast: Cast,
  tallied: Tallied & { verdict: Verdict; scene: string },
  despiteRules: boolean,
): Promise<string> {
  const { setup, state, verdict, scene, fingerprint, foughtAt } = tallied;
  const { rulebook, db, now, community, service } = visit;
  const chosen = (sheet: Fields): Fields =>
    Object.fromEntries(Object.entries(sheet).filter(([key]) => chosenKeys(visit).includes(key)));
  const fighters = setup.fighters.map(({ name, ...sheet }) => ({ name, ...chosen(sheet) }));
  const then = await rebuildBooks(visit, { scene, at: foughtAt }, ({ at }) => at <= foughtAt);
  const proposal = { scene, type: setup.type, terms: { ...setup.terms }, fighters, official: setup.official ?? null };
  const admitted = attempt(() => rulebook.admit(setupOf(visit, cast, proposal, then), then, quietMargin(visit)));
  if (admitted instanceof Refusal && !despiteRules) {
    refuse(admitted.code, `${verdict.title}: ${admitted.message} To enter it all the same, approve with despiteRules.`);
  }
  const fight = new Fight(rulebook, setup, undefined, { state });
  const characters = fighters.map(({ name }) => ({ name, character: cast.find(name)?.id ?? "" }));
  const row = await openFight(db, fight, verdict, now, {
    community: community.id,
    scene,
    cast: characters,
    fingerprint,
    startedAt: foughtAt,
  });
  if (!(admitted instanceof Refusal))
    await post(visit, await openBooks(visit, { scene, at: foughtAt }), admitted.effects, row.id);
  await settleUp(ringOf(service, db, row, visit), visit, fight, foughtAt);
  return row.id;
}

/** A transcript holds other people's chatter, so only its sender and staff see it. */
export async function showSubmission(visit: Visit<Reads>, id: string): Promise<ShownSubmission> {
  const submission = await fetchOwn(visit, "submissions", id, "transcript");
  if (submission.account !== visit.account.id) need(visit, "referee");
  return { ...shown(submission), transcript: submission.transcript };
}

export async function listSubmissions(visit: Visit<Reads>, paging: Paging): Promise<Paged<ShownSubmission>> {
  return mapPage(
    await pageOwn(visit, "submissions", paging, { account: hasRole(visit, "referee") ? undefined : visit.account.id }),
    shown,
  );
}
