import type { Cat, Event, State } from "../kinds.ts";
import { damageOf, fallAt, harmOf } from "./cats.ts";

/** Whatever hangs over the cat lands. If that leaves it standing, it goes on to `then`, or passes. */
export function afterTaking(state: State, cat: Cat, then?: (hurt: number) => Event[]): Event[] {
  if (then !== undefined && cat.blows.length === 0) return then(0);
  const hits = cat.blows.map(({ from, damage }) => ({ from, damage }));
  const harm = harmOf(cat, hits);
  const falls = harm.health === 0;
  const taken: Event = { kind: "take", by: cat.name, passes: then === undefined && !falls, ...harm };
  if (falls || then === undefined) return [taken, ...fallAt(harm.health, cat, state)];
  return [taken, ...then(damageOf(hits))];
}
