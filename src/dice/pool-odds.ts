/** The exact chances of what a pool is worth. A die is the spread of its faces. */
import { makePool } from "./echo.ts";
import { diceLeft, type Operator, type PoolTerm, passes, type Reroll, type Selection } from "./expression.ts";
import { Inexact, type Reckoning } from "./reckoning.ts";
import { binomial, certainly, NEVER, outcomesOf, type Spread, weightOf } from "./spread.ts";

/** Explosions can go on for ever, so they are followed until this little is left. */
const NEGLIGIBLE = 1e-17;

/** The places that are kept, counting from the lowest die at 0, up to but without `to`. */
interface Kept {
  from: number;
  to: number;
}

const isSelection = (operator: Operator): operator is Selection => "end" in operator;

export class PoolOdds {
  private readonly pool: PoolTerm;
  private readonly sums: Reckoning;
  private readonly fresh: Spread;

  constructor(pool: PoolTerm, sums: Reckoning) {
    sums.spend(pool.sides * 20);
    this.pool = pool;
    this.sums = sums;
    this.fresh = { lowest: 1, chances: new Float64Array(pool.sides).fill(1 / pool.sides) };
  }

  spread(): Spread {
    const { count, operators } = this.pool;
    const start = operators.findIndex(isSelection);
    if (start < 0) return this.sums.times(this.worth(this.fresh, operators), count);
    const end = operators.findLastIndex(isSelection) + 1;
    const [before, selections, after] = [operators.slice(0, start), operators.slice(start, end), operators.slice(end)];
    if (selections.every(isSelection)) {
      const [first] = before;
      if (first?.kind === "explode" && before.length === 1) return this.explodeAndSelect(first.from, selections, after);
      if (before.every((operator) => operator.kind === "reroll")) {
        const die = before.reduce((faces, reroll) => this.rerolled(faces, reroll), this.fresh);
        return this.select(die, count, keptOf(count, selections), after);
      }
    }
    throw new Inexact(`${makePool(this.pool)} keeps or drops dice among several other changes to them`);
  }

  private only({ lowest, chances }: Spread, wanted: (face: number) => boolean): Spread {
    this.sums.spend(chances.length * 10);
    return this.sums.mix([[{ lowest, chances: chances.map((chance, at) => (wanted(lowest + at) ? chance : 0)) }, 1]]);
  }

  private rerolled(die: Spread, { once, when }: Reroll): Spread {
    const stays = (face: number): boolean => !passes(face, when);
    const again = weightOf(this.only(die, (face) => !stays(face)));
    if (again === 0) return die;
    const next = once ? this.fresh : this.only(this.fresh, stays);
    return this.sums.mix([
      [this.only(die, stays), 1],
      [next, again / weightOf(next)],
    ]);
  }

  /** What one die comes to, with all the dice that it brings in. */
  private worth(die: Spread, [operator, ...rest]: readonly Operator[]): Spread {
    if (operator?.kind === "reroll") return this.worth(this.rerolled(die, operator), rest);
    if (operator?.kind === "explode") return this.exploded(die, operator.from, rest);
    const { successes } = this.pool;
    if (successes === undefined) return die;
    const chanceOf = (passing: boolean): number =>
      weightOf(this.only(die, (face) => passes(face, successes) === passing));
    return { lowest: 0, chances: Float64Array.of(chanceOf(false), chanceOf(true)) };
  }

  private exploded(die: Spread, from: number, rest: readonly Operator[]): Spread {
    const part = (faces: Spread, exploding: boolean): Spread =>
      this.worth(
        this.only(faces, (face) => face >= from === exploding),
        rest,
      );
    const [goesOn, stops] = [part(this.fresh, true), part(this.fresh, false)];
    const ends = [part(die, false)];
    for (let chain = part(die, true); weightOf(chain) > NEGLIGIBLE; chain = this.sums.add(chain, goesOn)) {
      ends.push(this.sums.add(chain, stops));
    }
    return this.sums.mix(ends.map((end) => [end, 1]));
  }

  /** Each first die ends in one that does not explode, and all that do explode are higher than those. */
  private explodeAndSelect(from: number, selections: readonly Selection[], after: readonly Operator[]): Spread {
    const { count, sides } = this.pool;
    const low = this.only(this.fresh, (face) => face < from);
    const high = this.only(this.fresh, (face) => face >= from);
    const explodes = Math.max(0, sides - from + 1) / sides;
    const parts: [Spread, number][] = [];
    let logChance = count * Math.log1p(-explodes);
    for (let extra = 0; Math.exp(logChance) > NEGLIGIBLE || extra < (count * explodes) / (1 - explodes); extra++) {
      const kept = keptOf(count + extra, selections);
      const highs = this.select(high, extra, { from: kept.from - count, to: kept.to - count }, after);
      parts.push([this.sums.add(this.select(low, count, kept, after), highs), Math.exp(logChance)]);
      logChance += Math.log((explodes * (count + extra)) / (extra + 1));
    }
    return this.sums.mix(parts);
  }

  /** Goes through the faces from the end that is nearer to the kept dice, asking how many of the rest show each. */
  private select(die: Spread, count: number, kept: Kept, after: readonly Operator[]): Spread {
    const [low, high] = [Math.max(0, kept.from), Math.min(count, kept.to)];
    if (low >= high) return certainly(0);
    const upward = high <= count - low;
    const [from, to] = upward ? [low, high] : [count - high, count - low];
    const faces = upward ? outcomesOf(die) : outcomesOf(die).reverse();
    const beyond = faces.map(([, chance]) => chance);
    for (let at = beyond.length - 2; at >= 0; at--) beyond[at] = (beyond[at] as number) + (beyond[at + 1] as number);
    // By how many dice are placed. All that is past the last kept die is one case.
    let placed: Spread[] = [certainly(0)];
    for (const [at, [face, chance]] of faces.entries()) {
      const worth = this.worth(certainly(face), after);
      const worths = Array.from({ length: to - from + 1 }, (_, dice) => this.sums.times(worth, dice));
      const next = Array.from({ length: to + 1 }, (): [Spread, number][] => []);
      next[to]?.push([placed[to] ?? NEVER, 1]);
      for (const [done, spread] of placed.slice(0, to).entries()) {
        for (const [reach, weight] of this.reaches(done, count, to, chance / (beyond[at] as number))) {
          const dice = Math.max(0, reach - Math.max(done, from));
          next[reach]?.push([this.sums.add(spread, worths[dice] as Spread), weight]);
        }
      }
      placed = next.map((parts) => this.sums.mix(parts));
    }
    return placed[to] as Spread;
  }

  private reaches(done: number, count: number, to: number, chance: number): Map<number, number> {
    this.sums.spend((count - done) * 20);
    const reaches = new Map<number, number>();
    for (const [dice, weight] of outcomesOf(binomial(count - done, chance))) {
      const reach = Math.min(to, done + dice);
      reaches.set(reach, (reaches.get(reach) ?? 0) + weight);
    }
    return reaches;
  }
}

function keptOf(count: number, selections: readonly Selection[]): Kept {
  return selections.reduce(
    ({ from, to }, selection) => {
      const left = diceLeft(to - from, selection);
      const lowestGo = (selection.kind === "keep") === (selection.end === "highest");
      return lowestGo ? { from: to - left, to } : { from, to: from + left };
    },
    { from: 0, to: count },
  );
}
