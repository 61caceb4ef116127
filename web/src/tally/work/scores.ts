import { Fight } from "../../../../src/referee/fight.ts";

export interface Scores {
  measure: "Score" | "Health";
  per: "round" | "move";
  points: { at: number; name: string; value: number }[];
}

/** Each fighter's score or health at the start and after each round; after each move, where there are no rounds. */
export function scoresOf({ rulebook, setup, entries }: Fight): Scores | undefined {
  const replay = new Fight(rulebook, setup);
  const standings = () => rulebook.view(replay.state, undefined).fighters;
  const rounds = new Set(entries.flatMap(({ events }) => events.flatMap(({ round }) => round || [])));
  const after = new Map([[0, standings()]]);
  let at = 0;
  for (const entry of entries) {
    replay.follow(entry);
    // A move belongs to the round that it is made in, though it may also open the next.
    at = rounds.size > 1 ? Math.max(at, entry.events.find(({ round }) => round)?.round ?? 0) : at + 1;
    after.set(at, standings());
  }
  const key = standings().some(({ health }) => health !== undefined) ? "health" : "score";
  const points = [...after].flatMap(([at, fighters]) =>
    fighters.flatMap(({ name, [key]: value }) => (value === undefined ? [] : { at, name, value })),
  );
  if (after.size < 2 || points.length === 0) return undefined;
  return { measure: key === "health" ? "Health" : "Score", per: rounds.size > 1 ? "round" : "move", points };
}
