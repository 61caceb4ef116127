import { parentPort, workerData } from "node:worker_threads";
import { type OddsJob, rulebookNamed, runOddsJob } from "../community/odds/job.ts";
import { type Layout, workOut } from "../odds/balance.ts";
import { playChunk } from "../odds/counts.ts";
import { policyNamed } from "../odds/policies.ts";
import { shelf } from "../rulebooks/shelf.ts";
import { replyOf } from "./job-thread.ts";
import type { Done, Shared, SharedWork } from "./odds-jobs.ts";

function partsOf(work: SharedWork): (part: number) => unknown {
  const rulebook = rulebookNamed(shelf, work.rulebook);
  if ("cellsOf" in work) {
    const { cells, settings, options } = work.cellsOf;
    const house = { rulebook, options, transcripts: {} };
    return (part) => workOut(cells[part] as Layout["cells"][number], shelf, house, settings);
  }
  const { plan, ...position } = work.chunksOf;
  const policy = policyNamed(rulebook, plan.policy);
  return (part) => playChunk({ rulebook, ...position }, policy, plan, part);
}

// The server sends one job at a time. A command hands over all its work at the start.
if (workerData) {
  const { work, count, next } = workerData as Shared;
  const run = partsOf(work);
  for (let part = Atomics.add(next, 0, 1); part < count; part = Atomics.add(next, 0, 1)) {
    parentPort?.postMessage({ part, reply: replyOf(() => run(part)) } satisfies Done<unknown>);
  }
} else {
  parentPort?.on("message", (job: OddsJob) => parentPort?.postMessage(replyOf(() => runOddsJob(job, shelf))));
}
