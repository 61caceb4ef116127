import type { Rulebook, Setup } from "../referee/rulebook.ts";
import type { Ending } from "../referee/verdict.ts";

/** Where a fight stands. A `Fight` is one. */
export interface Position {
  readonly rulebook: Rulebook;
  readonly setup: Setup;
  readonly state: unknown;
  /** The ending that staff gave it. */
  readonly imposed?: Ending | undefined;
}

export function endingOf({ rulebook, state, imposed }: Position): Ending | undefined {
  return imposed ?? rulebook.ending(state);
}

export function namesIn({ rulebook, state }: Position): string[] {
  return rulebook.view(state, undefined).fighters.map(({ name }) => name);
}

/** A rulebook as plain data, for another thread to find again. */
export type RulebookName = Pick<Rulebook, "id" | "source">;

export function nameOf({ id, source }: Rulebook): RulebookName {
  return { id, ...(source !== undefined && { source }) };
}
