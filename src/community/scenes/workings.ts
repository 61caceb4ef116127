import { canonical } from "../../record/canonical.ts";
import { entriesOf } from "../fights/records.ts";
import type { Posting } from "../rows.ts";
import type { Reads } from "../storage.ts";
import type { Hall } from "../visit.ts";

/** What each posting's procedure said, by the posting's id. One that no procedure made is left out. */
export async function workingsBehind(
  { db, community }: Hall<Reads>,
  postings: readonly Posting[],
): Promise<Map<string, string>> {
  const sources = [...new Set(postings.map(({ source }) => source))];
  const workings = new Map<string, string>();
  for (const scene of await db.list("scenes", { community: community.id, id: { is: "in", than: sources } })) {
    const done = (await entriesOf(db, scene)).filter((entry) => entry.kind === "procedure");
    for (const { id, at, effects } of postings.filter(({ source }) => source === scene.id)) {
      const entry = done.find((each) => each.at === at && canonical(each.effects) === canonical(effects));
      if (entry !== undefined) workings.set(id, entry.working.map(({ text }) => text).join(" "));
    }
  }
  return workings;
}
