import type { Line } from "../html.ts";

/** A pair of emphasis, spoiler or code marks around words. `~*~` and `snake_case` are not that. */
const EMPHASIS = /(?<![\w*~\\])(\*{1,3}|_{1,3}|~~|\|\||`{1,2})(?=[^\s~*])([^\n]{1,4000}?)(?<=[^\s\\])\1(?![\w*])/g;
const MOST_MARKS = 400;
const FENCE = /^```\w*$|```/g;
const HEADING = /^(?:#{1,3}|-#) (?=\D)/;
const ESCAPED = /\\([*_~`|>#-])/g;
const QUOTE = /^>(?:>>)? /;

/** A player's own words, and the passages that they quote with `>` or `>>>`. */
export function splitQuotes(lines: readonly Line[]): { own: Line[]; quotes: Line[][] } {
  const own: Line[] = [];
  const quotes: Line[][] = [];
  let quote: Line[] | undefined;
  let toTheEnd = false;
  for (const { text, line } of lines) {
    toTheEnd ||= text.startsWith(">>> ");
    if (toTheEnd || QUOTE.test(text)) {
      if (!quote) {
        quote = [];
        quotes.push(quote);
      }
      quote.push({ text: text.replace(QUOTE, ""), line });
    } else {
      quote = undefined;
      const plain = withoutMarks(text).trim();
      if (plain !== "") own.push({ text: plain, line });
    }
  }
  return { own, quotes };
}

function withoutMarks(line: string): string {
  const text = line.replace(FENCE, "").replace(HEADING, "");
  // A line that is mostly marks is a drawing.
  if ((text.match(/[*_~|`]/g)?.length ?? 0) > MOST_MARKS) return text;
  // Twice, for bold inside italics.
  return text.replace(EMPHASIS, "$2").replace(EMPHASIS, "$2").replace(ESCAPED, "$1");
}
