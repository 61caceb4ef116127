import { added, certainly, mixed, type Spread } from "./spread.ts";

/** Thrown when a roll's chances cannot be given exactly. Its message is the reason. */
export class Inexact extends Error {}

/** Making a spread costs about as much as this many steps of arithmetic. */
const OVERHEAD = 100;

/** Arithmetic on spreads, within a budget. */
export class Reckoning {
  private left: number;

  constructor(work: number) {
    this.left = work;
  }

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) throw new Inexact("the roll is too large to work out in full");
  }

  add(one: Spread, other: Spread): Spread {
    this.spend((one.chances.length + 4) * (other.chances.length + 4) + OVERHEAD);
    return added(one, other);
  }

  mix(parts: readonly (readonly [Spread, number])[]): Spread {
    this.spend(parts.reduce((work, [{ chances }]) => work + chances.length * 4, OVERHEAD));
    const mixture = mixed(parts);
    this.spend(mixture.chances.length * 4);
    return mixture;
  }

  /** The sum of so many that are alike. */
  times(spread: Spread, count: number): Spread {
    if (count < 2) return count === 0 ? certainly(0) : spread;
    const half = this.times(spread, count >> 1);
    const doubled = this.add(half, half);
    return count % 2 === 0 ? doubled : this.add(doubled, spread);
  }
}
