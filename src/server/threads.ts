import { join } from "node:path";
import type { Service } from "../community/service.ts";
import { JobThread } from "./job-thread.ts";

/** The work that a server does away from its live fights. The threads' scripts are in the folder. */
export function startThreads(folder: string): Pick<Service, "tally" | "odds"> & { close(): Promise<unknown> } {
  const tallies = new JobThread({
    script: join(folder, "tally-worker.cjs"),
    mostWaiting: 100,
    milliseconds: 60_000,
    megabytes: 1024,
    busy: "Too many tallies are waiting; try again in a minute.",
    tooLarge: "This transcript is more than the server will tally at once; send it in parts.",
  });
  const forOdds = {
    script: join(folder, "odds-worker.cjs"),
    mostWaiting: 30,
    milliseconds: 20_000,
    megabytes: 256,
    busy: "Too many questions about odds are waiting; try again in a minute.",
    tooLarge: "These odds are more than the server will work out; use the command `dicewarden odds`.",
  };
  // A long chart must not keep a short question waiting.
  const [questions, charts] = [new JobThread(forOdds), new JobThread(forOdds)];
  return {
    tally: (job) => tallies.run(job, job.text.length),
    odds: (job) => (job.want === "swings" ? charts : questions).run(job),
    close: () => Promise.all([tallies, questions, charts].map((thread) => thread.close())),
  };
}
