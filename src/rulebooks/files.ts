import { refuse } from "../basics/refusal.ts";
import { counted } from "../basics/wording.ts";
import type { Located } from "../referee/document.ts";
import { type HouseRules, isRulebookFile, parseHouseRules } from "../referee/house-rules.ts";
import type { Rulebook, Shelf } from "../referee/rulebook.ts";
import type { Path } from "../referee/schema.ts";
import { type Chapter, guideOf } from "./custom/guide.ts";
import { loadRulebook, type Problem } from "./custom/load.ts";
import type { CustomEvent } from "./custom/play/state.ts";
import { type Bout, detect } from "./custom/tally/detect.ts";
import { interpret } from "./custom/tally/interpret.ts";
import { manualOf } from "./custom/tally/manual.ts";
import { type Key, keysOf } from "./custom/tally/stated.ts";
import { upkeepOf } from "./custom/upkeep.ts";

// The way to a community's own rulebook from outside this folder. It brings the formula language with it, so load it lazily.

export type { Article } from "./custom/guide.ts";
export type { Point } from "./custom/plain-words.ts";
export { FORMULA_FAILED } from "./custom/play/bout.ts";
export type { Key } from "./custom/tally/stated.ts";
export { TEMPLATES } from "./custom/templates.ts";

/** A rulebook, and what its author and its players want to know of the file that it came from. */
export interface RulebookFile {
  rulebook: Rulebook;
  tests: Located[];
  transcripts: HouseRules["transcripts"];
  fighters: { min: number; max: number };
  sheet: Key[];
  terms: Key[];
  moves: { name: string; kind: "action" | "reaction"; line: number }[];
  lineOf(path: Path): number;
  /** The lines of the steps that took away a negative number in these events. */
  slipsIn(events: readonly unknown[]): number[];
  guide(): Chapter[];
}

/** Every request under a community's rulebook needs it, so the latest are kept. */
const MOST_KEPT = 100;
const kept = new Map<string, RulebookFile>();

export function openRulebookFile(source: string): RulebookFile | { problems: Problem[] } {
  const file = kept.get(source) ?? load(source);
  if ("problems" in file) return file;
  kept.delete(source);
  kept.set(source, file);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
  return file;
}

function load(source: string): RulebookFile | { problems: Problem[] } {
  const loaded = loadRulebook(source);
  if ("problems" in loaded) return loaded;
  const { definition, rules, tests, lineOf } = loaded;
  const given = definition.fighters;
  const fighters = typeof given === "number" ? { min: given, max: given } : given;
  const rulebook: Rulebook = {
    ...loaded.rulebook,
    source,
    upkeep: upkeepOf(loaded.rulebook, rules, fighters.min),
    detect: (posts, context) => detect(manual, posts, context),
    interpret: (bout, reading) => interpret(manual, bout as Bout, reading),
  };
  const manual = manualOf(rulebook, rules, fighters.max);
  const listed = (kind: "action" | "reaction"): RulebookFile["moves"] =>
    Object.keys(definition[`${kind}s`]).map((name) => ({ name, kind, line: lineOf([`${kind}s`, name]) }));
  return {
    rulebook,
    tests,
    transcripts: manual.explodes ? { ...definition.transcripts, exploding: true } : definition.transcripts,
    fighters,
    get sheet() {
      return keysOf(rulebook.sheet);
    },
    get terms() {
      return keysOf(rulebook.terms);
    },
    moves: [...listed("action"), ...listed("reaction")],
    lineOf,
    slipsIn: (events) =>
      (events as CustomEvent[])
        .flatMap((event) => (event.kind === "deed" ? event.notes : []))
        .flatMap((note) => ("slip" in note && note.slip ? lineOf(note.slip) : [])),
    guide: () => guideOf(definition),
  };
}

/** Refuses a file that does not load, with its first problem. */
export function rulebookFileFrom(source: string): RulebookFile {
  const file = openRulebookFile(source);
  if (!("problems" in file)) return file;
  const [{ code, message, line, column }, ...more] = file.problems as [Problem];
  const others = more.length === 0 ? "" : ` The file has ${counted(more.length, "more problem")}.`;
  return refuse(code, `${message} (Column ${column}.)${others}`, { line });
}

export function rulebookFrom(source: string): Rulebook {
  return rulebookFileFrom(source).rulebook;
}

/** House rules, or a whole rulebook. */
export function parseRules(text: string, shelf: Shelf): HouseRules {
  const house = isRulebookFile(text)
    ? { rulebook: rulebookFrom(text), options: {}, transcripts: {} }
    : parseHouseRules(text, shelf);
  const { source } = house.rulebook;
  return source === undefined
    ? house
    : { ...house, transcripts: { ...rulebookFileFrom(source).transcripts, ...house.transcripts } };
}
