export const POOLS = ["hits", "dodges", "luck"] as const;
export type PoolName = (typeof POOLS)[number];
export type Pools = Record<PoolName, number>;

export const NONE: Pools = { hits: 0, dodges: 0, luck: 0 };
export const BASE: Pools = { hits: 5, dodges: 5, luck: 5 };
/** The lowest face of a d20 that succeeds. */
export const NEEDS: Pools = { hits: 11, dodges: 11, luck: 15 };
/** A lion with fewer hit and dodge dice than this is out of the thread. */
export const FEWEST_DICE = 4;

/** The hit dice that a size gains, which are also the dodge dice that it loses. */
export const SIZES = { colossal: 2, large: 1, medium: 0, small: -1, "extra-small": -2, dwarf: -2 };

export function eachPool<T>(value: (pool: PoolName) => T): Record<PoolName, T> {
  return { hits: value("hits"), dodges: value("dodges"), luck: value("luck") };
}

export function plus(pools: Pools, change: Partial<Pools>): Pools {
  return eachPool((pool) => Math.max(0, pools[pool] + (change[pool] ?? 0)));
}

function agePenalty(months: number): number {
  if (months < 12) return 3;
  if (months < 24) return 2;
  if (months < 60) return 1;
  if (months < 132) return 0;
  return months < 168 ? 1 : 2;
}

export function byAgeAndSize(months: number, size: keyof typeof SIZES): Pools {
  if (months < 5) return { ...BASE, hits: 0, dodges: 0 };
  return plus(BASE, { hits: SIZES[size] - agePenalty(months), dodges: -SIZES[size] - agePenalty(months) });
}

/** A lion with no hit dice left still tires by two dice a fight. */
function tire({ hits, dodges, luck }: Pools): Pools {
  const fromHits = Math.min(hits, dodges === 0 ? 2 : 1);
  return { hits: hits - fromHits, dodges: Math.max(0, dodges - (2 - fromHits)), luck };
}

export function afterWoundsAndFatigue(profile: Pools, wounded: boolean, fightsFought: number): Pools {
  let dice = wounded ? plus(profile, { hits: -1, dodges: -1 }) : profile;
  for (let fight = 0; fight < fightsFought && strength(dice) > 0; fight++) dice = tire(dice);
  return dice;
}

export function strength({ hits, dodges }: Pools): number {
  return hits + dodges;
}

/** "5-3-5" */
export function makePools({ hits, dodges, luck }: Pools): string {
  return `${hits}-${dodges}-${luck}`;
}

export function parsePools(text: string): Pools {
  const [hits = 0, dodges = 0, luck = 0] = (text.match(/\d+/g) ?? []).map(Number);
  return { hits, dodges, luck };
}
