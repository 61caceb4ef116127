import type { Place } from "../../../basics/refusal.ts";
import type { Pool } from "../../../dice/source.ts";
import { diceNow } from "../fight/dice.ts";
import { gapAfter, isSmall, type Line, spokenBy, type Throw } from "./timeline.ts";
import type { Walk } from "./walk.ts";
import type { Words } from "./words.ts";

/** One turn's dice, and the words that go with them. */
export interface Move {
  by: string;
  /** Two after observing: Detection, then Combat. */
  pools: Pool[];
  place: Place;
  /** The place in the timeline of its last throw. */
  last: number;
  lines: Line[];
  words: Words;
}

/** The words before a roll, or where there are none, those after it or those said while waiting for the turn. */
export function linesOf(walk: Walk, at: number): Line[] {
  const { by, gap } = walk.throws[at] as Throw;
  const own = (lines: readonly Line[] = []): Line[] => spokenBy(by, lines).filter((line) => !walk.spent.has(line));
  const after = walk.throws[at + 1]?.by === by ? [] : own(gapAfter(walk.scene.timeline, at)).slice(0, 1);
  const earlier = walk.throws[at - 1]?.by === by ? [] : own(walk.throws[at - 1]?.gap);
  return [[...(walk.retold.get(at) ?? []), ...own(gap)], after, earlier].find((lines) => lines.length > 0) ?? [];
}

/** Whether this throw and the next are one attack's Detection and Combat dice, by their shape alone. */
export function isDoubled(walk: Walk, at: number): boolean {
  const [first, second] = [walk.throws[at], walk.throws[at + 1]];
  if (first === undefined || second?.by !== first.by || isSmall(first) || isSmall(second)) return false;
  const { declared, named, told } = walk.wordsIn(linesOf(walk, at));
  const deeds = declared === undefined ? named : [declared.deed];
  if (deeds.some((deed) => deed !== "combat" && deed !== "observe") || told.includes("cast")) return false;
  if (isWrongFirst(walk, first)) return false;
  const speakers = walk.state.fighters.filter(({ name }) => spokenBy(name, second.gap).length > 0);
  return speakers.length < 2 && !second.gap.some(({ scores }) => scores);
}

/** The first has the sides of none of the roller's dice, which are all known: the second replaces it. */
function isWrongFirst(walk: Walk, { by, pool }: Throw): boolean {
  const fighter = walk.fighter(by);
  const kinds = ["detection", "combat"] as const;
  const differs = (kind: (typeof kinds)[number]): boolean =>
    fighter.dice[kind] !== undefined && diceNow(walk.state, fighter, kind).sides !== pool.sides;
  return fighter.observing !== undefined && kinds.every(differs);
}

export function moveAt(walk: Walk, at: number, by: string): Move {
  const { pool, place } = walk.throws[at] as Throw;
  const observing = walk.fighter(by).observing !== undefined;
  const second = observing && isDoubled(walk, at) ? walk.throws[at + 1] : undefined;
  const lines = [...linesOf(walk, at), ...(second === undefined ? [] : spokenBy(by, second.gap))];
  const last = second === undefined ? at : at + 1;
  walk.used.add(at).add(last);
  for (const line of lines) walk.spent.add(line);
  const pools =
    second !== undefined ? inOrder(walk, by, pool, second.pool) : observing ? parted(walk, by, pool) : [pool];
  return { by, pools, place, last, lines, words: walk.wordsIn(lines) };
}

/** Detection comes first, unless the sides show that the Combat dice did. */
function inOrder(walk: Walk, by: string, first: Pool, second: Pool): Pool[] {
  const fighter = walk.fighter(by);
  const matches = (pool: Pool, ability: "combat" | "detection"): boolean =>
    fighter.dice[ability] !== undefined && diceNow(walk.state, fighter, ability).sides === pool.sides;
  // Detection dice are never rolled alone.
  const isAlone = (at: number): boolean => walk.throws[at - 1]?.by !== by && walk.throws[at + 1]?.by !== by;
  const isBlow = (at: number): boolean => {
    const { declared, plain, hinted } = walk.wordsIn(linesOf(walk, at));
    return declared === undefined ? plain && hinted.length === 0 : declared.deed === "combat";
  };
  const recurs = ({ sides }: Pool): boolean =>
    walk.throws.some((each, at) => each.by === by && each.pool.sides === sides && isAlone(at) && isBlow(at));
  const unknown = fighter.dice.combat === undefined && fighter.dice.detection === undefined;
  const swapped = unknown
    ? recurs(first) && !recurs(second)
    : (matches(first, "combat") || matches(second, "detection")) &&
      !matches(second, "combat") &&
      !matches(first, "detection");
  return swapped || first.faces.length < second.faces.length ? [second, first] : [first, second];
}

/** Detection and Combat dice with the same sides can be rolled as one hand. */
function parted(walk: Walk, by: string, { sides, faces }: Pool): Pool[] {
  const combat = walk.fighter(by).dice.combat?.count ?? 2;
  if (faces.length !== combat + 2) return [{ sides, faces }];
  return [
    { sides, faces: faces.slice(0, 2) },
    { sides, faces: faces.slice(2) },
  ];
}
