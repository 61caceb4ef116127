import { parentPort } from "node:worker_threads";
import { runTally, type TallyJob } from "../community/tally-job.ts";
import { shelf } from "../rulebooks/shelf.ts";
import { replyOf } from "./job-thread.ts";

parentPort?.on("message", (job: TallyJob) => parentPort?.postMessage(replyOf(() => runTally(job, shelf))));
