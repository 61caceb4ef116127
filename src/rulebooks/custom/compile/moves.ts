import type { Path } from "../../../referee/schema.ts";
import { type ActionDefinition, GROUP_TARGETS, type MoveDefinition, type TargetKind } from "../file/definition.ts";
import type { DiceUse } from "../formula/scope.ts";
import { FIGHTER, NUMBER, type Run } from "../formula/types.ts";
import { charge, eachOf, flagFormula, flaw, numberFormula, optional } from "./formula.ts";
import type { Gauge } from "./gauges.ts";
import { compileKey, type Key } from "./keys.ts";
import { checkName, entriesOf, indexOfName, labelOf } from "./names.ts";
import { type Act, compileSteps, type Site } from "./steps.ts";
import { isGlobal } from "./vocabulary.ts";

/** Something that the player chooses with a move. */
export interface Option extends Key {
  slot: number;
  least?: Run<number>;
  most?: Run<number>;
  /** Whether the move can be taken may hang on it. */
  matters: boolean;
}

/** An action or a reaction. */
export interface Move {
  name: string;
  /** Among the actions, then the reactions. */
  index: number;
  label: string;
  about: string | undefined;
  words: readonly string[];
  options: Option[];
  conditions: { text: string; holds: Run<boolean> }[];
  otherwise: string | undefined;
  costs: { gauge: Gauge; amount: Run<number> }[];
  uses: Run<number> | undefined;
  cooldown: Run<number> | undefined;
  /** The effects whose bearers cannot take it. */
  forbiddenBy: number[];
  act: Act;
  /** What it may roll, in order. */
  dice: DiceUse[];
}

export interface ActionMove extends Move {
  target: TargetKind;
  /** Whether it can be taken may hang on its target. */
  targetMatters: boolean;
  free: boolean;
  priority: Run<number> | undefined;
  before: Act;
  reactions: Move[];
}

/** Every action's frame starts with these. */
export const SLOTS = { target: 0, attacker: 1, reaction: 2 };

/** The keys that every step of a script or a live fight may have. */
const STEP_KEYS = ["by", "do", "at", "words", "faces", "text", "nonce", "expect"];

export function isGroup(target: TargetKind | undefined): target is (typeof GROUP_TARGETS)[number] {
  return GROUP_TARGETS.some((kind) => kind === target);
}

export function compileAction(site: Site, gauges: readonly Gauge[], name: string, given: ActionDefinition): ActionMove {
  const { scope, definition } = site;
  const path = ["actions", name];
  const target = { slot: SLOTS.target, type: FIGHTER, fixed: true };
  scope.slots = Object.keys(SLOTS).length;
  if (given.target !== "none" && !isGroup(given.target)) scope.locals.set("target", target);
  const move = compileTerms(site, gauges, name, given, path);
  const targetMatters = scope.used.has("target");
  const secret = definition.turns.order === "secret";
  if (given.priority !== undefined && !secret)
    flaw("invalid-value", "Only secret moves have a priority.", [...path, "priority"], "key");
  const priority = optional(numberFormula, scope, given.priority, [...path, "priority"]);
  const before = compileSteps(site, given.before, [...path, "before"]);
  if (given.target !== "none") scope.locals.set("target", target);
  if (given.reactions.length > 0 && (secret || given.target === "none")) {
    const why = secret
      ? "Secret moves have no reactions: make the answer a move of its own."
      : "Only a target can react.";
    flaw("invalid-value", why, [...path, "reactions"], "key");
  }
  const dice = scope.dice;
  const reactions = given.reactions.map((reaction, index) =>
    compileReaction(site, gauges, reaction, [...path, "reactions", index]),
  );
  scope.dice = dice;
  scope.locals.set("reaction", {
    slot: SLOTS.reaction,
    type: { kind: "text", words: [...given.reactions, "none"] },
    fixed: true,
  });
  const act = compileSteps(site, given.do, [...path, "do"]);
  const kind = given.target ?? (scope.used.has("target") || reactions.length > 0 ? "enemy" : "none");
  return { ...move, act, dice, target: kind, targetMatters, free: given.free, priority, before, reactions };
}

/** A reaction shares its action's names, so that each can read and change what the other has set. */
function compileReaction(site: Site, gauges: readonly Gauge[], name: string, listed: Path): Move {
  const { scope, definition } = site;
  indexOfName("reaction", name, Object.keys(definition.reactions), listed);
  const given = definition.reactions[name] as MoveDefinition;
  const path = ["reactions", name];
  scope.dice = [];
  scope.locals.set("attacker", { slot: SLOTS.attacker, type: FIGHTER, fixed: true });
  const move = compileTerms(site, gauges, name, given, path);
  const act = compileSteps(site, given.do, [...path, "do"]);
  for (const own of ["attacker", ...Object.keys(given.choose)]) scope.locals.delete(own);
  return { ...move, act, dice: scope.dice };
}

/** All that decides whether a move can be taken. */
function compileTerms(
  site: Site,
  gauges: readonly Gauge[],
  name: string,
  given: MoveDefinition,
  path: Path,
): Omit<Move, "act" | "dice"> {
  const { scope, definition } = site;
  charge(scope, 20 * (1 + Object.keys(given.choose).length), path);
  const options = compileOptions(site, given, [...path, "choose"]);
  const own = gauges.filter(({ shared, type }) => !shared && type === NUMBER);
  const move = {
    name,
    index: [...Object.keys(definition.actions), ...Object.keys(definition.reactions)].indexOf(name),
    label: given.label ?? labelOf(name),
    about: given.about,
    words: given.words,
    options,
    conditions: eachOf(given.if, [...path, "if"]).map(([text, at]) => ({
      text: String(text),
      holds: flagFormula(scope, text, at),
    })),
    otherwise: given.otherwise,
    costs: entriesOf(given.cost, [...path, "cost"]).map(([gauge, amount, at]) => ({
      gauge: own[
        indexOfName(
          "gauge",
          gauge,
          own.map((each) => each.name),
          at,
          "key",
        )
      ] as Gauge,
      amount: numberFormula(scope, amount, at),
    })),
    uses: optional(numberFormula, scope, given.uses, [...path, "uses"]),
    forbiddenBy: Object.values(definition.effects).flatMap(({ forbids }, effect) =>
      forbids.includes(name) ? [effect] : [],
    ),
  };
  for (const option of options) option.matters = scope.used.has(option.name);
  const list = options.find(({ matters, type }) => matters && type.kind === "list");
  if (list !== undefined)
    flaw(
      "invalid-value",
      "A move's if, cost and uses cannot read a choice of several.",
      [...path, "choose", list.name],
      "key",
    );
  return { ...move, cooldown: optional(numberFormula, scope, given.cooldown, [...path, "cooldown"]) };
}

function compileOptions({ scope }: Site, { choose }: MoveDefinition, under: Path): Option[] {
  const keys = entriesOf(choose, under).map(([name, given, path]) => {
    checkName(name, path, () => STEP_KEYS.includes(name) || isGlobal(scope.vocabulary, name) || scope.locals.has(name));
    const key = compileKey(name, given, path, true);
    if (key.type.kind === "text" && key.choices === undefined)
      flaw("invalid-value", "List the dice to choose from, as in [1d6, 2d4].", path);
    if (key.type !== NUMBER || key.choices !== undefined) return key;
    const max = key.max ?? flaw("invalid-value", "A number to choose needs a max, as in { min: 0, max: 3 }.", path);
    return {
      ...key,
      least: numberFormula(scope, key.min ?? 0, [...path, "min"]),
      most: numberFormula(scope, max, [...path, "max"]),
    };
  });
  return keys.map((key) => {
    scope.used.delete(key.name);
    return { ...key, slot: scope.declare(key.name, key.type, true).slot, matters: false };
  });
}
