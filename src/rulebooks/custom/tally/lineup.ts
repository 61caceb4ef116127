import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import type { Context, Reading } from "../../../referee/reading.ts";
import type { Fields } from "../../../referee/schema.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import { describedIn, figuresIn, type Key, keysOf, statedIn } from "./stated.ts";
import { saidOf } from "./subjects.ts";
import type { Course } from "./walk.ts";
import { find, glossaryOf, namedBy, wordsOf } from "./words.ts";

/** A fight's set-up, as far as the sheets and the transcript give it. */
export interface Lineup {
  type: string;
  terms: Fields;
  fighters: (Fields & { name: string })[];
  /** The keys of sheets that nothing gives. */
  blanks: { who: number; key: Key }[];
}

/** The fighters are listed in the order in which they first act. */
export function lineupOf(course: Course, names: readonly string[], context: Context): Lineup {
  const { manual, posts, runs } = course;
  const { rulebook } = manual;
  const first = runs.find(({ throws }) => throws.length > 0)?.throws[0]?.post ?? runs[0]?.posts.at(-1)?.post;
  const opening = posts
    .slice(0, posts.indexOf(first as Post) + 1)
    .map(({ text }) => text)
    .join("\n");
  const types = Object.keys(rulebook.types);
  const [named] = find(wordsOf(opening), glossaryOf(types.map((type) => [type, type]))).filter(({ denied }) => !denied);
  const keys = keysOf(rulebook.sheet).filter(({ name }) => !rulebook.upkeep?.fleeting?.includes(name));
  const blanks: Lineup["blanks"] = [];
  const fighters = names.map((name, who) => {
    const sheet = context.sheet(name);
    const own: Fields = sheet === undefined ? shownBy(course, name, names, keys) : { ...sheet };
    if (sheet === undefined)
      blanks.push(...keys.filter((key) => own[key.name] === undefined).map((key) => ({ who, key })));
    return { ...own, name };
  });
  const terms = { ...statedIn(opening, keysOf(rulebook.terms)), ...context.given.terms };
  const lineup = { type: context.given.type ?? named?.meanings[0] ?? (types[0] as string), terms, fighters, blanks };
  const sides = fighters.some((fighter: Fields) => fighter.side !== undefined) ? undefined : sidesIn(opening, names);
  return sides === undefined ? lineup : withSides(lineup, sides);
}

/** What a fighter's posts show of their sheet: figures up to their first action. */
function shownBy({ posts, runs }: Course, name: string, names: readonly string[], keys: readonly Key[]): Fields {
  const own = runs.filter(({ by }) => by === name);
  const acting = runs.filter(({ cues, throws }) => cues.length + throws.length > 0);
  const [start, ownStart] = [acting[0], own.find(({ throws }) => throws.length > 0) ?? own[0]].map((run) =>
    posts.indexOf(run?.posts.at(-1)?.post as Post),
  ) as [number, number];
  const shown: Fields = {};
  for (const [at, { author, text }] of posts.slice(0, ownStart + 1).entries()) {
    const about = saidOf(name, { author, text }, names);
    // Once blows have fallen, "HP 4" is what is left; "HP 4/6" still tells what there was.
    const worn = (key: Key): boolean =>
      at > start &&
      /health|hp|mana|mp|life|stamina/i.test(key.name) &&
      figuresIn(about, [key.name])[0]?.outOf === undefined;
    for (const [key, value] of Object.entries(
      statedIn(
        about,
        keys.filter((each) => !worn(each)),
      ),
    ))
      shown[key] ??= value;
    for (const [key, value] of Object.entries(describedIn(about, name, keys))) shown[key] ??= value;
  }
  return shown;
}

export type Sides = string[][];

const ALL_AGAINST_ALL = /\b(?:free[- ]for[- ]all|ffa|battle royale?|for (?:him|her|them|our)sel(?:f|ves))\b/i;
const A_TEAM =
  /^[^:]{0,30}\b(?:team|side|party|red|blue|attackers|defenders|heroes|villains|boss|enem(?:y|ies))\b[^:]{0,30}:/i;

/** "Ash and Bex vs Cid and Dee", or "Red team: Ash, Bex" with "Blue team: Cid". */
function sidesIn(text: string, names: readonly string[]): Sides | undefined {
  if (names.length <= 2) return undefined;
  const namedIn = (part: string): string[] => [...new Set(wordsOf(part).flatMap((word) => namedBy(word, names)))];
  const sentences = text.replace(/\b(vs?)\./gi, "$1").split(/[\n.!?;|]/);
  const teams = sentences.filter((sentence) => A_TEAM.test(sentence)).map((team) => team.replace(A_TEAM, ""));
  const stated = [...sentences.map((sentence) => sentence.split(/\b(?:vs?|versus|against)\b/i)), teams]
    .map((parts) => parts.map(namedIn))
    .find(
      (sides) =>
        sides.length > 1 &&
        sides.every((side) => side.length > 0) &&
        sides.flat().length === names.length &&
        new Set(sides.flat()).size === names.length,
    );
  return stated ?? (ALL_AGAINST_ALL.test(text) ? names.map((name) => [name]) : undefined);
}

export function withSides(lineup: Lineup, sides: Sides): Lineup {
  const fighters = lineup.fighters.map((fighter) => {
    const side = sides.find((each) => each.includes(fighter.name)) as string[];
    return { ...fighter, side: `${side[0]}'s side` };
  });
  return { ...lineup, fighters };
}

export function withValue(lineup: Lineup, { who, key }: Lineup["blanks"][number], value: unknown): Lineup {
  return {
    ...lineup,
    fighters: lineup.fighters.map((fighter, at) => (at === who ? { ...fighter, [key.name]: value } : fighter)),
  };
}

/** Fills the blanks: with the file's defaults if they are `trusted`, and else by asking. */
export function fillBlanks(
  lineup: Lineup,
  trusted: boolean,
  start: Post,
  reading: Pick<Reading, "choose" | "note">,
): Lineup {
  const place = placeOf(start);
  const assumed = new Map<string, string[]>();
  let filled = lineup;
  for (const blank of lineup.blanks) {
    const { name: key, usual, values } = blank.key;
    const name = lineup.fighters[blank.who]?.name as string;
    if (usual !== undefined && (trusted || values === undefined)) {
      assumed.set(name, [...(assumed.get(name) ?? []), `${key} ${String(usual) || "none"}`]);
      continue;
    }
    if (values === undefined)
      refuse(
        "needs-sheets",
        `The rules need ${name}'s ${key}, which the transcript does not give; add the fighters' sheets.`,
        place,
      );
    const choices = values.map(String);
    const chosen = reading.choose({
      topic: `${name}-${key}`,
      place,
      ask: `What is ${name}'s ${key}? The fighters' sheets would answer this.`,
      choices,
    });
    filled = withValue(filled, blank, values[choices.indexOf(chosen)]);
  }
  for (const [name, figures] of assumed) {
    const message = `${name} has no sheet here, and was taken to have the rulebook's usual ${listOf(figures)}.`;
    reading.note({ code: "assumed", message, fighter: name, ...place });
  }
  return filled;
}
