import { findDate } from "../dates/stamp.ts";

export interface QuoteHeader {
  author: string | undefined;
  /** The quoted words, when they start on the heading's line. */
  rest: string;
  /** A story can say "Dace said:" too, so that is a quote only if the words are found. */
  sure: boolean;
}

const HEADINGS = [
  // MyBB and Gaia: "(03-16-2025, 10:15 AM)Ash Wrote:". phpBB: "Ash wrote: ↑Mon Jan 01, 2007 1:37 pm".
  /^(?<date>\([^()]{4,50}\) ?)?(?<author>[^:"“]{1,60}?) (?<verb>wrote|said):/i,
  // ProBoards: "Mar 22, 2024 at 4:12pm Ash said:".
  /^(?<date>[^:]{3,30}:\d\d(?::\d\d)? ?(?:[ap]m|GMT(?: [-+][\d.]+)?)) (?<author>.{1,40}?) said:/i,
  // SMF: "Quote from: Ash on March 22, 2024, 04:12:00 PM".
  /^Quote from: (?<author>.{1,40}?)(?: on (?=Today|Yesterday|\S+ \d|\d)|$)/,
  // Jcink: "QUOTE (Ash @ Mar 22 2024, 04:12 PM)".
  /^QUOTE ?(?:\((?<author>[^@]{1,40}?)(?: @ [^)]{1,40})?\)|$)/,
  /^Quote(?::|$)/,
  // A post's source: [quote="Ash" pid='700'].
  /^\[quote(?:=["']?(?<author>[^"'\],]{1,40}))?[^\]]{0,100}\]/i,
];

export function quoteHeader(text: string): QuoteHeader | undefined {
  if (!/quote|wrote:|said:/i.test(text.slice(0, 150))) return undefined;
  for (const heading of HEADINGS) {
    const found = heading.exec(text);
    if (!found) continue;
    const { date, author, verb } = found.groups ?? {};
    const after = text.slice(found[0].length).replace(/^ ?↑? ?/, "");
    const dated = findDate(after.slice(0, 80));
    const rest = dated?.before === "" ? after.slice(dated.date.length).trim() : after;
    const isDated = date !== undefined || dated?.before === "";
    const sure = verb === undefined || verb === "Wrote" || isDated || (verb === "wrote" && rest === "");
    return { author, rest, sure };
  }
  return undefined;
}

/** XenForo's link under a quote, and the end of one in a post's source. */
export function endsQuote(text: string): boolean {
  return /^Click to (?:expand|shrink)(?:\.\.\.|…)$|\[\/quote\]$/i.test(text);
}
