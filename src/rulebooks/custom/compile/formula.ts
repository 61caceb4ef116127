import { Refusal } from "../../../basics/refusal.ts";
import { excerpt } from "../../../basics/wording.ts";
import { Misfit, makePath, type Path } from "../../../referee/schema.ts";
import type { Written } from "../file/definition.ts";
import { Compiler } from "../formula/compiler.ts";
import { parseFormula, plain, Slip } from "../formula/parse.ts";
import type { Scope } from "../formula/scope.ts";
import { Failure, FLAG, NUMBER, type Run, type Type, type Typed } from "../formula/types.ts";
import { LIMITS } from "../limits.ts";
import { FORMULA_FAILED } from "../play/bout.ts";

/** A fault of the file that is in a key, or at one character of a value. */
export class Flaw extends Misfit {
  readonly within: number | "key" | undefined;

  constructor(code: string, message: string, path: Path, within?: number | "key") {
    super(code, message, path);
    this.within = within;
  }
}

export function flaw(code: string, message: string, path: Path, within?: number | "key"): never {
  throw new Flaw(code, message, path, within);
}

interface Reading {
  /** The kind that it must be. */
  as?: Type | undefined;
  /** What its dice are called. Without one, it may roll none. */
  label?: string;
  /** Where it starts in the value at the path. */
  from?: number;
}

/** Does some work on the text at a path, and gives any slip its place in the file. */
export function reading<T>(path: Path, from: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Slip)) throw error;
    return flaw(error.code, error.message, path, from + error.offset);
  }
}

/** Counts work of loading that is not a formula's. Routines and reactions are compiled again wherever they are used. */
export function charge({ vocabulary }: Scope, parts: number, path: Path): void {
  vocabulary.parts += parts;
  if (vocabulary.parts <= LIMITS.formulaParts) return;
  flaw("too-large", "With its routines and reactions written out wherever they are used, the file is too large.", path);
}

/** Pays for the work, and turns its failure into a refusal that names it. */
export function watched<T>(text: string, path: Path, cost: number, run: Run<T>): Run<T> {
  return (frame) => {
    try {
      frame.bout.spend(cost);
      return run(frame);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      throw new Refusal(
        FORMULA_FAILED,
        `The formula "${excerpt(text, 100)}" (${makePath(path)}) failed: ${error.message}.`,
      );
    }
  };
}

export function compileFormula(scope: Scope, written: Written, path: Path, how: Reading = {}): Typed {
  const text = plain(String(written));
  return reading(path, how.from ?? 0, () => {
    const before = scope.vocabulary.parts;
    const compiler = new Compiler(scope, text, how.label);
    const tree = parseFormula(text);
    const typed = compiler.compile(tree);
    const run = how.as === undefined ? typed.run : compiler.as(tree, how.as, typed);
    return { type: how.as ?? typed.type, run: watched(text, path, scope.vocabulary.parts - before, run) };
  });
}

export function numberFormula(scope: Scope, written: Written, path: Path, label?: string): Run<number> {
  return compileFormula(scope, written, path, { as: NUMBER, ...(label && { label }) }).run as Run<number>;
}

export function flagFormula(scope: Scope, written: Written, path: Path, label?: string): Run<boolean> {
  return compileFormula(scope, written, path, { as: FLAG, ...(label && { label }) }).run as Run<boolean>;
}

/** Compiles a formula that the file may leave out. */
export function optional<T>(
  compile: (scope: Scope, written: Written, path: Path) => T,
  scope: Scope,
  written: Written | undefined,
  path: Path,
): T | undefined {
  return written === undefined ? undefined : compile(scope, written, path);
}

/** A key that holds one thing or a list of them, each with its path. */
export function eachOf<T>(given: T | T[] | undefined, path: Path): [T, Path][] {
  if (Array.isArray(given)) return given.map((item, index) => [item, [...path, index]]);
  return given === undefined ? [] : [[given, path]];
}
