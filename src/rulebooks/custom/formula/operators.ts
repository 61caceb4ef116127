import type { ASTNode } from "@marcbachmann/cel-js";
import { makeLimit } from "../../../dice/limits.ts";
import { LIMITS } from "../limits.ts";
import type { Compiler } from "./compiler.ts";
import { lookUp, type Table } from "./tables.ts";
import {
  converted,
  either,
  FLAG,
  fail,
  listOfType,
  makeType,
  NUMBER,
  type Run,
  TEXT,
  type Typed,
  tidy,
  type Value,
} from "./types.ts";

export function bounded(number: number): number {
  return Math.abs(number) <= LIMITS.number ? tidy(number) : fail(`a number went past ${makeLimit(LIMITS.number)}`);
}

const divisor = (number: number): number => (number === 0 ? fail("it divides by zero") : number);

type OnNumbers = (a: Run<number>, b: Run<number>) => Run;

const ARITHMETIC: Record<string, OnNumbers> = {
  "+": (a, b) => (frame) => bounded(a(frame) + b(frame)),
  "-": (a, b) => (frame) => bounded(a(frame) - b(frame)),
  "*": (a, b) => (frame) => bounded(a(frame) * b(frame)),
  "/": (a, b) => (frame) => bounded(a(frame) / divisor(b(frame))),
  "%": (a, b) => (frame) => tidy(a(frame) % divisor(b(frame))),
};

const COMPARISONS: Record<string, OnNumbers> = {
  "<": (a, b) => (frame) => a(frame) < b(frame),
  "<=": (a, b) => (frame) => a(frame) <= b(frame),
  ">": (a, b) => (frame) => a(frame) > b(frame),
  ">=": (a, b) => (frame) => a(frame) >= b(frame),
};

export function compileOperator(compiler: Compiler, node: ASTNode): Typed {
  if (node.op === "!_") {
    const given = compiler.compile(node.args);
    if (given.type.kind !== "flag") {
      const message = `${compiler.quote(node.args)} is ${makeType(given.type)}; to deny a comparison, put all of it in ( ).`;
      compiler.slip("wrong-type", message, node.args);
    }
    const inner = given.run;
    return { type: FLAG, run: (frame) => !inner(frame) };
  }
  if (node.op === "-_") {
    const inner = compiler.as<number>(node.args, NUMBER);
    return { type: NUMBER, run: (frame) => 0 - inner(frame) };
  }
  if (node.op === "?:") return choice(compiler, ...node.args);
  const [left, right] = node.args as [ASTNode, ASTNode];
  if (node.op === "&&" || node.op === "||") {
    const [a, b] = [compiler.as<boolean>(left, FLAG), compiler.as<boolean>(right, FLAG)];
    return { type: FLAG, run: node.op === "&&" ? (frame) => a(frame) && b(frame) : (frame) => a(frame) || b(frame) };
  }
  if (node.op === "==" || node.op === "!=") return equality(compiler, left, right, node.op === "==");
  if (node.op === "in") return membership(compiler, left, right);
  const first = compiler.compile(left);
  if (node.op === "+" && (first.type.kind === "text" || first.type.kind === "list"))
    return joined(compiler, first, left, right);
  const [a, b] = [compiler.as<number>(left, NUMBER, first), compiler.as<number>(right, NUMBER)];
  const compare = COMPARISONS[node.op];
  return compare ? { type: FLAG, run: compare(a, b) } : { type: NUMBER, run: (ARITHMETIC[node.op] as OnNumbers)(a, b) };
}

function choice(compiler: Compiler, condition: ASTNode, yes: ASTNode, no: ASTNode): Typed {
  const test = compiler.as<boolean>(condition, FLAG);
  const [first, second] = [compiler.compile(yes), compiler.compile(no)];
  const type = either(first.type, second.type) ?? (first.type.kind === "dice" ? second.type : first.type);
  const [a, b] = [compiler.as(yes, type, first), compiler.as(no, type.kind === "text" ? TEXT : type, second)];
  return { type, run: (frame) => (test(frame) ? a(frame) : b(frame)) };
}

function equality(compiler: Compiler, left: ASTNode, right: ASTNode, equal: boolean): Typed {
  const first = compiler.compile(left);
  const { type, run: a } = converted(first, NUMBER) ?? first;
  if (type.kind === "list" || type.kind === "table") {
    compiler.slip("wrong-type", `${compiler.quote(left)} is ${makeType(type)}, which cannot be compared.`, left);
  }
  if (
    right.op === "id" &&
    type.kind === "text" &&
    type.words?.includes(right.args) &&
    !compiler.scope.find(right.args)
  ) {
    compiler.slip("unknown-name", `A word goes in single quotes: '${right.args}'.`, right);
  }
  const second = compiler.compile(right);
  const b = compiler.as(right, type, second);
  compiler.checkWord(left, type, second.type);
  return { type: FLAG, run: (frame) => (a(frame) === b(frame)) === equal };
}

function membership(compiler: Compiler, left: ASTNode, right: ASTNode): Typed {
  const [item, whole] = [compiler.item(left), compiler.compile(right)];
  if (whole.type.kind === "table") {
    const key = compiler.as(left, item.type.kind === "number" ? NUMBER : TEXT, item);
    const { tables } = compiler.scope.vocabulary;
    return {
      type: FLAG,
      run: (frame) => lookUp(tables[whole.run(frame) as number] as Table, key(frame)) !== undefined,
    };
  }
  const list = compiler.as<Value[]>(right, listOfType(item.type), whole);
  if (whole.type.kind === "list" && right.op !== "list") compiler.checkWord(left, item.type, whole.type.of);
  compiler.checkWord(right, whole.type, item.type);
  const run: Run = (frame) => {
    const value = item.run(frame);
    return frame.bout.counted(list(frame)).includes(value);
  };
  return { type: FLAG, run };
}

function joined(compiler: Compiler, first: Typed, left: ASTNode, right: ASTNode): Typed {
  if (first.type.kind === "text") {
    const second = compiler.compile(right);
    // A sheet's dice plus a number: the left side is the one to mend.
    if (converted(second, NUMBER) !== undefined) compiler.as(left, NUMBER, first);
    const more = compiler.as<string>(right, TEXT, second);
    const run: Run = (frame) => {
      const text = (first.run(frame) as string) + more(frame);
      return text.length <= LIMITS.textLength ? text : fail(`a text went past ${LIMITS.textLength} characters`);
    };
    return { type: TEXT, run };
  }
  const second = compiler.compile(right);
  const more = compiler.as<Value[]>(right, first.type, second);
  const run: Run = (frame) => {
    const list = frame.bout.counted([...(first.run(frame) as Value[]), ...more(frame)]);
    return list.length <= LIMITS.listLength ? list : fail(`a list went past ${makeLimit(LIMITS.listLength)} items`);
  };
  return { type: either(first.type, second.type) ?? listOfType(NUMBER), run };
}
