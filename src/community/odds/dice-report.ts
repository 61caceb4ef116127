import { type Counted, FaceCounts, type Fairness, fairnessOf } from "../../odds/fairness.ts";
import type { Reads } from "../storage.ts";
import { fetchOwn, type Hall } from "../visit.ts";

/** The latest fights and scenes that a report reads, and about how many entries it reads at a time. */
const MOST = { records: 5000, entries: 50_000, atATime: 300 };

/** The dice that we rolled for a community, or for one of its characters. A transcript's dice were not ours. */
export async function diceReport(hall: Hall<Reads>, character?: string): Promise<Fairness & { complete: boolean }> {
  const { db, service } = hall;
  const community = hall.community.id;
  const only = character === undefined ? undefined : (await fetchOwn(hall, "characters", character, "character")).name;
  const names = (await db.list("characters", { community }, { only: ["name"] })).map(({ name }) => name);
  const latest = { only: ["id", "length"], descending: true, limit: MOST.records + 1 } as const;
  const heads = [
    ...(await db.list("fights", { community }, latest)),
    ...(await db.list("scenes", { community }, latest)),
  ];
  const waiting = heads.sort((a, b) => (a.id < b.id ? -1 : 1));
  let counts: Counted = new FaceCounts();
  let [records, read] = [0, 0];
  while (waiting.length > 0 && records < MOST.records && read < MOST.entries) {
    const batch: string[] = [];
    for (const end = read + MOST.atATime; read < end && waiting.length > 0; records++) {
      const { id, length } = waiting.pop() as (typeof waiting)[number];
      batch.push(id);
      read += length;
    }
    const rows = await db.list(
      "entries",
      { record: { is: "in", than: batch } },
      { by: ["record", "index"], only: ["text"] },
    );
    counts = await service.odds({ want: "faces", entries: rows.map(({ text }) => text), names, only, counts });
  }
  return { ...fairnessOf(counts), complete: waiting.length === 0 };
}
