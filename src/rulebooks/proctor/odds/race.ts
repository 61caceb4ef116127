/**
 * With no selfies, doubles or mods, neither fighter's dice tell on the other's total. Each total is then a spread of its
 * own, which is far less to keep than the chance of every pair of them.
 */
import { chanceAbove, type Spread } from "../../../dice/spread.ts";
import type { State } from "../state.ts";
import {
  kindOf,
  limitsOf,
  type Moment,
  type Moments,
  NEGLIGIBLE,
  type Outcome,
  type Results,
  type Sequel,
  type Totals,
  totalsOf,
  Uncovered,
} from "./moments.ts";
import { rolledOn, type Total, totalAt } from "./total.ts";

const MOST_TURNS = 30_000;

/** Chance that waits at a moment: that of two totals together is the product of theirs. */
interface Leg {
  moment: Moment;
  totals: [Total, Total];
  /** What the product is multiplied by. */
  share: number;
}

/** The chance that the roller is behind, level or ahead, with one pair of totals at which that is so. */
interface Standing {
  sign: number;
  chance: number;
  own: number;
  other: number;
}

export function isRace({ terms, fighters }: State): boolean {
  return !terms.selfies && !terms.doubles && fighters.every(({ items }) => items.length === 0);
}

export class Race {
  private readonly moments: Moments;
  private readonly limits: Totals;
  private readonly start: Leg["totals"];
  private readonly level: Leg["totals"] = [totalAt(0), totalAt(0)];
  /** What the rules have said follows a moment, by the roll's marks and the standing of the totals. */
  private readonly sequels = new Map<Moment, Sequel[]>();

  constructor(moments: Moments, state: State) {
    const [first, second] = totalsOf(state);
    this.moments = moments;
    this.limits = limitsOf(state);
    this.start = [totalAt(first), totalAt(second)];
  }

  from(state: State): Results {
    const results = { results: new Float64Array(3), rounds: state.round };
    const legs: Leg[] = [{ moment: this.moments.at(state), totals: this.start, share: 1 }];
    for (let turns = 0; legs.length > 0; turns++) {
      if (turns > MOST_TURNS) throw new Uncovered("the match may never end");
      this.run(legs.pop() as Leg, legs, results);
    }
    return results;
  }

  private run({ moment, totals, share }: Leg, legs: Leg[], results: Results): void {
    const first = moment.by === moment.state.fighters[0]?.name;
    const [before, others] = first ? totals : [totals[1], totals[0]];
    this.moments.spend(before.spread.chances.length * 5 + others.spread.chances.length * 5 + 500);
    for (const after of rolledOn(before, moment.outcomes, this.limits[first ? 0 : 1], this.moments)) {
      if (share * after.weight * others.weight < NEGLIGIBLE) continue;
      const standings = standingsOf(after.spread, others.spread);
      const sequels = standings.map((standing) => this.sequel(moment, first, before.spread, after.marks, standing));
      const next = sequels[0]?.moment;
      const level = standings.length === 1 && standings[0]?.sign === 0 && next?.leadOnlyFrom === 0;
      const together = next !== undefined && !level && sequels.every((sequel) => sequel.moment === next);
      if (together) legs.push({ moment: next, totals: first ? [after, others] : [others, after], share });
      standings.forEach(({ sign, chance }, index) => {
        const sequel = sequels[index] as Sequel;
        results.rounds += share * chance * sequel.rounds;
        if (!together) this.settle(sequel, sign, share * chance, legs, results);
      });
    }
  }

  /** Where it matters who is ahead, the match ends, or a tie is played off. Ties wait together, behind all else. */
  private settle({ moment, result }: Sequel, sign: number, share: number, legs: Leg[], { results }: Results): void {
    if (moment === undefined) results[result] = (results[result] as number) + share;
    else if (sign !== 0 || moment.leadOnlyFrom > 0)
      throw new Uncovered("what follows a roll here depends on who is ahead");
    else {
      const tie = legs.find((leg) => leg.moment === moment && leg.totals === this.level);
      if (tie === undefined) legs.unshift({ moment, totals: this.level, share });
      else tie.share += share;
    }
  }

  private sequel(moment: Moment, first: boolean, before: Spread, marks: number, { own, other }: Standing): Sequel {
    const totals = (mine: number): Totals => (first ? [mine, other] : [other, mine]);
    const known = this.sequels.get(moment) ?? [];
    this.sequels.set(moment, known);
    const key = kindOf(marks, ...totals(own), ...this.limits);
    if (known[key] !== undefined) return known[key];
    const from = (outcome: Outcome): number => own - outcome.first - outcome.second;
    const outcome = moment.outcomes.find((each) => each.marks === marks && before.chances[from(each) - before.lowest]);
    known[key] = this.moments.sequel(moment, totals(from(outcome as Outcome)), outcome as Outcome, totals(own));
    return known[key];
  }
}

function standingsOf(own: Spread, other: Spread): Standing[] {
  const [mine, theirs] = [own.chances, other.chances];
  const [highest, theirHighest] = [own.lowest + mine.length - 1, other.lowest + theirs.length - 1];
  const level = { sign: 0, chance: 0, own: 0, other: 0 };
  for (let total = Math.max(own.lowest, other.lowest); total <= Math.min(highest, theirHighest); total++) {
    const chance = (mine[total - own.lowest] as number) * (theirs[total - other.lowest] as number);
    if (chance > 0) level.own = level.other = total;
    level.chance += chance;
  }
  return [
    { sign: -1, chance: own.lowest < theirHighest ? chanceAbove(other, own) : 0, own: own.lowest, other: theirHighest },
    level,
    { sign: 1, chance: highest > other.lowest ? chanceAbove(own, other) : 0, own: highest, other: other.lowest },
  ].filter(({ chance }) => chance > 0);
}
