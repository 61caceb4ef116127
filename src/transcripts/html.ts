import { compile } from "css-select";
import { type ChildNode, Document, Element, type ParentNode, Text } from "domhandler";
import { Parser } from "htmlparser2";
import { refuse } from "../basics/refusal.ts";
import type { Page } from "./reader.ts";

export type { Element, ParentNode };

/** A line as a browser would show it, and where it starts in the file. */
export interface Line {
  text: string;
  line: number;
}

export type Test = (element: Element) => boolean;

const DEEPEST = 1000;
/** Old chat logs open a <font> on every line and never close it. Past this depth such tags hold nothing. */
const DEEPEST_STYLING = 200;
const STYLING = /^(?:font|b|i|u|s|span|strong|em|a)$/;
const UNSEEN = /^(?:script|style|head|title|template|noscript|textarea|select|svg|iframe)$/;
const BLOCK =
  /^(?:address|article|aside|blockquote|body|br|center|cite|d[dlt]|details|div|fieldset|fig(?:ure|caption)|footer|form|h[1-6r]|header|legend|li|main|nav|[ou]l|p|pre|section|summary|table|t[dhr])$/;

export function looksLikeHtml(text: string): boolean {
  // Starts with a tag, and has one that pages have and chat lines ("<Ash> hello") do not.
  const start = text.slice(0, 20_000);
  return (
    /^\s*</.test(start) &&
    /<(?:!doctype html|html[\s>]|(?:div|table|article|span|font|meta) [\w-]+=)|<\/(?:div|p|td|body)>/i.test(start)
  );
}

/** Each node's `startIndex` holds its line, which `lineOf` gives. */
export function parseHtml({ text, file }: Page): ParentNode {
  const root = new Document([]);
  const open: ParentNode[] = [root];
  let line = 1;
  let lineEnd = text.indexOf("\n");

  function add(node: ChildNode): void {
    for (; lineEnd !== -1 && lineEnd < parser.startIndex; lineEnd = text.indexOf("\n", lineEnd + 1)) line++;
    const parent = open.at(-1) ?? root;
    node.startIndex = line;
    node.parent = parent;
    node.prev = parent.children.at(-1) ?? null;
    if (node.prev) node.prev.next = node;
    parent.children.push(node);
  }

  // The parser asks more than once whether a tag is empty, and needs the same answer each time.
  let tooDeepToStyle = false;
  class ShallowParser extends Parser {
    override onopentagname(start: number, end: number): void {
      tooDeepToStyle = open.length > DEEPEST_STYLING;
      super.onopentagname(start, end);
    }

    protected override isVoidElement(name: string): boolean {
      return super.isVoidElement(name) || (tooDeepToStyle && STYLING.test(name));
    }
  }

  const parser: Parser = new ShallowParser({
    onopentag(name, attributes) {
      const element = new Element(name, attributes);
      add(element);
      // The root is open too, and is no tag.
      if (open.push(element) - 1 <= DEEPEST) return;
      refuse("too-deep", `This page nests its tags more than ${DEEPEST} deep; paste its text instead.`, { line, file });
    },
    onclosetag: () => void open.pop(),
    ontext: (data) => add(new Text(data)),
  });
  parser.end(text);
  return root;
}

export function lineOf(node: ChildNode | ParentNode): number {
  return node.startIndex ?? 1;
}

const tests = new Map<string, Test>();
const MOST_TESTS = 500;

/** A CSS selector as a test. */
export function matching(selector: string): Test {
  let test = tests.get(selector);
  if (test) return test;
  try {
    test = compile<ChildNode, Element>(selector, { cacheResults: false });
  } catch {
    refuse("bad-selector", `"${selector}" is not a CSS selector; one looks like "div.post" or ".author a".`);
  }
  if (tests.size >= MOST_TESTS) tests.clear();
  tests.set(selector, test);
  return test;
}

/** Visits the elements under a node in page order. A visit that returns false is not looked inside. */
export function walk(root: ParentNode, visit: (element: Element) => boolean): void {
  for (const child of root.children) {
    if (child instanceof Element && visit(child)) walk(child, visit);
  }
}

/** An element, then each one around it. */
export function ancestors(element: Element): Element[] {
  const chain: Element[] = [];
  for (let node: ParentNode | null = element; node instanceof Element; node = node.parent) chain.push(node);
  return chain;
}

/** The text that stands directly in an element, outside its child elements. */
export function ownText(element: Element): string {
  return element.children.map((node) => (node instanceof Text ? node.data : "\n")).join("");
}

export function elementBefore({ prev }: Element): Element | undefined {
  let node = prev;
  while (node instanceof Text && node.data.trim() === "") node = node.prev;
  return node instanceof Element ? node : undefined;
}

/** The outermost matches under a node, in page order, never looking inside what `skip` accepts. */
export function findAll(root: ParentNode, selector: string, skip?: Test): Element[] {
  const test = matching(selector);
  const found: Element[] = [];
  walk(root, (element) => {
    if (!test(element)) return !skip?.(element);
    found.push(element);
    return false;
  });
  return found;
}

export function findFirst(root: ParentNode, selector: string, skip?: Test): Element | undefined {
  const test = matching(selector);
  let found: Element | undefined;
  walk(root, (element) => {
    if (!found && test(element)) found = element;
    return !found && !skip?.(element);
  });
  return found;
}

/** Text to show in an element's place ("" drops it, "\n" breaks the line), or undefined to read it as usual. */
export type Swap = (element: Element) => string | undefined;

/** What a browser shows: blocks and <br> break lines, inline tags do not. Blank lines are left out. */
export function linesOf(root: ParentNode, swap?: Swap): Line[] {
  const lines: Line[] = [];
  let text = "";
  let start: number | undefined;

  function endLine(): void {
    if (start !== undefined) lines.push({ text: text.replace(/\s+/g, " ").trim(), line: start });
    text = "";
    start = undefined;
  }

  function write(data: string, line: number, keepsBreaks: boolean): void {
    for (const [index, piece] of data.split("\n").entries()) {
      if (index > 0 && keepsBreaks) endLine();
      if (start === undefined && /\S/.test(piece)) start = line + index;
      text += index > 0 ? ` ${piece}` : piece;
    }
  }

  function readElement(element: Element, keepsBreaks: boolean): void {
    if (UNSEEN.test(element.name)) return;
    const block = isBlock(element);
    if (block) endLine();
    const swapped = swap?.(element);
    if (swapped === undefined) readChildren(element, keepsBreaks || element.name === "pre");
    else write(swapped, lineOf(element), true);
    if (block) endLine();
  }

  function readChildren(parent: ParentNode, keepsBreaks: boolean): void {
    for (const node of parent.children) {
      if (node instanceof Text) write(node.data, lineOf(node), keepsBreaks);
      else if (node instanceof Element) readElement(node, keepsBreaks);
    }
  }

  readChildren(root, false);
  endLine();
  return lines;
}

function isBlock({ name, attribs }: Element): boolean {
  return BLOCK.test(name) || (attribs.style !== undefined && /display:\s*block/.test(attribs.style));
}

/** An element's text on one line. */
export function textOf(root: ParentNode | undefined, swap?: Swap): string {
  if (root === undefined) return "";
  return linesOf(root, swap)
    .map(({ text }) => text)
    .join(" ");
}
