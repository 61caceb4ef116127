import { listOf } from "../../../basics/wording.ts";
import type { Path } from "../../../referee/schema.ts";
import type { Definition, Step, StepKeys, Steps } from "../file/definition.ts";
import { textOf } from "../formula/functions.ts";
import type { Scope } from "../formula/scope.ts";
import { converted, FIGHTER, listOfType, NUMBER, type Run, type Value } from "../formula/types.ts";
import { LIMITS } from "../limits.ts";
import { clearEffect, giveEffect } from "../play/effects.ts";
import { revive } from "../play/ending.ts";
import { compileAssignment } from "./assignment.ts";
import { charge, compileFormula, eachOf, flagFormula, flaw, numberFormula, watched } from "./formula.ts";
import { checkName, indexOfName } from "./names.ts";
import { isGlobal } from "./vocabulary.ts";

export type Act = Run<void>;

/** Where steps are being compiled. */
export interface Site {
  definition: Definition;
  scope: Scope;
  /** The routines that are being written out here, outermost first. */
  routines: readonly string[];
}

export function compileEach(site: Site, steps: Steps | undefined, path: Path): Act[] {
  return eachOf<Step>(steps, path).map(([step, at]) => {
    charge(site.scope, 1, at);
    return typeof step === "string" ? plainStep(site, step, at) : keyedStep(site, step, at);
  });
}

export function compileSteps(site: Site, steps: Steps | undefined, path: Path): Act {
  const acts = compileEach(site, steps, path);
  return (frame) => {
    for (const act of acts) act(frame);
  };
}

function plainStep({ scope, definition }: Site, step: string, path: Path): Act {
  const word = step.trim();
  if (word === "again" && definition.turns.order === "secret")
    flaw("bad-step", "Secret moves are one to a round, so there is no again.", path);
  if (word !== "again" && word !== "endRound" && word !== "draw") return compileAssignment(scope, step, path);
  return watched(word, path, 1, ({ bout, me }) => {
    if (word === "endRound") bout.course.queue = [];
    else if (word === "again") bout.draft(me).again++;
    else bout.draft(me).fate = "draws";
  });
}

type Shape = (site: Site, step: StepKeys, path: Path) => Act;

/** Each shape of step: its leading key, then those that may go with it. */
const SHAPES: [keys: (keyof StepKeys)[], Shape][] = [
  [["then"], (site, step, path) => compileSteps(site, step.then, [...path, "then"])],
  [["each", "as", "do"], each],
  [["repeat", "do"], repeat],
  [["while", "do"], whilst],
  [["give", "to", "turns", "stacks"], give],
  [["clear", "from", "stacks"], clear],
  [["say"], say],
  [["run"], routine],
  [["out"], fate("out", "beaten")],
  [["escape"], fate("escape", "escaped")],
  [["win"], fate("win", "wins")],
  [
    ["revive"],
    (site, step, path) => forWhom(site, step.revive, [...path, "revive"], ({ bout }, who) => revive(bout, who)),
  ],
];

function keyedStep(site: Site, step: StepKeys, path: Path): Act {
  const given = Object.keys(step).filter((key) => key !== "if" && key !== "else") as (keyof StepKeys)[];
  if (step.if !== undefined && given.join() === "do")
    flaw("bad-step", "After if comes then, not do.", [...path, "do"], "key");
  if (step.if === undefined && step.else !== undefined && given.length === 0)
    flaw("bad-step", "An else goes under its if, in line with then, with no dash of its own.", path);
  const leaders = SHAPES.map(([[leader]]) => leader as string);
  const [keys, shape] =
    SHAPES.find(([[leader]]) => given.includes(leader as keyof StepKeys)) ??
    flaw("bad-step", `This step needs one of ${listOf(leaders, "or")}. Keys of one step share one dash.`, path);
  const stray = given.find((key) => !keys.includes(key));
  if (stray !== undefined)
    flaw(
      "bad-step",
      `"${stray}" cannot go with "${keys[0]}": start another step, with a dash.`,
      [...path, stray],
      "key",
    );
  if (step.if === undefined && (step.then ?? step.else) !== undefined)
    flaw("bad-step", "This step has no if. Keys of one step share one dash.", path);
  const test = step.if === undefined ? undefined : flagFormula(site.scope, step.if, [...path, "if"], "roll");
  const act = watched(keys[0] as string, path, 1, shape(site, step, path));
  if (test === undefined) return act;
  const otherwise = compileSteps(site, step.else, [...path, "else"]);
  return (frame) => (test(frame) ? act(frame) : otherwise(frame));
}

function body(site: Site, step: StepKeys, path: Path): Act {
  return compileSteps(site, step.do ?? flaw("bad-step", "This step needs a do.", path), [...path, "do"]);
}

function each(site: Site, step: StepKeys, path: Path): Act {
  const { scope } = site;
  const given = compileFormula(scope, step.each as string, [...path, "each"], { label: "roll" });
  const { type, run } =
    converted(given, listOfType(undefined)) ??
    flaw("wrong-type", "each needs a list, such as enemies.", [...path, "each"]);
  const name = step.as ?? "it";
  checkName(name, [...path, "as"], () => name !== "target" && isGlobal(scope.vocabulary, name), 0);
  return scope.lending(name, (type.kind === "list" && type.of) || NUMBER, (slot) => {
    const act = body(site, step, path);
    return (frame) => {
      for (const item of frame.bout.counted(run(frame) as Value[])) {
        frame.slots[slot] = item;
        act(frame);
      }
    };
  });
}

function repeat(site: Site, step: StepKeys, path: Path): Act {
  const times = numberFormula(site.scope, step.repeat ?? 0, [...path, "repeat"], "times");
  const act = body(site, step, path);
  return (frame) => {
    for (let left = times(frame); left >= 1; left--) {
      frame.bout.spend(1);
      act(frame);
    }
  };
}

/** The budget of steps ends one that would go on for ever. */
function whilst(site: Site, step: StepKeys, path: Path): Act {
  const holds = flagFormula(site.scope, step.while ?? false, [...path, "while"], "roll");
  const act = body(site, step, path);
  return (frame) => {
    while (holds(frame)) {
      frame.bout.spend(1);
      act(frame);
    }
  };
}

/** Does something to a fighter, or to each of a list of them. */
function forWhom(
  { scope }: Site,
  written: string | undefined,
  path: Path,
  work: (frame: Parameters<Act>[0], who: number) => void,
): Act {
  const { type, run } = compileFormula(
    scope,
    written ?? flaw("bad-step", `Say whom it is for, as in ${String(path.at(-1))}: target.`, path),
    path,
  );
  if (type !== FIGHTER && (type.kind !== "list" || type.of !== FIGHTER))
    flaw("wrong-type", "This must be a fighter, such as target, or a list of them.", path);
  return (frame) => {
    for (const who of frame.bout.counted([run(frame) as number | number[]].flat())) work(frame, who);
  };
}

function amount({ scope }: Site, step: StepKeys, key: "turns" | "stacks", path: Path): Run<number> | undefined {
  return step[key] === undefined ? undefined : numberFormula(scope, step[key], [...path, key], key);
}

function give(site: Site, step: StepKeys, path: Path): Act {
  const effect = indexOfName("effect", step.give as string, Object.keys(site.definition.effects), [...path, "give"]);
  const [turns, stacks] = [amount(site, step, "turns", path), amount(site, step, "stacks", path)];
  return forWhom(site, step.to, [...path, "to"], (frame, who) =>
    giveEffect(frame.bout, who, { effect, source: frame.me, turns: turns?.(frame), stacks: stacks?.(frame) ?? 1 }),
  );
}

function clear(site: Site, step: StepKeys, path: Path): Act {
  const effect = indexOfName("effect", step.clear as string, Object.keys(site.definition.effects), [...path, "clear"]);
  const stacks = amount(site, step, "stacks", path);
  return forWhom(site, step.from, [...path, "from"], (frame, who) =>
    clearEffect(frame.bout, who, effect, stacks?.(frame)),
  );
}

function fate(key: "out" | "escape" | "win", fated: "beaten" | "escaped" | "wins"): Shape {
  return (site, step, path) =>
    forWhom(site, step[key], [...path, key], ({ bout }, who) => {
      if (bout.fighter(who).out === null) bout.draft(who).fate = fated;
    });
}

function say({ scope }: Site, step: StepKeys, path: Path): Act {
  const at = [...path, "say"];
  if ((step.say as string).length > LIMITS.textLength)
    flaw("too-large", `It can have at most ${LIMITS.textLength} characters.`, at);
  let from = 0;
  const parts = (step.say as string).split(/\{([^{}]*)\}/).map((part, index): Run<string> => {
    const start = from;
    from += part.length + 1;
    if (index % 2 === 0) return () => part;
    const formula = compileFormula(scope, part, at, { from: start });
    return formula.type.kind === "table"
      ? flaw("wrong-type", "A table cannot be said: pick a row.", at, start)
      : textOf(formula);
  });
  return (frame) => {
    const says = parts
      .map((part) => part(frame))
      .join("")
      .slice(0, LIMITS.textLength);
    frame.bout.spend(says.length);
    frame.bout.note({ says });
  };
}

function routine(site: Site, step: StepKeys, path: Path): Act {
  const name = step.run as string;
  const { routines } = site.definition;
  indexOfName("routine", name, Object.keys(routines), [...path, "run"]);
  if (site.routines.includes(name))
    flaw("bad-step", `The routine ${name} would run itself for ever; use repeat.`, [...path, "run"]);
  if (site.routines.length >= LIMITS.routineNesting)
    flaw("too-deep", `Routines can run one another at most ${LIMITS.routineNesting} deep.`, [...path, "run"]);
  return compileSteps({ ...site, routines: [...site.routines, name] }, routines[name], ["routines", name]);
}
