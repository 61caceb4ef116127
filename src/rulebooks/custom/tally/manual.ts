import type { Rulebook } from "../../../referee/rulebook.ts";
import type { Move } from "../compile/moves.ts";
import type { Rules } from "../compile/rules.ts";

/** One step, as a transcript shows it. */
export interface Sign {
  label: string;
  /** The words that the file gives for it. A step with none is what an unmarked post does. */
  words: readonly string[];
  /** `routine` is a step that every rulebook has, and that nobody chooses. */
  kind: "action" | "reaction" | "routine";
  /** All that it may roll. The sides are absent where a formula gives them. */
  dice: readonly { label: string; sides?: number | undefined }[];
  /** A die that shows its highest face may be rolled again, and a bot prints those as one roll. */
  explodes: boolean;
}

/** What reading a transcript needs to know of a rulebook file. The rest is learnt by trying its rules. */
export interface Manual {
  rulebook: Rulebook;
  /** In the file's order. */
  signs: ReadonlyMap<string, Sign>;
  mostFighters: number;
  /** The keys of a sheet that the file adds straight to a roll, as in `1d20 + me.might`. */
  bonuses: readonly { sides: number; key: string }[];
}

export function mayRoll({ dice }: Sign, sides: number): boolean {
  return dice.some((die) => (die.sides ?? sides) === sides);
}

export function manualOf(rulebook: Rulebook, { actions, definition, turns }: Rules, mostFighters: number): Manual {
  const { tests: _, ...rules } = definition;
  const written = JSON.stringify(rules);
  const explodes = /d\d+!|explod/.test(written);
  const signOf =
    (kind: Sign["kind"]) =>
    ({ name, label, words, dice }: Move): [string, Sign] => [name, { label, words, kind, dice, explodes }];
  const signs = new Map([
    ...actions.map(signOf("action")),
    ...actions.flatMap(({ reactions }) => reactions).map(signOf("reaction")),
  ]);
  if (turns.rolled) {
    const sides = [...String(definition.turns.initiative).matchAll(/\b\d*d(\d+)/g)].map(([, each]) => Number(each));
    const dice = (sides.length > 0 ? sides : [undefined]).map((each) => ({ label: "initiative", sides: each }));
    signs.set("initiative", { label: "Initiative", words: ["init"], kind: "routine", dice, explodes });
  }
  const bonuses = [...written.matchAll(/\b\d*d(\d+) ?\+ ?me\.(\w+)\b(?! ?[-+*/])/g)].map(([, sides, key]) => ({
    sides: Number(sides),
    key: key as string,
  }));
  return { rulebook, signs, mostFighters, bonuses };
}
