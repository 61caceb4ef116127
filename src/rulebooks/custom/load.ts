import { attempt, Refusal } from "../../basics/refusal.ts";
import type { Located } from "../../referee/document.ts";
import type { Rulebook } from "../../referee/rulebook.ts";
import { fit, Misfit } from "../../referee/schema.ts";
import { isFields } from "../../referee/scripts/compare.ts";
import { bookOf } from "./book.ts";
import { Flaw, flaw } from "./compile/formula.ts";
import { compileRules, type Rules } from "./compile/rules.ts";
import { type Definition, definitionSchema } from "./file/definition.ts";
import { Misprint, readSource, type Source, type Spot } from "./file/source.ts";

export interface Problem extends Spot {
  code: string;
  message: string;
}

export interface Loaded {
  rulebook: Rulebook;
  definition: Definition;
  rules: Rules;
  /** The file's own scripts, ready to be checked against `rulebook`. */
  tests: Located[];
  lineOf: Located["lineOf"];
}

/** A rulebook file's text as a rulebook, or what is wrong with it, in the file's order. */
export function loadRulebook(text: string): Loaded | { problems: Problem[] } {
  const source = attempt(() => readSource(text));
  if (source instanceof Refusal) return { problems: [problemOf(source)] };
  const rules = attempt(() => compileRules(definitionOf(source.value)));
  if (rules instanceof Refusal || Array.isArray(rules)) {
    const problems = [rules].flat().map((refusal) => problemOf(refusal, source));
    const once = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
    return { problems: [...once.values()].sort((a, b) => a.line - b.line || a.column - b.column) };
  }
  const { definition } = rules;
  const rulebook = bookOf(rules) as unknown as Rulebook;
  const tests = definition.tests.map(
    (script, index): Located => ({
      value: {
        rulebook: rulebook.id,
        ...(!("characters" in script) && { type: Object.keys(rulebook.types)[0] }),
        ...script,
      },
      lineOf: (path) => source.spotOf(["tests", index, ...path]).line,
    }),
  );
  return { rulebook, definition, rules, tests, lineOf: (path) => source.spotOf(path, "key").line };
}

function definitionOf(value: unknown): Definition {
  if (!isFields(value))
    return flaw("not-a-rulebook", "A rulebook file is a set of keys, and starts with format: 1.", []);
  if (value.format === undefined) flaw("not-a-rulebook", "A rulebook file needs the line format: 1.", []);
  if (typeof value.format === "string") flaw("invalid-value", "Write format: 1, with no quotes.", ["format"]);
  if (typeof value.format === "number" && value.format > 1) {
    flaw("newer-format", `This file is in format ${value.format}, and this Dicewarden reads format 1: update it.`, [
      "format",
    ]);
  }
  // A heading with nothing under it yet is as good as none.
  return fit(definitionSchema, Object.fromEntries(Object.entries(value).filter(([, section]) => section !== null)));
}

function problemOf(refusal: Refusal, source?: Source): Problem {
  const { code, message, place } = refusal;
  if (refusal instanceof Misprint) return { code, message, ...refusal.spot };
  if (!(refusal instanceof Misfit) || source === undefined) return { code, message, line: place?.line ?? 1, column: 1 };
  const within = refusal instanceof Flaw ? refusal.within : code === "unknown-key" ? "key" : undefined;
  return { code, message, ...source.spotOf(refusal.path, within) };
}
