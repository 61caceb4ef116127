import useSWRImmutable from "swr/immutable";
import type { Rulebook } from "../../../src/referee/rulebook.ts";

/** The rulebook that a file's text makes. The code that reads such files is fetched only when there is one. */
export function useRulebookFile(source: string | undefined): { rulebook: Rulebook | undefined; error: unknown } {
  const { data, error } = useSWRImmutable(
    source === undefined ? null : ["rulebook file", source],
    async ([, text]) => (await import("../../../src/rulebooks/files.ts")).rulebookFrom(text),
    { shouldRetryOnError: false, compare: Object.is },
  );
  return { rulebook: data, error };
}
