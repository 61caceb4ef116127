import { type Document, isNode, isScalar, LineCounter, visit } from "yaml";
import { attempt, Refusal, refuse } from "../basics/refusal.ts";
import { unwrapped } from "../basics/wrapping.ts";
import { Misfit, type Path } from "./schema.ts";
import { readYaml, type YamlFault } from "./yaml.ts";

const MAX_CHARACTERS = 2_000_000;

/** A YAML or JSON document that remembers its lines. */
export interface Located {
  value: unknown;
  /** The line of the value at the path, or of as much of the path as exists. */
  lineOf(path: Path): number;
}

export function checkDocumentSize(text: string): void {
  if (text.length > MAX_CHARACTERS)
    refuse("too-large", "The file is over 2 MB, the limit for scripts, sheets and rules.");
}

/** Every document of a file. */
export function parseDocuments(text: string): Located[] {
  checkDocumentSize(text);
  const straight = straightened(text);
  const lines = new LineCounter();
  for (const { index } of straight.matchAll(/(?<![^\n])/g)) lines.addNewLine(index);
  const lineAt = (offset = 0): number => Math.max(1, lines.linePos(offset).line);
  const documents = readYaml(straight, (fault) => {
    const place = { line: lineAt(fault.offset) };
    return fault.code === "TOO_DEEP"
      ? refuse("too-deep", fault.message, place)
      : refuse("not-yaml", explain(fault), place);
  });
  const located = documents.flatMap((document): Located[] => {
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

/** Phones curl quotes, and editors indent with tabs: YAML allows neither. */
export function straightened(text: string): string {
  return unwrapped(text)
    .replace(/(?<=^|[\s[{,:])“([^“”"\n]*)”(?=[ \t]*(?:[,:\]}#]|$))/gm, '"$1"')
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "  "));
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

function explain({ code, message }: YamlFault): string {
  const hint =
    code === "BLOCK_AS_IMPLICIT_KEY" ? "put text that has a colon in quotes" : "check the indents and brackets";
  return `This is not valid YAML or JSON (${message.split("\n")[0]}); ${hint}.`;
}
