import { countWords } from "../../../basics/words.ts";
import type { Roll, UnreadRoll } from "../../../transcripts/post.ts";
import { type Footer, type FooterLine, isOutOfCharacter, readFooterLine } from "./footer.ts";
import type { Message } from "./messages.ts";

export interface Line extends Pick<Message, "rolls" | "unread" | "forged"> {
  text: string;
  footer: FooterLine | undefined;
}

const MOST_WORDS_BETWEEN = 8;
/** A footer that follows the story on the same line starts at "@Name vs". */
const INLINE_FOOTER = /(?<=[.!?"”]) (?=@[^@.!?]{1,60}(?:@[^@.!?]{1,60}){0,2} vs?\.? @)/i;

/** A message's lines, each with its dice and with what it says as part of a footer. */
export function linesOf(message: Message): Line[] {
  const texts = message.text.split("\n").flatMap((text) => (text.includes("@") ? text.split(INLINE_FOOTER) : [text]));
  const lines = texts.map((text): Line => ({ text, footer: readFooterLine(text), rolls: [], unread: [], forged: [] }));
  for (const kind of ["rolls", "unread", "forged"] as const) {
    let index = 0;
    let end = texts[0]?.length ?? 0;
    for (const roll of message[kind]) {
      while (roll.offset > end && index + 1 < texts.length) end += 1 + (texts[++index]?.length ?? 0);
      lines[index]?.[kind].push(roll as Roll & UnreadRoll);
    }
  }
  const written = lines.filter((line) => countWords(line.text) > 0 || hasDice(line));
  markFooters(written);
  return written;
}

export function hasDice({ rolls, unread, forged }: Pick<Message, "rolls" | "unread" | "forged">): boolean {
  return rolls.length + unread.length + forged.length > 0;
}

/** Where a forum prints the dice above the post, they hang on the story's first line, whatever it says. */
function labelsDice(line: Line): boolean {
  return hasDice(line) && (line.footer?.sides ?? line.footer?.types) === undefined;
}

/** Keeps only the footer lines that stand in a block with a sure line or with dice. */
function markFooters(lines: readonly Line[]): void {
  for (const [index, line] of lines.entries()) {
    const [above, below] = [lines[index - 1]?.footer, lines[index + 1]?.footer];
    // The names open a footer, unless a line above them is surely its own.
    const between = above !== undefined && below !== undefined && (below.sides === undefined || above.fit === "sure");
    const stakes =
      between &&
      countWords(line.text) <= MOST_WORDS_BETWEEN &&
      !isOutOfCharacter(line.text) &&
      !/[.!?"”]$/.test(line.text);
    if (stakes) line.footer ??= { fit: "likely" };
  }
  const blocks: Line[][] = [];
  let block: Line[] = [];
  for (const line of [...lines, undefined]) {
    if (line?.footer !== undefined) {
      block.push(line);
      continue;
    }
    if (block.length > 0) blocks.push(block);
    block = [];
  }
  const beside = blocks.some(isFullFooter);
  for (const each of blocks.filter((block) => !holds(block, beside)).flat()) each.footer = undefined;
  for (const each of blocks.flatMap(storyAbove)) each.footer = undefined;
}

/** A footer gives its type and round once, so "Death came" or "the second round" above it is still the story's. */
function storyAbove(block: readonly Line[]): Line[] {
  const names = block.findIndex(({ footer }) => footer?.sides);
  const start = names === -1 ? block.findIndex(({ footer }) => footer?.fit === "sure") : names;
  const below = (["types", "round"] as const).filter((part) =>
    block.slice(start).some(({ footer }) => footer?.[part] !== undefined),
  );
  return block
    .slice(0, Math.max(0, start))
    .filter(({ footer }) => footer?.rounds === undefined && below.some((part) => footer?.[part] !== undefined));
}

function isFullFooter(block: readonly Line[]): boolean {
  return block.some(({ footer }) => footer?.sides) && block.some(({ footer }) => footer?.round !== undefined);
}

/** In a post that has a full footer, a round that is named anywhere else without a number of rounds is the story's. */
function holds(block: readonly Line[], besideFullFooter: boolean): boolean {
  const has = (part: keyof Footer): boolean => block.some(({ footer }) => footer?.[part] !== undefined);
  if ((has("sides") && has("types")) || block.some(labelsDice)) return true;
  if (besideFullFooter && !has("sides") && !has("rounds") && !has("labelled")) return false;
  return block.some(({ footer }) => footer?.fit === "sure");
}
