import { seal } from "../../src/record/entries.ts";

/** A forger's tool: every hash and link made to agree again. */
export function sealAgain(record) {
  let previous = null;
  const entries = record.entries.map(({ hash: _, ...entry }, index) => {
    const linked = { ...entry, index, previous };
    previous = seal(linked).hash;
    return { ...linked, hash: previous };
  });
  return { ...record, entries, head: previous };
}
