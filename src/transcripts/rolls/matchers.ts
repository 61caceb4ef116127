import type { ReadSettings } from "../reader.ts";
import { aol, aolBroken } from "./aol.ts";
import { avrae, avraeRepeats } from "./avrae.ts";
import { rawCode } from "./codes.ts";
import { diceMaiden, diceMaidenSets } from "./dice-maiden.ts";
import { diceParser } from "./dice-parser.ts";
import { discobot } from "./discobot.ts";
import { gaia, gaiaNumber } from "./gaia.ts";
import { generalAnswer, generalLine } from "./general.ts";
import { houseCue, houseMatcher } from "./house.ts";
import type { Matcher } from "./matcher.ts";
import { mybb, mybbTotal } from "./mybb.ts";
import { phpbb } from "./phpbb.ts";
import { rollem } from "./rollem.ts";
import { smf } from "./smf.ts";

/** Where two could read the same text, the earlier one does. */
const KNOWN: readonly Matcher[] = [
  gaia,
  aol,
  gaiaNumber,
  mybb,
  mybbTotal,
  smf,
  avrae,
  avraeRepeats,
  diceMaiden,
  diceMaidenSets,
  diceParser,
  rollem,
  phpbb,
  discobot,
  rawCode,
  aolBroken,
  generalAnswer,
  generalLine,
];

const withHouse = new WeakMap<readonly string[], readonly Matcher[]>();

/** A community's own patterns come first. A bad one is refused. */
export function matchersFor({ rollPatterns }: ReadSettings): readonly Matcher[] {
  if (!rollPatterns) return KNOWN;
  const matchers = withHouse.get(rollPatterns) ?? [...rollPatterns.map(houseMatcher), ...KNOWN];
  withHouse.set(rollPatterns, matchers);
  return matchers;
}

/** Roll lines and dice commands have one of these, and little chatter does. Apart, they are searched for faster. */
const ROLL_LIKE = [/sided|[/[]roll/i, /[\s\d![]d[\d%]/i];

/** Text that has none of these holds no roll, and need not be searched. */
export function rollCues({ rollPatterns = [] }: ReadSettings): RegExp[] {
  return [...ROLL_LIKE, ...rollPatterns.map(houseCue)];
}
