import { parentPort } from "node:worker_threads";
import { attempt, Refusal } from "../basics/refusal.ts";
import { runTally, type TallyJob } from "../community/tally-job.ts";
import { shelf } from "../rulebooks/shelf.ts";
import type { Reply } from "./tally-thread.ts";

parentPort?.on("message", (job: TallyJob) => {
  const result = attempt(() => runTally(job, shelf));
  const reply: Reply =
    result instanceof Refusal
      ? { refused: { code: result.code, message: result.message, place: result.place } }
      : { result };
  parentPort?.postMessage(reply);
});
