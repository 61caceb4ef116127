import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { attempt, type Place, Refusal, refuse } from "../basics/refusal.ts";

const MAX_WAITING_CHARACTERS = 100_000_000;
/** An idle thread is let go, and its memory with it. */
const IDLE = 30_000;

/** A refusal does not survive the way from one thread to another as itself. */
export type Reply<Result> =
  { result: Result } | { refused: { code: string; message: string; place: Place | undefined } };

export function replyOf<Result>(work: () => Result): Reply<Result> {
  const result = attempt(work);
  return result instanceof Refusal
    ? { refused: { code: result.code, message: result.message, place: result.place } }
    : { result };
}

export function resultOf<Result>(reply: Reply<Result>): Result {
  return "result" in reply ? reply.result : refuse(reply.refused.code, reply.refused.message, reply.refused.place);
}

export interface ThreadRules {
  script: string;
  mostWaiting: number;
  /** A job that takes longer or needs more is ended. */
  milliseconds: number;
  megabytes: number;
  /** What a caller is told when the queue is full, and when its job was ended. */
  busy: string;
  tooLarge: string;
}

/** Runs jobs one after another on a thread of their own, so that none can stall a live fight. */
export class JobThread {
  private readonly rules: ThreadRules;
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly waiting = { jobs: 0, characters: 0 };
  private idle: NodeJS.Timeout | undefined;

  constructor(rules: ThreadRules) {
    this.rules = rules;
  }

  async run<Result>(job: object, characters = 0): Promise<Result> {
    const { waiting } = this;
    if (waiting.jobs >= this.rules.mostWaiting || waiting.characters + characters > MAX_WAITING_CHARACTERS) {
      refuse("busy", this.rules.busy);
    }
    waiting.jobs += 1;
    waiting.characters += characters;
    const turn = this.queue.then(() => this.send<Result>(job));
    this.queue = turn.catch(() => {});
    try {
      return resultOf(await turn);
    } finally {
      waiting.jobs -= 1;
      waiting.characters -= characters;
    }
  }

  private async send<Result>(job: object): Promise<Reply<Result>> {
    const { script, milliseconds, megabytes, tooLarge } = this.rules;
    clearTimeout(this.idle);
    this.worker ??= new Worker(script, { resourceLimits: { maxOldGenerationSizeMb: megabytes } });
    this.worker.postMessage(job);
    try {
      const [reply] = await once(this.worker, "message", { signal: AbortSignal.timeout(milliseconds) });
      this.idle = setTimeout(() => this.close(), IDLE).unref();
      return reply as Reply<Result>;
    } catch (error) {
      await this.close();
      const { code } = error as NodeJS.ErrnoException;
      if (code !== "ABORT_ERR" && code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      return refuse("too-large", tooLarge);
    }
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }
}
