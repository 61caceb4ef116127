import type { Balance } from "../../../src/odds/balance.ts";
import type { History } from "../../../src/odds/history.ts";
import type { Odds, Settings } from "../../../src/odds/result.ts";
import type { Swings } from "../../../src/odds/swings.ts";
import type { Fields } from "../../../src/referee/schema.ts";
import { type Job, useJob } from "../ui/use-job.ts";

/** A rulebook as a worker can be told it: one from the shelf, or the text of a community's own. */
interface Rules {
  id: string;
  source?: string | undefined;
}

/** A fight's moves, as plain data. */
export type Fought = Omit<History, "rulebook"> & { rules: Rules };

export interface Trial {
  rules: Rules;
  /** A fight script without its rulebook. */
  script: Fields;
  settings?: Pick<Settings, "policy" | "runs">;
}

interface Kinds {
  odds: [Trial, Odds];
  /** Each axis as `balance --vary` takes it. */
  balance: [Trial & { axes: string[] }, Balance];
  swings: [Fought, Swings];
}

export type Question = { [Kind in keyof Kinds]: { kind: Kind } & Kinds[Kind][0] }[keyof Kinds];

const hire = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export function useOdds<Kind extends keyof Kinds>(kind: Kind, about: Kinds[Kind][0] | undefined): Job<Kinds[Kind][1]> {
  return useJob(hire, about && { kind, ...about });
}
