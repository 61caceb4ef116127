import { plays } from "../keeping/characters.ts";
import type { Account } from "../rows.ts";
import { type Asked, challengesTo } from "../scenes/answering.ts";
import type { Service } from "../service.ts";
import type { Reads } from "../storage.ts";
import { openVisit, type Visit } from "../visit.ts";
import { type Standing, standingOf } from "./moves.ts";

/** A fight that waits for someone, and for which of their characters. */
export type Turn = Standing & { community: { id: string; name: string }; mine: string[] };

/** The nearest deadline first. The sort is stable, so those with none stay oldest first. */
function byUrgency(turns: Turn[]): Turn[] {
  const dueAt = ({ deadline }: Turn): number => (deadline === undefined ? Number.MAX_VALUE : Date.parse(deadline));
  return turns.sort((one, other) => dueAt(one) - dueAt(other));
}

/** The fights of one community that wait for this member, the most urgent first. */
async function turnsIn(visit: Visit<Reads>): Promise<Turn[]> {
  const { db, community } = visit;
  const characters = await db.list("characters", { community: community.id }, { only: ["id", "owner"] });
  const own = new Set(characters.filter((character) => plays(visit, character)).map(({ id }) => id));
  const rows = await db.list(
    "fights",
    { community: community.id, status: "unfinished" },
    { by: ["startedAt", "id"], only: ["id", "cast", "summary", "actions", "clock"] },
  );
  const turns = rows.map((row) => ({
    ...standingOf(row),
    community: { id: community.id, name: community.name },
    mine: row.summary.waitingFor.filter((name) => row.cast.some((one) => one.name === name && own.has(one.character))),
  }));
  return byUrgency(turns.filter(({ mine }) => mine.length > 0));
}

/** The same across all of an account's communities, with the challenges that wait for its answer. */
export async function turnsOf(service: Service, account: Account): Promise<{ turns: Turn[]; challenges: Asked[] }> {
  const db = service.storage;
  const turns: Turn[] = [];
  const challenges: Asked[] = [];
  for (const { community, banned } of await db.list("members", { account: account.id })) {
    if (banned) continue;
    const visit = await openVisit(service, db, account, community);
    turns.push(...(await turnsIn(visit)));
    challenges.push(...(await challengesTo(visit)));
  }
  challenges.sort((one, other) => Date.parse(one.answerBy) - Date.parse(other.answerBy));
  return { turns: byUrgency(turns), challenges };
}
