import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type Place, refuse } from "../basics/refusal.ts";
import type { TallyJob, TallyResult } from "../community/tally-job.ts";

const MAX_WAITING = { jobs: 100, characters: 100_000_000 };
const LONGEST = 60_000;
const HEAP_MEGABYTES = 1024;
/** An idle thread is let go, and its memory with it. */
const IDLE = 30_000;

export type Reply = { result: TallyResult } | { refused: { code: string; message: string; place: Place | undefined } };

/** Runs tallies one after another on a thread of their own, so that none can stall a live fight. */
export class TallyThread {
  private readonly script: string;
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly waiting = { jobs: 0, characters: 0 };
  private idle: NodeJS.Timeout | undefined;

  constructor(script: string) {
    this.script = script;
  }

  async run(job: TallyJob): Promise<TallyResult> {
    const { waiting } = this;
    if (waiting.jobs >= MAX_WAITING.jobs || waiting.characters + job.text.length > MAX_WAITING.characters) {
      refuse("busy", "Too many tallies are waiting; try again in a minute.");
    }
    waiting.jobs += 1;
    waiting.characters += job.text.length;
    const turn = this.queue.then(() => this.send(job));
    this.queue = turn.catch(() => {});
    try {
      const reply = await turn;
      return "result" in reply ? reply.result : refuse(reply.refused.code, reply.refused.message, reply.refused.place);
    } finally {
      waiting.jobs -= 1;
      waiting.characters -= job.text.length;
    }
  }

  private async send(job: TallyJob): Promise<Reply> {
    clearTimeout(this.idle);
    this.worker ??= new Worker(this.script, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES } });
    this.worker.postMessage(job);
    try {
      const [reply] = await once(this.worker, "message", { signal: AbortSignal.timeout(LONGEST) });
      this.idle = setTimeout(() => this.close(), IDLE).unref();
      return reply as Reply;
    } catch (error) {
      await this.close();
      const { code } = error as NodeJS.ErrnoException;
      if (code !== "ABORT_ERR" && code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      return refuse("too-large", "This transcript is more than the server will tally at once; send it in parts.");
    }
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }
}
