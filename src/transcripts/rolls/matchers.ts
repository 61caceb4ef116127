import type { ReadSettings } from "../reader.ts";
import { aol } from "./aol.ts";
import { rawCode } from "./codes.ts";
import { gaia, gaiaNumber } from "./gaia.ts";
import type { Matcher } from "./matcher.ts";
import { mybb, mybbTotal } from "./mybb.ts";

/** Where two could read the same text, the earlier one does. */
const KNOWN: readonly Matcher[] = [gaia, gaiaNumber, aol, mybb, mybbTotal, rawCode];

export function matchersFor(_settings: ReadSettings): readonly Matcher[] {
  return KNOWN;
}
