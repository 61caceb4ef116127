import { allCommonest } from "../../../basics/commonest.ts";
import type { Character } from "../../../referee/books.ts";
import { fit, schemaOf } from "../../../referee/schema.ts";
import { profileOf, statesDice } from "../lion.ts";
import {
  afterWoundsAndFatigue,
  BASE,
  eachPool,
  makePools,
  POOLS,
  type PoolName,
  type Pools,
  strength,
} from "../pools.ts";
import { type Sheet, sheet as sheetShape } from "../sheet.ts";
import type { Move } from "./bouts.ts";
import { checkFitToFight } from "./fitness.ts";
import { FRESH, type Past, pastsOf } from "./history.ts";
import { type Picker, type Placed, placePools, rolledCounts } from "./placing.ts";
import type { Role } from "./roles.ts";
import type { PrideReading } from "./terms.ts";

/** A lion as it enters a fight in a transcript, and the dice of each of its posts. */
export interface Entrant extends Role {
  sheet: Character<Sheet>;
  /** A sheet was given for it. */
  hasSheet: boolean;
  posts: Map<Move, Placed>;
}

export function entrantOf(role: Role, moves: readonly Move[], reading: PrideReading): Entrant {
  const { name } = role;
  const own = moves.filter(({ lion, fights }) => fights && lion === name);
  const first = own[0] ?? (moves[0] as Move);
  const given = reading.sheet(name);
  const past = pastOf(role, first, reading);
  const known = withPast({ ...(given ?? fit(schemaOf(sheetShape), {})), name }, past);
  const entitled = statesDice(known)
    ? afterWoundsAndFatigue(profileOf(known, reading), known.wounded, known.fightsFought)
    : undefined;
  const pick = pickerFor(name, entitled, first, reading);
  const posts = new Map(own.filter(({ round }) => round !== 0).map((move) => [move, placePools(move, pick)]));
  const counts = rolledCounts([...posts.values()]);
  const sheet = {
    ...known,
    ...(entitled ? asFought(entitled, counts) : asRolled(name, [...posts.values()], first, reading)),
  };
  if (given === undefined && [...posts.values()].some(({ rolled }) => rolled.escape?.faces.length === 2)) {
    reading.note({
      code: "assumed",
      message: `${name} rolls two escape dice, and is taken to be a level 3 Sleuth.`,
      fighter: name,
    });
    sheet.perks = ["sleuth-3"];
  }
  const at = { fighter: name, ...first.place };
  if (sheet.reducedTo !== undefined) {
    reading.note({
      code: "fewer-dice",
      message: `${name} fights with ${sheet.reducedTo}, fewer dice than it could have, which is allowed.`,
      ...at,
    });
  }
  checkFitToFight({ ...role, sheet: known, entitled, past }, moves, first.place, reading);
  return { ...role, sheet: { ...sheet, permitted: true }, hasSheet: given !== undefined, posts };
}

function pastOf({ key, name }: Role, first: Move, reading: PrideReading): Past {
  const past = pastsOf(reading.earlier, reading.options).get(key) ?? FRESH;
  if (past.busy === undefined || past.busy.until < first.index) return past;
  const rule = "A lion's fight must end before another is started with it in the same thread.";
  reading.finding({
    code: "interference",
    message: `${name} is still in another fight.`,
    fighter: name,
    rule,
    ...first.place,
  });
  return past.busy.before;
}

function withPast(sheet: Character<Sheet>, past: Past): Character<Sheet> {
  const { fatigue, wounded, escapes, profile } = past;
  const carried = { ...sheet, reducedTo: undefined, escapesTried: sheet.escapesTried + escapes };
  if (statesDice(sheet))
    return { ...carried, wounded: sheet.wounded || wounded, fightsFought: sheet.fightsFought + fatigue };
  // Dice that were read from the posts already show whatever the lion came with.
  if (profile === undefined) return { ...carried, wounded: false, fightsFought: 0 };
  return { ...carried, dice: makePools(profile), wounded: wounded && !sheet.wounded, fightsFought: fatigue };
}

function pickerFor(name: string, entitled: Pools | undefined, { place }: Move, reading: PrideReading): Picker {
  return (ways) => {
    const possible = ways.filter((way) => way.every((pool) => entitled?.[pool] !== 0));
    const choices = (possible.length > 0 ? possible : ways).map((way) => way.join(" and "));
    const ask = `${name}'s dice have no labels, and a pool is left out. What was rolled?`;
    return reading
      .choose({ topic: `pools-${name}-${ways[0].length}`, place, ask, choices })
      .split(" and ") as PoolName[];
  };
}

/** A lion that never rolls all that it has is fighting with fewer. */
function asFought(entitled: Pools, counts: Record<PoolName, number[]>): Partial<Sheet> {
  const most = (pool: PoolName): number => counts[pool].reduce((a, b) => Math.max(a, b), counts[pool][0] ?? Infinity);
  const fought = eachPool((pool) => Math.min(entitled[pool], most(pool)));
  return POOLS.some((pool) => fought[pool] < entitled[pool]) ? { reducedTo: makePools(fought) } : {};
}

/** With no sheet, a lion's dice are what it rolls most often. */
function asRolled(name: string, posts: readonly Placed[], { place }: Move, reading: PrideReading): Partial<Sheet> {
  if (posts.every(({ escapes, rolled, unread }) => escapes || Object.keys({ ...rolled, ...unread }).length === 0))
    return {};
  const counts = rolledCounts(posts);
  const dice = eachPool((pool) => {
    const choices = allCommonest(counts[pool]).map(String);
    if (choices.length === 0) return pool === "luck" || posts.some(({ unread }) => unread[pool]) ? BASE[pool] : 0;
    const ask = `${name}'s posts differ. How many dice does ${name} have for ${pool}?`;
    return Math.min(99, Number(reading.choose({ topic: `${pool}-${name}`, place, ask, choices })));
  });
  reading.note({
    code: "not-checked",
    message: "With no sheets, each lion's dice are read from its own posts, and not checked against its age and size.",
  });
  if (dice.luck > BASE.luck || strength(dice) > strength(BASE)) {
    const message = `${name}'s ${makePools(dice)} is more than any age and size give, so it needs a trade perk.`;
    reading.note({ code: "needs-perk", message, fighter: name, ...place });
  }
  return { dice: makePools(dice) };
}
