/** Who fights, with what, and on what terms, from the talk before the first blow. */
import { commonest } from "../../../basics/commonest.ts";
import { foldName } from "../../../basics/names.ts";
import type { Character } from "../../../referee/books.ts";
import type { Reading } from "../../../referee/reading.ts";
import { declaredIn } from "../../common/chat-room/declared.ts";
import { VERSUS } from "../../common/chat-room/surroundings.ts";
import { makeSet } from "../abilities.ts";
import type { IslesKinds } from "../kinds.ts";
import { makeRank, type Rank, ranks, SHORT_RANKS } from "../ranks.ts";
import type { Sheet } from "../sheet.ts";
import { diceListedIn } from "./declarations.ts";
import type { IslesSighting } from "./detect.ts";
import { isSmall, type Line, type Timeline } from "./timeline.ts";

export type Entrant = Character<Sheet>;

export interface Scene {
  sighting: IslesSighting;
  timeline: Timeline;
  /** All that is said before the first blow. */
  preamble: Line[];
  /** The neutral who runs the fight, and whose calls count. */
  presiding: string | undefined;
  reading: Reading<IslesKinds>;
}

export function preambleOf({ throws, tail }: Timeline, hasInitiative: boolean): Line[] {
  const opening = hasInitiative ? throws.findIndex(isSmall) : 0;
  const first = throws.findIndex((each, at) => at >= opening && !isSmall(each));
  return first < 0
    ? [...throws.flatMap(({ gap }) => gap), ...tail]
    : throws.slice(0, first + 1).flatMap(({ gap }) => gap);
}

export function namedIn({ sighting }: Scene, text: string): string[] {
  return [
    ...new Set(
      sighting.bout.names.wordsOf(text.slice(0, 1000)).flatMap(({ names }) => (names.length === 1 ? names : [])),
    ),
  ];
}

/** A fighter by their sheet, or else by what was declared. */
export function entrantOf(scene: Scene, name: string): Entrant {
  const sheet = scene.reading.sheet(name);
  const dice = sheet?.dice ?? declaredDice(scene, name);
  const health = sheet?.health ?? declaredHealth(scene, name);
  const side = sheet?.side ?? declaredSide(scene, name);
  return { ...sheet, name, dice, health, side, rank: sheet?.rank ?? declaredRank(scene, name) };
}

function declaredDice(scene: Scene, name: string): Entrant["dice"] {
  const dice: NonNullable<Entrant["dice"]> = {};
  const { fighters } = scene.sighting.bout;
  for (const { by, text } of scene.preamble) {
    for (const { ability, set, index } of diceListedIn(text)) {
      // In a list of the speaker's own, a name is whom they face.
      const owner =
        fighters.includes(by) && !/^[^a-z]{0,40}[\w ]{1,200}:|\bvs\b/i.test(text)
          ? by
          : namedIn(scene, text.slice(0, index)).at(-1);
      if ((owner ?? by) === name) dice[ability] ??= makeSet(set);
    }
  }
  // An outsider's health follows from the number of Combat dice, so that cannot wait for the first roll.
  const own = scene.timeline.throws.filter((each) => each.by === name && !isSmall(each));
  const hands = own.filter(({ pool }) => pool.faces.length > 2).map(({ pool }) => `${pool.faces.length}d${pool.sides}`);
  if (hands.length > 1 && hands.length * 2 > own.length) dice.combat ??= commonest(hands);
  return dice;
}

/** "40 health", "HP: 40" */
const HEALTH = /\b(\d{1,3}) ?(?:hp|health|hit points)\b|\b(?:hp|health)(?: is| of)?[ :=]{1,2}(\d{1,3})\b/gi;

function declaredHealth(scene: Scene, name: string): number | undefined {
  const scores = [...scene.sighting.bout.scoreLines.values()].flat();
  const stated = scene.preamble.flatMap((line) => healthIn(scene, line));
  const own = stated.findLast(({ whose }) => whose === name) ?? stated.findLast(({ whose }) => whose === undefined);
  return scores.find((score) => score.name === name && score.outOf)?.outOf ?? (own?.health || undefined);
}

/** A figure with nobody's name to it is everyone's. */
function healthIn(scene: Scene, { by, text }: Line): { whose: string | undefined; health: number }[] {
  const { fighters } = scene.sighting.bout;
  const speaker = fighters.includes(by) && !/\b(?:match|DM|melee|AA)\b/i.test(text) ? by : undefined;
  const forAll = /\b(?:each|apiece|both|all|everyone)\b/i.test(text);
  const figures = [...text.matchAll(HEALTH)].map(({ 1: before, 2: after, index }) => {
    const named = namedIn(scene, text.slice(Math.max(0, index - 25), index)).at(-1);
    return { whose: forAll ? undefined : (named ?? speaker), health: Number(before ?? after) };
  });
  if (figures.length > 0) return figures;
  return declaredIn(text, fighters).flatMap(({ name, health }) => (health ? [{ whose: name ?? speaker, health }] : []));
}

/** "Ash and Bex vs Cid": each side is named for its first fighter. */
function declaredSide(scene: Scene, name: string): string | undefined {
  for (const { text } of scene.preamble.toReversed()) {
    const sides = VERSUS.test(text) ? text.split(VERSUS).map((side) => namedIn(scene, side)) : [];
    const complete =
      sides.flat().length === scene.sighting.bout.fighters.length && sides.every((side) => side.length > 0);
    if (complete && sides.some((side) => side.length > 1)) return sides.find((side) => side.includes(name))?.[0];
  }
  return undefined;
}

/** "Major Osric", "Osric is a major", or a bare "((major))" of their own. */
function declaredRank(scene: Scene, name: string): Rank | undefined {
  if (!scene.sighting.assassination) return undefined;
  return ranks().findLast((rank) => {
    const word = makeRank(rank);
    const spelt = `(?:${word.replaceAll(" ", "[ -]")}|${SHORT_RANKS[rank]})`;
    const stated = new RegExp(
      `(?:(?:\\b(?:is|am)|['’][sm])(?: an?| the)? |\\brank(?: is| of)?:? |[(,] ?)${spelt}(?= ?(?:[),.!]|$)| (?:of|so)\\b)`,
      "i",
    );
    const title = new RegExp(`\\b${spelt}\\.? (\\S+)`, "i");
    return scene.preamble.some(({ by, text }) => {
      if (namedIn(scene, title.exec(text)?.[1] ?? "").includes(name)) return !foldName(name).startsWith(foldName(word));
      return stated.test(text) && (namedIn(scene, text)[0] ?? by) === name;
    });
  });
}
