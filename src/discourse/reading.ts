import { refuse } from "../basics/refusal.ts";
import { excerpt } from "../basics/wording.ts";

/** A line such as `!attack Bex style="all out"`. */
export interface Command {
  name: string;
  rest: string;
}

const COMMAND = /^ {0,3}\\?!(\p{L}[\p{L}\p{N}-]*)(?:\s+(.*))?$/su;
const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;
/** What holds someone else's words, or words that are not shown. */
const BLOCK_MARK =
  /\[(\/?)(?:quote|code)(?:[= ][^\]\n]{0,300})?\]|<(\/?)(?:blockquote|pre|code|aside)\b[^>\n]{0,300}>|<!--|-->/gi;

/** A post's own commands and its own prose. Quotes, code and comments are neither. */
export function readPost(raw: string): { commands: Command[]; prose: string } {
  const commands: Command[] = [];
  const prose: string[] = [];
  for (const { text, whole } of ownLines(raw)) {
    const [, name, rest = ""] = (whole && COMMAND.exec(text.trimEnd())) || [];
    if (name === undefined) prose.push(text);
    // The rich editor puts a backslash before punctuation.
    else commands.push({ name: name.toLowerCase(), rest: rest.replace(/\\([^\w\s"\\]|_)/g, "$1") });
  }
  return { commands, prose: withoutMarkup(prose.join("\n")) };
}

function* ownLines(raw: string): Generator<{ text: string; whole: boolean }> {
  const blocks = new Blocks();
  let fence: string | undefined;
  /** Markdown carries a `>` quote on to the next blank line. */
  let quoting = false;
  for (const line of raw.split(/\r\n?|\n/)) {
    if (fence !== undefined) {
      if (line.trim().startsWith(fence) && /^[`~]+$/.test(line.trim())) fence = undefined;
      continue;
    }
    fence = FENCE.exec(line)?.[1];
    quoting = /^ {0,3}>/.test(line) || (quoting && fence === undefined && line.trim() !== "");
    if (fence !== undefined) continue;
    const text = blocks.outside(line);
    if (!quoting) yield { text, whole: text === line };
  }
}

class Blocks {
  private depth = 0;
  private inComment = false;

  /** What of the next line stands in no block. */
  outside(line: string): string {
    const masked = line.replace(/`[^`]*`/g, (span) => " ".repeat(span.length));
    let [kept, from] = ["", 0];
    for (const { 0: mark, 1: bbcode, 2: html, index } of masked.matchAll(BLOCK_MARK)) {
      if (mark === "-->" && !this.inComment) continue;
      if (this.depth === 0 && !this.inComment) kept += line.slice(from, index);
      from = index + mark.length;
      if (this.inComment || mark === "<!--") this.inComment = mark !== "-->";
      else this.depth = Math.max(0, this.depth + (bbcode || html ? -1 : 1));
    }
    return this.depth === 0 && !this.inComment ? kept + line.slice(from) : kept;
  }
}

/** Pictures and tags are not words, though a reader of the raw text would count them. */
function withoutMarkup(text: string): string {
  return text
    .replace(/!\[[^\]\n]{0,300}\]\([^)\n]{0,1000}\)/g, "")
    .replace(/<br\s?\/?>/gi, "\n")
    .replace(
      /<\/?[a-z][a-z\d]*(?:\s[^<>\n=]{1,40}=[^<>\n]{0,500})?>|\[\/[a-z]+\]|\[(?:[a-z]+=[^\]\n]{0,300}|[biu]|center|spoiler|details)\]/gi,
      "",
    )
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

export interface Arguments {
  /** What stands before the first key. */
  lead: string;
  keys: Map<string, string>;
}

const LONGEST_LINE = 2000;
/** Phones and forums curl quotation marks. */
const QUOTED = String.raw`["“”](?:[^"“”\\]|\\.)*["“”]`;
const KEY = new RegExp(String.raw`${QUOTED}|(?:^|\s)([\p{L}\p{N}_.'’-]+) ?=`, "gu");

/** A value runs to the next key, so only one that holds a `=` or a comma needs quotation marks. */
export function argumentsOf({ name, rest }: Command): Arguments {
  if (rest.length > LONGEST_LINE)
    refuse("too-large", `A line such as !${name} has at most ${LONGEST_LINE} characters.`);
  const marks = [...rest.matchAll(KEY)].filter((mark) => mark[1] !== undefined);
  const keys = new Map<string, string>();
  for (const [at, { 0: mark, 1: key = "", index }] of marks.entries()) {
    if (keys.has(key)) refuse("invalid-value", `"${excerpt(key)}" is given twice.`);
    keys.set(key, rest.slice(index + mark.length, marks[at + 1]?.index).trim());
  }
  return { lead: rest.slice(0, marks[0]?.index).trim(), keys };
}

export function unquoted(text: string): string {
  return new RegExp(`^${QUOTED}$`).test(text) ? text.slice(1, -1).replace(/\\(.)/g, "$1") : text;
}

/** Splits a text wherever a pattern matches outside quotation marks. The parts keep theirs. */
export function splitAt(text: string, pattern: string): string[] {
  const cuts = [...text.matchAll(new RegExp(`${QUOTED}|(${pattern})`, "gi"))].filter((cut) => cut[1] !== undefined);
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts.map((start, at) => text.slice(start, cuts[at]?.index).trim()).filter((part) => part !== "");
}

/** A value as a player must write it. */
export function quoted(text: string): string {
  return /[,="“”]|^\s|\s$|^$/.test(text) ? `"${text.replace(/["“”\\]/g, "\\$&")}"` : text;
}
