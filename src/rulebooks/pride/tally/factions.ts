import { foldName } from "../../../basics/names.ts";
import type { Earlier } from "../../../referee/reading.ts";
import type { PrideKinds } from "../state.ts";

type Fights = readonly Earlier<PrideKinds>[];
export type PrideOf = (lion: string) => string | undefined;

/** A pride, or a lion whose pride is not known, and those that it fought against or beside. */
interface Party {
  name: string;
  links: { to: Party; foe: boolean }[];
}

function partiesOf(fights: Fights, prideOf: PrideOf): Party[] {
  const parties = new Map<string, Party>();
  const partyOf = (lion: string): Party => {
    const pride = prideOf(lion);
    const key = pride === undefined ? `lion ${lion}` : `pride ${foldName(pride)}`;
    const party = parties.get(key) ?? { name: pride ?? lion, links: [] };
    parties.set(key, party);
    return party;
  };
  for (const { sighting } of fights) {
    const lions = [...sighting.lions].map(([lion, side], index) => ({ lion, side: side ?? index }));
    const [first, ...others] = lions.filter(({ side }) => side <= 1);
    if (first === undefined) continue;
    for (const other of others) {
      const [a, b, foe] = [partyOf(first.lion), partyOf(other.lion), other.side !== first.side];
      a.links.push({ to: b, foe });
      b.links.push({ to: a, foe });
    }
  }
  return [...parties.values()];
}

/** Puts everyone who is linked to `start` in one camp or the other, and says whether that could be done. */
function divide(start: Party, camps: Map<Party, boolean>): boolean {
  camps.set(start, true);
  const reached = [start];
  for (const party of reached) {
    for (const { to, foe } of party.links) {
      const camp = camps.get(party) !== foe;
      if (camps.get(to) === !camp) return false;
      if (!camps.has(to)) reached.push(to);
      camps.set(to, camp);
    }
  }
  return true;
}

/**
 * The two sides that a thread's fights fall into. They are `mixed` if no two sides fit, and `unknown` if the fights
 * are in separate groups that could be put together in more than one way.
 */
export function factionsOf(fights: Fights, prideOf: PrideOf): [string[], string[]] | "mixed" | "unknown" {
  const parties = partiesOf(fights, prideOf);
  const camps = new Map<Party, boolean>();
  let groups = 0;
  for (const party of parties) {
    if (camps.has(party)) continue;
    if (!divide(party, camps)) return "mixed";
    groups++;
  }
  const named = (camp: boolean): string[] =>
    parties.filter((party) => camps.get(party) === camp).map(({ name }) => name);
  return groups > 1 ? "unknown" : [named(true), named(false)];
}
