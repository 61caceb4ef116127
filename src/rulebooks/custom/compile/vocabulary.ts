import type { Definition } from "../file/definition.ts";
import { TRAIT_GROUPS } from "../formula/access.ts";
import { bounded } from "../formula/operators.ts";
import type { Vocabulary } from "../formula/scope.ts";
import { compileTable } from "../formula/tables.ts";
import {
  FIGHTER,
  FLAG,
  type Frame,
  listOfType,
  NUMBER,
  TEXT,
  type Trait,
  type Type,
  type Typed,
  type Value,
} from "../formula/types.ts";
import type { Bout } from "../play/bout.ts";
import { stacksOf, turnsLeftOf } from "../play/effects.ts";
import type { Fighter } from "../play/state.ts";
import { foeOf, groupOf } from "../play/targets.ts";
import { compileKey, type Key } from "./keys.ts";
import { checkName, entriesOf } from "./names.ts";

const FIGHTERS = listOfType(FIGHTER);
/** Names that mean something in some formulas. */
const SPECIAL = ["terms", "fight", "target", "attacker", "reaction", "source", "won", "lost", "drew", "outcome"];

export function isGlobal({ globals, personal }: Vocabulary, name: string): boolean {
  return globals.has(name) || personal.has(name) || SPECIAL.includes(name);
}

export function isTrait({ traits }: Vocabulary, name: string): boolean {
  return traits.has(name) || TRAIT_GROUPS.includes(name);
}

/** The names that every rulebook has. */
export function baseVocabulary({ actions, reactions, types }: Definition): Vocabulary {
  const move: Type = { kind: "text", words: [...Object.keys(actions), "none"] };
  const group = (kind: "allies" | "enemies" | "others"): [string, Typed] => [
    kind,
    { type: FIGHTERS, run: ({ bout, me }) => bout.counted(groupOf(bout, me, kind)) },
  ];
  const uses = [...Object.keys(actions), ...Object.keys(reactions)].map((name, index): [string, Trait] => [
    `used.${name.replaceAll("-", "_")}`,
    {
      type: NUMBER,
      get: (bout, who) => bout.fighter(who).used[index] ?? 0,
      set(bout, who, value, adding) {
        const fighter = bout.draft(who);
        fighter.used = fighter.used.with(
          index,
          Math.max(0, bounded((value as number) + (adding ? (fighter.used[index] ?? 0) : 0))),
        );
      },
    },
  ]);
  const kinds = Object.keys(types);
  return {
    globals: new Map<string, Typed>([
      ["round", { type: NUMBER, run: ({ bout }) => bout.course.round }],
      ["fighters", { type: FIGHTERS, run: ({ bout }) => bout.counted(bout.standing()) }],
      [
        "fight.type",
        { type: { kind: "text", words: kinds.length > 0 ? kinds : ["fight"] }, run: ({ bout }) => bout.state.type },
      ],
    ]),
    personal: new Map<string, Typed>([
      ["me", { type: FIGHTER, run: ({ me }) => me }],
      ["foe", { type: FIGHTER, run: ({ bout, me }: Frame) => foeOf(bout, me) }],
      group("allies"),
      group("enemies"),
      group("others"),
    ]),
    traits: new Map<string, Trait>([
      ["name", { type: TEXT, get: (bout, who) => bout.nameOf(who) }],
      ["side", { type: TEXT, get: (bout, who) => bout.sideOf(who) }],
      ["out", { type: FLAG, get: (bout, who) => bout.fighter(who).out !== null }],
      ["move", { type: move, get: (bout, who) => bout.fighter(who).move }],
      ["lastMove", { type: move, get: (bout, who) => bout.fighter(who).lastMove }],
      ["place", { type: NUMBER, get: (bout, who) => bout.course.order.indexOf(who) + 1 }],
      ...uses,
    ]),
    tables: [],
    parts: 0,
  };
}

export function declareTerms({ terms }: Definition, { globals }: Vocabulary): Key[] {
  return entriesOf(terms, ["terms"]).map(([name, given, path], index) => {
    checkName(name, path, () => false);
    const key = compileKey(name, given, path);
    globals.set(`terms.${name}`, { type: key.type, run: ({ bout }) => bout.state.terms[index] as Value });
    return key;
  });
}

export function declareTables({ tables }: Definition, vocabulary: Vocabulary): void {
  for (const [name, rows, path] of entriesOf(tables, ["tables"])) {
    checkName(name, path, () => isGlobal(vocabulary, name));
    const { type, value } = compileTable(rows, path, vocabulary.tables);
    vocabulary.globals.set(name, { type, run: () => value });
  }
}

/** A wound is on the sheet too, as true or false: a script can give it, and the books fill it in. */
export function declareSheet(definition: Definition, vocabulary: Vocabulary): Key[] {
  const wounds = entriesOf(definition.wounds, ["wounds"]).map(
    ([name, { about }, path]) => [name, { default: false, about }, path] as const,
  );
  return [...entriesOf(definition.sheet, ["sheet"]), ...wounds].map(([name, given, path], index) => {
    checkName(name, path, () => isTrait(vocabulary, name));
    const key = compileKey(name, given, path);
    const trait: Trait = { type: key.type, get: (bout, who) => bout.state.cast[who]?.sheet[index] as Value };
    vocabulary.traits.set(name, withEffects(definition, name, trait)).set(`sheet.${name}`, trait);
    return key;
  });
}

/** The fighter, once the look through their effects is paid for. */
function bearer(bout: Bout, who: number): Fighter {
  bout.counted(bout.fighter(who).effects);
  return bout.fighter(who);
}

export function declareEffects({ effects }: Definition, vocabulary: Vocabulary): void {
  for (const [index, [name, { stacks }, path]] of entriesOf(effects, ["effects"]).entries()) {
    checkName(name, path, () => isTrait(vocabulary, name));
    const counted: Trait = { type: NUMBER, get: (bout, who) => stacksOf(bearer(bout, who), index) };
    vocabulary.traits
      .set(name, stacks > 1 ? counted : { type: FLAG, get: (bout, who) => stacksOf(bearer(bout, who), index) > 0 })
      .set(`giver.${name}`, {
        type: FIGHTER,
        get: (bout, who) => bearer(bout, who).effects.findLast(({ effect }) => effect === index)?.source ?? who,
      })
      .set(`turnsLeft.${name}`, { type: NUMBER, get: (bout, who) => turnsLeftOf(bearer(bout, who), index) });
  }
}

/** A number, with what the fighter's effects add to it. */
export function withEffects({ effects }: Definition, name: string, trait: Trait): Trait {
  const bonuses = Object.values(effects).map(({ adds }) => (Object.hasOwn(adds, name) ? (adds[name] ?? 0) : 0));
  if (trait.type.kind !== "number" || bonuses.every((bonus) => bonus === 0)) return trait;
  const get: Trait["get"] = (bout, who) =>
    bearer(bout, who).effects.reduce(
      (total, { effect, stacks }) => total + stacks * (bonuses[effect] ?? 0),
      trait.get(bout, who) as number,
    );
  return { type: NUMBER, get };
}
