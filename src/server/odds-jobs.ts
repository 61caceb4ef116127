import type { Layout } from "../odds/balance.ts";
import type { Position, RulebookName } from "../odds/position.ts";
import type { Simulation } from "../odds/simulation.ts";
import type { Options } from "../referee/rulebook.ts";
import type { Reply } from "./job-thread.ts";

/** What a command's threads share out: the chunks of one simulation, or the cells of a table. */
export type SharedWork = { rulebook: RulebookName } & (
  | { chunksOf: Omit<Position, "rulebook"> & Pick<Simulation, "plan"> }
  | { cellsOf: Pick<Layout, "cells" | "settings"> & { options: Options } }
);

export interface Shared {
  work: SharedWork;
  count: number;
  /** The next part that nobody has taken, in memory that all the threads see. */
  next: Int32Array;
}

export interface Done<Result> {
  part: number;
  reply: Reply<Result>;
}
