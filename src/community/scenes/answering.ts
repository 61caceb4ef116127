import { Cast, plays } from "../keeping/characters.ts";
import type { Reads } from "../storage.ts";
import type { Visit } from "../visit.ts";
import { type ShownChallenge, shownChallenge } from "./challenges.ts";
import { partiesTo } from "./proposals.ts";

/** A challenge that waits for someone's answer, and for which of their characters. */
export type Asked = ShownChallenge & { community: { id: string; name: string }; mine: string[] };

export async function challengesTo(visit: Visit<Reads>): Promise<Asked[]> {
  const { id, name } = visit.community;
  const open = await visit.db.list("challenges", { community: id, status: "open" });
  if (open.length === 0) return [];
  const cast = await Cast.of(visit);
  const own = new Set(cast.all.filter((row) => plays(visit, row)).map((row) => row.name));
  return open.flatMap((challenge) => {
    const parties = partiesTo(visit, challenge, cast).map((party) => party.name);
    const mine = parties.filter((party) => own.has(party) && !challenge.agreed.includes(party));
    return mine.length > 0 ? [{ ...shownChallenge(challenge), community: { id, name }, mine }] : [];
  });
}
