/** The chances of the whole numbers from `lowest` up. */
export interface Spread {
  lowest: number;
  chances: Float64Array;
}

export const NEVER: Spread = { lowest: 0, chances: new Float64Array(0) };

export function certainly(total: number): Spread {
  return { lowest: total, chances: Float64Array.of(1) };
}

/** How many of so many tries succeed. */
export function binomial(tries: number, chance: number): Spread {
  if (chance <= 0 || chance >= 1) return certainly(chance <= 0 ? 0 : tries);
  // Outward from the likeliest count, because the chances at the ends can be too small for a number to hold.
  const chances = new Float64Array(tries + 1);
  const likeliest = Math.round(tries * chance);
  const odds = chance / (1 - chance);
  let all = 1;
  chances[likeliest] = 1;
  for (let count = likeliest, weight = 1; count < tries; count++) {
    weight *= (odds * (tries - count)) / (count + 1);
    chances[count + 1] = weight;
    all += weight;
  }
  for (let count = likeliest, weight = 1; count > 0; count--) {
    weight *= count / (odds * (tries - count + 1));
    chances[count - 1] = weight;
    all += weight;
  }
  return trimmed({ lowest: 0, chances: chances.map((weight) => weight / all) });
}

/** The sum of two that do not depend on each other. */
export function added(one: Spread, other: Spread): Spread {
  const [long, short] = one.chances.length < other.chances.length ? [other, one] : [one, other];
  if (short.chances.length === 0) return NEVER;
  const many = long.chances;
  const chances = new Float64Array(many.length + short.chances.length - 1);
  for (let shift = 0; shift < short.chances.length; shift++) {
    const chance = short.chances[shift] as number;
    if (chance === 0) continue;
    for (let at = 0; at < many.length; at++) {
      chances[shift + at] = (chances[shift + at] as number) + chance * (many[at] as number);
    }
  }
  return trimmed({ lowest: one.lowest + other.lowest, chances });
}

/** Every total multiplied by a whole number other than 0. */
export function scaled({ lowest, chances }: Spread, factor: number): Spread {
  const step = Math.abs(factor);
  const spaced = new Float64Array((chances.length - 1) * step + 1);
  for (const [at, chance] of chances.entries()) spaced[at * step] = chance;
  if (factor > 0) return { lowest: lowest * factor, chances: spaced };
  return { lowest: (lowest + chances.length - 1) * factor + 0, chances: spaced.reverse() };
}

/** Each total that can come up, with its chance. */
export function outcomesOf({ lowest, chances }: Spread): [total: number, chance: number][] {
  return Array.from(chances, (chance, at): [number, number] => [lowest + at, chance]).filter(
    ([, chance]) => chance > 0,
  );
}

function trimmed({ lowest, chances }: Spread): Spread {
  // A view of a short array costs far more than the array did.
  if ((chances[0] as number) > 0 && (chances[chances.length - 1] as number) > 0) return { lowest, chances };
  const first = chances.findIndex((chance) => chance > 0);
  return {
    lowest: lowest + first,
    chances: chances.subarray(first, chances.findLastIndex((chance) => chance > 0) + 1),
  };
}

/** Alternatives, each with its weight. */
export function mixed(parts: readonly (readonly [Spread, number])[]): Spread {
  const real = parts.filter(([{ chances }, weight]) => weight > 0 && chances.length > 0);
  const lowest = real.reduce((least, [part]) => Math.min(least, part.lowest), Infinity);
  const end = real.reduce((most, [part]) => Math.max(most, part.lowest + part.chances.length), -Infinity);
  if (real.length === 0) return NEVER;
  const chances = new Float64Array(end - lowest);
  for (const [part, weight] of real) {
    const shift = part.lowest - lowest;
    for (let at = 0; at < part.chances.length; at++) {
      chances[shift + at] = (chances[shift + at] as number) + weight * (part.chances[at] as number);
    }
  }
  return trimmed({ lowest, chances });
}

/** The chance of any of its totals, which is under 1 for a part of a roll. */
export function weightOf({ chances }: Spread): number {
  return chances.reduce((all, chance) => all + chance, 0);
}

/** The part of a spread from one total up to, but without, another. */
export function within({ lowest, chances }: Spread, from: number, to: number): Spread {
  const start = Math.max(0, from - lowest);
  return trimmed({ lowest: lowest + start, chances: chances.subarray(start, Math.max(start, to - lowest)) });
}

/** The chance that one comes out higher than another that does not depend on it. */
export function chanceAbove(one: Spread, other: Spread): number {
  let [chance, below, passed] = [0, 0, 0];
  for (let at = 0; at < one.chances.length; at++) {
    const end = Math.min(other.chances.length, one.lowest + at - other.lowest);
    for (; passed < end; passed++) below += other.chances[passed] as number;
    chance += (one.chances[at] as number) * below;
  }
  return chance;
}
