import type { Rulebook } from "../../../referee/rulebook.ts";
import type { ActionMove, Move } from "../compile/moves.ts";
import type { Rules } from "../compile/rules.ts";
import type { Bonus } from "../formula/contest.ts";
import type { DiceUse } from "../formula/scope.ts";
import { shownBonus } from "./bonuses.ts";

/** One step, as a transcript shows it. */
export interface Sign {
  label: string;
  /** The words that the file gives for it. A step with none is what an unmarked post does. */
  words: readonly string[];
  /** `routine` is a step that every rulebook has, and that nobody chooses. */
  kind: "action" | "reaction" | "routine";
  /** All that it may roll. The sides are absent where a formula gives them. */
  dice: readonly { label: string; sides?: number | undefined; theirs?: boolean; bonus?: Bonus | undefined }[];
  /** A die that shows its highest face may be rolled again, and a bot prints those as one roll. */
  explodes: boolean;
  /** Whom an action is for. */
  aims?: ActionMove["target"];
}

/** What reading a transcript needs to know of a rulebook file. The rest is learnt by trying its rules. */
export interface Manual {
  rulebook: Rulebook;
  /** In the file's order. */
  signs: ReadonlyMap<string, Sign>;
  mostFighters: number;
  order: Rules["definition"]["turns"]["order"];
  /** A fighter can take a turn, and yet roll nothing. */
  diceless: boolean;
  /** Some of its dice explode. */
  explodes: boolean;
  /** What players choose with a move, but for the names that gauges have too. */
  choices: readonly string[];
  /** A formula may pick a die of a pool by its place, as in `pool[0]`. */
  picks: boolean;
}

export function mayRoll({ dice }: Sign, sides: number): boolean {
  return dice.some((die) => (die.sides ?? sides) === sides);
}

export function manualOf(rulebook: Rulebook, { actions, definition, turns }: Rules, mostFighters: number): Manual {
  const { tests: _, ...rules } = definition;
  const written = JSON.stringify(rules);
  const explodes = /d\d+!|explod/.test(written);
  const shown = (die: DiceUse): DiceUse => ({ ...die, bonus: shownBonus(die, definition, written) });
  const signs = new Map<string, Sign>();
  for (const { name, label, words, dice, target } of actions)
    signs.set(name, { label, words, kind: "action", dice: dice.map(shown), explodes, aims: target });
  for (const action of actions) {
    for (const reaction of action.reactions) {
      const { name, label, words } = reaction;
      signs.set(name, { label, words, kind: "reaction", dice: diceOf(reaction, action).map(shown), explodes });
    }
  }
  if (turns.rolled) {
    const dice = turns.dice.map((die) => ({ ...shown(die), theirs: false }));
    signs.set("initiative", { label: "Initiative", words: ["init"], kind: "routine", dice, explodes });
  }
  const diceless = definition.turns.order === "secret" || actions.some(({ dice }) => dice.length === 0);
  const choices = [...actions, ...actions.flatMap(({ reactions }) => reactions)]
    .flatMap(({ options }) => options.map(({ name }) => name))
    .filter((name) => !Object.hasOwn(definition.gauges, name));
  return {
    rulebook,
    signs,
    mostFighters,
    order: definition.turns.order,
    diceless,
    explodes,
    choices,
    picks: /\w\[\w\]/.test(written),
  };
}

/** A defence is the reactor's own to throw. What it rolls again under one of the action's names is the attacker's. */
function diceOf(reaction: Move, action: ActionMove): DiceUse[] {
  const isAttackers = (label: string): boolean => label !== "roll" && action.dice.some((die) => die.label === label);
  return reaction.dice.map((die) => ({ ...die, theirs: isAttackers(die.label) }));
}
