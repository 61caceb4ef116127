import { attempt, Refusal } from "../../../basics/refusal.ts";
import { excerpt, suggestion } from "../../../basics/wording.ts";
import type { Path } from "../../../referee/schema.ts";
import type { Definition } from "../file/definition.ts";
import { Scope, type Vocabulary } from "../formula/scope.ts";
import { FLAG, fail, NUMBER, type Run, type Trait, type Type, type Value } from "../formula/types.ts";
import { changeGauge, changeMost } from "../play/gauges.ts";
import { compileFormula, flaw, numberFormula, optional } from "./formula.ts";
import { checkName, entriesOf, inWords } from "./names.ts";
import { isTrait, withEffects } from "./vocabulary.ts";

type Shows = "health" | "mana" | "score" | "nothing";
type Spelt = Exclude<Definition["gauges"][string], string | number | boolean>;

export interface Gauge {
  name: string;
  label: string;
  /** Among the fighter's gauges, or among the shared ones. */
  index: number;
  shared: boolean;
  type: Type;
  shows: Shows | undefined;
  start: Run;
  min: Run<number> | undefined;
  max: Run<number> | undefined;
}

const USUAL_NAMES = new Map<string, Shows>([
  ["health", "health"],
  ["hp", "health"],
  ["hitpoints", "health"],
  ["hit_points", "health"],
  ["mana", "mana"],
  ["mp", "mana"],
  ["score", "score"],
  ["points", "score"],
]);

/** Declares the gauges, and the derived values, which may read them and may give their starting values. */
export function declareGauges(definition: Definition, vocabulary: Vocabulary): Gauge[] {
  const fromSheet = new Map(vocabulary.traits);
  const gauges: Gauge[] = [];
  const written = entriesOf(definition.gauges, ["gauges"]).map(([name, given, path]) => {
    const spelt: Spelt = typeof given === "object" ? given : { start: given };
    const gauge = declareGauge(name, spelt, path, gauges, vocabulary);
    gauges.push(gauge);
    return { gauge, spelt, path, startPath: typeof given === "object" ? [...path, "start"] : path };
  });
  const known = new Map([...fromSheet, ...declareDerived(definition, vocabulary, gauges)]);
  const globals = new Map([...vocabulary.globals].filter(([, { set }]) => set === undefined));
  const opening: Vocabulary = { ...vocabulary, traits: known, globals };
  for (const { gauge, spelt, path, startPath } of written) {
    const { name, shared } = gauge;
    const scope = new Scope(opening, !shared);
    gauge.start = compileStart(scope, gauge, spelt, startPath, vocabulary);
    compileBounds(scope, gauge, spelt, path);
    // Later gauges may start from this one.
    if (!shared && !known.has(name)) known.set(name, vocabulary.traits.get(name) as Trait);
  }
  vocabulary.parts = opening.parts;
  return gauges;
}

function compileStart(
  scope: Scope,
  { name, type, shared }: Gauge,
  { start, choices }: Spelt,
  path: Path,
  whole: Vocabulary,
): Run {
  const written = start ?? (scope.vocabulary.traits.has(name) && !shared ? `me.${name}` : (choices?.[0] ?? 0));
  const word = String(written);
  if (choices?.includes(word)) return () => word;
  if (choices !== undefined && /^[\w -]*$/.test(word)) {
    flaw("unknown-name", `It cannot start as "${excerpt(word)}"${suggestion(word, choices)}`, path);
  }
  const formula = attempt(() => compileFormula(scope, written, path, { as: type }));
  if (!(formula instanceof Refusal)) return formula.run;
  compileFormula(new Scope(whole, !shared), written, path, { as: type });
  const hint = "Move that gauge above this one; for a sheet's number of the same name as a gauge, write me.sheet.NAME.";
  return flaw("unknown-name", `This needs a gauge that has not started yet. ${hint}`, path);
}

function compileBounds(scope: Scope, gauge: Gauge, { min, max }: Spelt, path: Path): void {
  if (gauge.type !== NUMBER && (min ?? max) !== undefined)
    flaw("invalid-value", "Only a number has a min and a max.", path);
  const runsOut = gauge.shows === "health" || gauge.shows === "mana";
  gauge.min = optional(numberFormula, scope, min ?? (runsOut ? 0 : undefined), [...path, "min"]);
  gauge.max =
    optional(numberFormula, scope, max, [...path, "max"]) ?? (runsOut ? (gauge.start as Run<number>) : undefined);
}

function declareGauge(
  name: string,
  spelt: Spelt,
  path: Path,
  earlier: readonly Gauge[],
  vocabulary: Vocabulary,
): Gauge {
  const { traits, globals } = vocabulary;
  const shared = spelt.shared ?? false;
  checkName(name, path, () =>
    shared ? globals.has(`fight.${name}`) : isTrait(vocabulary, name) && !traits.has(`sheet.${name}`),
  );
  const type: Type = spelt.choices
    ? { kind: "text", words: spelt.choices }
    : typeof spelt.start === "boolean"
      ? FLAG
      : NUMBER;
  const usual = type === NUMBER && !shared ? USUAL_NAMES.get(name.toLowerCase()) : undefined;
  const isShown = (shows: Shows | undefined): boolean => earlier.some((other) => other.shows === shows);
  const shows = spelt.shows ?? (isShown(usual) ? undefined : usual);
  if (shows !== undefined && shows !== "nothing" && (type !== NUMBER || shared || isShown(shows))) {
    flaw("invalid-value", `Only one gauge, a fighter's own number, can show as ${shows}.`, [...path, "shows"]);
  }
  const index = earlier.filter((other) => other.shared === shared).length;
  const gauge: Gauge = {
    name,
    label: inWords(name),
    index,
    shared,
    type,
    shows,
    start: () => 0,
    min: undefined,
    max: undefined,
  };
  const set: Trait["set"] = (bout, who, value, adding) => changeGauge(bout, who, gauge, value, adding);
  if (shared) {
    globals.set(`fight.${name}`, { type, run: ({ bout }) => bout.course.shared[index] as Value, set });
    return gauge;
  }
  traits.set(name, { type, get: (bout, who) => bout.fighter(who).gauges[index] as Value, set });
  if (type === NUMBER && (spelt.max !== undefined || shows === "health" || shows === "mana")) {
    traits.set(`max.${name}`, {
      type,
      get: (bout, who) => bout.fighter(who).bounds[2 * index + 1] ?? fail(`${name} has no max`),
      set: (bout, who, value, adding) => changeMost(bout, who, gauge, value as number, adding),
    });
  }
  return gauge;
}

/** Each may use those above it. Gives those that need no gauge, and so can be known before the fight. */
function declareDerived(definition: Definition, vocabulary: Vocabulary, gauges: readonly Gauge[]): Map<string, Trait> {
  const early = new Map<string, Trait>();
  const live = new Set(
    gauges.flatMap(({ name, shared }) => (shared ? [`fight.${name}`] : [`.${name}`, `.max.${name}`])),
  );
  for (const [name, written, path] of entriesOf(definition.derived, ["derived"])) {
    checkName(name, path, () => isTrait(vocabulary, name));
    const scope = new Scope(vocabulary);
    const later = Object.keys(definition.derived).filter((other) => !vocabulary.traits.has(other));
    const ahead = [...String(written).matchAll(/\b(?:me|foe)\.(\w+)/g)].find(([, other]) =>
      later.includes(other as string),
    );
    if (ahead !== undefined) {
      flaw(
        "unknown-name",
        `A derived value can use only those above it, and ${ahead[1]} is not above.`,
        path,
        ahead.index,
      );
    }
    const formula = compileFormula(scope, written, path);
    const type = formula.type.kind === "text" ? { ...formula.type, literal: false } : formula.type;
    if (name === "score" && type.kind !== "number") flaw("wrong-type", "The score must be a number.", path);
    const trait = withEffects(definition, name, { type, get: (bout, who) => formula.run(bout.frame(who)) });
    vocabulary.traits.set(name, trait);
    if ([...scope.used].some((used) => live.has(used))) live.add(`.${name}`);
    else early.set(name, trait);
  }
  return early;
}
