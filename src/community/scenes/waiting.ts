import { Cast } from "../keeping/characters.ts";
import type { Reads } from "../storage.ts";
import type { Hall } from "../visit.ts";
import type { ShownChallenge } from "./challenges.ts";
import { partiesTo } from "./proposals.ts";

/** Adds whose yes a challenge still needs, which may be someone who does not fight in it. */
export async function whoIsAwaited(
  hall: Hall<Reads>,
): Promise<(challenge: ShownChallenge) => ShownChallenge & { waitingFor: string[] }> {
  const cast = await Cast.of(hall);
  return (challenge) => {
    const parties = challenge.status === "open" ? partiesTo(hall, challenge, cast).map(({ name }) => name) : [];
    return { ...challenge, waitingFor: parties.filter((name) => !challenge.agreed.includes(name)) };
  };
}
