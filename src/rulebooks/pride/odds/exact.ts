/** A side's score comes from its own hits and luck and the other's dodges, so the two scores are independent. */
import { sum } from "../../../dice/source.ts";
import { added, binomial, certainly, outcomesOf, type Spread, scaled } from "../../../dice/spread.ts";
import type { Chances, Declined } from "../../../referee/chances.ts";
import type { Options } from "../options.ts";
import { NEEDS, type PoolName } from "../pools.ts";
import { scorersOf } from "../score.ts";
import { type Lion, otherSide, type Side, type State } from "../state.ts";
import { nextUp } from "../turns.ts";

const NEGLIGIBLE = 1e-18;
const MOST_EXTRA_ROUNDS = 1000;
/** Keeping a level score costs about as much as this many steps of arithmetic. */
const LEVEL_COST = 40;

interface Level {
  scores: [number, number];
  chance: number;
}

/** What the count at the end of a round comes to. */
interface Count {
  wins: [number, number];
  levels: Map<number, Level>;
  work: number;
}

export function exact(state: State, { tie }: Options, work: number): Chances | Declined {
  const postsLeft = (lion: Lion): number => Math.max(0, state.rounds - lion.posts);
  const soFar = (lion: Lion, pool: PoolName): number => lion.successes[pool];
  const count: Count = { wins: [0, 0], levels: new Map(), work };
  compare(state, count, { scores: [0, 0], chance: 1 }, gainsOf(state, postsLeft, soFar));
  const extraRounds = tie === "extra-round" ? playOff(state, count) : 0;
  if (extraRounds === undefined) return { declined: "the extra rounds may go on and on" };

  const level = levelChance(count);
  const notes = ["Every lion is taken to post in every round, and none to escape, forfeit or join."];
  const open = state.firstSide === undefined;
  if (tie === "defender") {
    const opener = nextUp(state);
    count.wins[otherSide(state.firstSide ?? opener?.side ?? 0)] += level;
    if (open) notes.push(`A tie goes to the side that posts second, and ${opener?.name} is taken to post first.`);
  }
  return {
    win: Object.fromEntries(state.lions.map(({ name, side }) => [name, count.wins[side]])),
    tie: tie === "stands" ? level : 0,
    rounds: state.rounds + extraRounds,
    edge: open ? (tie === "defender" ? -level : 0) : undefined,
    notes,
  };
}

function levelChance({ levels }: Count): number {
  return sum([...levels.values()].map(({ chance }) => chance));
}

/** Fights extra rounds until no level score is left, and gives how many there are on average. */
function playOff(state: State, count: Count): number | undefined {
  const gains = gainsOf(
    state,
    () => 1,
    () => 0,
  );
  let rounds = 0;
  for (let extra = 0; count.levels.size > 0; extra++) {
    if (extra > MOST_EXTRA_ROUNDS) return undefined;
    rounds += levelChance(count);
    const levels = [...count.levels.values()].filter(({ chance }) => chance > NEGLIGIBLE);
    count.levels.clear();
    for (const level of levels) {
      if (count.work < 0) return undefined;
      compare(state, count, level, gains);
    }
  }
  return rounds;
}

/** What each side's raw score may gain. Both are multiplied by both shares, which keeps an average whole. */
function gainsOf(
  state: State,
  posts: (lion: Lion) => number,
  soFar: (lion: Lion, pool: PoolName) => number,
): [Spread, Spread] {
  const successes = (side: Side, pool: PoolName): Spread => {
    const { lions } = scorersOf(state, side);
    const dice = sum(lions.map((lion) => (lion.left === undefined ? lion.dice[pool] * posts(lion) : 0)));
    return added(certainly(sum(lions.map((lion) => soFar(lion, pool)))), binomial(dice, (21 - NEEDS[pool]) / 20));
  };
  const gain = (side: Side): Spread => {
    const other = otherSide(side);
    const attack = scaled(added(successes(side, "hits"), successes(side, "luck")), scorersOf(state, other).share);
    return added(attack, scaled(successes(other, "dodges"), -scorersOf(state, side).share));
  };
  return [gain(0), gain(1)];
}

/** Adds the gains to level scores, and counts who is then ahead. */
function compare({ scoring }: State, count: Count, from: Level, gains: readonly [Spread, Spread]): void {
  const least = scoring.floorScoreAtZero ? 0 : -Infinity;
  const [ours, theirs] = [outcomesOf(gains[0]), outcomesOf(gains[1])];
  for (const [gain, chance] of ours) {
    const raw = from.scores[0] + gain;
    const score = Math.max(least, raw);
    let [ahead, behind] = [0, 0];
    for (const [theirGain, theirChance] of theirs) {
      const theirRaw = from.scores[1] + theirGain;
      const lead = score - Math.max(least, theirRaw);
      if (lead > 0) ahead += theirChance;
      else if (lead < 0) behind += theirChance;
      // Without a floor, one level score is as good as another.
      else keepLevel(count, least === 0 ? [raw, theirRaw] : [0, 0], from.chance * chance * theirChance);
    }
    count.wins[0] += from.chance * chance * ahead;
    count.wins[1] += from.chance * chance * behind;
  }
  count.work -= ours.length * theirs.length;
}

function keepLevel(count: Count, scores: [number, number], chance: number): void {
  if (chance < NEGLIGIBLE ** 2) return;
  const key = scores[0] * 2 ** 24 + scores[1];
  const level = count.levels.get(key);
  if (level === undefined) count.levels.set(key, { scores, chance });
  else level.chance += chance;
  count.work -= LEVEL_COST;
}
