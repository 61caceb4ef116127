import type { Earlier } from "../../../referee/reading.ts";
import { aftermathOf } from "../aftermath.ts";
import { CHALLENGES, type FightType } from "../challenges.ts";
import type { Options } from "../options.ts";
import type { Pools } from "../pools.ts";
import type { PrideKinds, State } from "../state.ts";
import type { Bout } from "./bouts.ts";
import { rollsToFight } from "./entries.ts";
import { placePools, rolledCounts } from "./placing.ts";

/** What a lion's earlier fights in the thread have left it with. */
export interface Past {
  /** The dice that it rolled when fresh. */
  profile?: Pools | undefined;
  fatigue: number;
  wounded: boolean;
  losses: number;
  escapes: number;
  /** A fight that it won, and that protects it from challenges. */
  protectedBy?: FightType | undefined;
  /** Where in the thread it last posted in a fight that it saw through, and how it stood before that fight. */
  busy?: { until: number; before: Past } | undefined;
}

export const FRESH: Past = { fatigue: 0, wounded: false, losses: 0, escapes: 0 };

type Fights = readonly Earlier<PrideKinds>[];

/** The list of earlier fights only grows, so each is added up once however long the thread. */
const totals = new WeakMap<Fights, { added: number; pasts: Map<string, Past> }>();

export function pastsOf(earlier: Fights, options: Options): ReadonlyMap<string, Past> {
  const total = totals.get(earlier) ?? { added: 0, pasts: new Map<string, Past>() };
  totals.set(earlier, total);
  for (const fight of earlier.slice(total.added)) {
    for (const lion of fight.sighting.lions.keys()) {
      const past = total.pasts.get(lion) ?? FRESH;
      total.pasts.set(
        lion,
        fight.state ? afterFight(past, lion, fight, fight.state, options) : afterPosts(past, lion, fight.sighting),
      );
    }
  }
  total.added = earlier.length;
  return total.pasts;
}

function afterFight(
  past: Past,
  name: string,
  { sighting, verdict }: Earlier<PrideKinds>,
  state: State,
  options: Options,
): Past {
  const account = sighting.guessed.get(name);
  const lion = state.lions.find((each) => each.name === account) ?? state.lions.find((each) => each.name === name);
  if (lion === undefined) return past;
  const own = sighting.moves.filter((move) => move.lion === name && rollsToFight(move));
  const sawPools = own.some(({ rolls }) => rolls.filter(({ sides }) => sides === 20).length > 1);
  const known = {
    ...past,
    profile: past.profile ?? (sawPools ? lion.profile : undefined),
    escapes: past.escapes + lion.escapes,
  };
  // A fight that is cut short may have gone further than its ruling.
  if (verdict.outcome === undefined) return afterPosts(known, name, sighting);
  const overruled = { outcome: verdict.outcome, winners: verdict.winners, reason: "" };
  const ending = verdict.reason === state.ending?.reason ? (state.ending ?? overruled) : overruled;
  const { won, lost, tired, wounded } = aftermathOf(state, ending, lion, { assume: (option) => options[option] });
  const until = own[lion.posts - 1]?.index;
  return {
    ...known,
    fatigue: past.fatigue + (tired ? 1 : 0),
    wounded: past.wounded || wounded,
    losses: past.losses + (lost ? 1 : 0),
    protectedBy:
      won && CHALLENGES[state.type].wound && past.protectedBy !== "death-match" ? state.type : past.protectedBy,
    busy: until === undefined ? undefined : { until, before: { ...past, busy: undefined } },
  };
}

/** A fight with no result still shows what its lions rolled, and whether it reached round 2. */
function afterPosts(past: Past, name: string, { moves }: Bout): Past {
  const own = moves.filter((move) => move.lion === name && rollsToFight(move));
  const counts = rolledCounts(own.map((move) => placePools(move, (ways) => ways[0])));
  const most = (seen: number[]): number => seen.reduce((a, b) => Math.max(a, b), 0);
  const rolled = { hits: most(counts.hits), dodges: most(counts.dodges), luck: most(counts.luck) };
  const tired = own.length >= 2 || (own.length > 0 && moves.some(({ round = 0 }) => round >= 2));
  const profile = past.profile ?? (rolled.hits + rolled.dodges > 0 ? rolled : undefined);
  return { ...past, profile, fatigue: past.fatigue + (tired && profile ? 1 : 0) };
}
