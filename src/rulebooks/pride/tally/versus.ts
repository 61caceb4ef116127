import type { FightType } from "../challenges.ts";
import { findType } from "./spellings.ts";

/** "vs", "vs.", "v.", "v/s", "versus" or crossed swords, between two names. */
const VERSUS = /\s(?:v\.?s\.?|v\.|v|v\/s|versus|⚔\uFE0F?)(?:\s|(?=@))|\svs\./iu;
/** Where the names stop and the stakes begin. */
const STAKES = /\s(?:for|over|in an?)\s/i;
const MOST_WORDS_IN_A_NAME = 5;

export type Sides = [string[], string[]];

/** A name without its @, its quotes, its user number and what stands in brackets after it. */
function bare(name: string): string {
  return name
    .replace(/(?<=\S) ?\([^()]*\)?|#\d+/g, "")
    .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}]+$/gu, "")
    .trim();
}

function namesOn(side: string): string[] {
  // With an @ on each name, "and" can also be part of one.
  const tagged = side.split("@").length > 2;
  const pieces = tagged ? side.split(/(?:\s(?:and|with)\s)?@/) : side.split(/\s(?:and|with)\s|[&,+/]/i);
  return pieces.map(bare).filter((name) => name !== "");
}

/** "@Asha & @Cid vs. @Boro for Dominance" */
export function findVersus(piece: string): { sides: Sides; types: FightType[] | undefined } | undefined {
  const match = VERSUS.exec(piece);
  if (match === null) return undefined;
  const before = piece.slice(0, match.index);
  const [after = "", ...stakes] = piece.slice(match.index + match[0].length).split(STAKES);
  const heading = /:|\s(?=@)/.exec(before);
  const titled = heading !== null && (heading[0] === ":" || findType(before, "start") !== undefined);
  const trailing = findType(after.trim(), "end");
  const sides: Sides = [namesOn(titled ? before.slice(heading.index + 1) : before), namesOn(trailing?.rest ?? after)];
  const nameLike = (names: string[]): boolean =>
    names.length > 0 && names.every((name) => name.split(" ").length <= MOST_WORDS_IN_A_NAME);
  if (!sides.every(nameLike)) return undefined;
  const inBrackets = /\(([^()]+)\)?$/.exec(after)?.[1];
  const asides = [...stakes, inBrackets, titled ? before : undefined];
  const named = asides.map((text) => findType(text?.trim() ?? "", "start")).find((found) => found !== undefined);
  return { sides, types: (trailing ?? named)?.types };
}
