import type { ASTNode } from "@marcbachmann/cel-js";
import { counted, excerpt, suggestion } from "../../../basics/wording.ts";
import { sum } from "../../../dice/source.ts";
import type { Compiler } from "./compiler.ts";
import { diceFault, kept, parseNotation, rollDice } from "./dice.ts";
import { bounded } from "./operators.ts";
import {
  converted,
  DICE,
  FLAG,
  type Frame,
  fail,
  listOfType,
  NUMBER,
  type Run,
  rolledOf,
  TEXT,
  type Type,
  type Typed,
  type Value,
} from "./types.ts";

const NUMBERS = listOfType(NUMBER);

interface Call {
  compiler: Compiler;
  node: ASTNode;
  args: readonly ASTNode[];
}

interface Builtin {
  /** How it is written, for a message. */
  usage: string;
  takes: readonly number[];
  compile(call: Call): Typed;
}

const argument = <T>({ compiler, args }: Call, index: number, type: Type): Run<T> =>
  compiler.as<T>(args[index] as ASTNode, type);

function numbersOf(call: Call, typed?: Typed): Run<number[]> {
  const list = call.compiler.as<number[]>(call.args[0] as ASTNode, NUMBERS, typed);
  return (frame) => frame.bout.counted(list(frame));
}

function arithmetic(usage: string, work: (...numbers: number[]) => number): Builtin {
  const compile = (call: Call): Typed => {
    const numbers = call.args.map((_, index) => argument<number>(call, index, NUMBER));
    return { type: NUMBER, run: (frame) => bounded(work(...numbers.map((number) => number(frame)))) };
  };
  return { usage, takes: [usage.split(",").length], compile };
}

function overNumbers(usage: string, type: Type, work: (numbers: number[]) => Value): Builtin {
  const compile = (call: Call): Typed => {
    const numbers = numbersOf(call);
    return { type, run: (frame) => work(numbers(frame)) };
  };
  return { usage, takes: [1], compile };
}

function extreme(name: "min" | "max"): Builtin {
  const compile = (call: Call): Typed => {
    const { compile: ofOne } = overNumbers("", NUMBER, (all) => (all.length === 0 ? 0 : Math[name](...all)));
    return (call.args.length === 1 ? ofOne : arithmetic("", Math[name]).compile)(call);
  };
  return { usage: `${name}(a, b) or ${name}(list)`, takes: [1, 2, 3, 4, 5, 6], compile };
}

function keeping(name: string, direction: number): Builtin {
  const compile = (call: Call): Typed => {
    const numbers = numbersOf(call);
    const howMany = call.args.length > 1 ? argument<number>(call, 1, NUMBER) : () => 1;
    return { type: DICE, run: (frame) => rolledOf(kept(numbers(frame), direction * Math.max(0, howMany(frame)))) };
  };
  return { usage: `${name}(dice, howMany)`, takes: [1, 2], compile };
}

function pool(call: Call, explodes: boolean): Typed {
  const [count, sides] = [argument<number>(call, 0, NUMBER), argument<number>(call, 1, NUMBER)];
  const [knownCount, knownSides] = call.args.map((node) => (node.op === "value" ? Number(node.args) : undefined));
  const fault = diceFault({ count: knownCount ?? 1, sides: knownSides ?? 2, explodes });
  if (fault !== undefined) call.compiler.slip("bad-dice", `These dice cannot be rolled: ${fault}.`, call.node);
  const label = call.compiler.rolls(call.node, { count: knownCount, sides: knownSides });
  return { type: DICE, run: (frame) => rollDice(frame, label, { count: count(frame), sides: sides(frame), explodes }) };
}

/** Dice that a sheet or a table names. */
function namedDice({ compiler, node, args }: Call): Typed {
  const named = compiler.compile(args[0] as ASTNode);
  if (named.type.kind === "dice") return named;
  const text = compiler.as<string | number>(args[0] as ASTNode, TEXT, named);
  const odd = named.type.kind === "text" ? named.type.words?.find((word) => !parseNotation(word)) : undefined;
  if (odd !== undefined)
    compiler.slip("bad-dice", `This can be "${excerpt(odd)}", which is not dice such as 2d6+1.`, node);
  const label = compiler.rolls(node, {});
  const run: Run = (frame) => {
    const written = text(frame);
    if (typeof written === "number") return { faces: [], total: written };
    return rollDice(frame, label, parseNotation(written) ?? fail(`"${excerpt(written)}" is not dice`));
  };
  return { type: DICE, run };
}

function listArgument({ compiler, args }: Call): { of: Type; list: Run<Value[]> } {
  const typed = compiler.compile(args[0] as ASTNode);
  const list = compiler.as<Value[]>(args[0] as ASTNode, listOfType(undefined), typed);
  return { of: (typed.type.kind === "list" && typed.type.of) || NUMBER, list };
}

type Each = (item: Value) => Value;

/** CEL's macros: `list.filter(x, x > 3)`. */
function macro(
  name: string,
  gives: (of: Type, body: Type) => Type,
  work: (items: Value[], each: Each) => Value,
): Builtin {
  const compile = (call: Call): Typed => {
    const { compiler } = call;
    const [, variable, inner] = call.args as [ASTNode, ASTNode, ASTNode];
    if (variable.op !== "id") return compiler.slip("bad-formula", `Write list.${name}(x, ...).`, variable);
    const { of, list } = listArgument(call);
    const { vocabulary } = compiler.scope;
    return compiler.scope.lending(variable.args, of, (slot) => {
      const before = vocabulary.parts;
      const body = name === "map" ? compiler.item(inner) : { type: FLAG, run: compiler.as(inner, FLAG) };
      const cost = vocabulary.parts - before;
      const run = (frame: Frame): Value => {
        const items = list(frame);
        frame.bout.spend(items.length * cost);
        return work(items, (item) => {
          frame.slots[slot] = item;
          return body.run(frame);
        });
      };
      return { type: gives(of, body.type), run };
    });
  };
  return { usage: `list.${name}(x, ...)`, takes: [3], compile };
}

function size(call: Call): Typed {
  const { list } = listArgument(call);
  return { type: NUMBER, run: (frame) => list(frame).length };
}

function wholeNumber(call: Call): Typed {
  const given = call.compiler.compile(call.args[0] as ASTNode);
  const run = given.type.kind === "flag" ? given.run : call.compiler.as(call.args[0] as ASTNode, NUMBER, given);
  return { type: NUMBER, run: (frame) => Math.trunc(Number(run(frame))) + 0 };
}

function asText(call: Call): Typed {
  const given = call.compiler.compile(call.args[0] as ASTNode);
  return { type: TEXT, run: textOf(given) };
}

/** A value as a player would read it. */
export function textOf(typed: Typed): Run<string> {
  const { type, run } = converted(typed, NUMBER) ?? typed;
  const people = (type.kind === "list" ? type.of : type)?.kind === "fighter";
  return (frame) => {
    const items = frame.bout.counted([run(frame)].flat());
    return excerpt(items.map((item) => (people ? frame.bout.nameOf(item as number) : String(item))).join(", "), 200);
  };
}

function mostAlike(numbers: readonly number[]): number {
  const times = new Map<number, number>();
  for (const number of numbers) times.set(number, (times.get(number) ?? 0) + 1);
  return Math.max(0, ...times.values());
}

const BUILTINS = new Map<string, Builtin>(
  Object.entries({
    roll: {
      usage: "roll(count, sides) or roll(me.weapon)",
      takes: [1, 2],
      compile: (call: Call) => (call.args.length === 1 ? namedDice(call) : pool(call, false)),
    },
    explode: { usage: "explode(count, sides)", takes: [2], compile: (call: Call) => pool(call, true) },
    highest: keeping("highest", 1),
    lowest: keeping("lowest", -1),
    faces: overNumbers("faces(dice)", NUMBERS, (numbers) => numbers),
    sum: overNumbers("sum(list)", NUMBER, (numbers) => bounded(sum(numbers))),
    alike: overNumbers("alike(dice)", NUMBER, mostAlike),
    size: { usage: "size(list)", takes: [1], compile: size },
    min: extreme("min"),
    max: extreme("max"),
    floor: arithmetic("floor(x)", Math.floor),
    ceil: arithmetic("ceil(x)", Math.ceil),
    round: arithmetic("round(x)", Math.round),
    abs: arithmetic("abs(x)", Math.abs),
    clamp: arithmetic("clamp(x, least, most)", (x, least, most) => Math.min(most, Math.max(least, x))),
    pow: arithmetic("pow(x, power)", (x, power) =>
      Number.isInteger(power) ? x ** power : fail("a power must be whole"),
    ),
    int: { usage: "int(x)", takes: [1], compile: wholeNumber },
    string: { usage: "string(x)", takes: [1], compile: asText },
    count: macro(
      "count",
      () => NUMBER,
      (items, each) => items.reduce((count: number, item) => count + Number(each(item)), 0),
    ),
    filter: macro(
      "filter",
      (of) => listOfType(of),
      (items, each) => items.filter(each),
    ),
    map: macro(
      "map",
      (_, body) => listOfType(body),
      (items, each) => items.map(each),
    ),
    exists: macro(
      "exists",
      () => FLAG,
      (items, each) => items.some(each),
    ),
    exists_one: macro(
      "exists_one",
      () => FLAG,
      (items, each) => items.filter(each).length === 1,
    ),
    all: macro(
      "all",
      () => FLAG,
      (items, each) => items.every(each),
    ),
  }),
);

export const FUNCTION_NAMES = [...BUILTINS.keys()];

/** `size(list)` and `list.size()` are the same call. */
export function compileCall(compiler: Compiler, node: ASTNode, name: string, args: readonly ASTNode[]): Typed {
  const at = node.op === "rcall" ? node.input.indexOf(name, node.args[1].end) : node.start;
  const builtin = BUILTINS.get(name);
  if (builtin === undefined) {
    return compiler.slip(
      "unknown-name",
      `There is no function "${excerpt(name)}"${suggestion(name, FUNCTION_NAMES)}`,
      at,
    );
  }
  if (!builtin.takes.includes(args.length)) {
    compiler.slip("bad-formula", `${name} is given ${counted(args.length, "value")}; write ${builtin.usage}.`, at);
  }
  return builtin.compile({ compiler, node, args });
}
