import type { ASTNode } from "@marcbachmann/cel-js";
import { excerpt, nearest, suggestion } from "../../../basics/wording.ts";
import { LIMITS } from "../limits.ts";
import type { Compiler } from "./compiler.ts";
import { lookUp, type Table } from "./tables.ts";
import {
  converted,
  either,
  fail,
  listOfType,
  makeType,
  NUMBER,
  type Run,
  type TableType,
  TEXT,
  type Trait,
  type Type,
  type Typed,
  type Value,
} from "./types.ts";

type Member = ASTNode & { op: "." };

/** The names that follow `group.` among these. */
function under(group: string, names: Iterable<string>): string[] {
  return [...names].flatMap((name) => (name.startsWith(`${group}.`) ? [name.slice(group.length + 1)] : []));
}

/** The words that stand between a fighter and a name: `me.max.health`. */
export const TRAIT_GROUPS = ["max", "sheet", "used", "turnsLeft", "giver"];

/** What a dot names, if it is a fighter's trait or something of the whole fight. */
export function findTrait(compiler: Compiler, node: Member): { who: Run<number>; trait: Trait } | { other: Typed } {
  const [left, name] = node.args;
  const { vocabulary, used } = compiler.scope;
  const unknown = (owner: string, known: readonly string[]): never =>
    compiler.slip("unknown-name", `${owner} has no "${excerpt(name)}"${suggestion(name, known)}`, node.pos);
  if (left.op === "id" && (left.args === "terms" || left.args === "fight")) {
    const key = `${left.args}.${name}`;
    used.add(key);
    const { type, run, set } =
      vocabulary.globals.get(key) ?? unknown(left.args, under(left.args, vocabulary.globals.keys()));
    return { who: () => 0, trait: { type, get: (bout) => run({ bout, me: 0, slots: [] }), ...(set && { set }) } };
  }
  const group = left.op === "." && TRAIT_GROUPS.includes(left.args[1]) ? left.args[1] : undefined;
  let owner = compiler.compile(group === undefined ? left : (left as Member).args[0]);
  if (owner.type.kind !== "fighter") {
    if (group !== undefined) owner = column(compiler, left as Member, owner);
    return { other: owner };
  }
  const key = group === undefined ? name : `${group}.${name}`;
  const { traits } = vocabulary;
  const known = (): string[] =>
    group ? under(group, traits.keys()) : [...traits.keys()].filter((each) => !each.includes("."));
  const trait = traits.get(key) ?? unknown(group ? compiler.quote(left) : "A fighter", known());
  used.add(`.${key}`);
  return { who: owner.run as Run<number>, trait };
}

export function compileMember(compiler: Compiler, node: Member): Typed {
  const found = findTrait(compiler, node);
  if ("other" in found) return column(compiler, node, found.other);
  const { who, trait } = found;
  const { type, get } = trait;
  return { type, run: (frame) => get(frame.bout, who(frame)) };
}

function column(compiler: Compiler, node: Member, owner: Typed): Typed {
  const [left, name] = node.args;
  if (owner.type.kind === "table")
    return row(compiler, owner, rowType(compiler, owner.type, name, node.pos), () => name);
  const hint = owner.type.kind === "list" ? ` To go through it, write .map(x, x.${name}).` : "";
  const message = `${compiler.quote(left)} is ${makeType(owner.type)}, which has no "${excerpt(name)}".${hint}`;
  return compiler.slip("wrong-type", message, node.pos);
}

function rowType(compiler: Compiler, { rows, open, of }: TableType, name: string, at: number): Type {
  const type = open ? of : rows.get(name);
  return (
    type ??
    compiler.slip("unknown-name", `The table has no "${excerpt(name)}"${suggestion(name, [...rows.keys()])}`, at)
  );
}

function row(compiler: Compiler, owner: Typed, type: Type, keyOf: Run): Typed {
  const { tables } = compiler.scope.vocabulary;
  const run: Run = (frame) => {
    const table = tables[owner.run(frame) as number] as Table;
    const key = keyOf(frame);
    return lookUp(table, key) ?? fail(`the table ${table.name} has no row for ${key}`);
  };
  return { type, run };
}

export function compileIndex(compiler: Compiler, left: ASTNode, index: ASTNode): Typed {
  const owner = compiler.compile(left);
  if (owner.type.kind === "table") return tableIndex(compiler, owner, owner.type, index);
  if (owner.type.kind === "fighter") return chosenTrait(compiler, owner.run as Run<number>, index);
  const list = converted(owner, listOfType(undefined));
  if (list?.type.kind !== "list" || list.type.of === undefined) {
    return compiler.slip(
      "wrong-type",
      `${compiler.quote(left)} is ${makeType(owner.type)}, not a table or a list.`,
      left,
    );
  }
  const place = compiler.as<number>(index, NUMBER);
  const run: Run = (frame) => {
    const [items, at] = [list.run(frame) as Value[], place(frame)];
    return items[at] ?? fail(`a list of ${items.length} has no item ${at} (the first is 0)`);
  };
  return { type: list.type.of, run };
}

/** `me[stat]`, where `stat` is a choice among the names of things of one kind. */
function chosenTrait(compiler: Compiler, who: Run<number>, index: ASTNode): Typed {
  const { vocabulary, used } = compiler.scope;
  const key = compiler.compile(index);
  const words = key.type.kind === "text" ? key.type.words : undefined;
  const types = (words ?? []).map((word) => {
    used.add(`.${word}`);
    const hint = suggestion(
      word,
      [...vocabulary.traits.keys()].filter((each) => !each.includes(".")),
    );
    return (
      vocabulary.traits.get(word)?.type ??
      compiler.slip("unknown-name", `A fighter has no "${excerpt(word)}"${hint}`, index)
    );
  });
  const type = types.reduce<Type | undefined>((all, each) => all && either(all, each), types[0]);
  if (type === undefined)
    return compiler.slip("wrong-type", "After a fighter, [ ] must hold a choice among names of one kind.", index);
  const name = compiler.as<string>(index, TEXT, key);
  const run: Run = (frame) => {
    const word = name(frame);
    const trait = words?.includes(word) ? vocabulary.traits.get(word) : undefined;
    return trait?.get(frame.bout, who(frame)) ?? fail(`a fighter has no "${word}"`);
  };
  return { type, run };
}

function tableIndex(compiler: Compiler, owner: Typed, table: TableType, index: ASTNode): Typed {
  const key = compiler.compile(index);
  if (index.op === "value" && typeof index.args === "string") {
    return row(compiler, owner, rowType(compiler, table, index.args, index.start), key.run);
  }
  const of =
    table.of ?? compiler.slip("wrong-type", "This table's rows are of different kinds: name one, after a dot.", index);
  if (table.rows.size === 0 || (table.numbered && converted(key, NUMBER) !== undefined)) {
    return row(compiler, owner, of, compiler.as(index, NUMBER, key));
  }
  if (key.type.kind === "flag" && table.rows.has("true")) return row(compiler, owner, of, key.run);
  const run = compiler.as(index, { kind: "text" }, key);
  const words = (key.type.kind === "text" && key.type.words) || [];
  // "none" is the move of someone who has not moved, which the formula may well have ruled out.
  const rowless = words.find((each) => each !== "none" && !table.rows.has(each));
  if (rowless !== undefined && table.rows.size <= LIMITS.names) {
    const spare = [...table.rows.keys()].filter((name) => !words.includes(name));
    const meant = nearest(rowless, spare);
    if (meant !== undefined)
      compiler.slip(
        "unknown-name",
        `The table has a row "${meant}", but none for "${rowless}": is one misspelt?`,
        index,
      );
  }
  return row(compiler, owner, of, run);
}
