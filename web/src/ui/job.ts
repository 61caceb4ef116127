import { type Place, Refusal } from "../../../src/basics/refusal.ts";

export interface Progress {
  doing: string;
  /** From 0 to 1, when that is known. */
  part?: number | undefined;
}

export interface Failure {
  message: string;
  place?: Place | undefined;
}

export type News<Output> = { id: number } & ({ progress: Progress } | { output: Output } | { failure: Failure });

const BETWEEN_REPORTS = 100;

export function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) return { message: error.message, place: error.place };
  return { message: `Something went wrong inside Dicewarden, so there is no result (${String(error)}).` };
}

/** The worker's side of `useJob`. */
export function serveJob<Input, Output>(
  work: (input: Input, report: (progress: Progress) => void) => Output | Promise<Output>,
): void {
  addEventListener("message", async ({ data: { id, input } }: MessageEvent<{ id: number; input: Input }>) => {
    const tell = (news: News<Output>): void => postMessage(news);
    let [last, told] = ["", 0];
    function report(progress: Progress): void {
      const stage = progress.doing.replace(/\d/g, "");
      if (stage === last && performance.now() - told < BETWEEN_REPORTS) return;
      [last, told] = [stage, performance.now()];
      tell({ id, progress });
    }
    try {
      tell({ id, output: await work(input, report) });
    } catch (error) {
      tell({ id, failure: failureOf(error) });
    }
  });
}
