import { listOf } from "../../basics/wording.ts";
import type { Effect } from "../../referee/books.ts";
import { addTask } from "../keeping/queue.ts";
import type { Hall } from "../visit.ts";
import { castOf } from "./actors.ts";
import type { Ring } from "./ring.ts";

/** Someone who plays both sides can farm XP. It may be an honest story, so the result stands, and staff look. */
export async function flagOnePlayer(ring: Ring, hall: Hall, effects: readonly Effect[]): Promise<void> {
  const { id, summary } = ring.row;
  const earners = effects.flatMap((effect) =>
    "count" in effect && effect.count === "xp" && effect.by > 0 ? [effect.on.character] : [],
  );
  if (earners.length === 0) return;
  const cast = await castOf(ring);
  const sideOf = (name: string): string => summary.fighters.find((fighter) => fighter.name === name)?.side ?? name;
  for (const player of new Set(cast.flatMap(({ owner }) => owner ?? []))) {
    const names = cast.filter(({ owner }) => owner === player).map(({ name }) => name);
    if (new Set(names.map(sideOf)).size < 2 || !names.some((name) => earners.includes(name))) continue;
    await addTask(
      hall,
      "one-player",
      id,
      `${listOf(names)} have the same player, and earned XP by fighting each other.`,
    );
  }
}
