import type { Path } from "../../../referee/schema.ts";
import { OUTCOMES } from "../../../referee/verdict.ts";
import type { Definition, Steps, Written } from "../file/definition.ts";
import { type DiceUse, Scope, type Vocabulary } from "../formula/scope.ts";
import { FIGHTER, FLAG, type Run } from "../formula/types.ts";
import { eachOf, Flaw, flagFormula, flaw, numberFormula, optional } from "./formula.ts";
import { declareGauges, type Gauge } from "./gauges.ts";
import type { Key } from "./keys.ts";
import { type ActionMove, compileAction } from "./moves.ts";
import { checkStepName, entriesOf, indexOfName, inWords } from "./names.ts";
import { type Act, compileEach, compileSteps, type Site } from "./steps.ts";
import { baseVocabulary, declareEffects, declareSheet, declareTables, declareTerms } from "./vocabulary.ts";

export type EffectMoment = "turnStarts" | "turnEnds" | "roundEnds";

export interface EffectRule extends Pick<Definition["effects"][string], "stacks" | "repeated" | "skips"> {
  name: string;
  label: string;
  countsDown: EffectMoment;
  lasts: Run<number> | undefined;
  acts: Record<EffectMoment | "expires", Act | undefined>;
}

type Maybe<T> = Run<T> | undefined;

/** A rulebook file with its names resolved, its types checked and its formulas ready to run. */
export interface Rules {
  definition: Definition;
  sheet: Key[];
  terms: Key[];
  gauges: Gauge[];
  effects: EffectRule[];
  actions: ActionMove[];
  checks: { holds: Run<boolean>; otherwise: string }[];
  /** A derived value called `score`. */
  score: Maybe<number>;
  turns: { together: boolean; initiative: Maybe<number>; rolled: boolean; dice: DiceUse[]; tieBreak: Maybe<number> };
  when: Record<keyof Definition["when"], Act[]>;
  end: {
    out: Maybe<boolean>;
    wins: Maybe<boolean>;
    draw: Maybe<boolean>;
    rounds: Maybe<number>;
    best: Run<number>[];
    eachRound: boolean;
  };
  posts: { hours: Maybe<number>; minWords: Maybe<number> };
  /** These run with `won`, `lost`, `drew` and `outcome` in their first slots. */
  rewards: { name: string; amount: Run<number> }[];
  wounds: { name: string; gets: Run<boolean>; days: Run<number>; bars: boolean }[];
}

const TAKEN_STEPS = ["initiative", "continue", "forfeit", "time-out", "rule", "retract", "overrule", "secret", "none"];

/** A fault among the names stops everything; after them, each action and effect may have one of its own. */
export function compileRules(definition: Definition): Rules | Flaw[] {
  checkMoveNames(definition);
  const vocabulary = baseVocabulary(definition);
  const terms = declareTerms(definition, vocabulary);
  declareTables(definition, vocabulary);
  const sheet = declareSheet(definition, vocabulary);
  declareEffects(definition, vocabulary);
  const gauges = declareGauges(definition, vocabulary);
  const flaws: Flaw[] = [];
  const part = <T>(compile: (site: Site) => T): T => {
    try {
      return compile({ definition, scope: new Scope(vocabulary), routines: [] });
    } catch (error) {
      if (!(error instanceof Flaw) || error.code === "too-large") throw error;
      flaws.push(error);
      return undefined as T;
    }
  };
  const hook = (moment: keyof Rules["when"]): Act[] =>
    part((site) => compileEach(site, definition.when[moment], ["when", moment]));
  const rules: Rules = {
    definition,
    sheet,
    terms,
    gauges,
    effects: Object.keys(definition.effects).map((name) => part((site) => compileEffect(site, name))),
    actions: Object.entries(definition.actions).map(([name, given]) =>
      part((site) => compileAction(site, gauges, name, given)),
    ),
    checks: definition.checks.map(({ that, otherwise }, index) =>
      part(({ scope }) => ({ holds: flagFormula(scope, that, ["checks", index, "that"]), otherwise })),
    ),
    score: Object.hasOwn(definition.derived, "score")
      ? numberFormula(new Scope(vocabulary), "me.score", ["derived", "score"])
      : undefined,
    turns: part(compileTurns),
    when: {
      fightStarts: hook("fightStarts"),
      roundStarts: hook("roundStarts"),
      turnStarts: hook("turnStarts"),
      turnEnds: hook("turnEnds"),
      roundEnds: hook("roundEnds"),
      falls: hook("falls"),
    },
    end: part((site) => compileEnd(site, gauges)),
    posts: part(() => ({
      hours: ofTheFight(vocabulary, definition.posts.hours, ["posts", "hours"]),
      minWords: ofTheFight(vocabulary, definition.posts.minWords, ["posts", "minWords"]),
    })),
    ...part(compileAftermath),
  };
  return flaws.length > 0 ? flaws : rules;
}

function ofTheFight(vocabulary: Vocabulary, written: Written | undefined, path: Path): Maybe<number> {
  return optional(numberFormula, new Scope(vocabulary, false), written, path);
}

function checkMoveNames({ actions, reactions, types, routines }: Definition): void {
  if (Object.keys(actions).length === 0)
    flaw("invalid-value", "A rulebook needs at least one action.", ["actions"], "key");
  if (Object.hasOwn(actions, "forfeit"))
    flaw("name-taken", "Every rulebook already has the step forfeit, so leave it out.", ["actions", "forfeit"], "key");
  for (const [name, , path] of entriesOf(actions, ["actions"]))
    checkStepName(name, path, () => TAKEN_STEPS.includes(name));
  for (const [name, , path] of [...entriesOf(types, ["types"]), ...entriesOf(routines, ["routines"])])
    checkStepName(name, path, () => false);
  const listed = Object.entries(actions).flatMap(([action, given]) =>
    given.reactions.map((name, index) =>
      indexOfName("reaction", name, Object.keys(reactions), ["actions", action, "reactions", index]),
    ),
  );
  for (const [index, [name, , path]] of entriesOf(reactions, ["reactions"]).entries()) {
    checkStepName(name, path, () => TAKEN_STEPS.includes(name) || Object.hasOwn(actions, name));
    if (!listed.includes(index)) flaw("invalid-value", `No action has "${name}" among its reactions.`, path, "key");
  }
}

function compileEffect(site: Site, name: string): EffectRule {
  const { definition, scope } = site;
  const given = definition.effects[name] as Definition["effects"][string];
  const path = ["effects", name];
  const moves = [...Object.keys(definition.actions), ...Object.keys(definition.reactions)];
  for (const [index, move] of given.forbids.entries())
    indexOfName("action or reaction", move, moves, [...path, "forbids", index]);
  const numbers = [...Object.keys(definition.sheet), ...Object.keys(definition.derived)].filter((each) => {
    const trait = scope.vocabulary.traits.get(each);
    return trait?.type.kind === "number" && trait.set === undefined;
  });
  for (const key of Object.keys(given.adds))
    indexOfName("sheet number or derived number", key, numbers, [...path, "adds", key], "key");
  scope.declare("source", FIGHTER, true);
  const act = (moment: keyof EffectRule["acts"], steps: Steps | undefined = given[moment]): Act | undefined =>
    steps === undefined ? undefined : compileSteps(site, steps, [...path, moment]);
  const { countsDown, stacks, repeated, skips } = given;
  return {
    ...{ name, label: inWords(name), countsDown, stacks, repeated, skips },
    lasts: given.lasts === undefined ? undefined : numberFormula(scope, given.lasts, [...path, "lasts"], "turns"),
    acts: {
      turnStarts: act("turnStarts"),
      turnEnds: act("turnEnds"),
      roundEnds: act("roundEnds"),
      expires: act("expires"),
    },
  };
}

function compileTurns({ definition: { turns }, scope }: Site): Rules["turns"] {
  const path = ["turns", "initiative"];
  if (turns.initiative !== undefined && (turns.order === "first-to-act" || turns.order === "any")) {
    flaw("invalid-value", `With the order ${turns.order} there is no initiative: remove one of them.`, path, "key");
  }
  const initiative =
    turns.initiative === undefined ? undefined : numberFormula(scope, turns.initiative, path, "initiative");
  const tieBreak = optional(numberFormula, scope, turns.tieBreak, ["turns", "tieBreak"]);
  return {
    together: turns.order === "together" || turns.order === "secret",
    initiative,
    rolled: scope.dice.length > 0,
    dice: scope.dice,
    tieBreak,
  };
}

function compileEnd({ definition, scope }: Site, gauges: readonly Gauge[]): Rules["end"] {
  const { end, turns, derived } = definition;
  const shownAs = (shows: string): string | undefined => gauges.find((gauge) => gauge.shows === shows)?.name;
  const health = shownAs("health");
  const measure = (Object.hasOwn(derived, "score") ? "score" : shownAs("score")) ?? health;
  const best = eachOf(end.best ?? (measure && `me.${measure}`), ["end", "best"]);
  return {
    out: optional(flagFormula, scope, end.out ?? (health && `me.${health} <= 0`), ["end", "out"]),
    wins: optional(flagFormula, scope, end.wins, ["end", "wins"]),
    draw: optional(flagFormula, scope, end.draw, ["end", "draw"]),
    rounds: ofTheFight(scope.vocabulary, end.rounds, ["end", "rounds"]),
    best: best.map(([written, path]) => numberFormula(scope, written, path)),
    eachRound: end.check === undefined ? turns.order === "together" || turns.order === "secret" : end.check === "round",
  };
}

function compileAftermath({ definition, scope }: Site): Pick<Rules, "rewards" | "wounds"> {
  for (const name of ["won", "lost", "drew"]) scope.declare(name, FLAG, true);
  scope.declare("outcome", { kind: "text", words: OUTCOMES }, true);
  return {
    rewards: entriesOf(definition.rewards, ["rewards"]).map(([name, amount, path]) => {
      checkStepName(name, path, () => false);
      return { name, amount: numberFormula(scope, amount, path) };
    }),
    wounds: entriesOf(definition.wounds, ["wounds"]).map(([name, wound, path]) => ({
      name,
      gets: flagFormula(scope, wound.if, [...path, "if"]),
      days: numberFormula(scope, wound.days, [...path, "days"]),
      bars: wound.bars,
    })),
  };
}
