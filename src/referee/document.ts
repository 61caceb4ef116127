import { type Document, isNode, isScalar, LineCounter, parseAllDocuments, visit, type YAMLError } from "yaml";
import { attempt, Refusal, refuse } from "../basics/refusal.ts";
import { Misfit, type Path } from "./schema.ts";

const MAX_CHARACTERS = 2_000_000;
const MAX_NESTING = 40;

/** A YAML or JSON document that remembers its lines. */
export interface Located {
  value: unknown;
  /** The line of the value at the path, or of as much of the path as exists. */
  lineOf(path: Path): number;
}

/** Every document of a file. */
export function parseDocuments(text: string): Located[] {
  if (text.length > MAX_CHARACTERS)
    refuse("too-large", "The file is over 2 MB, the limit for scripts, sheets and rules.");
  checkNesting(text);
  const lines = new LineCounter();
  const lineAt = (offset = 0): number => Math.max(1, lines.linePos(offset).line);
  // The library's own check for repeated keys is quadratic.
  const documents = parseAllDocuments(straightened(text), {
    lineCounter: lines,
    uniqueKeys: false,
    prettyErrors: false,
    merge: true,
  });
  const located = documents.flatMap((document): Located[] => {
    const error = document.errors[0];
    if (error !== undefined) refuse("not-yaml", explain(error), { line: lineAt(error.pos[0]) });
    checkKeys(document, lineAt);
    const value = plainValue(document, lineAt(document.range[0]));
    return value === null ? [] : [{ value, lineOf: (path) => lineAt(offsetOf(document, path)) }];
  });
  return located.length > 0 ? located : refuse("empty", "The file has nothing in it but comments or blank lines.");
}

export function parseDocument(text: string): Located {
  const [document, second] = parseDocuments(text);
  if (second === undefined) return document as Located;
  return refuse("not-yaml", "A second document starts here; remove the --- above it.", { line: second.lineOf([]) });
}

/** Does the work, and gives any refusal a line: that of the misfit value, or else of `under`. */
export function within<T>(document: Located, under: Path, work: () => T): T {
  const result = attempt(work);
  if (!(result instanceof Refusal)) return result;
  const line = document.lineOf(result instanceof Misfit ? [...under, ...result.path] : under);
  return refuse(result.code, result.message, result.place ?? { line });
}

/** Chats put a fence around code, phones curl quotes, and editors indent with tabs: YAML allows none of it. */
export function straightened(text: string): string {
  return text
    .replace(/^```\w* *$/gm, "")
    .replace(/(?<=^|[\s[{,:])“([^“”"\n]*)”(?=[ \t]*(?:[,:\]}#]|$))/gm, '"$1"')
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "  "));
}

/** The parser recurses, so depth is counted before it starts. */
export function checkNesting(text: string): void {
  let brackets = 0;
  for (const [index, line] of text.split("\n").entries()) {
    const indent = /^[\s?-]*/.exec(line)?.[0] ?? "";
    let deepest = indent.length < line.length ? indent.length / 8 : 0;
    for (const [bracket] of line.matchAll(/[[\]{}]/g)) {
      brackets = Math.max(0, brackets + ("[{".includes(bracket) ? 1 : -1));
      deepest = Math.max(deepest, brackets);
    }
    if (deepest > MAX_NESTING) refuse("too-deep", `Lists and keys nest over ${MAX_NESTING} deep.`, { line: index + 1 });
  }
}

function checkKeys(document: Document, lineAt: (offset?: number) => number): void {
  visit(document, {
    Map(_, map) {
      const seen = new Set<unknown>();
      for (const { key } of map.items) {
        if (!isScalar(key)) refuse("not-yaml", "A key must be a plain word.", { line: lineAt(map.range?.[0]) });
        if (seen.has(key.value)) {
          refuse("repeated-key", `The key "${key.value}" is given twice.`, { line: lineAt(key.range?.[0]) });
        }
        seen.add(key.value);
      }
    },
  });
}

function plainValue(document: Document, line: number): unknown {
  try {
    return document.toJS({ maxAliasCount: 1000 });
  } catch (error) {
    if (!(error instanceof ReferenceError)) throw error;
    return refuse("not-yaml", `A value that starts with * must be in quotes (${error.message}).`, { line });
  }
}

function offsetOf(document: Document, path: Path): number | undefined {
  for (let length = path.length; length > 0; length--) {
    const node = document.getIn(path.slice(0, length), true);
    if (isNode(node)) return node.range?.[0];
  }
  return document.contents?.range?.[0];
}

function explain({ code, message }: YAMLError): string {
  const hint =
    code === "BLOCK_AS_IMPLICIT_KEY" ? "put text that has a colon in quotes" : "check the indents and brackets";
  return `This is not valid YAML or JSON (${message.split("\n")[0]}); ${hint}.`;
}
