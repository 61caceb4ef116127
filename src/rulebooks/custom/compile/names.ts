import { excerpt, suggestion } from "../../../basics/wording.ts";
import type { Path } from "../../../referee/schema.ts";
import { LIMITS } from "../limits.ts";
import { flaw } from "./formula.ts";

/** CEL's own words, and those that our formulas add. */
const KEYWORDS = new Set(
  `as break const continue else false for function if import in let loop namespace null package prototype return true
   var void while and or not`.split(/\s+/),
);

/** A name that formulas will use. */
export function checkName(
  name: string,
  path: Path,
  taken: (name: string) => boolean,
  within: number | "key" = "key",
): void {
  if (!/^[A-Za-z]\w{0,39}$/.test(name) || /^d\d+$/i.test(name)) {
    const rule = "use up to 40 letters from A to Z, digits and _, with no space or hyphen, such as hitPoints";
    flaw("invalid-name", `Formulas cannot use the name "${excerpt(name)}": ${rule}.`, path, within);
  }
  if (KEYWORDS.has(name) || name in Object.prototype || taken(name)) {
    flaw("name-taken", `The name "${name}" already means something else; choose another.`, path, within);
  }
}

/** A name that scripts and buttons will use. */
export function checkStepName(name: string, path: Path, taken: (name: string) => boolean): void {
  if (!/^[A-Za-z][\w-]{0,39}$/.test(name)) {
    const rule = "use up to 40 letters from A to Z, digits and hyphens, such as side-roll, and put the rest in a label";
    flaw("invalid-name", `"${excerpt(name)}" cannot be a name here: ${rule}.`, path, "key");
  }
  if (name in Object.prototype || taken(name)) {
    flaw("name-taken", `The name "${name}" already means something else; choose another.`, path, "key");
  }
}

/** The entries of one section, within the limit. */
export function entriesOf<T>(section: Record<string, T>, path: Path): [name: string, value: T, path: Path][] {
  const entries = Object.entries(section);
  if (entries.length > LIMITS.names) flaw("too-large", `There can be at most ${LIMITS.names} of these.`, path, "key");
  return entries.map(([name, value]) => [name, value, [...path, name]]);
}

export function indexOfName(kind: string, name: string, known: readonly string[], path: Path, within?: "key"): number {
  const index = known.indexOf(name);
  return index >= 0
    ? index
    : flaw("unknown-name", `There is no ${kind} "${excerpt(name)}"${suggestion(name, known)}`, path, within);
}

/** "side-roll" and "sideRoll" are "side roll". */
export function inWords(name: string): string {
  return name.replace(/[-_]/g, " ").replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`);
}

export function labelOf(name: string): string {
  const words = inWords(name);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
