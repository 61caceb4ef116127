import { foldName } from "../../basics/names.ts";
import { findDate } from "../dates/stamp.ts";
import type { Line } from "../html.ts";
import { bodyOf } from "./body.ts";
import type { Draft } from "./draft.ts";
import { findFooters } from "./footer.ts";
import { isNameLike } from "./panel.ts";
import { quoteHeader } from "./quote-headers.ts";

/** A full stop, or a later word in lower case, makes a short line prose or a title. */
const SENTENCE = /\.$| \p{Ll}| Wrote$/u;
const LONGEST_HEADING = 80;
/** A signature or a title may stand between one post's footer and the next one's name. */
const LINES_TO_NAME = 8;

interface Heading {
  index: number;
  author: string;
  date?: string | undefined;
  /** The post's first words, when they follow the name on its line. */
  rest?: Line[];
}

/** Posts with no header, each ending in its fight footer. With no footers, a text with dice codes is one post. */
export function bareDrafts(lines: readonly Line[]): Draft[] {
  const footers = findFooters(lines);
  if (footers.length === 0) {
    const first = lines.find(({ text }) => /\[roll[=\]]/i.test(text));
    return first ? [{ line: first.line, author: "", lines: [...lines] }] : [];
  }
  const fighters = new Set(footers.flatMap(({ names }) => names.map(foldName)));
  const drafts: Draft[] = [];
  let from = 0;
  for (const [index, { start, end }] of footers.entries()) {
    const prose = lines.slice(footers[index - 1]?.end ?? 0, start);
    // The first footer after a quote's heading is the quoted post's.
    const next = footers[index + 1];
    const quoted = next && prose.some(({ text }) => quoteHeader(text)?.sure);
    if (quoted && !headingIn(lines.slice(end, next.start), fighters)) continue;
    const heading = headingIn(lines.slice(from, start), fighters);
    const body = [...(heading?.rest ?? []), ...lines.slice(from + (heading ? heading.index + 1 : 0), end)];
    const line = lines[from + (heading?.index ?? 0)]?.line ?? 1;
    const author = heading?.author ?? "";
    drafts.push({ ...bodyOf(body, author), line, author, date: heading?.date });
    from = end;
  }
  return drafts;
}

/** A line that is a fighter's name, or else a first line that could be anyone's, with or without a date. */
function headingIn(prose: readonly Line[], fighters: ReadonlySet<string>): Heading | undefined {
  const headings = prose.slice(0, LINES_TO_NAME).map(({ text, line }, index) => {
    const [, speaker = "", words = ""] = /^([^:]{1,40}): (.+)/.exec(text) ?? [];
    if (speaker && fighters.has(foldName(speaker))) return { index, author: speaker, rest: [{ text: words, line }] };
    const dated = text.length <= LONGEST_HEADING ? findDate(text) : undefined;
    const author = (dated?.before ?? text).slice(0, LONGEST_HEADING).replace(/^(?:@|posted by )|[ :,(|–—-]+$/gi, "");
    return { index, author, date: dated?.date };
  });
  const [first] = headings;
  const isOwnName = first && prose.length > 1 && isNameLike(first.author) && !SENTENCE.test(first.author);
  return headings.find(({ author }) => fighters.has(foldName(author))) ?? (isOwnName ? first : undefined);
}
