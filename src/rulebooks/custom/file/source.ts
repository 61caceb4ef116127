import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Scalar,
  visit,
} from "yaml";
import { Refusal, refuse } from "../../../basics/refusal.ts";
import { excerpt } from "../../../basics/wording.ts";
import { makeLimit } from "../../../dice/limits.ts";
import { straightened } from "../../../referee/document.ts";
import type { Path } from "../../../referee/schema.ts";
import { readYaml } from "../../../referee/yaml.ts";
import { LIMITS } from "../limits.ts";

export interface Spot {
  line: number;
  column: number;
}

/** A fault of the YAML itself, which has a spot but no path. */
export class Misprint extends Refusal {
  readonly spot: Spot;

  constructor(code: string, message: string, spot: Spot) {
    super(code, message, { line: spot.line });
    this.spot = spot;
  }
}

export interface Source {
  value: unknown;
  /** Where the value at the path stands, or its key, or a character of its text. */
  spotOf(path: Path, within?: number | "key"): Spot;
}

const QUOTE_IT = 'put the whole formula in double quotes: "..."';

const TAGGED = `YAML takes a ! at the start for a tag: write "not", or ${QUOTE_IT}`;

export function readSource(given: string): Source {
  if (given.length > LIMITS.characters) {
    refuse("too-large", `A rulebook file can have at most ${makeLimit(LIMITS.characters)} characters.`);
  }
  const typed = given
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00A0\u2007\u202F]/g, " ");
  const text = straightened(typed).replace(/(?<=[[{,:-] ?)‘([^‘’'\n]{0,500})’(?= ?(?:[,:\]}#]|$))/gm, "'$1'");
  const spotAt = spotter(typed, text);
  const misprint = (code: string, message: string, offset = 0): never => {
    throw new Misprint(code, message, spotAt(offset));
  };
  const documents = readYaml(text, ({ code, message, offset }) =>
    code === "TOO_DEEP"
      ? misprint("too-deep", message, offset)
      : misprint("not-yaml", explain(message, lineAround(text, offset)), offset),
  );
  const [document, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (!document?.contents) return refuse("empty", "The file has nothing in it but comments or blank lines.");
  if (second !== undefined) {
    misprint("not-yaml", "A second document starts here: remove the ---. Scripts go under tests.", second.range[0]);
  }
  checkNodes(document, text, misprint);
  try {
    const value: unknown = document.toJS({ maxAliasCount: -1 });
    return { value, spotOf: (...at) => spotAt(offsetOf(document, text, ...at)) };
  } catch {
    return misprint("not-yaml", "Only a set of keys, or an alias of one, can follow <<.", text.indexOf("<<"));
  }
}

/** Columns count in the text as it was typed, where a tab is one character. */
function spotter(typed: string, text: string): (offset: number) => Spot {
  const [typedLines, lines] = [typed.split("\n"), text.split("\n")];
  const starts = [0];
  for (const line of lines) starts.push((starts.at(-1) as number) + line.length + 1);
  return (offset) => {
    const index = Math.min(lines.length, starts.findIndex((start) => start > offset) >>> 0) - 1;
    const widened = Math.max(0, (lines[index]?.length ?? 0) - (typedLines[index]?.length ?? 0));
    return { line: index + 1, column: Math.max(1, offset - (starts[index] ?? 0) - widened + 1) };
  };
}

function lineAround(text: string, offset: number): string {
  return (
    text
      .slice(text.lastIndexOf("\n", offset - 1) + 1)
      .split("\n", 1)[0]
      ?.slice(0, LIMITS.formulaCharacters) ?? ""
  );
}

function explain(message: string, line: string): string {
  const formula = /\?.*: |: +[!'[(]|[[{].*\w\[/.test(line);
  const hint = formula
    ? QUOTE_IT
    : /: .*: |: +\{\w+[.}]/.test(line)
      ? "put text that has a colon or braces in quotes"
      : "";
  return `This is not valid YAML (${message.split("\n")[0]}); ${hint || "check the indents, brackets and quotes"}.`;
}

type Complain = (code: string, message: string, offset?: number) => never;

/** Catches the formulas that YAML has read as something else, and aliases that would blow the file up. */
function checkNodes(document: Document, text: string, misprint: Complain): void {
  let aliases = 0;
  visit(document, {
    Node(_, node) {
      const at = node.range?.[0];
      if (node.tag !== undefined) misprint("not-yaml", TAGGED, text.lastIndexOf("!", at));
      if (isMap(node)) checkKeys(node.items, misprint, at);
      if (!isAlias(node)) return;
      if (++aliases > LIMITS.aliases)
        misprint("too-many-aliases", `A file can use at most ${LIMITS.aliases} aliases.`, at);
      if (node.resolve(document) === undefined)
        misprint("not-yaml", `Nothing above is marked &${excerpt(node.source)}.`, at);
    },
  });
  checkSize(document, misprint);
}

function checkSize(document: Document, misprint: Complain): void {
  let values = 0;
  const targets = new Map<Node, Node | undefined>();
  const measure = (node: Node, depth: number, alias?: Node): void => {
    const at = startOf(alias ?? node);
    // Long text that aliases repeat weighs as much as many short values.
    values += 1 + (isScalar(node) ? String(node.value).length >> 4 : 0);
    if (values > LIMITS.values) {
      misprint("too-large", `With its aliases written out, the file has over ${makeLimit(LIMITS.values)} values.`, at);
    }
    if (depth > LIMITS.nesting) misprint("too-deep", `Lists and keys nest over ${LIMITS.nesting} deep.`, at);
    if (!isAlias(node)) {
      for (const inner of childrenOf(node)) measure(inner, depth + 1, alias);
      return;
    }
    if (!targets.has(node)) targets.set(node, node.resolve(document));
    measure(targets.get(node) as Node, depth, alias ?? node);
  };
  measure(document.contents as Node, 0);
}

function childrenOf(node: Node): Node[] {
  return (isMap(node) ? node.items.map(({ value }) => value) : isSeq(node) ? node.items : []).filter(isNode);
}

function checkKeys(pairs: readonly { key: unknown }[], misprint: Complain, start?: number): void {
  const seen = new Set<string>();
  for (const { key } of pairs) {
    if (!isScalar(key)) misprint("not-yaml", "A key must be a plain word; put text with braces in quotes.", start);
    const name = typeof key.value === "symbol" ? "<<" : String(key.value);
    const at = key.range?.[0];
    if (seen.has(name)) misprint("repeated-key", `The key "${excerpt(name)}" is given twice.`, at);
    if (/^el(?:se?)? ?if$/i.test(name))
      misprint("bad-step", "For another test, put an if with its then under the else of the first.", at);
    if (name === "__proto__") misprint("invalid-name", "Nothing can be called __proto__.", at);
    if (/ \? |\w ?[-+]?= /.test(name) || name.split(")").length > name.split("(").length) {
      misprint("not-yaml", `YAML has cut this formula at a colon or a comma; ${QUOTE_IT}`, at);
    }
    if (/^(?:me|target|foe|attacker|fight)\.\w+$/.test(name)) {
      misprint("bad-step", `To change it, write ${excerpt(name)} -= 1, with += or = in place of -= as needed.`, at);
    }
    seen.add(name);
  }
}

function offsetOf(document: Document, text: string, path: Path, within?: number | "key"): number {
  let node: unknown = document.contents;
  let key: unknown;
  for (const part of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(part))
      : undefined;
    const inner = isSeq(node) ? node.items[Number(part)] : pair?.value;
    if (!isNode(inner)) return startOf(pair?.key ?? key ?? node);
    [node, key] = [inner, pair?.key];
  }
  if (key !== undefined && (within === "key" || isCollection(node))) return startOf(key);
  if (typeof within !== "number" || !isScalar(node) || typeof node.value !== "string") return startOf(node);
  return offsetWithin(node, node.value.slice(0, within + 1), text);
}

/** Where the last of a scalar's first letters stands. Quotes, escapes and folded lines shift them, so each is followed. */
function offsetWithin(node: Scalar, letters: string, text: string): number {
  let offset = node.type?.startsWith("BLOCK") ? text.indexOf("\n", startOf(node)) : startOf(node) - 1;
  if (node.type?.startsWith("QUOTE")) offset++;
  for (const letter of letters.replace(/\s/g, "")) {
    const found = text.indexOf(letter, offset + 1);
    if (found >= 0 && found < (node.range?.[1] ?? 0)) offset = found;
  }
  return Math.max(offset, startOf(node));
}

function startOf(node: unknown): number {
  return (isNode(node) ? node.range?.[0] : undefined) ?? 0;
}
