import type { Roll, UnreadRoll } from "../../../transcripts/post.ts";
import { eachPool, POOLS, type PoolName } from "../pools.ts";
import type { Move } from "./bouts.ts";
import { type Label, labelOf } from "./spellings.ts";

/** A post's dice, by what each was for. */
export interface Placed {
  rolled: Partial<Record<Label, Roll>>;
  unread: Partial<Record<Label, UnreadRoll>>;
  /** A pool that was rolled twice, and the like. */
  spare: Roll[];
  escapes: boolean;
}

/** Picks among the ways to share out pools that have no labels. Each way names their pools in order. */
export type Picker = (ways: [PoolName[], ...PoolName[][]]) => PoolName[];

/** Every way to take so many of the pools, keeping the footer's order. */
function waysToTake(count: number, pools: readonly PoolName[]): PoolName[][] {
  if (count === 0) return [[]];
  return pools.flatMap((pool, index) => waysToTake(count - 1, pools.slice(index + 1)).map((rest) => [pool, ...rest]));
}

export function placePools(move: Move, pick: Picker): Placed {
  const placed: Placed = { rolled: {}, unread: {}, spare: [...move.strays], escapes: false };
  const all = [...move.rolls, ...move.unread].sort((a, b) => a.offset - b.offset || a.line - b.line);
  const sidesOf = (roll: Roll | UnreadRoll): number => ("faces" in roll ? roll.sides : (roll.asked?.sides ?? 20));
  // Labels written after their dice are each read as the next roll's.
  const shifted = all.length === 3 && labelOf(all[0]?.label) === undefined && labelOf(all[1]?.label) === "hits";
  const label = (roll: Roll | UnreadRoll): Label | undefined => (shifted ? undefined : labelOf(roll.label));
  const bare = all.filter((roll) => label(roll) === undefined && sidesOf(roll) === 20);
  for (const roll of all) put(placed, label(roll), roll);
  const has = (each: Label): boolean => (placed.rolled[each] ?? placed.unread[each]) !== undefined;
  // Beside an attack, a bare d10 is a search for someone hidden, and no part of the fight.
  if (!has("hits") && !has("dodges") && bare.length <= 1) {
    for (const roll of all.filter((each) => label(each) === undefined && sidesOf(each) === 10))
      put(placed, "escape", roll);
  }
  placed.escapes = has("escape") || move.forged.some(({ sides }) => sides === 10);
  const free = POOLS.filter((pool) => !has(pool));
  const last = bare.at(-1);
  const endsInLuck =
    free.includes("luck") && (placed.escapes || (last !== undefined && "faces" in last && last.faces.length === 5));
  const ways = waysToTake(Math.min(bare.length, free.length), free).filter(
    (way) => !endsInLuck || way.at(-1) === "luck",
  );
  const [first = [], ...others] = ways;
  const way = others.length > 0 ? pick([first, ...others]) : first;
  for (const [index, roll] of bare.entries()) {
    if (index < way.length) put(placed, way[index], roll);
    else if ("faces" in roll) placed.spare.push(roll);
  }
  return placed;
}

function put({ rolled, unread, spare }: Placed, label: Label | undefined, roll: Roll | UnreadRoll): void {
  if (label === undefined) return;
  const earlier = rolled[label];
  if (!("faces" in roll)) unread[label] = roll;
  else if (earlier === undefined) rolled[label] = roll;
  // A Sleuth may roll 1d10 twice.
  else if (label === "escape") rolled[label] = { ...earlier, faces: [...earlier.faces, ...roll.faces] };
  else spare.push(roll);
}

/** The size of each pool, in each post that shows it. */
export function rolledCounts(posts: readonly Placed[]): Record<PoolName, number[]> {
  return eachPool((pool) =>
    posts.flatMap(({ rolled, unread }) => rolled[pool]?.faces.length ?? unread[pool]?.asked?.count ?? []),
  );
}
