import { Refusal, refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import type { Fields } from "../../referee/schema.ts";
import type { Verdict } from "../../referee/verdict.ts";
import { Cast, checkNotOwn } from "../keeping/characters.ts";
import { addTask, closeTasks } from "../keeping/queue.ts";
import type { Submission } from "../rows.ts";
import { newId } from "../secrets.ts";
import type { Reads } from "../storage.ts";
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
import { type Approval, type Entered, enterFights } from "./entering.ts";
import { type HandedIn, tallyByTheirDay } from "./their-day.ts";

export type ShownSubmission = Pick<Submission, "id" | "status" | "scene" | "ruling"> & {
  /** For each fight of the ruling, its id in the books once it has one. */
  fights: (string | null)[];
  transcript?: string | null;
};

function shown({ id, status, scene, ruling, fights }: Submission): ShownSubmission {
  return { id, status, scene, ruling, fights: fights.map((tallied) => tallied?.fight ?? null) };
}

/** Tallies a transcript against the sheets and wounds of its day, and puts it before staff. */
export async function handIn(visit: Visit<Reads>, job: HandedIn): Promise<ShownSubmission> {
  const { service, community, account, now } = visit;
  const { scene, foughtAt = now } = job;
  if (scene !== undefined) await fetchOwn(visit, "scenes", scene, "scene");
  if (foughtAt > now) refuse("invalid-value", "That time is in the future: give the day on which it was fought.");
  const { ruling, fights } = await tallyByTheirDay(visit, job);
  const submission: Submission = {
    id: newId(),
    community: community.id,
    account: account.id,
    scene: scene ?? null,
    transcript: job.text,
    ruling,
    fights,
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
    submission.fights.flatMap((fight) => fight?.trace.fighters.map((name) => cast.find(name)) ?? []),
  );
  return submission.status === "waiting"
    ? submission
    : refuse("already-decided", `This transcript has been ${submission.status}.`);
}

async function decide(
  visit: Visit,
  submission: Submission,
  reason: string,
  how: Fields = {},
): Promise<ShownSubmission> {
  const { id, status, scene, fights } = submission;
  await visit.db.update("submissions", { id }, { status, scene, fights });
  await closeTasks(visit, "transcript", id);
  await logDeed(visit, status === "approved" ? "approve-transcript" : "reject-transcript", id, reason, how);
  return shown(submission);
}

export async function reject(visit: Visit, id: string, reason: string): Promise<ShownSubmission> {
  return decide(visit, { ...(await fetchWaiting(visit, id, await Cast.of(visit))), status: "rejected" }, reason);
}

export async function approve(visit: Visit, id: string, approval: Approval): Promise<ShownSubmission> {
  const cast = await Cast.of(visit);
  const submission = await enterFights(visit, cast, await fetchWaiting(visit, id, cast), approval);
  const { reason, ...how } = approval;
  const entered = submission.fights.flatMap((each): Entered[] =>
    each?.fight ? [{ fight: each.fight, trace: each.trace }] : [],
  );
  return decide(visit, { ...submission, status: "approved" }, reason, { ...how, entered });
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
