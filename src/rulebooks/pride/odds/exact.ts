/** A side's score comes from its own hits and luck and the other's dodges, so the two scores are independent. */
import { sum } from "../../../dice/source.ts";
import {
  added,
  binomial,
  certainly,
  chanceAbove,
  outcomesOf,
  type Spread,
  scaled,
  weightOf,
  within,
} from "../../../dice/spread.ts";
import type { Chances, Declined } from "../../../referee/chances.ts";
import type { Options } from "../options.ts";
import { NEEDS, type PoolName } from "../pools.ts";
import { scorersOf } from "../score.ts";
import { type Lion, otherSide, type Side, type State } from "../state.ts";
import { nextUp } from "../turns.ts";

const NEGLIGIBLE = 1e-18;
const MOST_EXTRA_ROUNDS = 1000;
/** Keeping a level score costs about as much as this many steps of arithmetic. */
const LEVEL_COST = 100;

interface Level {
  scores: [number, number];
  chance: number;
}

/** What the count at the end of a round comes to. */
interface Count {
  wins: [number, number];
  levels: Map<number, Level>;
  /** A level score leads to another round. */
  goesOn: boolean;
  work: number;
}

export function exact(state: State, { tie }: Options, work: number): Chances | Declined {
  const postsLeft = (lion: Lion): number => Math.max(0, state.rounds - lion.posts);
  const soFar = (lion: Lion, pool: PoolName): number => lion.successes[pool];
  const count: Count = { wins: [0, 0], levels: new Map(), goesOn: tie === "extra-round", work };
  compare(state, count, { scores: [0, 0], chance: 1 }, gainsOf(state, postsLeft, soFar));
  const extraRounds = count.goesOn ? playOff(state, count) : 0;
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
    for (const level of levels) if (count.work >= 0) compare(state, count, level, gains);
  }
  return count.work < 0 ? undefined : rounds;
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
  const raw = (side: Side): Spread => ({ ...gains[side], lowest: gains[side].lowest + from.scores[side] });
  const [ours, theirs] = [raw(0), raw(1)];
  const least = scoring.floorScoreAtZero ? 1 : -Infinity;
  count.wins[0] += from.chance * chanceAbove(within(ours, least, Infinity), theirs);
  count.wins[1] += from.chance * chanceAbove(within(theirs, least, Infinity), ours);
  // One level score is as good as another, unless there is a floor to fall back to.
  const keep = (scores: Level["scores"], chance: number): void =>
    keepLevel(count, scoring.floorScoreAtZero ? scores : [0, 0], from.chance * chance);
  for (const [score, chance] of outcomesOf(within(ours, least, Infinity))) {
    keep([score, score], chance * (theirs.chances[score - theirs.lowest] ?? 0));
  }
  const [ourFloor, theirFloor] = [within(ours, -Infinity, least), within(theirs, -Infinity, least)];
  if (!count.goesOn) keep([0, 0], weightOf(ourFloor) * weightOf(theirFloor));
  const theirLows = count.goesOn ? outcomesOf(theirFloor) : [];
  for (const [score, chance] of outcomesOf(ourFloor)) {
    for (const [theirScore, theirChance] of count.work < 0 ? [] : theirLows)
      keep([score, theirScore], chance * theirChance);
  }
}

function keepLevel(count: Count, scores: [number, number], chance: number): void {
  count.work -= LEVEL_COST;
  if (chance < NEGLIGIBLE ** 2) return;
  const key = scores[0] * 2 ** 24 + scores[1];
  const level = count.levels.get(key);
  if (level === undefined) count.levels.set(key, { scores, chance });
  else level.chance += chance;
}
