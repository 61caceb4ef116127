import type { Reads } from "../storage.ts";
import type { Hall } from "../visit.ts";
import { openBooks } from "./books.ts";

interface Showing {
  id: string;
  name: string;
  fights: number;
  won: number;
  lost: number;
  counts: Record<string, number>;
}

/** Each active character's results as they stand after any overruling. A void fight is no fight. */
export async function leaderboard(hall: Hall<Reads>): Promise<{ characters: Showing[] }> {
  const { db, community } = hall;
  const books = await openBooks(hall);
  const rows = await db.list("characters", { community: community.id, standing: "active" }, { only: ["id", "name"] });
  const characters = new Map(
    rows.map(({ id, name }) => [
      id,
      { id, name, fights: 0, won: 0, lost: 0, counts: books.pageOf({ character: name }).counts },
    ]),
  );
  const fights = await db.list(
    "fights",
    { community: community.id, status: "finished" },
    { only: ["cast", "summary"] },
  );
  for (const { cast, summary } of fights.filter(({ summary }) => summary.outcome !== "void")) {
    for (const { name, character } of cast) {
      const showing = characters.get(character);
      if (showing === undefined) continue;
      showing.fights++;
      if (summary.winners.includes(name)) showing.won++;
      else if (summary.winners.length > 0) showing.lost++;
    }
  }
  return { characters: [...characters.values()] };
}
