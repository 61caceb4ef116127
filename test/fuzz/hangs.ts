import { createContext, Script } from "node:vm";

const HANG_MS = 100_000;
// Making these costs more than most jobs do.
const [call, context] = [new Script("job()"), createContext()];

/** Throws if the job hangs. A script's time limit can stop even a regular expression. */
export const unlessItHangs = (job) => call.runInContext(Object.assign(context, { job }), { timeout: HANG_MS });
