import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { attempt, Refusal } from "../basics/refusal.ts";
import { resultOf } from "../server/job-thread.ts";
import type { Done, Shared, SharedWork } from "../server/odds-jobs.ts";
import { progressBar } from "./progress.ts";

export interface Limits {
  threads?: number | undefined;
  seconds: number;
}

/** Work in numbered parts, any of which any thread may do. */
interface Parts<Result> {
  count: number;
  /** What another thread needs to do them. */
  work: SharedWork;
  /** `goOn` says false once the time is up. */
  run(part: number, goOn: () => boolean): Result;
  add(part: number, result: Result): void;
  share(): number;
}

/** A thread takes about this long to start and warm up, so shorter work is done without. */
const WORTH_A_THREAD = 400;
const MOST_THREADS = 8;
const INTERRUPTED = 130;
/** The build puts it beside this one. */
const SCRIPT = join(__dirname, "odds-worker.cjs");

/** Does the parts here and on other threads, until they are done, the time is up, or Ctrl-C. */
export async function shareOut<Result>(parts: Parts<Result>, { threads, seconds }: Limits): Promise<void> {
  const next = new Int32Array(new SharedArrayBuffer(4));
  const progress = progressBar();
  const start = performance.now();
  const workers: Worker[] = [];
  let failure: unknown;
  let stopped = false;
  const goOn = (): boolean => !stopped && failure === undefined && performance.now() - start < seconds * 1000;
  const interrupt = (): void => {
    stopped = true;
    process.exitCode = INTERRUPTED;
  };
  const hire = (): void => {
    const workerData: Shared = { work: parts.work, count: parts.count, next };
    const worker = new Worker(SCRIPT, { workerData });
    worker.on("message", ({ part, reply }: Done<Result>) => {
      const result = attempt(() => resultOf(reply));
      if (result instanceof Refusal) failure = result;
      else parts.add(part, result);
    });
    worker.on("error", (error) => {
      failure = error;
    });
    workers.push(worker);
  };
  const wanted = Math.min(threads ?? Math.min(MOST_THREADS, availableParallelism()), parts.count) - 1;
  process.once("SIGINT", interrupt);
  try {
    do {
      const spent = performance.now() - start;
      const long =
        threads !== undefined || (spent > WORTH_A_THREAD / 4 && spent / parts.share() > spent + WORTH_A_THREAD);
      while (long && workers.length < wanted) hire();
      const part = Atomics.add(next, 0, 1);
      if (part < parts.count) parts.add(part, parts.run(part, goOn));
      else await new Promise((resume) => setTimeout(resume, 1));
      progress.show(parts.share());
      await breathe();
      // There must be something to show, however short the time.
    } while (parts.share() < 1 && (goOn() || (parts.share() === 0 && failure === undefined)));
  } finally {
    process.off("SIGINT", interrupt);
    progress.clear();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  if (failure !== undefined) throw failure;
}
