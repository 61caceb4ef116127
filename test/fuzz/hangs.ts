import { runInNewContext } from "node:vm";

const HANG_MS = 100_000;

/** Throws if the job hangs. A script's time limit can stop even a regular expression. */
export const unlessItHangs = (job) => runInNewContext("job()", { job }, { timeout: HANG_MS });
