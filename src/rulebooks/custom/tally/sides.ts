import { listOf } from "../../../basics/wording.ts";
import type { Reading } from "../../../referee/reading.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import { aimedIn } from "./fillings.ts";
import { type Lineup, type Sides, withSides } from "./lineup.ts";
import { tryOut } from "./trial.ts";
import type { Course } from "./walk.ts";
import { wordsOf } from "./words.ts";

/** Beyond this the ways to split the fighters are too many to try. */
const MOST_FIGHTERS = 8;
const MOST_SPLITS = 7;

/**
 * Where nothing gives the sides, fighters who never go for each other may be a team. Sheets with no sides are taken at
 * their word, unless someone helps another, or only as teams would the fight be over.
 */
export function possibleSides(course: Course, lineup: Lineup, sheeted: boolean): Sides[] {
  const names = lineup.fighters.map(({ name }) => name);
  if (names.length <= 2 || lineup.fighters.some(({ side }) => side !== undefined)) return [];
  const aims = aimsIn(course, names);
  const splits = splitsOf(
    names,
    aims.filter(({ hostile }) => hostile),
  );
  if (!sheeted || splits.length === 0 || aims.some(({ friendly }) => friendly)) return splits;
  const ends = (tried: Lineup): boolean => tryOut(course, tried)?.result !== undefined;
  return ends(lineup) ? [] : splits.filter((sides) => ends(withSides(lineup, sides)));
}

export function settleSides(lineup: Lineup, splits: readonly Sides[], start: Post, reading: Reading): Lineup {
  if (splits.length === 0) return lineup;
  const choices = ["all against all", ...splits.map((sides) => sides.map((side) => listOf(side)).join(" vs "))];
  const chosen = reading.choose({
    topic: "sides",
    place: placeOf(start),
    ask: "What are the sides? The fighters' sheets can also give them.",
    choices,
    assuming: "Nothing gives the sides, so it was taken to be all against all.",
  });
  const sides = splits[choices.indexOf(chosen) - 1];
  return sides === undefined ? lineup : withSides(lineup, sides);
}

interface Aim {
  by: string;
  at: string;
  hostile: boolean;
  friendly: boolean;
}

/** The runs that name just one other fighter. */
function aimsIn({ runs, manual }: Course, names: readonly string[]): Aim[] {
  return runs.flatMap(({ by, posts, cues, throws }) => {
    const signs = cues.flatMap(({ steps }) => steps.map((step) => manual.signs.get(step)));
    const hostile = throws.length > 0 && signs.every((sign) => sign?.kind !== "action" || sign.aims === "enemy");
    const friendly = signs.some((sign) => sign?.aims === "ally" || sign?.aims === "fallen-ally");
    const words = wordsOf(posts.map(({ post }) => post.text).join("\n"));
    const [at, another] = new Set(aimedIn(words, names, by).filter((name) => name !== by));
    return at === undefined || another !== undefined ? [] : { by, at, hostile, friendly };
  });
}

/** The ways to make two sides that keep each feud between them. */
function splitsOf(names: readonly string[], feuds: readonly Aim[]): Sides[] {
  if (names.length > MOST_FIGHTERS) return [];
  const splits = Array.from({ length: 2 ** (names.length - 1) - 1 }, (_, at) => {
    const second = names.filter((_, place) => (2 * (at + 1)) & (1 << place));
    return [names.filter((name) => !second.includes(name)), second];
  });
  return splits
    .filter(([first = []]) => feuds.every(({ by, at }) => first.includes(by) !== first.includes(at)))
    .slice(0, MOST_SPLITS);
}
